//! The formula language, in the notation of the Explicit-Formulas Database.
//!
//! ```text
//! A = Y1 + y2*Z1^2     # one assignment a line
//! x = X/Z              # a division is an Itoh–Tsujii inversion and a product
//! ```
//!
//! The field has characteristic 2, so `-` is `+` and an integer counts modulo 2. Equal subexpressions are
//! computed once, and products with 0 and 1 not at all.

mod builder;
mod lexer;
mod names;
mod parser;
mod powers;

pub use names::superscript;
use tauscope_arith::Result;

use crate::Graph;

/// The most operations that a formula may compile to.
pub const OPERATION_LIMIT: usize = 500;
/// The deepest that parentheses may nest.
pub const NESTING_LIMIT: usize = 64;

/// What a name means before a formula assigns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The content of a register.
    Register(usize),
    /// A port or constant, by the machine's number for it.
    Port(usize),
    /// A curve coefficient that is 0.
    Zero,
    /// A curve coefficient that is 1.
    One,
}

/// What the machine offers to every formula.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The degree m of the field, which shapes an inversion.
    pub degree: usize,
    /// The most squarings in one operation.
    pub squarings: usize,
    /// The port that supplies 0.
    pub zero: usize,
    /// The port that supplies 1.
    pub one: usize,
}

/// How one formula meets the routines around it.
#[derive(Clone, Debug, Default)]
pub struct Interface {
    /// The names that it may read. Several may mean one register; its value goes by the first.
    pub inputs: Vec<(String, Source)>,
    /// The names that it must assign, and the register in which each is left.
    pub outputs: Vec<(String, usize)>,
    /// The names whose being zero is latched, in the order of the machine's flags.
    pub flags: Vec<String>,
    /// The names that are presented at the output ports in the end.
    pub emits: Vec<String>,
    /// The name of the controller's squaring count: the `d` that `x^(2^d)` may use.
    pub counter: Option<&'static str>,
    /// Whether it is a loop's body.
    pub repeats: bool,
}

/// Compiles a formula to its dependency graph. A problem carries its line and column.
pub fn compile(text: &str, interface: &Interface, target: Target) -> Result<Graph> {
    parser::parse(lexer::tokens(text)?, builder::Builder::new(interface, target))
}
