//! Lowering for GF(p): signs matter, a square is a product like any other, and small integers cost additions.

use tauscope_base::Result;

use super::arithmetic::Arithmetic;
use super::builder::{Builder, OPERATION_LIMIT, Term};
use crate::Kind;
use crate::formula::lexer::problem;

pub(super) struct Prime;

impl Prime {
    /// An operation on two terms, of which integers are built up first.
    fn apply(&self, builder: &mut Builder, kind: Kind, left: Term, right: Term) -> Result<Term> {
        let left = self.storable(builder, left)?;
        let right = self.storable(builder, right)?;
        builder.apply(kind, &[left, right])
    }

    /// factor·term by doubling and adding, for a factor of at least 1.
    fn scale(&self, builder: &mut Builder, term: Term, factor: usize) -> Result<Term> {
        let mut multiple = term;
        for bit in (0..factor.ilog2()).rev() {
            multiple = self.apply(builder, Kind::Add, multiple, multiple)?;
            if factor >> bit & 1 == 1 {
                multiple = self.apply(builder, Kind::Add, multiple, term)?;
            }
        }
        Ok(multiple)
    }
}

impl Arithmetic for Prime {
    fn integer(&self, value: usize) -> Term {
        Term::Integer(value)
    }

    fn storable(&self, builder: &mut Builder, term: Term) -> Result<Term> {
        match term {
            Term::Integer(value @ 2..) => self.scale(builder, Term::ONE, value),
            _ => Ok(term),
        }
    }

    fn add(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::ZERO, other) | (other, Term::ZERO) => Ok(other),
            _ => self.apply(builder, Kind::Add, left, right),
        }
    }

    fn subtract(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match right {
            Term::ZERO => Ok(left),
            _ if left == right => Ok(Term::ZERO),
            _ => self.apply(builder, Kind::Subtract, left, right),
        }
    }

    fn multiply(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::ZERO, _) | (_, Term::ZERO) => Ok(Term::ZERO),
            (Term::Integer(factor), other) | (other, Term::Integer(factor)) => {
                self.scale(builder, other, factor)
            }
            _ => self.apply(builder, Kind::Multiply, left, right),
        }
    }

    /// x/x is not taken to be 1: a divider tells of a zero divisor, and a routine may divide only to learn that.
    fn divide(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match right {
            Term::ZERO => Err(problem("It divides by zero.", "Check the divisor.")),
            Term::ONE => Ok(left),
            _ => self.apply(builder, Kind::Divide, left, right),
        }
    }

    fn square(&self, builder: &mut Builder, base: Term, times: usize) -> Result<Term> {
        // More than this is refused anyway, unless the base is 0 or 1, which no squaring changes.
        let times = times.min(OPERATION_LIMIT + 1);
        (0..times).try_fold(base, |power, _| self.multiply(builder, power, power))
    }
}
