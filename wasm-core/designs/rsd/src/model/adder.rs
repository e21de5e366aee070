//! The model of `rsd_modular_adder.v`.
//!
//! Comparing signed digits with p would need a carry chain. So a sum is not compared: while it has a digit too many,
//! that digit times p is taken off in a further pass.

use tauscope_arith::redundant::{Element, Modulus};

/// One pass through the adder. The hardware does not keep this; the views need it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub a: Element,
    pub b: Element,
    /// 1 for the operands, and 2 or 3 for a correction. It is 0 before the first addition.
    pub number: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Adder {
    /// Whether the sum needs another pass.
    pub again: bool,
    /// The sum so far.
    pub t: Element,
    pub latest: Pass,
}

impl Adder {
    pub const RESET: Self = Self {
        again: false,
        t: Element::ZERO,
        latest: Pass { a: Element::ZERO, b: Element::ZERO, number: 0 },
    };

    /// A cycle of an addition. The operands count only in its first, and in its last it gives the sum.
    pub fn tick(
        &mut self,
        modulus: &Modulus,
        operands: impl FnOnce() -> (Element, Element),
    ) -> Option<Element> {
        // A finished sum needs no correction, so then this cycle starts another.
        self.latest = match modulus.correction(&self.t) {
            Some(correction) => Pass { a: self.t, b: correction, number: self.latest.number + 1 },
            None => {
                let (a, b) = operands();
                Pass { a, b, number: 1 }
            }
        };
        self.t = modulus.pass(&self.latest.a, &self.latest.b);
        self.again = self.t.digit(modulus.width) != 0;
        (!self.again).then_some(self.t)
    }
}
