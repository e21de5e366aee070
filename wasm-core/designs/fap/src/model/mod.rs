//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod backlog;
pub(crate) mod control;
pub(crate) mod dispatcher;
pub(crate) mod machine;
pub(crate) mod merge;
pub(crate) mod multiplier;
pub(crate) mod recoder;
pub(crate) mod sequencer;
pub(crate) mod signals;
pub(crate) mod spans;
pub(crate) mod unit;
pub(crate) mod widener;
