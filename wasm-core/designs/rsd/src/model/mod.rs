//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod adder;
pub(crate) mod control;
pub(crate) mod converter;
pub(crate) mod datapath;
pub(crate) mod follower;
pub(crate) mod machine;
pub(crate) mod multiplier;
pub(crate) mod outline;
pub(crate) mod pipeline;
pub(crate) mod reader;
pub(crate) mod scanner;
pub(crate) mod signals;
pub(crate) mod spans;
pub(crate) mod trace;
pub(crate) mod watchdog;
