//! From formula text to a checked schedule with registers.
//!
//! ```text
//! text ─ parse → syntax tree ─ lower → Graph ─ schedule → Schedule ─ assemble → Routine
//!                              ↑ Target          ↑ Resources ↑
//! ```
//!
//! A [`Schedule`] is plain data and may be illegal. Wherever it came from, [`assemble`] puts it through
//! [`check`], and only a legal one becomes a [`Routine`] that a design can encode as microcode.

mod checker;
mod conflict;
mod export;
pub mod formula;
mod graph;
mod hazard;
mod listing;
mod modulo;
mod operation;
mod registers;
mod resources;
mod retime;
mod routine;
mod schedule;
mod scheduler;
mod search;
mod serial;
pub mod sets;
mod task;
mod transfer;

pub use checker::check;
pub use graph::{Dependency, Edge, Graph, Value};
pub use hazard::{Hazard, HazardKind};
pub use listing::read_listing;
pub use modulo::{Improver, IntervalBounds, Pressure, Recurrence};
pub use operation::{Kind, Opcode, Operation, Port, Shift, Timing};
pub use registers::Usage;
pub use resources::{Class, IssueRule, Ports, RegisterFile, Resources, Unit};
pub use retime::{Fitted, Saved};
pub use routine::{Routine, assemble};
pub use schedule::{Placed, Schedule, Slot};
pub use scheduler::{critical_path, priority_order, schedule_in_order};
pub use search::Search;
pub use task::{Overlap, Task};
pub use transfer::{Access, Transfer};
