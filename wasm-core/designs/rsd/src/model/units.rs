//! The modular adder, and the conversion to binary.

use tauscope_arith::Bits;
use tauscope_arith::redundant::{Element, Modulus};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Adder {
    pub again: bool,
    pub t: Element,
    /// For the views: the latest pass's operands, and its number.
    pub latest: (Element, Element, usize),
}

impl Adder {
    pub const RESET: Self =
        Self { again: false, t: Element::ZERO, latest: (Element::ZERO, Element::ZERO, 0) };

    /// A cycle of an addition. The operands count only in its first.
    pub fn tick(
        &mut self,
        modulus: &Modulus,
        operands: impl FnOnce() -> (Element, Element),
    ) -> Option<Element> {
        self.latest = match modulus.correction(&self.t) {
            Some(correction) => (self.t, correction, self.latest.2 + 1),
            None => {
                let (a, b) = operands();
                (a, b, 1)
            }
        };
        self.t = modulus.pass(&self.latest.0, &self.latest.1);
        self.again = self.t.digit(modulus.width) != 0;
        (!self.again).then_some(self.t)
    }
}

/// Adds `operand` to `value`, four bits in a cycle, three times over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Converter {
    pub carry: bool,
    pub pass: usize,
    pub count: usize,
    pub value: Bits,
    pub operand: Bits,
}

impl Converter {
    pub fn new(digits: &Element, width: usize) -> Self {
        let (plus, minus) = digits.parts();
        Self { carry: true, pass: 0, count: 0, value: plus, operand: minus ^ Bits::ones(width) }
    }

    /// A cycle after the first. In the last it gives the residue.
    pub fn tick(&mut self, modulus: &Modulus) -> Option<Bits> {
        if self.pass == 3 {
            return Some(self.value);
        }
        let (p, width) = (modulus.digits.parts().0, modulus.width);
        let sum = self.value.nibble(0) + self.operand.nibble(0) + usize::from(self.carry);
        self.value = self.value >> 4 | Bits::from(sum % 16) << (width - 4);
        (self.operand, self.carry, self.count) = (self.operand >> 4, sum >= 16, self.count + 1);
        if self.count == width / 4 {
            (self.operand, self.carry) = match (self.carry, self.pass) {
                (false, _) => (p, false),
                (true, 0) => (p ^ Bits::ones(width), true),
                _ => (Bits::ZERO, false),
            };
            (self.pass, self.count) = (self.pass + 1, 0);
        }
        None
    }
}
