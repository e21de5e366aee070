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
use tauscope_arith::long::{Long, LongElement, ShortElement};

use crate::architecture::Architecture;
use crate::model::remainder::{Remainder, Remainders};
use crate::model::state::{Residues, State, Step};
use crate::model::token::Token;

/// The most divisions by τ that the lowest 64 bits of d decide, and whose power of τ is still a short element.
pub(crate) const BATCH: usize = 48;

impl Architecture {
    /// What a step hands on.
    pub(crate) fn token(&self, state: &State) -> Option<Token> {
        match state.step {
            Step::Done => return Some(Token::End),
            Step::Digits => {}
            _ => return None,
        }
        // The form is non-adjacent, so at most one of the two digits is not 0.
        let Remainder { u0, u1 } = self.remainder(state.step, state.residues());
        let digit = if u1 == 0 { u0 } else { u1 * self.base_sign() };
        let position = state.count + usize::from(u1 != 0);
        let value = if state.sign { -digit } else { digit };
        (digit != 0).then_some(Token::Digit { value, position })
    }

    fn next_step(&self, state: &State) -> Step {
        let count = state.count + self.stride();
        match state.step {
            Step::Reduce if count < self.divisions() * self.stride() => Step::Reduce,
            Step::Reduce if self.stride() == 2 => Step::Halve,
            // A slice of γ needs the bits of b beside it, which later stages hold. Each stage costs a step.
            Step::Halve if self.stages > 1 => Step::Settle,
            Step::Settle if count < 2 * (self.stages - 1) => Step::Settle,
            Step::Reduce | Step::Halve | Step::Settle => Step::Gamma,
            Step::Digits if count == self.length() => Step::Done,
            Step::Gamma | Step::Digits => Step::Digits,
            Step::Done | Step::Idle => Step::Idle,
        }
    }

    /// How many steps from this state on leave it in the same phase.
    pub(crate) fn steps_left(&self, state: &State) -> usize {
        let end = match state.step {
            Step::Reduce => self.divisions() * self.stride(),
            Step::Digits => self.length(),
            _ => return 0,
        };
        (end - state.count) / self.stride() - 1
    }

    /// Takes steps of reduction or of generation, up to a [`BATCH`]. Their remainders follow from the lowest word of
    /// d, so the whole numbers are touched only once. `give` gets each step's two digits, of which the second is 0 in
    /// the lazy form.
    pub(crate) fn divide(
        &self,
        state: &mut State,
        steps: usize,
        remainders: &Remainders,
        mut give: impl FnMut(i8, i8),
    ) {
        let ring = self.datapath();
        let trace = i64::from(ring.trace);
        let table = remainders.of(state.step);
        let generates = state.step == Step::Digits;
        let accelerated = self.accelerated();
        let divides_twice = self.stride() == 2;
        let base_sign = self.base_sign();

        // Throughout, `low` is the lowest words of (d − removed) / power.
        let mut low = state.d.low();
        let mut removed = ShortElement::ZERO;
        let mut power = ShortElement::ONE;
        let mut sign = if state.sign { -1 } else { 1 };
        for _ in 0..steps {
            let residues = Residues::of(low);
            let remainder = table.get(residues);
            give(sign * remainder.u0, sign * base_sign * remainder.u1);

            let u = remainder.element();
            let raised = power.times_tau(trace);
            removed = removed.plus(power.scaled(u.r0)).plus(raised.scaled(u.r1));
            low = low.minus(u).over_tau(trace);
            power = raised;
            if divides_twice {
                low = low.over_tau(trace);
                power = power.times_tau(trace);
            }

            // The accelerated form negates the quotient, unless case 5.C has undone that. The residues are as good
            // as random, so a factor is faster here than a branch.
            let complements = generates & (residues == Residues::COMPLEMENTING);
            let factor = 1 - 2 * i8::from(accelerated & !complements);
            low = low.scaled(factor.into());
            power = power.scaled(factor.into());
            sign *= factor;
        }

        let exponent = steps * self.stride();
        state.count += exponent;
        state.d = state.d.divided(removed, power, exponent, &ring);
        if generates {
            state.sign = sign < 0;
        } else {
            state.b = state.a.times_plus(removed, &state.b, &ring);
            state.a = state.a.times(power, &ring);
        }
    }

    /// The reduction's last division, by τ alone. Nothing needs the power after it, so a stays.
    fn halve(&self, state: &mut State) {
        let ring = self.datapath();
        let remainder = self.remainder(Step::Halve, state.residues()).element();
        state.b = state.a.times_plus(remainder, &state.b, &ring);
        state.d = state.d.divided(remainder, ShortElement::TAU, 1, &ring);
        if self.accelerated() {
            // The quotient's d1 is −d0/2. The hardware keeps d0/2, and leaves the sign to the next step.
            state.d.r1 = Long::sum([(-1, &state.d.r1)]);
        }
        state.count = 0;
    }

    /// γ = b + d, with the accelerated form's changes of sign undone.
    fn form_gamma(&self, state: &mut State) {
        let State { b, d, .. } = &*state;
        let d0_sign = if self.accelerated() && self.gamma_negated() { -1 } else { 1 };
        let d1_sign = if self.accelerated() { -d0_sign } else { d0_sign };
        state.d = LongElement {
            r0: Long::sum([(1, &b.r0), (d0_sign, &d.r0)]),
            r1: Long::sum([(1, &b.r1), (d1_sign, &d.r1)]),
        };
        state.count = 0;
    }

    /// Takes one step of any kind.
    pub(crate) fn advance(&self, state: &mut State, remainders: &Remainders) {
        let next = self.next_step(state);
        match state.step {
            Step::Reduce | Step::Digits => self.divide(state, 1, remainders, |_, _| {}),
            Step::Halve => self.halve(state),
            Step::Gamma => self.form_gamma(state),
            Step::Settle => state.count += self.stride(),
            Step::Idle | Step::Done => state.count = 0,
        }
        state.step = next;
    }

    /// Every state of a conversion.
    pub(crate) fn states(&self, k: &Bits) -> Vec<State> {
        let remainders = Remainders::new(self);
        let mut state = State::loaded(k, &self.ring);
        let mut states = vec![state];
        while state.step != Step::Done {
            self.advance(&mut state, &remainders);
            states.push(state);
        }
        states
    }
}
