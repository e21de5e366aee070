//! Lowering for GF(2^m): 2 is 0, a difference is a sum, and squarings are cheap enough to invert with.

use tauscope_base::Result;

use super::arithmetic::Arithmetic;
use super::builder::{Builder, Term};
use super::names;
use crate::formula::lexer::problem;
use crate::{Kind, Shift};

pub(super) struct Binary {
    pub degree: usize,
    /// The most squarings in one operation.
    pub squarings: usize,
}

impl Binary {
    /// β(k + j) = βk^(2^j)·βj, which is named so.
    fn lengthen(
        &self,
        builder: &mut Builder,
        (beta_k, k): (Term, usize),
        (beta_j, j): (Term, usize),
    ) -> Result<Term> {
        let raised = self.square(builder, beta_k, j)?;
        let product = self.multiply(builder, raised, beta_j)?;
        builder.rename(product, &format!("β{}", k + j));
        Ok(product)
    }

    /// 1/z by Itoh and Tsujii's method; 0 gives 0.
    ///
    /// By Fermat, 1/z = z^(2^m − 2). Let βk = z^(2^k − 1), so that β1 is z, and 1/z is β(m−1) squared. One product
    /// doubles k or adds 1 to it, and the bits of m − 1 say which to do: ⌊log₂(m−1)⌋ + weight(m−1) − 1 products in all.
    fn invert(&self, builder: &mut Builder, z: Term) -> Result<Term> {
        match z {
            Term::ZERO => {
                return Err(problem("It divides by zero.", "Remember that 2 = 0 in a binary field."));
            }
            Term::ONE => return Ok(z),
            _ => {}
        }
        let goal = self.degree - 1;
        let mut beta = z;
        let mut k = 1;
        // The top bit of the goal is the k = 1 that we start from.
        for bit in (0..goal.ilog2()).rev() {
            beta = self.lengthen(builder, (beta, k), (beta, k))?;
            k *= 2;
            if goal >> bit & 1 == 1 {
                beta = self.lengthen(builder, (beta, k), (z, 1))?;
                k += 1;
            }
        }
        let inverse = self.square(builder, beta, 1)?;
        let divisor = builder.value(z)?;
        builder.rename(inverse, &names::inverse(builder.name(divisor)));
        Ok(inverse)
    }
}

impl Arithmetic for Binary {
    fn integer(&self, value: usize) -> Term {
        Term::Integer(value % 2)
    }

    fn add(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::ZERO, other) | (other, Term::ZERO) => Ok(other),
            _ if left == right => Ok(Term::ZERO),
            _ => builder.apply(Kind::Add, &[left, right]),
        }
    }

    fn subtract(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        self.add(builder, left, right)
    }

    fn multiply(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::ZERO, _) | (_, Term::ZERO) => Ok(Term::ZERO),
            (Term::ONE, other) | (other, Term::ONE) => Ok(other),
            _ if left == right => self.square(builder, left, 1),
            _ => builder.apply(Kind::Multiply, &[left, right]),
        }
    }

    fn divide(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term> {
        let inverse = self.invert(builder, right)?;
        self.multiply(builder, left, inverse)
    }

    /// In as few passes through the squarer as its reach allows.
    fn square(&self, builder: &mut Builder, base: Term, times: usize) -> Result<Term> {
        // m squarings are the identity.
        let times = times % self.degree;
        if times == 0 || matches!(base, Term::Integer(_)) {
            return Ok(base);
        }
        let value = builder.value(base)?;
        let base_name = builder.name(value).to_owned();
        let mut power = base;
        let mut done = 0;
        while done < times {
            let pass = (times - done).min(self.squarings);
            power = builder.apply(Kind::Square(Shift::Fixed(pass)), &[power])?;
            // A later pass is named as a power of the base, not as a power of a power.
            if done > 0 {
                builder.rename(power, &names::power(&base_name, Shift::Fixed(done + pass)));
            }
            done += pass;
        }
        Ok(power)
    }
}
