//! The model of the converter's own top module.

use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::scalar_ports;
use tauscope_kit::{Core, Digit, Format, Journal, Outcome, Storage, Table};

use crate::model::datapath::{Architecture, Step};
use crate::model::spans;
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

impl ConverterCore {
    pub fn new(architecture: Architecture) -> Self {
        Self { inputs: Inputs::IDLE, unit: Unit::new(architecture), digits: Vec::new(), settling: 0 }
    }

    fn step(&self) -> Step {
        self.unit.stage(0).step
    }

    /// Whether the digit at the outputs is negative, and its position.
    fn output(&self) -> Option<(bool, usize)> {
        match self.unit.token()? {
            Token::Digit { negative, position } => Some((negative, position)),
            Token::End => None,
        }
    }

    /// Writes down the digits that are given out in cycle `ready`. At most one of them is not 0.
    fn note_digits(&mut self, ready: usize) {
        let output = self.output();
        for _ in 0..self.unit.architecture.stride() {
            let value = match output {
                Some((true, position)) if position == self.digits.len() => -1,
                Some((false, position)) if position == self.digits.len() => 1,
                _ => 0,
            };
            self.digits.push(Digit { value, ready, lane: 0 });
        }
    }

    fn outcome(&mut self, time: Time) -> Outcome {
        let mut digits = std::mem::take(&mut self.digits);
        let length = digits.iter().rposition(|digit| digit.value != 0).map_or(0, |top| top + 1);
        digits.truncate(length);
        Outcome { digits, recoded: true, ..time.outcome() }
    }

    pub fn signals(architecture: Architecture) -> Table<Self> {
        let degree = architecture.ring.degree;
        let flag = (Storage::Output, Format::Unsigned, 1);
        let position = (Storage::Output, Format::Unsigned, Token::position_bits(degree));
        scalar_ports::<Self>(degree)
            .signal("valid_o", flag, |core| core.output().is_some())
            .signal("negative_o", flag, |core| core.output().unwrap_or_default().0)
            .signal("position_o", position, |core| core.output().unwrap_or_default().1)
            .nest("converter[0]", Unit::signals(architecture), |core| &core.unit)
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
        if self.step() != Step::Digits {
            return self.unit.leap(most - 1, |_, _| {});
        }
        let Self { unit, digits, .. } = self;
        let gives_two = unit.architecture.stride() == 2;
        digits.reserve(unit.architecture.length() - digits.len());
        let mut ready = time.cycle;
        unit.leap(most - 1, |low, high| {
            digits.push(Digit { value: low, ready, lane: 0 });
            if gives_two {
                digits.push(Digit { value: high, ready, lane: 0 });
            }
            ready += 1;
        })
    }
}
