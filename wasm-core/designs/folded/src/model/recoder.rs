//! The model of `folded_recoder.v`, which turns k into signed digits, one a cycle from the lowest.
//!
//! On a Koblitz curve the base is τ. A first pass divides k by τ m times, which leaves k = d·τ^m + r with the bits of
//! r stored. Since τ^m acts as 1, the second pass recodes d + r. It adds the bits of r as it reaches them, and puts
//! the digits in their place. On other curves the base is 2, and there is only the second pass.

use num_bigint::BigInt;
use tauscope_arith::Bits;
use tauscope_arith::tau::{Element, Ring};

use crate::program::folding::Folding;

#[derive(Clone, Debug, Default)]
pub(crate) struct Recoder {
    pub running: bool,
    /// Whether it is in the first pass.
    pub reducing: bool,
    /// That of the digit being found. Afterwards the controller counts it down.
    pub position: usize,
    /// One more than the position of the highest digit that is not 0.
    pub length: usize,
    /// What remains to be divided.
    pub d: Element,
    /// The digits. Until the second pass has reached them, `nonzero` holds the remainders of the first.
    pub nonzero: Bits,
    pub negative: Bits,
}

impl Recoder {
    pub fn new(folding: &Folding, k: &Bits) -> Self {
        Self {
            running: true,
            reducing: folding.trace().is_some(),
            d: Element::integer(k.to_integer()),
            ..Self::default()
        }
    }

    /// Whether this is the cycle in which it is done.
    pub fn is_done(&self, folding: &Folding) -> bool {
        let has_remainders_to_add = folding.trace().is_some() && self.position < folding.curve.degree();
        self.running && !self.reducing && self.d.is_zero() && !has_remainders_to_add
    }

    /// A stored digit. Above the registers it is 0.
    pub fn digit(&self, position: usize) -> i8 {
        let bit = |bits: &Bits| i8::from(position < Bits::CAPACITY && bits.bit(position));
        bit(&self.nonzero) - 2 * bit(&self.negative)
    }

    /// What the division of this cycle leaves over: a bit in the first pass, and a digit in the second.
    pub fn remainder(&self) -> i8 {
        let Element(d0, d1) = &self.d;
        // The stored remainders at this position and the next belong to the number too.
        let is_odd = d0.bit(0) != (self.digit(self.position) != 0);
        if !is_odd {
            return 0;
        }
        // A digit is the one of ±1 that makes the next digit 0.
        let twos = d0.bit(1) ^ d1.bit(0) ^ (self.digit(self.position + 1) != 0);
        if twos && !self.reducing { -1 } else { 1 }
    }

    /// Takes the remainder off, with the stored one added in, and divides by the base.
    fn divide(&mut self, folding: &Folding, remainder: i8) {
        let Element(d0, d1) = std::mem::take(&mut self.d);
        let even: BigInt = d0 + self.digit(self.position) - remainder;
        self.d = match folding.trace() {
            Some(trace) => Ring { trace, degree: folding.curve.degree() }.over_tau(&Element(even, d1)),
            None => Element::integer(even >> 1),
        };
    }

    /// Puts a digit at the present position.
    fn store(&mut self, digit: i8) {
        let here = Bits::ONE << self.position;
        if (self.digit(self.position) != 0) != (digit != 0) {
            self.nonzero ^= here;
        }
        // The first pass stores no −1, so there is no sign to clear.
        if digit < 0 {
            self.negative ^= here;
        }
    }

    /// One clock edge while it runs.
    pub fn tick(&mut self, folding: &Folding) {
        if self.is_done(folding) {
            self.running = false;
            self.position = self.length;
            return;
        }
        let remainder = self.remainder();
        self.divide(folding, remainder);
        self.store(remainder);
        self.position += 1;
        if remainder != 0 && !self.reducing {
            self.length = self.position;
        }
        if self.reducing && self.position == folding.curve.degree() {
            self.reducing = false;
            self.position = 0;
        }
    }
}
