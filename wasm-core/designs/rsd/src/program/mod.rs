//! What is fixed before a run: the routines, their schedules and the microcode.

pub(crate) mod architecture;
pub(crate) mod assembly;
pub(crate) mod instruction;
pub(crate) mod reduction;
pub(crate) mod routines;
pub(crate) mod timing;
