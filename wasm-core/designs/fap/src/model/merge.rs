//! The model of `fap_merge.v`: one processor's part in the tree of additions that joins the partial results.
//!
//! The sum fails if a point is infinity, or if the two are equal or opposite. Each case has its own routine.

use crate::model::control::{Control, ControlInputs, Peer};
use crate::program::state::State;

impl Control {
    /// What follows once its own part is ready. With `fixed_time`, no case takes a short cut.
    pub(super) fn merge(&mut self, inputs: &ControlInputs, fixed_time: bool) -> State {
        let next = match self.state {
            State::Compare => self.after_comparing(inputs),
            State::Invert | State::Hold => State::Output,
            _ => self.begin_round(inputs, fixed_time),
        };
        // Taking the peer's point is the one way out of infinity.
        if next == State::Take {
            self.empty = false;
        }
        next
    }

    fn begin_round(&mut self, inputs: &ControlInputs, fixed_time: bool) -> State {
        let Some(Peer { ready, empty }) = inputs.peer(self.round) else {
            // No round is left. Infinity has no coordinates to put out.
            return if self.empty && !fixed_time {
                State::Idle
            } else {
                inputs.after_rounds.unwrap_or(State::Output)
            };
        };
        if !ready {
            return State::Join;
        }
        self.round += 1;
        if fixed_time {
            State::Compare
        } else if empty {
            State::Keep
        } else if self.empty {
            State::Take
        } else {
            State::Compare
        }
    }

    fn after_comparing(&mut self, inputs: &ControlInputs) -> State {
        let peer_is_empty = inputs.peer(self.round - 1).is_some_and(|peer| peer.empty);
        // The comparison has flagged the differences in y and in x.
        let [same_y, same_x] = inputs.zero;
        if peer_is_empty {
            State::Keep
        } else if self.empty {
            State::Take
        } else if !same_x {
            State::Sum
        } else if same_y {
            State::Twice
        } else {
            // The two points are opposite.
            self.empty = true;
            State::Keep
        }
    }
}
