//! What is fixed before a run: the routines, their schedules and the microcode.

pub(crate) mod architecture;
pub(crate) mod chain;
pub(crate) mod delay;
pub(crate) mod instruction;
pub(crate) mod inversion;
pub(crate) mod listing;
pub(crate) mod path;
pub(crate) mod pipeline;
pub(crate) mod routines;
pub(crate) mod selection;
