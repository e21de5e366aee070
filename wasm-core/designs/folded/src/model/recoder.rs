//! The model of `folded_recoder.v`.

use num_bigint::BigInt;
use tauscope_arith::Bits;
use tauscope_arith::tau::{Element, Ring};

use crate::program::folding::Folding;

#[derive(Clone, Debug, Default)]
pub(crate) struct Recoder {
    pub running: bool,
    pub reducing: bool,
    pub position: usize,
    pub length: usize,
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
        self.running
            && !self.reducing
            && self.d.is_zero()
            && (folding.trace().is_none() || self.position >= folding.curve.degree())
    }

    /// A stored digit.
    pub fn digit(&self, position: usize) -> i8 {
        let bit = |bits: &Bits| i8::from((*bits >> position).bit(0));
        bit(&self.nonzero) - 2 * bit(&self.negative)
    }

    /// What the division of this cycle leaves over: a bit in the first pass, and a digit in the second.
    pub fn remainder(&self) -> i8 {
        let odd = self.d.0.bit(0) != (self.digit(self.position) != 0);
        let negative =
            !self.reducing && (self.d.0.bit(1) ^ self.d.1.bit(0) ^ (self.digit(self.position + 1) != 0));
        i8::from(odd) * if negative { -1 } else { 1 }
    }

    pub fn tick(&mut self, folding: &Folding) {
        if self.is_done(folding) {
            (self.running, self.position) = (false, self.length);
            return;
        }
        let (remainder, degree, here) =
            (self.remainder(), folding.curve.degree(), Bits::ONE << self.position);
        let even: BigInt = &self.d.0 + self.digit(self.position) - remainder;
        self.d = match folding.trace() {
            Some(trace) => Ring { trace, degree }.over_tau(&Element(even, std::mem::take(&mut self.d.1))),
            None => Element::integer(even >> 1),
        };
        self.nonzero = (self.nonzero | here) ^ if remainder == 0 { here } else { Bits::ZERO };
        self.negative ^= if remainder < 0 { here } else { Bits::ZERO };
        self.position += 1;
        if remainder != 0 && !self.reducing {
            self.length = self.position;
        }
        if self.reducing && self.position == degree {
            (self.reducing, self.position) = (false, 0);
        }
    }
}
