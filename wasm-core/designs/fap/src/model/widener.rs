//! The model of `tnaf_widener.v`, which turns the plain τNAF into one of width w, a position in each cycle.
//!
//! The textbook subtracts each digit's α from the whole scalar. But the digit depends only on the scalar modulo τ^w, and
//! α is small. So it is enough to keep a small element r: the next w plain digits, and what subtractions have carried
//! into them. The digits come out the same, and the converter's long adders stay as they are.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_arith::long::ShortElement;
use tauscope_arith::window::DigitSet;
use tauscope_converter::Token;
use tauscope_kit::{Fifo, Format, Storage, Table};

use crate::parameters::PLAIN_WIDTH;
use crate::program::architecture::Architecture;
use crate::program::table::{Plan, Recipe};

/// The bits of each half of r, in two's complement.
pub(crate) const REST_BITS: usize = 7;

/// τ^(w−1), the weight with which a plain digit enters r.
pub(crate) fn top_weight(digits: &DigitSet) -> ShortElement {
    (1..digits.width).fold(ShortElement::ONE, |power, _| power.times_tau(digits.ring.trace.into()))
}

/// One step of r: its digit leaves, it is divided by τ, and a plain digit enters at the top.
fn stepped(digits: &DigitSet, rest: ShortElement, digit: i8, entering: i8) -> ShortElement {
    let quotient = rest.minus(digits.element(digit)).over_tau(digits.ring.trace.into());
    quotient.plus(top_weight(digits).scaled(entering.into()))
}

#[derive(Clone)]
pub(crate) struct Widener {
    plan: Rc<Plan>,
    /// The plain digits that it has yet to read. The converter gives two positions in a cycle.
    plain: Fifo<Token>,
    /// The position that it reads next.
    count: usize,
    /// The plain digit of the position before that.
    entering: i8,
    rest: ShortElement,
    /// While r is odd, its digit, once that has been worked out. Otherwise 0.
    digit: i8,
    /// Whether that was in the cycle before.
    fresh: bool,
    /// Whether it offers the end mark.
    ends: bool,
}

impl Widener {
    pub fn new(architecture: &Architecture, plan: &Rc<Plan>) -> Self {
        Self {
            plan: Rc::clone(plan),
            plain: Fifo::new(architecture.plain_depth()),
            count: 0,
            entering: 0,
            rest: ShortElement::ZERO,
            digit: 0,
            fresh: false,
            ends: false,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.plain.is_empty() && !self.ends
    }

    /// The position of r's lowest digit, once the first plain digit has come down to it.
    pub fn position(&self) -> Option<usize> {
        self.count.checked_sub(self.plan.digits.width + 1)
    }

    fn is_odd(&self) -> bool {
        self.rest.r0 % 2 != 0
    }

    /// Whether every digit has left.
    fn is_drained(&self) -> bool {
        self.plain.next_out() == Some(Token::End) && self.rest == ShortElement::ZERO && self.entering == 0
    }

    /// Whether it goes on to the next position. Only the next nonzero digit tells that those before it are 0.
    fn moves(&self) -> bool {
        let knows_its_digit = !self.is_odd() || self.digit != 0;
        !self.plain.is_empty() && knows_its_digit && !self.is_drained()
    }

    /// The digit that becomes known in this cycle, which may be 0.
    pub fn found(&self) -> Option<i8> {
        let passes_zero = self.moves() && !self.is_odd() && self.position().is_some();
        (self.fresh || passes_zero).then_some(self.digit)
    }

    /// What it offers in this cycle. A digit whose point is infinity needs no addition, and is kept back.
    pub fn token(&self) -> Option<Token> {
        if self.ends {
            return Some(Token::End);
        }
        let adds = self.fresh && self.plan.recipe(DigitSet::entry_of(self.digit)) != Recipe::Infinity;
        self.position().filter(|_| adds).map(|position| Token::Digit { value: self.digit, position })
    }

    /// One clock edge, with what the converter offers.
    pub fn tick(&mut self, offered: Option<Token>) {
        let moves = self.moves();
        let arriving = match self.plain.next_out() {
            Some(Token::Digit { value, position }) if position == self.count => value,
            _ => 0,
        };
        self.ends = self.is_drained();
        self.fresh = self.is_odd() && self.digit == 0;
        if self.ends {
            self.count = 0;
        } else if moves {
            self.rest = stepped(&self.plan.digits, self.rest, self.digit, self.entering);
            self.entering = arriving;
            self.digit = 0;
            self.count += 1;
        } else if self.fresh {
            self.digit = self.plan.digits.residue(self.rest);
        }
        self.plain.tick(offered, self.ends || moves && arriving != 0);
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let position_bits = architecture.position_bits();
        let width = architecture.parameters.width;
        let signed = |bits| (Storage::Register, Format::Signed, bits);
        let pattern = |value: i64, bits| Bits::from_signed_fields(&[value], bits);
        let encode = move |token: Token| token.encode(position_bits, PLAIN_WIDTH);
        let plain = Fifo::signals(architecture.plain_depth(), position_bits + PLAIN_WIDTH, encode);
        Table::<Self>::new()
            .register("count_q", position_bits, move |unit| unit.count % (1 << position_bits))
            .signal("entering_q", signed(2), move |unit| pattern(unit.entering.into(), 2))
            .signal("r0_q", signed(REST_BITS), move |unit| pattern(unit.rest.r0, REST_BITS))
            .signal("r1_q", signed(REST_BITS), move |unit| pattern(unit.rest.r1, REST_BITS))
            .signal("digit_q", signed(width), move |unit| pattern(unit.digit.into(), width))
            .register("fresh_q", 1, |unit| unit.fresh)
            .register("ends_q", 1, |unit| unit.ends)
            .nest("plain", plain, |unit| &unit.plain)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tauscope_arith::tau::{Element, Ring};

    use super::*;
    use crate::program::architecture::OVERHANG;

    /// Every r that some string of plain digits leads to.
    fn reachable(digits: &DigitSet) -> BTreeSet<(i64, i64)> {
        let mut seen = BTreeSet::new();
        let mut pending = vec![(0, 0, false)];
        while let Some(state @ (r0, r1, after_nonzero)) = pending.pop() {
            if !seen.insert(state) {
                continue;
            }
            let rest = ShortElement { r0, r1 };
            let digit = if r0 % 2 == 0 { 0 } else { digits.residue(rest) };
            for entering in (-1..=1).filter(|&entering| entering == 0 || !after_nonzero) {
                let next = stepped(digits, rest, digit, entering);
                pending.push((next.r0, next.r1, entering != 0));
            }
        }
        seen.into_iter().map(|(r0, r1, _)| (r0, r1)).collect()
    }

    #[test]
    fn whatever_the_digits_r_fits_its_registers_and_drains_in_time() {
        let mut longest_overhang = 0;
        for (trace, width) in [-1, 1].into_iter().flat_map(|trace| (3..=6).map(move |width| (trace, width))) {
            let digits = DigitSet::new(Ring { trace, degree: 163 }, width);
            for (r0, r1) in reachable(&digits) {
                // Half the range leaves room for the difference with an α.
                assert!(r0.abs().max(r1.abs()) < 1 << (REST_BITS - 2), "w = {width}: {r0}, {r1}");
                // The last plain digit is at most w − 1 above r's lowest.
                let length = digits.expand(&Element(r0.into(), r1.into())).len();
                longest_overhang = longest_overhang.max(length.saturating_sub(width));
            }
        }
        assert_eq!(longest_overhang, OVERHANG);
    }
}
