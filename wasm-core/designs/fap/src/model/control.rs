//! The models of `fap_tnaf_control.v` and `fap_ladder_control.v`: which routine runs next.
//!
//! A controller chooses in the last cycle of the running routine, so no cycle is lost between two.

use tauscope_arith::Bits;
use tauscope_converter::Token;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};
use tauscope_program::sets::Method;

use crate::model::sequencer::Sequencer;
use crate::program::architecture::Architecture;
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
    /// The oldest in its queue of digits.
    pub token: Option<Token>,
    /// The zero flags, of the values A and B.
    pub zero: [bool; 2],
    /// For each round of the tree.
    pub peers: [Option<Peer>; 3],
}

impl ControlInputs<'_> {
    pub fn peer(&self, round: usize) -> Option<Peer> {
        self.peers.get(round).copied().flatten()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub state: State,
    /// With the τNAF, the power of τ that P has reached. With the ladder, the bit being used.
    pub position: usize,
    /// The Frobenius maps that the running routine applies.
    pub shift: usize,
    /// Whether the first addresses change places in pairs. That negates P, or exchanges the ladder's two points.
    pub swap: bool,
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
    /// With registered control, the token that was the queue's oldest in the cycle before.
    token_ahead: Option<Token>,
    /// Likewise for the ladder: the eight bits of 2k among which the next one is.
    byte_ahead: usize,
}

impl Control {
    /// After a reset.
    pub fn new(architecture: &Architecture) -> Self {
        Self { sequencer: Sequencer::new(architecture), ..Self::default() }
    }

    /// The edge for the registers that look ahead. A second one with the same inputs changes nothing.
    pub fn look_ahead(&mut self, architecture: &Architecture, oldest: Option<Token>, scalar: &Bits) {
        if !architecture.parameters.registered {
            return;
        }
        self.token_ahead = oldest;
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

    /// Works towards the oldest token of the queue. Returns whether it takes that.
    fn follow_token(&mut self, token: Option<Token>, max_shift: usize, inputs: &ControlInputs) -> bool {
        match token {
            None => {
                self.state = State::Wait;
                false
            }
            Some(Token::End) => {
                self.state = if self.empty { self.merge(inputs, false) } else { State::Affine };
                true
            }
            // P must first move up to the digit's position. A long gap takes several passes through the squarer.
            Some(Token::Digit { position, .. }) if position > self.position => {
                self.shift = (position - self.position).min(max_shift);
                self.position += self.shift;
                self.state = State::Frobenius;
                false
            }
            Some(Token::Digit { negative, .. }) => {
                self.swap = negative;
                // The formula cannot add to infinity, so then P is copied.
                self.state = if self.empty { State::First } else { State::Add };
                self.empty = false;
                true
            }
        }
    }

    /// Q is the sum of ±τ^i·P over the nonzero digits, lowest first. Returns whether it takes a token.
    fn decide_tnaf(&mut self, token: Option<Token>, max_shift: usize, inputs: &ControlInputs) -> bool {
        // The addition fails for Q = ±P. Its values A and B, the differences in y and x, show that.
        let [same_y, same_x] = inputs.zero;
        if self.state == State::Add && same_x {
            if same_y {
                // The swap stays, since it is the same ±P that is doubled.
                self.state = State::Double;
                return false;
            }
            self.empty = true;
        }
        self.swap = false;
        self.shift = 0;
        self.state = match self.state {
            State::Idle => {
                self.position = 0;
                self.empty = true;
                self.round = 0;
                State::Load
            }
            State::Output => State::Idle,
            state if state == State::Affine || state.merges() => self.merge(inputs, false),
            _ => return self.follow_token(token, max_shift, inputs),
        };
        false
    }

    /// One step for each of the `bits`, highest first. Leading zeros count too, so the time tells nothing of k.
    fn decide_ladder(&mut self, bits: usize, inputs: &ControlInputs) {
        self.swap = false;
        self.state = match self.state {
            State::Idle => {
                self.position = bits;
                self.round = 0;
                State::Load
            }
            State::Load | State::Step if self.position > 0 => {
                self.position -= 1;
                // Both values of a bit run the same routine. It only decides which point is doubled.
                self.swap = inputs.scalar.bit(self.position);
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

    /// One clock edge. Returns whether it takes the oldest token of the queue.
    pub fn tick(&mut self, architecture: &Architecture, inputs: &ControlInputs) -> bool {
        let token = if architecture.parameters.registered { self.token_ahead } else { inputs.token };
        self.look_ahead(architecture, inputs.token, inputs.scalar);
        self.done = false;
        if !self.decides(inputs.start) {
            self.sequencer.tick(architecture, None);
            return false;
        }
        if self.state == State::Load {
            // A load that validates ends with the difference of the equation's two sides as its value A.
            let [is_on_curve, _] = inputs.zero;
            self.invalid = architecture.parameters.validate && !is_on_curve;
        }
        let takes_token = match architecture.parameters.method {
            Method::Tnaf => self.decide_tnaf(token, architecture.parameters.max_shift(), inputs),
            Method::Ladder => {
                self.decide_ladder(architecture.window(), inputs);
                false
            }
        };
        self.done = self.state == State::Idle;
        self.finished = self.done;
        self.sequencer.tick(architecture, Some(self.state));
        takes_token
    }

    fn signals_ahead(table: Table<Self>, architecture: &Architecture) -> Table<Self> {
        let bits = |width| (Storage::Register, Format::Bits, width);
        if architecture.parameters.method == Method::Ladder {
            return table.signal("ahead.byte_q", bits(8), |c| c.byte_ahead);
        }
        let position_bits = Token::position_bits(architecture.curve.degree());
        let digit = move |c: &Self| c.token_ahead.map_or(Bits::ZERO, |token| token.encode(position_bits));
        table.register("ahead.valid_q", 1, |c| c.token_ahead.is_some()).signal(
            "ahead.digit_q",
            bits(position_bits + 2),
            digit,
        )
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let table = Table::<Self>::new().register("state_q", State::BITS, |c| c.state as usize);
        let table = match architecture.parameters.method {
            Method::Tnaf => table
                .register("position_q", Token::position_bits(architecture.curve.degree()), |c| c.position)
                .register("shift_q", 5, |c| c.shift),
            Method::Ladder => table.register("position_q", bits_for(architecture.window()), |c| c.position),
        };
        let table =
            if architecture.parameters.registered { Self::signals_ahead(table, architecture) } else { table };
        let table = table
            .register("merge.round_q", 2, |c| c.round)
            .register("swap_q", 1, |c| c.swap)
            .register("empty_q", 1, |c| c.empty)
            .register("invalid_q", 1, |c| c.invalid)
            .register("done_q", 1, |c| c.done)
            .register("finished_q", 1, |c| c.finished);
        Sequencer::add_signals(table, architecture, |c| &c.sequencer)
    }
}
