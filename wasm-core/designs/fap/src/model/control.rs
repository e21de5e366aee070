//! The models of `fap_tnaf_control.v` and `fap_ladder_control.v`: which routine runs next.
//!
//! A controller chooses in the last cycle of the running routine, so no cycle is lost between two.

use tauscope_arith::Bits;
use tauscope_arith::window::DigitSet;
use tauscope_converter::Token;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};
use tauscope_program::sets::Method;

use crate::model::sequencer::Sequencer;
use crate::parameters::{PLAIN_WIDTH, Parameters};
use crate::program::architecture::{Architecture, Choice};
use crate::program::state::State;

/// A processor whose point this one adds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer {
    /// Whether it has finished.
    pub ready: bool,
    /// Whether its point is infinity.
    pub empty: bool,
}

/// What a controller looks at in one cycle.
pub(crate) struct ControlInputs<'a> {
    pub start: bool,
    /// The ladder's part of k.
    pub scalar: &'a Bits,
    /// What is at the output of its queue of digits.
    pub token: Option<Token>,
    /// The zero flags, of the values A and B.
    pub zero: [bool; 2],
    /// For each round of the tree.
    pub peers: [Option<Peer>; 3],
    /// What follows the last round, if the parts are projective: the root inverts, and the others hand over Z.
    pub after_rounds: Option<State>,
}

impl ControlInputs<'_> {
    pub fn peer(&self, round: usize) -> Option<Peer> {
        self.peers.get(round).copied().flatten()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub state: State,
    /// With the τNAF, the power of τ that P has reached, or with a table the sum. With the ladder, the bit being used.
    pub position: usize,
    /// The Frobenius maps that the running routine applies.
    pub shift: usize,
    pub choice: Choice,
    /// With a table, whether the end mark has come, so that the stack holds all of the job's digits.
    pub sealed: bool,
    /// Whether Q is infinity.
    pub empty: bool,
    /// The rounds of the addition tree that it has begun.
    pub round: usize,
    /// Whether the point was found to be off the curve.
    pub invalid: bool,
    /// High for one cycle when a job ends.
    pub done: bool,
    /// High from then until the next job starts.
    pub finished: bool,
    pub sequencer: Sequencer,
    /// With registered control, the token that was next in the cycle before.
    token_ahead: Option<Token>,
    /// Likewise for the ladder: the eight bits of 2k among which the next one is.
    byte_ahead: usize,
}

impl Control {
    /// After a reset.
    pub fn new(architecture: &Architecture) -> Self {
        Self { sequencer: Sequencer::new(architecture), ..Self::default() }
    }

    /// The token to work on next, given what its queue shows. A stack gives the top digit first, and so only once it is
    /// complete. When it has run empty, that is the end.
    pub fn next_token(&self, parameters: &Parameters, queued: Option<Token>) -> Option<Token> {
        if parameters.has_table() { self.sealed.then(|| queued.unwrap_or(Token::End)) } else { queued }
    }

    /// Whether it takes the end mark off the top of its stack in this cycle.
    pub fn seals(&self, parameters: &Parameters, queued: Option<Token>) -> bool {
        parameters.has_table() && !self.sealed && queued == Some(Token::End)
    }

    /// The edge for the registers that look ahead. A second one with the same inputs changes nothing.
    pub fn look_ahead(&mut self, architecture: &Architecture, queued: Option<Token>, scalar: &Bits) {
        if !architecture.parameters.registered {
            return;
        }
        self.token_ahead = self.next_token(&architecture.parameters, queued);
        if architecture.parameters.method == Method::Ladder && matches!(self.state, State::Load | State::Step)
        {
            let bit_of_2k = |index: usize| usize::from(index > 0 && scalar.bit(index - 1));
            let lowest = self.position / 8 * 8;
            self.byte_ahead = (0..8).map(|offset| bit_of_2k(lowest + offset) << offset).sum();
        }
    }

    /// Whether the next state is chosen in this cycle.
    pub fn decides(&self, start: bool) -> bool {
        self.sequencer.issued().last || self.state.waits() || self.state == State::Idle && start
    }

    /// Starts the addition of a digit's point.
    fn add_digit(&mut self, value: i8) {
        self.choice = Choice { swap: value < 0, entry: DigitSet::entry_of(value) };
        // The formula cannot add to infinity, so then the point is copied.
        self.state = if self.empty { State::First } else { State::Add };
        self.empty = false;
    }

    /// Horner's rule: the sum moves down to each digit's position, and in the end to 0. Returns whether it takes the token.
    fn descend_to(&mut self, token: Token, max_shift: usize, inputs: &ControlInputs) -> bool {
        let gap = match token {
            // Infinity is the same at every position.
            _ if self.empty => 0,
            Token::Digit { position, .. } => self.position - position,
            Token::End => self.position,
        };
        self.shift = gap.min(max_shift);
        // An addition bridges what one pass through the squarer can.
        let is_due = if token == Token::End { gap == 0 } else { gap <= max_shift };
        match token {
            _ if !is_due => {
                self.position -= self.shift;
                self.state = State::Frobenius;
            }
            Token::Digit { value, position } => {
                self.position = position;
                self.add_digit(value);
            }
            Token::End => self.end_digits(inputs),
        }
        is_due
    }

    fn end_digits(&mut self, inputs: &ControlInputs) {
        self.state = if self.empty { self.merge(inputs, false) } else { State::Affine };
        self.sealed = false;
    }

    /// Without a table, it is P that moves, up to each digit's position. Returns whether it takes the token.
    fn climb_to(&mut self, token: Token, max_shift: usize, inputs: &ControlInputs) -> bool {
        match token {
            // A long gap takes several passes through the squarer.
            Token::Digit { position, .. } if position > self.position => {
                self.shift = (position - self.position).min(max_shift);
                self.position += self.shift;
                self.state = State::Frobenius;
                return false;
            }
            Token::Digit { value, .. } => self.add_digit(value),
            Token::End => self.end_digits(inputs),
        }
        true
    }

    /// Q is the sum of ±τ^i·α·P over the nonzero digits. Returns whether it takes the token.
    fn decide_tnaf(&mut self, token: Option<Token>, parameters: &Parameters, inputs: &ControlInputs) -> bool {
        // The addition fails for Q = ±P. Its values A and B, the differences in y and x, show that.
        let [same_y, same_x] = inputs.zero;
        if self.state == State::Add && same_x {
            if same_y {
                // The choice stays, since it is the same point that is doubled.
                self.state = State::Double;
                self.shift = 0;
                return false;
            }
            self.empty = true;
        }
        self.choice = Choice::default();
        self.shift = 0;
        self.state = match (self.state, token) {
            (State::Idle, _) => {
                self.position = 0;
                self.empty = true;
                self.round = 0;
                State::Load
            }
            (State::Load, _) if parameters.has_table() => State::Table,
            (State::Output, _) => State::Idle,
            (state, _) if state == State::Affine || state.merges() => self.merge(inputs, false),
            (_, None) => State::Wait,
            (_, Some(token)) if parameters.has_table() => {
                return self.descend_to(token, parameters.max_shift(), inputs);
            }
            (_, Some(token)) => return self.climb_to(token, parameters.max_shift(), inputs),
        };
        false
    }

    /// One step for each of the `bits`, highest first. Leading zeros count too, so the time tells nothing of k.
    fn decide_ladder(&mut self, bits: usize, inputs: &ControlInputs) {
        self.choice.swap = false;
        self.state = match self.state {
            State::Idle => {
                self.position = bits;
                self.round = 0;
                State::Load
            }
            State::Load | State::Step if self.position > 0 => {
                self.position -= 1;
                // Both values of a bit run the same routine. It only decides which point is doubled.
                self.choice.swap = inputs.scalar.bit(self.position);
                State::Step
            }
            State::Step => State::Recover,
            State::Recover => {
                // The recovery divides by the Z of kP and of (k + 1)P, and has flagged both.
                let [is_infinity, next_is_infinity] = inputs.zero;
                self.empty = is_infinity;
                if next_is_infinity { State::Negated } else { self.merge(inputs, true) }
            }
            state if state.merges() => self.merge(inputs, true),
            _ => State::Idle,
        };
    }

    /// One clock edge. Returns whether it takes a token from its queue.
    pub fn tick(&mut self, architecture: &Architecture, inputs: &ControlInputs) -> bool {
        let parameters = &architecture.parameters;
        let token =
            if parameters.registered { self.token_ahead } else { self.next_token(parameters, inputs.token) };
        let seals = self.seals(parameters, inputs.token);
        self.look_ahead(architecture, inputs.token, inputs.scalar);
        self.sealed |= seals;
        self.done = false;
        if !self.decides(inputs.start) {
            self.sequencer.go_on(architecture);
            return seals;
        }
        if self.state == State::Load {
            // A load that validates ends with the difference of the equation's two sides as its value A.
            let [is_on_curve, _] = inputs.zero;
            self.invalid = parameters.validate && !is_on_curve;
        }
        let takes_token = match parameters.method {
            Method::Tnaf => self.decide_tnaf(token, parameters, inputs),
            Method::Ladder => {
                self.decide_ladder(architecture.window(), inputs);
                false
            }
        };
        self.done = self.state == State::Idle;
        self.finished = self.done;
        self.sequencer.enter(architecture, self.state);
        // The end of a stack is no word in it.
        let is_queued = !parameters.has_table() || token != Some(Token::End);
        seals || takes_token && is_queued
    }

    fn signals_ahead(table: Table<Self>, architecture: &Architecture) -> Table<Self> {
        let bits = |width| (Storage::Register, Format::Bits, width);
        if architecture.parameters.method == Method::Ladder {
            return table.signal("ahead.byte_q", bits(8), |c| c.byte_ahead);
        }
        let position_bits = architecture.position_bits();
        let width = architecture.parameters.width;
        let digit =
            move |c: &Self| c.token_ahead.map_or(Bits::ZERO, |token| token.encode(position_bits, width));
        table.register("ahead.valid_q", 1, |c| c.token_ahead.is_some()).signal(
            "ahead.digit_q",
            bits(architecture.digit_bits()),
            digit,
        )
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let table = Table::<Self>::new().register("state_q", State::BITS, |c| c.state as usize);
        let table = match architecture.parameters.method {
            Method::Tnaf => table
                .register("position_q", architecture.position_bits(), |c| c.position)
                .register("shift_q", 5, |c| c.shift),
            Method::Ladder => table.register("position_q", bits_for(architecture.window()), |c| c.position),
        };
        let table =
            if architecture.parameters.registered { Self::signals_ahead(table, architecture) } else { table };
        let table = if architecture.parameters.has_table() {
            let entry_bits = architecture.parameters.width - PLAIN_WIDTH;
            table
                .register("horner.sealed_q", 1, |c| c.sealed)
                .register("horner.entry_q", entry_bits, |c| c.choice.entry)
        } else {
            table
        };
        let table = table
            .register("merge.round_q", 2, |c| c.round)
            .register("swap_q", 1, |c| c.choice.swap)
            .register("empty_q", 1, |c| c.empty)
            .register("invalid_q", 1, |c| c.invalid)
            .register("done_q", 1, |c| c.done)
            .register("finished_q", 1, |c| c.finished);
        Sequencer::add_signals(table, architecture, |c| &c.sequencer)
    }
}
