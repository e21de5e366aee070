//! The model of `rsd_to_binary.v`: from signed digits to the residue below p.
//!
//! This is the one place where a carry must cross the whole number, so it goes four bits at a time, in three passes:
//!
//! 0. takes the digits −1 from the digits 1;
//! 1. adds p to a negative value, and takes p from any other;
//! 2. adds p if the value is negative.

use tauscope_arith::Bits;
use tauscope_arith::redundant::{Element, Modulus};

pub(crate) const PASSES: usize = 3;

/// Each pass adds `operand` to `value`. To subtract, it adds the complement and a carry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Converter {
    pub carry: bool,
    pub pass: usize,
    /// The groups of four bits that this pass has added.
    pub count: usize,
    pub value: Bits,
    pub operand: Bits,
}

impl Converter {
    pub fn new(digits: &Element, width: usize) -> Self {
        let (plus, minus) = digits.parts();
        Self { carry: true, pass: 0, count: 0, value: plus, operand: minus ^ Bits::ones(width) }
    }

    /// Chooses the next pass's operand by the sign that this one has left.
    fn end_pass(&mut self, modulus: &Modulus) {
        let (p, _) = modulus.digits.parts();
        // In two's complement, a sum of opposite signs carries out unless it is negative.
        let is_negative = !self.carry;
        let subtracts = !is_negative && self.pass == 0;
        self.operand = if is_negative {
            p
        } else if subtracts {
            p ^ Bits::ones(modulus.width)
        } else {
            Bits::ZERO
        };
        self.carry = subtracts;
        self.pass += 1;
        self.count = 0;
    }

    /// A cycle after the first. In the last it gives the residue.
    pub fn tick(&mut self, modulus: &Modulus) -> Option<Bits> {
        if self.pass == PASSES {
            return Some(self.value);
        }
        // Both registers shift right, and the sum's bits come in at the top. After a whole pass they are in place.
        let sum = self.value.nibble(0) + self.operand.nibble(0) + usize::from(self.carry);
        self.value = self.value >> 4 | Bits::from(sum % 16) << (modulus.width - 4);
        self.operand = self.operand >> 4;
        self.carry = sum >= 16;
        self.count += 1;
        if self.count == modulus.width / 4 {
            self.end_pass(modulus);
        }
        None
    }
}
