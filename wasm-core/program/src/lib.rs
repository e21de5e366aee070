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
mod listing;
mod resources;
mod routine;
mod schedule;
mod scheduler;
mod search;
mod task;

pub use graph::{Dependency, Edge, Graph, Kind, Operation, Shift, Value};
pub use hazard::{Hazard, HazardKind, check};
pub use listing::read_listing;
pub use resources::{Class, IssueRule, Resources, Timing, Unit};
pub use routine::{Routine, Usage, assemble};
pub use schedule::{Placed, Schedule, Slot};
pub use scheduler::{critical_path, priority_order, schedule_in_order};
pub use search::Search;
pub use task::{Fitted, Saved, Task};
