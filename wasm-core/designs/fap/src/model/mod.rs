//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod control;
pub(crate) mod dispatcher;
pub(crate) mod machine;
pub(crate) mod merge;
pub(crate) mod multiplier;
pub(crate) mod sequencer;
pub(crate) mod signals;
pub(crate) mod spans;
pub(crate) mod unit;
