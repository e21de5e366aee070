//! The cycle model: a struct for each module of the Verilog.

pub(crate) mod control;
pub(crate) mod karatsuba;
pub(crate) mod machine;
pub(crate) mod signals;
pub(crate) mod spans;
