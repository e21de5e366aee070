//! From formula text to a checked schedule with registers.
//!
//! ```text
//! text ─ formula::compile → Graph ─ schedule → Schedule ─ assemble → Routine
//!                                      ↑ Resources ↑
//! ```
//!
//! A [`Schedule`] is plain data and may be illegal. Wherever it came from, [`assemble`] puts it through
//! [`check`], and only a legal one becomes a [`Routine`] that a design can encode as microcode.

pub mod formula;
mod graph;
mod hazard;
mod resources;
mod routine;
mod schedule;
mod scheduler;

pub use graph::{Dependency, Edge, Graph, Kind, Operation, Shift, Value};
pub use hazard::{Hazard, HazardKind, check};
pub use resources::{Class, IssueRule, Resources, Timing, Unit};
pub use routine::{Routine, assemble};
pub use schedule::{Placed, Schedule, Slot};
pub use scheduler::{critical_path, priority_order, schedule_in_order};
