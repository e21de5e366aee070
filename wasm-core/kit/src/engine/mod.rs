//! Running, seeking and stepping, for every design.

mod navigate;
mod run;

pub use navigate::{Breakpoint, Stop, Stride};
pub use run::{CYCLE_LIMIT, Cursor, Run};
