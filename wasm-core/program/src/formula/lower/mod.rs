//! From the syntax tree to the operations of one kind of field.
//!
//! The walk over the tree is the same for every field. What a sum, a product or a quotient costs is not, and
//! [`Arithmetic`] says it.

mod arithmetic;
mod binary;
mod builder;
mod names;
mod prime;

use arithmetic::Arithmetic;
pub use builder::OPERATION_LIMIT;
use builder::{Builder, Term};
use tauscope_base::{Problem, Result};

use super::Interface;
use super::lexer::problem;
use super::syntax::{Assignment, Exponent, Expression, Factor, Node, Sign};
use crate::{Graph, Kind, Shift};

/// The kind of field that a formula is lowered for, and what the machine offers in it.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// GF(2^m), on a machine that adds, multiplies and squares.
    Binary {
        /// The degree m, which shapes an inversion.
        degree: usize,
        /// The most squarings in one operation.
        squarings: usize,
    },
    /// GF(p), on a machine that adds, subtracts, multiplies and divides.
    Prime,
}

/// The dependency graph of some assignments. Equal subexpressions are computed once, and products with 0 and 1 not
/// at all.
pub fn lower(assignments: &[Assignment], interface: &Interface, target: Target) -> Result<Graph> {
    let field: &dyn Arithmetic = match target {
        Target::Binary { degree, squarings } => &binary::Binary { degree, squarings },
        Target::Prime => &prime::Prime,
    };
    let mut lowering = Lowering { field, builder: Builder::new(interface) };
    for Assignment { name, value } in assignments {
        let term = lowering.expression(value)?;
        let term = lowering.storable(term).map_err(after(value))?;
        lowering.builder.assign(name, term).map_err(after(value))?;
    }
    lowering.builder.finish()
}

/// Places a problem where an expression ends, which is when it is computed.
fn after(expression: &Expression) -> impl Fn(Problem) -> Problem {
    move |problem| problem.at(expression.end)
}

struct Lowering<'a> {
    field: &'a dyn Arithmetic,
    builder: Builder<'a>,
}

impl Lowering<'_> {
    fn storable(&mut self, term: Term) -> Result<Term> {
        self.field.storable(&mut self.builder, term)
    }

    fn expression(&mut self, expression: &Expression) -> Result<Term> {
        match &expression.node {
            Node::Name(name) => self.builder.look_up(name).map_err(|problem| problem.at(expression.start)),
            Node::Integer(value) => Ok(self.field.integer(*value)),
            Node::Sum(terms) => self.sum(terms),
            Node::Product(factors) => self.product(factors),
            Node::Power(base, exponent) => {
                let base = self.expression(base)?;
                self.power(base, exponent, expression)
            }
        }
    }

    fn sum(&mut self, terms: &[(Sign, Expression)]) -> Result<Term> {
        let mut sum = Term::ZERO;
        for (sign, expression) in terms {
            let term = self.expression(expression)?;
            let next = match sign {
                Sign::Plus => self.field.add(&mut self.builder, sum, term),
                Sign::Minus => self.field.subtract(&mut self.builder, sum, term),
            };
            sum = next.map_err(after(expression))?;
        }
        Ok(sum)
    }

    fn product(&mut self, factors: &[(Factor, Expression)]) -> Result<Term> {
        let mut product = Term::ONE;
        for (factor, expression) in factors {
            let term = self.expression(expression)?;
            let next = match factor {
                Factor::Times | Factor::Beside => self.field.multiply(&mut self.builder, product, term),
                Factor::Over => self.field.divide(&mut self.builder, product, term),
            };
            product = next.map_err(after(expression))?;
        }
        Ok(product)
    }

    fn power(&mut self, base: Term, exponent: &Exponent, whole: &Expression) -> Result<Term> {
        let power = match exponent {
            Exponent::Integer(exponent) => self.field.power(&mut self.builder, base, *exponent),
            Exponent::Squarings(times) => self.field.square(&mut self.builder, base, *times),
            Exponent::Counted(counter, _) if self.builder.interface.counter == Some(counter) => {
                self.builder.apply(Kind::Square(Shift::Variable), &[base])
            }
            Exponent::Counted(name, position) => {
                let cause = format!("{} is not a count of squarings.", Problem::quote(name));
                return Err(problem(cause, "Write an integer here.").at(*position));
            }
        };
        power.map_err(after(whole))
    }
}
