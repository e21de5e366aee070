//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod datapath;
pub(crate) mod machine;
pub(crate) mod remainder;
pub(crate) mod signals;
pub(crate) mod spans;
pub(crate) mod stage;
pub(crate) mod state;
pub(crate) mod token;
pub(crate) mod unit;
