//! The model of `folded_control.v`: which routine runs next.
//!
//! The digits are used from the highest: Q is doubled or mapped by Frobenius, and then ±P is added. After them Z is
//! inverted by Itoh and Tsujii's method. With β(k) = Z^(2^k − 1), that doubles k or adds 1 to it, as the bits of
//! m − 1 say.

use tauscope_arith::Bits;

use crate::model::recoder::Recoder;
use crate::program::folding::Folding;
use crate::program::microcode::Program;
use crate::program::state::State;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub state: State,
    pub pc: usize,
    /// Whether the words of y and x + y change places, which negates P.
    pub swap: bool,
    /// Whether Q is infinity.
    pub empty: bool,
    /// Whether P is off the curve.
    pub invalid: bool,
    /// High for one cycle when a job ends.
    pub done: bool,
    /// High from then until the next job starts.
    pub finished: bool,
    /// The bits of m − 1 that the inversion has yet to use.
    pub bits: usize,
    /// The squarings until its next product.
    pub count: usize,
    /// The bit of m − 1 that it works on.
    pub plus: bool,
}

/// The state that multiplies Q by the base of the digits: τ or 2.
fn times_base(folding: &Folding) -> State {
    if folding.trace().is_some() { State::Frobenius } else { State::Double }
}

impl Control {
    /// On to the next digit down. After the last one, on to the inversion.
    fn next_digit(&mut self, folding: &Folding, recoder: &mut Recoder) -> State {
        if recoder.position > 0 {
            recoder.position -= 1;
            return if self.empty { State::Skip } else { times_base(folding) };
        }
        // Infinity has no affine coordinates.
        if self.empty {
            return State::Idle;
        }
        // The top bit of m − 1 is the k = 1 that the inversion starts from.
        self.bits = (folding.curve.degree() - 1).ilog2() as usize;
        State::Invert
    }

    /// On to the inversion's next bit, if there is one.
    fn next_inversion_bit(&mut self, goal: usize) -> State {
        if self.bits == 0 {
            return State::Affine;
        }
        // β(2k) = β(k)^(2^k)·β(k) takes k squarings, and k is the bits of the goal that have been used.
        self.count = goal >> self.bits;
        self.bits -= 1;
        self.plus = goal >> self.bits & 1 == 1;
        State::Square
    }

    /// Chooses the next state, given the zero flags as the routine that ends has left them.
    pub fn decide(&mut self, folding: &Folding, recoder: &mut Recoder, [zero_a, zero_b]: [bool; 2]) {
        let digit = recoder.digit(recoder.position);
        let goal = folding.curve.degree() - 1;
        // The addition fails for equal points, and then its values A and B are both 0.
        let adds_equal_points = self.state == State::Add && zero_a && zero_b;
        self.invalid = self.state == State::Load && !zero_a;
        self.empty = match self.state {
            State::Idle => true,
            State::First => false,
            // Otherwise flag B says that the result has Z = 0.
            State::Double | State::Add | State::Twice => zero_b && !adds_equal_points,
            _ => self.empty,
        };

        self.state = match self.state {
            State::Idle => State::Recode,
            State::Recode => State::Load,
            State::Load if self.invalid => State::Idle,
            State::Add if adds_equal_points => State::Twice,
            // The formula cannot add to infinity, so then P is copied.
            State::Skip | State::Double | State::Frobenius if digit != 0 && self.empty => State::First,
            State::Skip | State::Double | State::Frobenius if digit != 0 => State::Add,
            State::Skip | State::Double | State::Frobenius => self.next_digit(folding, recoder),
            State::Load | State::First | State::Add | State::Twice => self.next_digit(folding, recoder),
            State::Square => {
                self.count -= 1;
                if self.count == 0 { State::Times } else { State::Square }
            }
            State::Times if self.plus => State::Plus,
            State::Invert | State::Times | State::Plus => self.next_inversion_bit(goal),
            State::Affine => State::Output,
            State::Output => State::Idle,
        };

        self.swap = digit < 0 && matches!(self.state, State::First | State::Add | State::Twice);
        self.done = self.state == State::Idle;
        self.finished = self.done;
    }
}

/// The cycles of those doublings, Frobenius maps and additions that no exceptional case can spare.
pub(crate) fn least_cycles(folding: &Folding, program: &Program, scalar: &Bits) -> usize {
    let mut recoder = Recoder::new(folding, scalar);
    while recoder.running {
        recoder.tick(folding);
    }
    let cycles_in =
        |state| program.routine_of(state).map_or(0, |index| program.routines[index].routine.length);
    let step = cycles_in(times_base(folding));
    let addition = cycles_in(State::Add);

    // Q cannot be infinity until it has nearly as many digits as the order. Without an order, nothing is sure.
    let sure_digits = folding.curve.order.bit_length().saturating_sub(4);
    let top = recoder.length.saturating_sub(1);
    let cycles_at = |position| if recoder.digit(position) == 0 { step } else { step + addition };
    (top.saturating_sub(sure_digits)..top).map(cycles_at).sum()
}
