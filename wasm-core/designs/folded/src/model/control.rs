//! The model of `folded_control.v`: which routine runs next.

use tauscope_arith::Bits;

use crate::model::recoder::Recoder;
use crate::program::folding::Folding;
use crate::program::microcode::Program;
use crate::program::state::State;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub state: State,
    pub pc: usize,
    pub swap: bool,
    /// Whether Q is infinity.
    pub empty: bool,
    pub invalid: bool,
    pub done: bool,
    pub finished: bool,
    /// The bits of m − 1 that the inversion has yet to use.
    pub bits: usize,
    /// The squarings until its next product.
    pub count: usize,
}

impl Control {
    /// On to the next digit down, if there is one.
    fn advance(&mut self, folding: &Folding, recoder: &mut Recoder) -> State {
        if recoder.position > 0 {
            recoder.position -= 1;
            return if self.empty {
                State::Skip
            } else {
                folding.trace().map_or(State::Double, |_| State::Frobenius)
            };
        } else if self.empty {
            return State::Idle;
        }
        self.bits = (folding.curve.degree() - 1).ilog2() as usize;
        State::Invert
    }

    /// On to the inversion's next bit, if there is one.
    fn round(&mut self, goal: usize) -> State {
        if self.bits == 0 {
            return State::Affine;
        }
        (self.count, self.bits) = (goal >> self.bits, self.bits - 1);
        State::Square
    }

    /// Chooses the next state.
    pub fn decide(&mut self, folding: &Folding, recoder: &mut Recoder, [zero_a, zero_b]: [bool; 2]) {
        let (digit, goal) = (recoder.digit(recoder.position), folding.curve.degree() - 1);
        let collides = self.state == State::Add && zero_a && zero_b;
        self.invalid = self.state == State::Load && !zero_a;
        self.empty = match self.state {
            State::Idle => true,
            State::First => false,
            State::Double | State::Add | State::Twice => zero_b && !collides,
            _ => self.empty,
        };
        self.state = match self.state {
            State::Idle => State::Recode,
            State::Recode => State::Load,
            _ if self.invalid => State::Idle,
            _ if collides => State::Twice,
            State::Skip | State::Double | State::Frobenius if digit != 0 => {
                if self.empty {
                    State::First
                } else {
                    State::Add
                }
            }
            State::Load
            | State::Skip
            | State::Double
            | State::Frobenius
            | State::First
            | State::Add
            | State::Twice => self.advance(folding, recoder),
            State::Square => {
                self.count -= 1;
                if self.count == 0 { State::Times } else { State::Square }
            }
            State::Times if goal >> self.bits & 1 == 1 => State::Plus,
            State::Invert | State::Times | State::Plus => self.round(goal),
            State::Affine => State::Output,
            State::Output => State::Idle,
        };
        self.swap = digit < 0 && matches!(self.state, State::First | State::Add | State::Twice);
        (self.done, self.finished) = (self.state == State::Idle, self.state == State::Idle);
    }
}

/// The cycles of those doublings, Frobenius maps and additions that no exceptional case can spare.
pub(crate) fn least_cycles(folding: &Folding, program: &Program, scalar: &Bits) -> usize {
    let mut recoder = Recoder::new(folding, scalar);
    while recoder.running {
        recoder.tick(folding);
    }
    let cycles =
        |state| program.routine_of(state).map_or(0, |routine| program.entries[routine].routine.length);
    let (step, add) =
        (cycles(folding.trace().map_or(State::Double, |_| State::Frobenius)), cycles(State::Add));
    // Q cannot be infinity until it has nearly as many digits as the order. Without an order, nothing is sure.
    let top = recoder.length.saturating_sub(1);
    let sure = top.saturating_sub(folding.curve.order.bit_length().saturating_sub(4))..top;
    sure.map(|position| step + if recoder.digit(position) == 0 { 0 } else { add }).sum()
}
