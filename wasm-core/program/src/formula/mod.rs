//! The formula language, in the notation of the Explicit-Formulas Database.
//!
//! ```text
//! A = Y1 + y2*Z1^2     # one assignment a line
//! x = X/Z
//! B = (D + X3) (A C + Z3)  # a product needs no sign
//! ```
//!
//! [`parse`] knows no field, and gives a syntax tree. [`lower`] turns the tree into the operations of one kind of
//! field: in a binary one, for instance, a difference is a sum, and a quotient is an inversion and a product.

mod constants;
mod interface;
mod lexer;
mod lower;
mod parser;
pub mod syntax;

pub use constants::{Constant, ConstantPool};
pub use interface::{Emission, Interface, Source};
pub(crate) use lexer::continues_name;
pub use lower::{OPERATION_LIMIT, Target, lower};
pub use parser::{NESTING_LIMIT, parse, parse_equation};
use tauscope_base::Result;

use crate::Graph;

/// Compiles a formula to its dependency graph. A problem carries its line and column.
pub fn compile(text: &str, interface: &Interface, target: Target) -> Result<Graph> {
    lower(&parse(text)?, interface, target)
}
