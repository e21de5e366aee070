//! Running, seeking and stepping, for every design.

mod journal;
mod navigate;
mod run;

pub use journal::{Digit, Journal, Outcome, Phase, Span};
pub use navigate::{Breakpoint, Stop, Stride};
pub use run::{CYCLE_LIMIT, Cursor, Run};
