//! The model of the converter's own top module, with the testbench that feeds it its jobs.

use std::rc::Rc;

use tauscope_arith::Bits;

use super::model::Step;
use super::{Built, Token, Unit, narrate};
use crate::engine::{Digit, Journal, Outcome};
use crate::signal::Table;
use crate::view::Scene;
use crate::{Format, Job, Machine, Storage};

#[derive(Clone)]
pub(super) struct Core {
    built: Rc<Built>,
    unit: Unit,
    jobs: Rc<[Job]>,
    started: usize,
    cycle: usize,
    job_start: usize,
    digits: Vec<Digit>,
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let unit = Unit::new(built.form);
        let mut core = Self { built, unit, jobs, started: 0, cycle: 0, job_start: 0, digits: Vec::new() };
        core.clock(journal);
        core
    }

    fn step(&self) -> Step {
        self.unit.stage(0).step
    }

    fn starts(&self) -> bool {
        matches!(self.step(), Step::Idle | Step::Done) && self.started < self.jobs.len()
    }

    /// The running job's scalar, or beside `start_i` the next one's.
    fn scalar(&self) -> Bits {
        self.jobs[self.started + usize::from(self.starts()) - 1].scalar
    }

    /// The edge into `self.cycle`.
    fn clock(&mut self, journal: &mut Journal) {
        let before = self.step();
        if before == Step::Digits {
            let (ready, token) = (self.cycle - 1, self.unit.token());
            let digit = |at| match token {
                Some(Token::Digit { negative, position }) if position == at => {
                    if negative {
                        -1
                    } else {
                        1
                    }
                }
                _ => 0,
            };
            let positions = self.digits.len()..self.digits.len() + self.built.form.stride();
            self.digits.extend(positions.map(|at| Digit { value: digit(at), ready, lane: 0 }));
        }
        if self.starts() {
            self.unit.load(&self.scalar());
            (self.started, self.job_start) = (self.started + 1, self.cycle);
        } else {
            self.unit.tick();
        }
        if self.step() != before {
            journal.begin(0, narrate::span(&self.unit, self.cycle));
        }
        if self.step() == Step::Done {
            let mut digits = std::mem::take(&mut self.digits);
            digits.truncate(digits.iter().rposition(|digit| digit.value != 0).map_or(0, |top| top + 1));
            let (start, cycles) = (self.job_start, self.cycle - self.job_start);
            journal.finish(Outcome { start, cycles, digits, recoded: true, ..Outcome::default() });
        }
    }

    /// Passes up to `most` cycles at once, within a phase.
    fn leap(&mut self, most: usize) {
        if self.step() != Step::Digits {
            self.cycle += self.unit.leap(most, |_, _| {});
            return;
        }
        let (stride, Self { unit, digits, cycle, .. }) = (self.built.form.stride(), self);
        digits.reserve(unit.form.length() - digits.len());
        unit.leap(most, |low, high| {
            digits.push(Digit { value: low, ready: *cycle, lane: 0 });
            if stride == 2 {
                digits.push(Digit { value: high, ready: *cycle, lane: 0 });
            }
            *cycle += 1;
        });
    }

    pub fn signals(form: super::Form) -> Table<Self> {
        let (degree, flag) = (form.ring.degree, |storage| (storage, Format::Unsigned, 1));
        let digit = |core: &Self| match core.unit.token() {
            Some(Token::Digit { negative, position }) => Some((negative, position)),
            _ => None,
        };
        let position = (Storage::Output, Format::Unsigned, Token::position_bits(degree));
        Table::<Self>::new()
            .signal("start_i", flag(Storage::Input), Self::starts)
            .signal("k_i", (Storage::Input, Format::Unsigned, degree), Self::scalar)
            .signal("busy_o", flag(Storage::Output), |core| core.step() != Step::Done)
            .signal("done_o", flag(Storage::Output), |core| core.step() == Step::Done)
            .signal("valid_o", flag(Storage::Output), move |core| digit(core).is_some())
            .signal("negative_o", flag(Storage::Output), move |core| digit(core).unwrap_or_default().0)
            .signal("position_o", position, move |core| digit(core).unwrap_or_default().1)
            .nest("converter[0]", Unit::signals(form), |core| &core.unit)
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        while self.cycle - first < budget && !self.finished() {
            // A leap is followed by a cycle for each stage.
            self.leap(budget - (self.cycle - first) - 1);
            for _ in 0..self.built.form.stages {
                if self.cycle - first < budget && !self.finished() {
                    self.cycle += 1;
                    self.clock(journal);
                }
            }
        }
        self.cycle - first
    }

    fn finished(&self) -> bool {
        self.step() == Step::Done && self.started == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<Bits> {
        self.built.table.read(self, signal)
    }

    fn scene(&self, _lane: usize) -> Scene {
        narrate::scene(&self.unit)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
