//! What a kind of field must say, for a formula to be lowered for it.

use tauscope_base::Result;

use super::builder::{Builder, Term};

/// Each method appends the operations that its result needs, which may be none.
pub(super) trait Arithmetic {
    /// An integer of the text.
    fn integer(&self, value: usize) -> Term;

    fn add(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term>;

    fn subtract(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term>;

    fn multiply(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term>;

    fn divide(&self, builder: &mut Builder, left: Term, right: Term) -> Result<Term>;

    /// base^(2^times).
    fn square(&self, builder: &mut Builder, base: Term, times: usize) -> Result<Term>;

    /// A term that can be put in a register. Of the integers, a machine can load only 0 and 1.
    fn storable(&self, _builder: &mut Builder, term: Term) -> Result<Term> {
        Ok(term)
    }

    /// base^exponent, by squaring and multiplying. With exponent = odd·2^zeros, it is (base^(odd − 1)·base) squared
    /// `zeros` times, so that a run of zero bits can be one operation.
    fn power(&self, builder: &mut Builder, base: Term, exponent: usize) -> Result<Term> {
        if exponent == 0 {
            return Ok(Term::ONE);
        }
        let zeros = exponent.trailing_zeros() as usize;
        let odd = exponent >> zeros;
        let even_power = self.power(builder, base, odd - 1)?;
        let odd_power = self.multiply(builder, even_power, base)?;
        self.square(builder, odd_power, zeros)
    }
}
