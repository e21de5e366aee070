//! The syntax tree: a formula as it was written, before any field gives it a meaning.
//!
//! A sum or a product holds all its terms side by side. So the tree is only as deep as the parentheses nest, however
//! long a line is.

use tauscope_base::Position;

/// One line: `name = value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// What is assigned.
    pub name: String,
    /// What it is given.
    pub value: Expression,
}

/// A part of a formula, with its place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// What it is.
    pub node: Node,
    /// Where it starts.
    pub start: Position,
    /// Where the text after it starts.
    pub end: Position,
}

/// The forms of an expression. Parentheses leave no node of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// `X1`.
    Name(String),
    /// `3`.
    Integer(usize),
    /// `a − b + c`, or `−a`.
    Sum(Vec<(Sign, Expression)>),
    /// `a·b/c`. The first factor always multiplies.
    Product(Vec<(Factor, Expression)>),
    /// `a^3`.
    Power(Box<Expression>, Exponent),
}

/// How a term enters a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It is added.
    Plus,
    /// It is subtracted.
    Minus,
}

/// How a factor enters a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// It multiplies.
    Times,
    /// It divides.
    Over,
}

/// What follows `^`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exponent {
    /// `3`.
    Integer(usize),
    /// `(2^5)`: so many squarings.
    Squarings(usize),
    /// `(2^d)`: as many squarings as a counter says. The position is that of its name.
    Counted(String, Position),
}
