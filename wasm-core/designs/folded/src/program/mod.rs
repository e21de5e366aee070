//! What is fixed before a run: the routines, their schedules and the microcode.

pub(crate) mod classes;
pub(crate) mod division;
pub(crate) mod folding;
pub(crate) mod homes;
pub(crate) mod microcode;
pub(crate) mod routines;
pub(crate) mod sets;
pub(crate) mod state;
pub(crate) mod tasks;
