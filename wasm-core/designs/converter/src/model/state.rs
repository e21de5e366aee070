//! The registers of a conversion, as whole integers.

use tauscope_arith::Bits;
use tauscope_arith::long::{LongElement, ShortElement};
use tauscope_arith::tau::Ring;

/// What a step does. The numbers are those of `phase_q`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Step {
    #[default]
    Idle = 0,
    /// Divides d, and gathers the remainder in b.
    Reduce = 1,
    /// The same by τ alone, once, where divisions by τ² fall one short of τ^m.
    Halve = 2,
    /// Puts the reduced scalar γ = b + d into d.
    Gamma = 3,
    /// Divides d, and gives the remainder out as digits.
    Digits = 4,
    /// Sends the end mark.
    Done = 5,
    /// Waits before `Gamma`, until the later stages have finished their slices of b.
    Settle = 6,
}

/// The state before a step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct State {
    pub step: Step,
    /// The exponent of the power of τ that has been divided out in this phase.
    pub count: usize,
    /// That power, while reducing.
    pub a: LongElement,
    /// The sum of the reduction's remainders, each times its power.
    pub b: LongElement,
    /// What remains to be divided.
    pub d: LongElement,
    /// While generating, whether d is the negative of what remains of γ.
    pub sign: bool,
}

/// d0 modulo 8 and d1 modulo 4: all that the tables of remainders look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Residues {
    pub d0: u8,
    pub d1: u8,
}

impl Residues {
    /// Case 5.C of the generation. It takes the one's complement of d1, which negates once more (eq. 9).
    pub const COMPLEMENTING: Self = Self { d0: 0, d1: 3 };

    pub fn of(d: ShortElement) -> Self {
        Self { d0: d.r0.to_le_bytes()[0] % 8, d1: d.r1.to_le_bytes()[0] % 4 }
    }
}

impl State {
    pub fn loaded(k: &Bits, ring: &Ring) -> Self {
        Self {
            step: Step::Reduce,
            count: 0,
            a: LongElement::integer(&Bits::ONE, ring),
            b: LongElement::integer(&Bits::ZERO, ring),
            d: LongElement::integer(k, ring),
            sign: false,
        }
    }

    pub fn residues(&self) -> Residues {
        Residues::of(self.d.low())
    }

    /// Whether this step is case 5.C.
    pub fn complements(&self) -> bool {
        self.step == Step::Digits && self.residues() == Residues::COMPLEMENTING
    }
}
