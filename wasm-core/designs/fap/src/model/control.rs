//! The models of `fap_tnaf_control.v` and `fap_ladder_control.v`: which routine runs next.

use tauscope_arith::Bits;
use tauscope_converter::Token;
use tauscope_kit::Table;
use tauscope_kit::verilog::bits_for;
use tauscope_program::sets::Method;

use crate::model::sequencer::Sequencer;
use crate::program::architecture::{Architecture, MAX_SHIFT};
use crate::program::state::State;

/// A processor whose point this one adds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer {
    pub ready: bool,
    pub empty: bool,
}

/// What a controller looks at in one cycle.
pub(crate) struct Sense<'a> {
    pub start: bool,
    pub scalar: &'a Bits,
    pub token: Option<Token>,
    pub zero: [bool; 2],
    /// For each round of the tree.
    pub peers: [Option<Peer>; 3],
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub state: State,
    /// With the τNAF, the power of τ that P has reached. With the ladder, the bit being used.
    pub position: usize,
    pub shift: usize,
    pub swap: bool,
    /// Whether Q is infinity.
    pub empty: bool,
    /// The rounds of the addition tree that it has begun.
    pub round: usize,
    /// Whether the point was found to be off the curve.
    pub invalid: bool,
    pub done: bool,
    pub finished: bool,
    pub sequencer: Sequencer,
}

impl Control {
    /// Whether the next state is chosen in this cycle.
    pub fn decides(&self, start: bool) -> bool {
        self.sequencer.issued().last || self.state.waits() || self.state == State::Idle && start
    }

    /// What follows once its own part is affine: the model of `fap_merge.v`.
    fn merge(&mut self, sense: &Sense, fixed_time: bool) -> State {
        let peer = |round: usize| sense.peers.get(round).copied().flatten();
        let next = if self.state == State::Compare {
            match (peer(self.round - 1).is_some_and(|peer| peer.empty), self.empty, sense.zero) {
                (true, ..) => State::Keep,
                (_, true, _) => State::Take,
                (.., [_, false]) => State::Sum,
                (.., [true, true]) => State::Twice,
                (.., [false, true]) => {
                    self.empty = true;
                    State::Keep
                }
            }
        } else {
            let next = match peer(self.round) {
                None => return if self.empty && !fixed_time { State::Idle } else { State::Output },
                Some(Peer { ready: false, .. }) => return State::Join,
                Some(_) if fixed_time => State::Compare,
                Some(Peer { empty: true, .. }) => State::Keep,
                Some(_) if self.empty => State::Take,
                Some(_) => State::Compare,
            };
            self.round += 1;
            next
        };
        self.empty &= next != State::Take;
        next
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
                (self.position, self.empty, self.round) = (0, true, 0);
                (State::Load, false)
            }
            (state, _) if state == State::Affine || state.merges() => (self.merge(sense, false), false),
            (State::Output, _) => (State::Idle, false),
            (_, None) => (State::Wait, false),
            (_, Some(Token::End)) => {
                (if self.empty { self.merge(sense, false) } else { State::Affine }, true)
            }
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

    fn decide_ladder(&mut self, bits: usize, sense: &Sense) {
        self.swap = false;
        self.state = match self.state {
            State::Idle => {
                (self.position, self.round) = (bits, 0);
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
                if sense.zero[1] { State::Negated } else { self.merge(sense, true) }
            }
            state if state.merges() => self.merge(sense, true),
            _ => State::Idle,
        };
    }

    /// Returns whether it takes the token.
    pub fn tick(&mut self, architecture: &Architecture, sense: &Sense) -> bool {
        let (mut takes, mut jump) = (false, None);
        self.done = false;
        if self.decides(sense.start) {
            if self.state == State::Load {
                self.invalid = architecture.parameters.validate && !sense.zero[0];
            }
            match architecture.parameters.method {
                Method::Tnaf => takes = self.decide_tnaf(sense),
                Method::Ladder => self.decide_ladder(architecture.window(), sense),
            }
            (self.done, self.finished) = (self.state == State::Idle, self.state == State::Idle);
            jump = architecture
                .routine_of(self.state)
                .map(|routine| architecture.entries[routine].addresses.start);
        }
        self.sequencer.tick(&architecture.rom, jump);
        takes
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let (degree, table) = (
            architecture.curve.degree(),
            Table::<Self>::new().register("state_q", State::BITS, |c| c.state as usize),
        );
        match architecture.parameters.method {
            Method::Tnaf => table
                .register("position_q", Token::position_bits(degree), |c| c.position)
                .register("shift_q", 5, |c| c.shift),
            Method::Ladder => table.register("position_q", bits_for(architecture.window()), |c| c.position),
        }
        .register("merge.round_q", 2, |c| c.round)
        .register("swap_q", 1, |c| c.swap)
        .register("empty_q", 1, |c| c.empty)
        .register("invalid_q", 1, |c| c.invalid)
        .register("done_q", 1, |c| c.done)
        .register("finished_q", 1, |c| c.finished)
        .nest("sequencer", Sequencer::signals(architecture.widths), |c| &c.sequencer)
    }
}
