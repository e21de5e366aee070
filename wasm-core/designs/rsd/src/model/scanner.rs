//! The way through the digits of k: the model of `rsd_scanner.v`, and of the index that the main controller keeps for it.
//!
//! From the right, the non-adjacent form needs no adder. Where k and a carry make an odd digit, the next bit decides:
//! below a 0 the digit is 1, and below a 1 it is −1, which leaves a carry that turns that 1 into a 0.

use tauscope_arith::Bits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scanner {
    /// The present digit's position.
    pub index: usize,
    /// Whether it goes from the right to the left.
    pub upward: bool,
    /// Whether the digits are those of the non-adjacent form.
    pub recoding: bool,
    pub carry: bool,
}

impl Scanner {
    /// At the top of `width` bits.
    pub fn from_left(width: usize) -> Self {
        Self { index: width - 1, ..Self::default() }
    }

    pub fn from_right(recoding: bool) -> Self {
        Self { index: 0, upward: true, recoding, carry: false }
    }

    /// The present digit: −1, 0 or 1.
    pub fn digit(&self, scalar: &Bits) -> i8 {
        let is_odd = scalar.bit(self.index) != self.carry;
        let borrows = self.recoding && scalar.bit(self.index + 1);
        match (is_odd, borrows) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => -1,
        }
    }

    /// How many digits `width` bits make. The last carry needs a digit of its own.
    fn length(&self, width: usize) -> usize {
        width + usize::from(self.recoding)
    }

    pub fn is_last(&self, width: usize) -> bool {
        if self.upward { self.index + 1 == self.length(width) } else { self.index == 0 }
    }

    /// Goes to the next digit, if there is one.
    pub fn move_on(&mut self, scalar: &Bits, width: usize) {
        if self.is_last(width) {
            return;
        }
        // The bit and the carry are worth the digit, and twice the next carry.
        let worth = i8::from(scalar.bit(self.index)) + i8::from(self.carry);
        self.carry = worth - self.digit(scalar) == 2;
        self.index = if self.upward { self.index + 1 } else { self.index - 1 };
    }

    /// All the digits that it makes of a scalar, the lowest first.
    pub fn digits(&self, scalar: &Bits, width: usize) -> Vec<i8> {
        let mut scanner = Self::from_right(self.recoding);
        let mut digits = Vec::new();
        for _ in 0..self.length(width) {
            digits.push(scanner.digit(scalar));
            scanner.move_on(scalar, width);
        }
        digits
    }

    /// What the views call one of its digits.
    pub fn noun(&self) -> &'static str {
        if self.recoding { "digit" } else { "bit" }
    }
}
