//! Powers and inverses, expanded into the squarings and products that the hardware has.

use tauscope_arith::{Problem, Result};

use super::builder::{Builder, Term};
use super::lexer::problem;
use super::names;
use crate::{Kind, Shift};

impl Builder<'_> {
    /// base^(2^times), in as few passes through the squarer as its reach allows.
    pub(super) fn square(&mut self, base: Term, times: usize) -> Result<Term> {
        let times = times % self.target.degree;
        if times == 0 || matches!(base, Term::Zero | Term::One) {
            return Ok(base);
        }
        let value = self.value(base)?;
        let name = self.name(value).to_owned();
        let (mut power, mut done) = (base, 0);
        while done < times {
            let pass = (times - done).min(self.target.squarings);
            power = self.apply(Kind::Square(Shift::Fixed(pass)), &[power])?;
            if done > 0 {
                self.rename(power, &names::power(&name, Shift::Fixed(done + pass)));
            }
            done += pass;
        }
        Ok(power)
    }

    /// base^(2^d), where the controller supplies d.
    pub(super) fn square_by_counter(&mut self, base: Term, counter: &str) -> Result<Term> {
        if self.interface.counter != Some(counter) {
            let cause = format!("{} is not a count of squarings.", Problem::quote(counter));
            return Err(problem(cause, "Write an integer here."));
        }
        self.apply(Kind::Square(Shift::Variable), &[base])
    }

    /// base^exponent by squaring and multiplying; a run of zero bits is one operation.
    pub(super) fn power(&mut self, base: Term, exponent: usize) -> Result<Term> {
        if exponent == 0 {
            return Ok(Term::One);
        }
        let zeros = exponent.trailing_zeros() as usize;
        let upper = self.power(base, (exponent >> zeros) - 1)?;
        let odd = self.multiply(upper, base)?;
        self.square(odd, zeros)
    }

    /// 1/z by Itoh and Tsujii's method; 0 gives 0.
    ///
    /// By Fermat, 1/z = z^(2^m − 2). Let βk = z^(2^k − 1), so that 1/z is β(m−1) squared. Because
    /// β(j+k) = βj^(2^k)·βk, one product doubles k or adds 1 to it, and the bits of m − 1 say which to do:
    /// ⌊log₂(m−1)⌋ + weight(m−1) − 1 products in all.
    pub(super) fn invert(&mut self, z: Term) -> Result<Term> {
        match z {
            Term::Zero => {
                return Err(problem("It divides by zero.", "Remember that 2 = 0 in a binary field."));
            }
            Term::One => return Ok(z),
            _ => {}
        }
        let goal = self.target.degree - 1;
        let (mut beta, mut k) = (z, 1);
        for bit in (0..goal.ilog2()).rev() {
            let add_one = (goal >> bit & 1 == 1).then_some((z, 1));
            for (factor, step) in [(beta, k)].into_iter().chain(add_one) {
                let raised = self.square(beta, step)?;
                (beta, k) = (self.multiply(raised, factor)?, k + step);
                self.rename(beta, &format!("β{k}"));
            }
        }
        let (inverse, value) = (self.square(beta, 1)?, self.value(z)?);
        self.rename(inverse, &names::inverse(self.name(value)));
        Ok(inverse)
    }
}
