//! The arithmetic of one step of a conversion, on unbounded integers.
//!
//! Reduction keeps k = (d0 + d1·τ)·τ^i + (b0 + b1·τ), with τ^i = a0 + a1·τ. After m divisions τ^i acts as 1,
//! so γ = b + d is a short stand-in for k. Generation then divides γ, and the remainders are its digits.
//!
//! The accelerated form (Algorithms 2 and 3) lets a and d change sign with every division, which saves a
//! subtraction from zero. It always runs with τ² = −τ − 2. Where the curve has τ² = τ − 2, that is
//! arithmetic in base −τ: γ takes the other signs, since (−τ)^m acts as −1, and digits at odd positions are
//! negated. This differs from the appendix of our copy of the paper, whose equations do not give k back.
//!
//! The RTL uses fixed widths, slices and altered low bits, so comparing the two checks all three.

use num_bigint::BigInt;
use tauscope_arith::Bits;
use tauscope_arith::tau::{Element, Ring};

use super::Token;

/// How a scalar is converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Lazy,
    DoubleLazy,
    Accelerated,
}

/// A converter's parameters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub ring: Ring,
    pub algorithm: Algorithm,
    pub stages: usize,
    /// The cycles that a step takes.
    pub divider: usize,
}

/// What a step does. The numbers are those of `phase_q`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Step {
    #[default]
    Idle = 0,
    Reduce = 1,
    Halve = 2,
    Gamma = 3,
    Digits = 4,
    Done = 5,
    Settle = 6,
}

/// The state before a step.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub step: Step,
    /// The power of τ that has been divided out in this phase.
    pub count: usize,
    pub a: Element,
    pub b: Element,
    pub d: Element,
    /// While generating, whether d is the negative of what remains of γ.
    pub sign: bool,
}

/// The lowest three bits of an integer in two's complement.
fn low_bits(value: &BigInt) -> u8 {
    (0..3).map(|bit| u8::from(value.bit(bit)) << bit).sum()
}

impl State {
    pub fn loaded(k: &Bits) -> Self {
        Self {
            step: Step::Reduce,
            a: Element::integer(1),
            d: Element::integer(k.to_integer()),
            ..Self::default()
        }
    }

    /// d0 modulo 8 and d1 modulo 4: all that the tables look at.
    pub fn residues(&self) -> (u8, u8) {
        (low_bits(&self.d.0), low_bits(&self.d.1) % 4)
    }

    /// Case 5.C takes the one's complement of d1, which negates once more (eq. 9).
    pub fn complements(&self) -> bool {
        self.step == Step::Digits && self.residues() == (0, 3)
    }
}

impl Form {
    pub fn accelerated(&self) -> bool {
        self.algorithm == Algorithm::Accelerated
    }

    /// The digits that one step handles.
    pub fn stride(&self) -> usize {
        if self.algorithm == Algorithm::Lazy { 1 } else { 2 }
    }

    /// The steps of [`Step::Reduce`].
    pub fn divisions(&self) -> usize {
        self.ring.degree / self.stride()
    }

    /// The digits that are generated. Our copy of the paper says m + 4, but m + 5 occur.
    pub fn length(&self) -> usize {
        self.ring.degree + 5
    }

    /// The ring in which the datapath computes.
    pub fn datapath(&self) -> Ring {
        Ring { trace: if self.accelerated() { -1 } else { self.ring.trace }, ..self.ring }
    }

    /// Whether γ is (b0 − d0, b1 + d1) rather than (b0 + d0, b1 − d1), in the accelerated form.
    pub fn gamma_negated(&self) -> bool {
        (self.divisions() % 2 == 1) != (self.ring.trace == 1)
    }

    /// The remainder u0 + u1·τ that a step removes: Table I, II or IV, or the plain one of Algorithm 1.
    pub fn remainder(&self, step: Step, (d0, d1): (u8, u8)) -> (i8, i8) {
        let (odd, twos) = (d0 % 2 == 1, d0 / 2 % 2 != d1 % 2);
        let unit = |negative| if negative { -1 } else { 1 };
        let high = twos && self.stride() == 2;
        match step {
            Step::Halve => (odd.into(), 0),
            Step::Reduce if !self.accelerated() => (odd.into(), high.into()),
            Step::Reduce | Step::Digits if odd => (unit(twos), 0),
            Step::Reduce if high => (0, unit(d0 % 4 == 2)),
            Step::Digits if high => {
                (0, unit((d0 / 4 != d1 / 2) != (d0 % 4 == 2 && self.datapath().trace == 1)))
            }
            _ => (0, 0),
        }
    }

    /// What the step hands on.
    pub fn token(&self, state: &State) -> Option<Token> {
        let (digit, position) = match (state.step, self.remainder(state.step, state.residues())) {
            (Step::Done, _) => return Some(Token::End),
            (Step::Digits, (low, 0)) => (low, state.count),
            (Step::Digits, (_, high)) => (high * self.ring.trace * self.datapath().trace, state.count + 1),
            _ => return None,
        };
        (digit != 0).then_some(Token::Digit { negative: (digit < 0) != state.sign, position })
    }

    fn next_step(&self, state: &State) -> Step {
        let count = state.count + self.stride();
        match state.step {
            Step::Reduce if count < self.divisions() * self.stride() => Step::Reduce,
            Step::Reduce if self.stride() == 2 => Step::Halve,
            Step::Halve if self.stages > 1 => Step::Settle,
            Step::Settle if count < 2 * (self.stages - 1) => Step::Settle,
            Step::Reduce | Step::Halve | Step::Settle => Step::Gamma,
            Step::Digits if count == self.length() => Step::Done,
            Step::Gamma | Step::Digits => Step::Digits,
            Step::Done | Step::Idle => Step::Idle,
        }
    }

    /// The state after a step.
    pub fn advance(&self, state: &State) -> State {
        let (ring, accelerated, step) = (self.datapath(), self.accelerated(), state.step);
        let counts = matches!(step, Step::Reduce | Step::Digits | Step::Settle);
        let count = if counts { state.count + self.stride() } else { 0 };
        let mut next = State { step: self.next_step(state), count, ..state.clone() };
        let (u0, u1) = self.remainder(step, state.residues());
        let negated = |Element(r0, r1), negate| if negate { Element(-r0, -r1) } else { Element(r0, r1) };
        let repeat = |start: Element, once: &dyn Fn(&Element) -> Element| {
            (0..self.stride()).fold(start, |e, _| once(&e))
        };
        let rest = || Element(&state.d.0 - u0, &state.d.1 - u1);

        if matches!(step, Step::Reduce | Step::Halve) {
            let (a, shifted) = (&state.a, ring.times_tau(&state.a));
            next.b =
                Element(&state.b.0 + &a.0 * u0 + shifted.0 * u1, &state.b.1 + &a.1 * u0 + shifted.1 * u1);
        }
        match step {
            Step::Reduce => {
                next.a = negated(repeat(state.a.clone(), &|e| ring.times_tau(e)), accelerated);
                next.d = negated(repeat(rest(), &|e| ring.over_tau(e)), accelerated);
            }
            Step::Halve => {
                let Element(d0, d1) = ring.over_tau(&rest());
                next.d = Element(d0, if accelerated { -d1 } else { d1 });
            }
            Step::Gamma => {
                let Element(d0, d1) = negated(state.d.clone(), accelerated && self.gamma_negated());
                next.d = Element(&state.b.0 + d0, &state.b.1 + if accelerated { -d1 } else { d1 });
            }
            Step::Digits => {
                let flips = accelerated && !state.complements();
                next.d = negated(repeat(rest(), &|e| ring.over_tau(e)), flips);
                next.sign ^= flips;
            }
            Step::Idle | Step::Done | Step::Settle => {}
        }
        next
    }
}
