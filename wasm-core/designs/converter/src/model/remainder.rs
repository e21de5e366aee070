//! Which remainder a step removes from d, so that the division comes out even.

use tauscope_arith::long::ShortElement;

use crate::architecture::Architecture;
use crate::model::state::{Residues, Step};

/// The element u0 + u1·τ, where each part is −1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remainder {
    pub u0: i8,
    pub u1: i8,
}

impl Remainder {
    pub const ZERO: Self = Self { u0: 0, u1: 0 };

    pub fn element(self) -> ShortElement {
        ShortElement { r0: self.u0.into(), r1: self.u1.into() }
    }

    /// As the paper prints it.
    pub fn text(self) -> &'static str {
        match (self.u0, self.u1) {
            (0, 0) => "0",
            (1, 0) => "1",
            (-1, 0) => "−1",
            (0, 1) => "τ",
            (0, _) => "−τ",
            _ => "1 + τ",
        }
    }
}

fn unit(negative: bool) -> i8 {
    if negative { -1 } else { 1 }
}

impl Architecture {
    /// The remainder that a step removes: Table I, II or IV, or the plain one of Algorithm 1.
    pub(crate) fn remainder(&self, step: Step, Residues { d0, d1 }: Residues) -> Remainder {
        // Modulo τ², d is d0 − 2·d1 modulo 4. Bit 0 of that says whether τ divides d, and bit 1 is the next digit.
        let odd = d0 % 2 == 1;
        let twos = d0 / 2 % 2 != d1 % 2;
        let has_second_digit = twos && self.stride() == 2;
        match step {
            Step::Halve => Remainder { u0: odd.into(), u1: 0 },
            Step::Reduce if !self.accelerated() => Remainder { u0: odd.into(), u1: has_second_digit.into() },
            // The right one of ±1 leaves a multiple of τ², so u1 is 0.
            Step::Reduce | Step::Digits if odd => Remainder { u0: unit(twos), u1: 0 },
            // Either of ±τ would do. With this one, d1 − u1 changes the lowest bit alone.
            Step::Reduce if has_second_digit => Remainder { u0: 0, u1: unit(d0 % 4 == 2) },
            // Here only one will do: that which leaves a multiple of τ³, so that the next digit is 0.
            Step::Digits if has_second_digit => {
                let fours = d0 / 4 != d1 / 2;
                let differs_in_table_iv = d0 % 4 == 2 && self.datapath().trace == 1;
                Remainder { u0: 0, u1: unit(fours != differs_in_table_iv) }
            }
            _ => Remainder::ZERO,
        }
    }
}

/// Every remainder of the reduction and of the generation, worked out beforehand.
#[derive(Clone, Debug)]
pub(crate) struct Remainders {
    reduction: RemaindersOfStep,
    generation: RemaindersOfStep,
}

/// The remainders of one kind of step, by d0 modulo 8 plus 8 times d1 modulo 4.
#[derive(Clone, Debug)]
pub(crate) struct RemaindersOfStep([Remainder; 32]);

impl RemaindersOfStep {
    fn new(architecture: &Architecture, step: Step) -> Self {
        let mut table = [Remainder::ZERO; 32];
        for (remainder, index) in table.iter_mut().zip(0u8..) {
            *remainder = architecture.remainder(step, Residues { d0: index % 8, d1: index / 8 });
        }
        Self(table)
    }

    pub fn get(&self, Residues { d0, d1 }: Residues) -> Remainder {
        self.0[usize::from(d0 | d1 << 3)]
    }
}

impl Remainders {
    pub fn new(architecture: &Architecture) -> Self {
        Self {
            reduction: RemaindersOfStep::new(architecture, Step::Reduce),
            generation: RemaindersOfStep::new(architecture, Step::Digits),
        }
    }

    pub fn of(&self, step: Step) -> &RemaindersOfStep {
        if step == Step::Digits { &self.generation } else { &self.reduction }
    }
}
