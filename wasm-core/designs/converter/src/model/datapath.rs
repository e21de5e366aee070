//! The arithmetic of a conversion's steps, on whole integers.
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

use tauscope_arith::Bits;
use tauscope_arith::long::{Long, LongElement};
use tauscope_arith::tau::Ring;

use crate::Token;

/// The most divisions by τ that the lowest 64 bits of d decide, and whose power of τ is still a small element.
pub(crate) const BATCH: usize = 48;

/// How a scalar is converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Lazy,
    DoubleLazy,
    Accelerated,
}

/// A converter's parameters.
#[derive(Clone, Copy, Debug)]
pub struct Architecture {
    pub ring: Ring,
    pub algorithm: Algorithm,
    pub stages: usize,
    /// The cycles that a step takes.
    pub divider: usize,
}

/// What a step does. The numbers are those of `phase_q`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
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
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub step: Step,
    /// The power of τ that has been divided out in this phase.
    pub count: usize,
    pub a: LongElement,
    pub b: LongElement,
    pub d: LongElement,
    /// While generating, whether d is the negative of what remains of γ.
    pub sign: bool,
}

/// The remainders that reduction and generation take, by d0 modulo 8 plus 8 times d1 modulo 4.
pub(crate) type Remainders = [[(i8, i8); 32]; 2];

impl State {
    pub fn loaded(k: &Bits, ring: &Ring) -> Self {
        let [a, b, d] = [&Bits::ONE, &Bits::ZERO, k].map(|value| LongElement::integer(value, ring));
        Self { step: Step::Reduce, count: 0, a, b, d, sign: false }
    }

    /// d0 modulo 8 and d1 modulo 4: all that the tables look at.
    pub fn residues(&self) -> (u8, u8) {
        (self.d.0.low().to_le_bytes()[0] % 8, self.d.1.low().to_le_bytes()[0] % 4)
    }

    /// Case 5.C takes the one's complement of d1, which negates once more (eq. 9).
    pub fn complements(&self) -> bool {
        self.step == Step::Digits && self.residues() == (0, 3)
    }
}

impl Architecture {
    pub fn accelerated(&self) -> bool {
        self.algorithm == Algorithm::Accelerated
    }

    /// The digits that one step handles.
    pub fn stride(&self) -> usize {
        if self.algorithm == Algorithm::Lazy { 1 } else { 2 }
    }

    /// What one step divides by.
    pub(crate) fn divisor(&self) -> &'static str {
        if self.stride() == 2 { "τ²" } else { "τ" }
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

    pub fn remainders(&self) -> Remainders {
        let residues = |index: usize| (index.to_le_bytes()[0] % 8, index.to_le_bytes()[0] / 8);
        [Step::Reduce, Step::Digits]
            .map(|step| std::array::from_fn(|index| self.remainder(step, residues(index))))
    }

    /// How many steps from this state on leave it in the same phase.
    pub fn steps_left(&self, state: &State) -> usize {
        let end = match state.step {
            Step::Reduce => self.divisions() * self.stride(),
            Step::Digits => self.length(),
            _ => return 0,
        };
        (end - state.count) / self.stride() - 1
    }

    /// Takes steps of reduction or of generation, up to a [`BATCH`]. Their remainders follow from the lowest word of d, so the whole
    /// numbers are touched only once. `give` gets each step's two digits, of which the second is 0 in the lazy form.
    pub fn divide(
        &self,
        state: &mut State,
        steps: usize,
        remainders: &Remainders,
        mut give: impl FnMut(i8, i8),
    ) {
        let (ring, generates, accelerated) =
            (self.datapath(), state.step == Step::Digits, self.accelerated());
        let (trace, table, double) =
            (i64::from(ring.trace), &remainders[usize::from(generates)], self.stride() == 2);
        let times_tau = |(r0, r1): (i64, i64)| (-2 * r1, r0 + trace * r1);
        let over_tau = |(r0, r1): (i64, i64)| (r1.wrapping_add(trace * (r0 >> 1)), -(r0 >> 1));
        // What is left is (d − taken) / power.
        let (mut low, mut taken, mut power) = ((state.d.0.low(), state.d.1.low()), (0, 0), (1, 0));
        let (mut sign, mirror) = (if state.sign { -1 } else { 1 }, self.ring.trace * ring.trace);
        for _ in 0..steps {
            let index = usize::from(((low.0 & 7) | (low.1 & 3) << 3).to_le_bytes()[0]) % 32;
            let ((u0, u1), next) = (table[index], times_tau(power));
            give(sign * u0, sign * mirror * u1);
            let (u0, u1) = (i64::from(u0), i64::from(u1));
            taken = (taken.0 + u0 * power.0 + u1 * next.0, taken.1 + u0 * power.1 + u1 * next.1);
            let once = over_tau((low.0.wrapping_sub(u0), low.1.wrapping_sub(u1)));
            (low, power) = if double { (over_tau(once), times_tau(next)) } else { (once, next) };
            // Case 5.C has negated once already: see `State::complements`.
            let flip = 1 - 2 * i8::from(accelerated & !(generates & (index == 24)));
            let by = i64::from(flip);
            (low, power, sign) =
                ((low.0.wrapping_mul(by), low.1.wrapping_mul(by)), (power.0 * by, power.1 * by), sign * flip);
        }
        state.count += steps * self.stride();
        state.d = state.d.divided(taken, power, steps * self.stride(), &ring);
        if generates {
            state.sign = sign < 0;
        } else {
            state.b = state.a.times(taken, Some(&state.b), &ring);
            state.a = state.a.times(power, None, &ring);
        }
    }

    /// Every state of a conversion.
    pub fn states(&self, k: &Bits) -> Vec<State> {
        let (mut states, remainders) = (vec![State::loaded(k, &self.ring)], self.remainders());
        while let Some(mut state) = states.last().copied().filter(|state| state.step != Step::Done) {
            self.advance(&mut state, &remainders);
            states.push(state);
        }
        states
    }

    /// Takes one step of any kind.
    pub fn advance(&self, state: &mut State, remainders: &Remainders) {
        let (ring, next, mirror) =
            (self.datapath(), self.next_step(state), if self.accelerated() { -1 } else { 1 });
        match state.step {
            Step::Reduce | Step::Digits => self.divide(state, 1, remainders, |_, _| {}),
            Step::Halve => {
                let odd = (state.d.0.low() & 1, 0);
                let LongElement(d0, d1) = state.d.divided(odd, (0, 1), 1, &ring);
                state.b = state.a.times(odd, Some(&state.b), &ring);
                (state.d, state.count) = (LongElement(d0, Long::sum([(mirror, &d1)], 0, 0)), 0);
            }
            Step::Gamma => {
                let (State { b, d, .. }, sign) =
                    (&*state, if self.accelerated() && self.gamma_negated() { -1 } else { 1 });
                let parts = [[(1, &b.0), (sign, &d.0)], [(1, &b.1), (sign * mirror, &d.1)]]
                    .map(|terms| Long::sum(terms, 0, 0));
                (state.d, state.count) = (LongElement(parts[0], parts[1]), 0);
            }
            Step::Settle => state.count += self.stride(),
            Step::Idle | Step::Done => state.count = 0,
        }
        state.step = next;
    }
}
