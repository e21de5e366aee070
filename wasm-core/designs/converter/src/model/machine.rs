//! The model of the converter's own top module.

use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::{Core, Digit, Journal, Outcome};

use crate::architecture::Architecture;
use crate::model::spans;
use crate::model::state::Step;
use crate::model::token::Token;
use crate::model::unit::Unit;

#[derive(Clone)]
pub(crate) struct ConverterCore {
    inputs: Inputs,
    pub unit: Unit,
    /// The digits that the running job has given out.
    digits: Vec<Digit>,
    /// The cycles that must be clocked before the next leap: one for each stage, which they bring up to date.
    settling: usize,
}

/// The ports that carry a nonzero digit. Without one they are all 0.
#[derive(Default)]
pub(crate) struct Outputs {
    pub valid: bool,
    pub negative: bool,
    pub position: usize,
}

impl ConverterCore {
    pub fn new(architecture: Architecture) -> Self {
        Self { inputs: Inputs::IDLE, unit: Unit::new(architecture), digits: Vec::new(), settling: 0 }
    }

    fn step(&self) -> Step {
        self.unit.stage(0).step
    }

    pub fn outputs(&self) -> Outputs {
        match self.unit.token() {
            Some(Token::Digit { value, position }) => Outputs { valid: true, negative: value < 0, position },
            Some(Token::End) | None => Outputs::default(),
        }
    }

    /// Writes down the digits that are given out in cycle `ready`. At most one of them is not 0.
    fn note_digits(&mut self, ready: usize) {
        let Outputs { valid, negative, position } = self.outputs();
        let nonzero = if negative { -1 } else { 1 };
        for _ in 0..self.unit.architecture.stride() {
            let is_at_outputs = valid && position == self.digits.len();
            let value = if is_at_outputs { nonzero } else { 0 };
            self.digits.push(Digit { value, ready, lane: 0 });
        }
    }

    fn outcome(&mut self, time: Time) -> Outcome {
        let mut outcome =
            Outcome { digits: std::mem::take(&mut self.digits), recoded: true, ..time.outcome() };
        // The hardware always generates m + 5 digits, of which the top ones may be 0.
        outcome.digits.truncate(outcome.length());
        outcome
    }

    /// Leaps over steps of the generation from cycle `from` on, and writes down their digits.
    fn leap_generating(&mut self, from: usize, most: usize) -> usize {
        let Self { unit, digits, .. } = self;
        let gives_two = unit.architecture.stride() == 2;
        digits.reserve(unit.architecture.length() - digits.len());
        let mut ready = from;
        unit.leap(most, |low, high| {
            digits.push(Digit { value: low, ready, lane: 0 });
            if gives_two {
                digits.push(Digit { value: high, ready, lane: 0 });
            }
            ready += 1;
        })
    }
}

impl Core for ConverterCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        !matches!(self.step(), Step::Idle | Step::Done)
    }

    fn done(&self) -> bool {
        self.step() == Step::Done
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        let before = self.step();
        self.settling = self.settling.saturating_sub(1);
        // The outputs are those of the cycle that this edge ends.
        if before == Step::Digits {
            self.note_digits(time.cycle - 1);
        }
        if self.inputs.start {
            self.unit.load(&self.inputs.scalar);
        } else {
            self.unit.tick();
        }
        if self.step() != before {
            journal.begin(0, spans::span(&self.unit, time.cycle));
        }
        self.done().then(|| self.outcome(time))
    }

    /// Leaps within a phase. One cycle of the budget is left for the clock.
    fn skip(&mut self, time: Time, most: usize) -> usize {
        if self.settling > 0 {
            return 0;
        }
        self.settling = self.unit.architecture.stages;
        if self.step() == Step::Digits {
            self.leap_generating(time.cycle, most - 1)
        } else {
            self.unit.leap(most - 1, |_, _| {})
        }
    }
}
