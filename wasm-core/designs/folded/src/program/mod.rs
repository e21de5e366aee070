//! What is fixed before a run: the routines, their schedules and the microcode.

pub(crate) mod folding;
pub(crate) mod microcode;
pub(crate) mod routines;
pub(crate) mod state;
