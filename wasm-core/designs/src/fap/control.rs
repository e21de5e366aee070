//! The models of `fap_tnaf_control.v` and `fap_ladder_control.v`: which routine runs next.

use tauscope_arith::Bits;
use tauscope_verilog::bits_for;

use super::plan::{MAX_SHIFT, Plan};
use super::routines::Method;
use super::sequencer::Sequencer;
use crate::converter::Token;
use crate::signal::Table;

/// The numbers are those of `state_q`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Idle = 0,
    Wait = 1,
    Load = 2,
    Output = 3,
    Frobenius = 4,
    First = 5,
    Add = 6,
    Double = 7,
    Affine = 8,
    Step = 9,
    Recover = 10,
    Negated = 11,
}

/// What a controller looks at in one cycle.
pub(super) struct Sense<'a> {
    pub start: bool,
    pub scalar: &'a Bits,
    pub token: Option<Token>,
    pub zero: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Control {
    pub state: State,
    /// With the τNAF, the power of τ that P has reached. With the ladder, the bit being used.
    pub position: usize,
    pub shift: usize,
    pub swap: bool,
    /// Whether Q is infinity.
    pub empty: bool,
    pub done: bool,
    pub finished: bool,
    pub sequencer: Sequencer,
}

impl Control {
    /// Whether the next state is chosen in this cycle.
    pub fn decides(&self, start: bool) -> bool {
        self.sequencer.issued().last || self.state == State::Wait || self.state == State::Idle && start
    }

    /// Returns whether it takes the token.
    fn decide_tnaf(&mut self, sense: &Sense) -> bool {
        let [zero_a, zero_b] = sense.zero;
        let collided = self.state == State::Add && zero_b;
        if collided && zero_a {
            self.state = State::Double;
            return false;
        }
        (self.swap, self.shift) = (false, 0);
        self.empty |= collided;
        let takes;
        (self.state, takes) = match (self.state, sense.token) {
            (State::Idle, _) => {
                (self.position, self.empty) = (0, true);
                (State::Load, false)
            }
            (State::Affine, _) => (State::Output, false),
            (State::Output, _) => (State::Idle, false),
            (_, None) => (State::Wait, false),
            (_, Some(Token::End)) => (if self.empty { State::Idle } else { State::Affine }, true),
            (_, Some(Token::Digit { position, .. })) if position > self.position => {
                self.shift = (position - self.position).min(MAX_SHIFT);
                self.position += self.shift;
                (State::Frobenius, false)
            }
            (_, Some(Token::Digit { negative, .. })) => {
                self.swap = negative;
                (if std::mem::take(&mut self.empty) { State::First } else { State::Add }, true)
            }
        };
        takes
    }

    fn decide_ladder(&mut self, degree: usize, sense: &Sense) {
        self.swap = false;
        self.state = match self.state {
            State::Idle => {
                self.position = degree;
                State::Load
            }
            State::Load | State::Step if self.position > 0 => {
                self.position -= 1;
                self.swap = sense.scalar.bit(self.position);
                State::Step
            }
            State::Step => State::Recover,
            State::Recover => {
                self.empty = sense.zero[0];
                if sense.zero[1] { State::Negated } else { State::Output }
            }
            _ => State::Idle,
        };
    }

    /// Returns whether it takes the token.
    pub fn tick(&mut self, plan: &Plan, sense: &Sense) -> bool {
        let (mut takes, mut jump) = (false, None);
        self.done = false;
        if self.decides(sense.start) {
            match plan.shape.method {
                Method::Tnaf => takes = self.decide_tnaf(sense),
                Method::Ladder => self.decide_ladder(plan.curve.degree(), sense),
            }
            (self.done, self.finished) = (self.state == State::Idle, self.state == State::Idle);
            jump = plan.routine_of(self.state).map(|routine| plan.entries[routine].addresses.start);
        }
        self.sequencer.tick(&plan.rom, jump);
        takes
    }

    pub fn signals(plan: &Plan) -> Table<Self> {
        let (degree, table) =
            (plan.curve.degree(), Table::<Self>::new().register("state_q", 4, |c| c.state as usize));
        match plan.shape.method {
            Method::Tnaf => table
                .register("position_q", Token::position_bits(degree), |c| c.position)
                .register("shift_q", 5, |c| c.shift),
            Method::Ladder => table.register("position_q", bits_for(degree), |c| c.position),
        }
        .register("swap_q", 1, |c| c.swap)
        .register("empty_q", 1, |c| c.empty)
        .register("done_q", 1, |c| c.done)
        .register("finished_q", 1, |c| c.finished)
        .nest("sequencer", Sequencer::signals(plan.widths), |c| &c.sequencer)
    }
}
