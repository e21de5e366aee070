//! What is fixed before a run: the routines, their schedules and the microcode.

pub(crate) mod architecture;
pub(crate) mod compiled;
mod merging;
pub(crate) mod microcode;
pub(crate) mod orders;
pub(crate) mod routines;
pub(crate) mod state;
pub(crate) mod table;
