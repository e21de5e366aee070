//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod control;
pub(crate) mod curve;
pub(crate) mod machine;
pub(crate) mod multiplier;
pub(crate) mod recoder;
pub(crate) mod signals;
pub(crate) mod spans;
pub(crate) mod stage;
