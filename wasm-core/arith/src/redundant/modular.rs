//! Sums and quotients modulo an odd M, a step at a time and without any comparison. A value is any n digits, so it
//! may be negative, and 0 may be held as ±M.

use super::Element;
use crate::Bits;

/// The sign for which a ± b is a multiple of 4. Both are odd, so each is 1 or 3 modulo 4.
#[inline(always)]
fn cancelling_sign(a: &Element, b: &Element) -> i8 {
    if a.residue() == b.residue() { -1 } else { 1 }
}

/// An odd modulus.
#[derive(Clone, Copy, Debug)]
pub struct Modulus {
    /// M.
    pub digits: Element,
    /// Its bits, n.
    pub width: usize,
    /// For each residue modulo 4, the multiple of M that cancels it.
    cancelling: [Element; 4],
}

impl Modulus {
    /// Of up to 256 bits.
    pub fn new(value: &Bits) -> Self {
        let digits = Element::binary(value);
        let cancels_one = digits.times(cancelling_sign(&Element::single(1), &digits));
        let cancelling = [Element::ZERO, cancels_one, digits << 1, -cancels_one];
        Self { digits, width: value.bit_length(), cancelling }
    }

    /// One pass through the adder, which leaves n + 1 digits.
    pub fn pass(&self, a: &Element, b: &Element) -> Element {
        (*a + *b).fold(self.width)
    }

    /// What the next pass must add to a sum that does not fit n digits: ∓M. If M starts with the bits 111, a sum fits
    /// after two such passes at most.
    pub fn correction(&self, sum: &Element) -> Option<Element> {
        let top = sum.digit(self.width);
        (top != 0).then(|| self.digits.times(-top))
    }

    /// A value divided by 4 modulo M: first add the multiple of M that makes it a multiple of 4.
    #[inline(always)]
    fn quarter(&self, value: Element) -> Element {
        (value + self.cancelling[value.residue()]) >> 2
    }
}

/// A step of a division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A is a multiple of 4.
    Quarter,
    /// A is twice an odd number.
    Halve,
    /// A is odd.
    Combine {
        /// Whether A and B trade places first, because B may be the longer.
        swap: bool,
        /// The sign for which A ± B is a multiple of 4.
        sign: i8,
    },
}

/// X/Y by the plus-minus form of the binary GCD. Throughout, U·Y ≡ A·X and V·Y ≡ B·X.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    /// Goes from Y to 0.
    pub a: Element,
    /// Goes from M to ±1.
    pub b: Element,
    /// Follows A.
    pub u: Element,
    /// Follows B.
    pub v: Element,
    /// The bound on A's length, less the one on B's.
    pub delta: i16,
    /// Whether B has changed. If it never does, M divides Y.
    pub swapped: bool,
}

impl Division {
    /// Before the first step.
    pub fn new(x: Element, y: Element, modulus: &Modulus) -> Self {
        Self { a: y, b: modulus.digits, u: x, v: Element::ZERO, delta: 0, swapped: false }
    }

    /// The next step, until A is 0.
    pub fn next_move(&self) -> Option<Move> {
        match self.a.residue() {
            0 => (self.a != Element::ZERO).then_some(Move::Quarter),
            2 => Some(Move::Halve),
            _ => Some(Move::Combine { swap: self.delta < 0, sign: cancelling_sign(&self.a, &self.b) }),
        }
    }

    /// Exchanges A and U for B and V.
    fn swap(&mut self) {
        std::mem::swap(&mut self.a, &mut self.b);
        std::mem::swap(&mut self.u, &mut self.v);
        self.delta = -self.delta;
        self.swapped = true;
    }

    /// Takes that step. No register outgrows n digits, since a sum adds one and the shift drops two.
    #[inline(always)]
    pub fn step(&mut self, step: Move, modulus: &Modulus) {
        // Every move ends in the same division by 4, so first A becomes a multiple of 4. U follows it.
        match step {
            Move::Quarter => {}
            Move::Halve => {
                self.a = self.a << 1;
                self.u = self.u << 1;
            }
            Move::Combine { swap, sign } => {
                if swap {
                    self.swap();
                }
                if sign > 0 {
                    self.a = self.a + self.b;
                    self.u = self.u + self.v;
                } else {
                    self.a = self.a - self.b;
                    self.u = self.u - self.v;
                }
            }
        }
        self.a = self.a >> 2;
        self.u = modulus.quarter(self.u);
        // A doubling or a sum has cost one of the two digits that the shift gains.
        self.delta -= if step == Move::Quarter { 2 } else { 1 };
    }

    /// Takes up to `most` steps, and says how many.
    pub fn run(&mut self, modulus: &Modulus, most: usize) -> usize {
        for taken in 0..most {
            let Some(step) = self.next_move() else { return taken };
            self.step(step, modulus);
        }
        most
    }

    /// X/Y, after the last step. Then B is ±1, so V·Y ≡ ±X.
    pub fn quotient(&self) -> Element {
        if self.b.residue() == 1 { self.v } else { -self.v }
    }
}
