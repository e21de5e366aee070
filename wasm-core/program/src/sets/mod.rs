//! Formula sets: all the formulas that one way of computing kP needs, in one text that a user can replace.
//!
//! ```text
//! text ─ FormulaSet::new → sections ─ CompiledSet::new → a graph for each ─ check_law → remarks
//! ```

mod compile;
mod law;
mod method;
mod text;

pub use compile::{CompiledSet, ladder, tnaf};
pub use law::check_law;
pub use method::{Method, Section};
pub use text::FormulaSet;
