//! The model of `custom_blinder.v`, which gives the bits of k + r·n from the lowest up, one in a cycle.

use tauscope_arith::Bits;

/// A multiplier that takes r at once and n bit by bit. Its sum is kept in two numbers, so that no carry ripples.
#[derive(Clone, Debug, Default)]
pub(crate) struct Blinder {
    /// The bit that it works on.
    pub index: usize,
    pub sum: Bits,
    pub carries: Bits,
    /// The carry of the one full adder that adds k.
    pub carry: bool,
}

impl Blinder {
    /// The edge that ends a step. Returns the bit that it has made.
    pub fn step(&mut self, k: &Bits, r: Bits, n: &Bits) -> bool {
        let addend = if n.bit(self.index) { r } else { Bits::ZERO };
        let sum = self.sum ^ self.carries ^ addend;
        // The carries weigh twice as much. So they stay where they are, while the sum moves down.
        self.carries = self.sum & self.carries | addend & (self.sum | self.carries);
        self.sum = sum >> 1;

        let ones = u8::from(sum.bit(0)) + u8::from(k.bit(self.index)) + u8::from(self.carry);
        self.carry = ones >= 2;
        self.index += 1;
        ones % 2 == 1
    }
}
