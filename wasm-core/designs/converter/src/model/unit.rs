//! The model of `tnaf_converter.v` and `tnaf_lazy.v`: the steps, skewed over pipeline stages.
//!
//! Stage s runs s steps behind stage 0. So its slice of a register is that slice of the state s steps ago,
//! and the model keeps those states.

use tauscope_arith::Bits;
use tauscope_kit::Digit;

use crate::architecture::Architecture;
use crate::model::datapath::BATCH;
use crate::model::remainder::Remainders;
use crate::model::state::{State, Step};
use crate::model::token::Token;

/// A converter's registers, in one cycle.
#[derive(Clone, Debug)]
pub struct Unit {
    pub(crate) architecture: Architecture,
    /// The state that each stage works on.
    trail: Vec<State>,
    remainders: Remainders,
    /// The cycles since the last step.
    pub(super) pace: usize,
}

impl Unit {
    /// After a reset.
    pub fn new(architecture: Architecture) -> Self {
        Self {
            architecture,
            trail: vec![State::default(); architecture.stages],
            remainders: Remainders::new(&architecture),
            pace: 0,
        }
    }

    /// The edge that loads k.
    pub fn load(&mut self, k: &Bits) {
        // Every stage gets its slice of k at once, but only the first starts to work on it.
        self.trail.fill(State { step: Step::Idle, ..State::loaded(k, &self.architecture.ring) });
        self.trail[0].step = Step::Reduce;
        self.pace = 0;
    }

    /// The state that a stage works on.
    pub(crate) fn stage(&self, stage: usize) -> &State {
        &self.trail[stage]
    }

    /// Whether it can take a scalar.
    pub fn is_idle(&self) -> bool {
        self.trail[0].step == Step::Idle
    }

    /// Whether no register will move before the next scalar.
    pub fn is_at_rest(&self) -> bool {
        // Later stages go on after the first is idle, unless they wait for a step that its pace counter no longer gives.
        let has_drained = self.trail.iter().all(|state| state.step == Step::Idle);
        has_drained || self.is_idle() && self.architecture.divider > 1
    }

    /// Whether it has reduced its scalar, and is giving out the digits.
    pub fn is_generating(&self) -> bool {
        self.trail[0].step == Step::Digits
    }

    /// Whether a step ends with this cycle.
    fn steps(&self) -> bool {
        self.pace + 1 == self.architecture.divider
    }

    /// What it offers in this cycle.
    pub fn token(&self) -> Option<Token> {
        if self.is_idle() || !self.steps() { None } else { self.architecture.token(&self.trail[0]) }
    }

    /// Appends the digit that it offers in this cycle, which is `cycle`, and the zeros before it. `lane_of` says which
    /// processor gets a position.
    pub fn note_digits(&self, digits: &mut Vec<Digit>, cycle: usize, lane_of: impl Fn(usize) -> usize) {
        let Some(Token::Digit { value, position }) = self.token() else { return };
        let stride = self.architecture.stride();
        // A zero has no token, but it was known in its own step.
        for zero in digits.len()..position {
            let steps_ago = position / stride - zero / stride;
            let ready = cycle - steps_ago * self.architecture.divider;
            digits.push(Digit { value: 0, ready, lane: lane_of(zero) });
        }
        digits.push(Digit { value, ready: cycle, lane: lane_of(position) });
    }

    /// Any edge that does not load.
    pub fn tick(&mut self) {
        if self.is_at_rest() {
            return;
        }
        if self.steps() {
            // Each stage takes up the state that the one before it has just worked on.
            self.trail.copy_within(..self.architecture.stages - 1, 1);
            self.architecture.advance(&mut self.trail[0], &self.remainders);
        }
        self.pace = (self.pace + 1) % self.architecture.divider;
    }

    /// Passes up to `most` cycles of the reduction, in which it offers nothing, and says how many.
    pub fn pass_reduction(&mut self, most: usize) -> usize {
        if self.trail[0].step != Step::Reduce || self.architecture.divider > 1 {
            return 0;
        }
        let leaped = self.leap(most, |_, _| {});
        if leaped == 0 {
            return 0;
        }
        let catching_up = self.architecture.stages - 1;
        for _ in 0..catching_up {
            self.tick();
        }
        leaped + catching_up
    }

    /// Takes as many steps at once as it can, up to `most`, and says how many.
    pub(crate) fn leap(&mut self, most: usize, mut give: impl FnMut(i8, i8)) -> usize {
        let Self { architecture, trail, remainders, .. } = self;
        // Only stage 0 moves. So a cycle for each further stage is left of both the phase and `most`, in which those
        // catch up.
        let available = architecture.steps_left(&trail[0]).min(most);
        let steps = available.saturating_sub(architecture.stages - 1);
        let batch = BATCH / architecture.stride();
        for done in (0..steps).step_by(batch) {
            architecture.divide(&mut trail[0], batch.min(steps - done), remainders, &mut give);
        }
        steps
    }
}
