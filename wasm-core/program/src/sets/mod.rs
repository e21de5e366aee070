//! Formula sets: all the formulas that one way of computing kP needs, in one text that a user can replace.
//!
//! ```text
//! text ─ fit → FormulaSet, checked against the group law ─┬─ CompiledSet: graphs for a squarer in normal basis
//!                                                          └─ PortableSet: trees for any field and machine
//! ```

mod assumptions;
mod compile;
mod entry;
mod fit;
mod law;
mod method;
mod portable;
mod shipped;
mod text;

pub use assumptions::curve_constants;
pub use compile::{CompiledSet, Wishes, ladder, tnaf};
pub use fit::{Fitted, fit, fit_among};
pub use method::{Method, Section, SetKind};
pub use portable::{Formula, PortableSet, Registers};
pub use shipped::{Family, SEVEN_PRODUCTS};
pub use text::FormulaSet;
