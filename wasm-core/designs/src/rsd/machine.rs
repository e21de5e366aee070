//! The model of the processor's top module, with the testbench that feeds it its jobs.

use std::rc::Rc;

use tauscope_arith::Point;

use super::assembly::Instruction;
use super::control::{Control, Points};
use super::datapath::Datapath;
use super::form::Form;
use super::routines::{Code, Routine, Step};
use super::{Built, narrate};
use crate::engine::{Digit, Journal, Outcome};
use crate::view::Scene;
use crate::{Job, Machine};

#[derive(Clone)]
pub(super) struct Core {
    pub built: Rc<Built>,
    pub control: Control,
    pub points: Points,
    pub datapath: Datapath,
    jobs: Rc<[Job]>,
    started: usize,
    cycle: usize,
    job_start: usize,
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let (control, points) = Default::default();
        let mut core = Self {
            built,
            control,
            points,
            datapath: Datapath::RESET,
            jobs,
            started: 0,
            cycle: 0,
            job_start: 0,
        };
        core.clock(journal);
        core
    }

    pub fn form(&self) -> &Form {
        &self.built.form
    }

    pub fn starts(&self) -> bool {
        !self.control.busy && self.started < self.jobs.len()
    }

    /// The running job, or beside `start_i` the next one.
    pub fn job(&self) -> &Job {
        &self.jobs[self.started + usize::from(self.starts()) - 1]
    }

    pub fn instruction(&self) -> Instruction {
        self.built.program.fetch(self.control.pc)
    }

    /// The running field operation.
    pub fn step(&self) -> Option<&Step> {
        let Points { running, routine, step } = self.points;
        running.then(|| &self.form().routines[routine as usize][step])
    }

    /// Whether a unit has taken its operands and is at work.
    pub fn works(&self, code: Code) -> bool {
        self.datapath.age > 0 && self.step().is_some_and(|step| step.code == code)
    }

    /// The point at the output ports.
    pub fn answer(&self) -> Option<Point> {
        let Control { finished, invalid, infinity, .. } = self.control;
        let affine = || Some(Point::Affine(self.datapath.x?, self.datapath.converter?.value));
        if !finished || invalid {
            None
        } else if infinity {
            Some(Point::Infinity)
        } else {
            affine()
        }
    }

    fn outcome(&self) -> Outcome {
        let scalar = self.jobs[self.started - 1].scalar;
        let digit = |position| Digit { value: scalar.bit(position).into(), ready: self.job_start, lane: 0 };
        Outcome {
            point: self.answer(),
            start: self.job_start,
            cycles: self.cycle - self.job_start,
            digits: (0..self.form().width()).map(digit).collect(),
            ..Outcome::default()
        }
    }

    /// After a field operation's last cycle. Says whether the routine is over.
    fn follow(&mut self, step: &Step) -> bool {
        let (routine, by_zero) = (self.points.routine, self.datapath.by_zero(step));
        let next = match routine {
            Routine::Add | Routine::BalancedAdd if by_zero => Some(Routine::Equal),
            Routine::Equal if by_zero => Some(Routine::Double),
            _ => None,
        };
        if let Some(routine) = next {
            self.points = Points { running: true, routine, step: 0 };
        } else if by_zero || self.points.step + 1 == self.form().routines[routine as usize].len() {
            self.points.running = false;
            self.control.infinity |= routine == Routine::Equal || routine == Routine::Double && by_zero;
            self.control.invalid = routine == Routine::Load && step.code == Code::Divide && !by_zero;
            self.control.leave(self.instruction());
        } else {
            self.points.step += 1;
            return false;
        }
        true
    }

    /// The edge into `self.cycle`.
    fn clock(&mut self, journal: &mut Journal) {
        let (built, Points { running, routine, step }) = (Rc::clone(&self.built), self.points);
        self.control.done = false;
        let changes = if running {
            let (step, point) =
                (&built.form.routines[routine as usize][step], &self.jobs[self.started - 1].point);
            let Some(cycles) = self.datapath.tick(&built.form, step, point) else { return };
            journal.time(0, cycles);
            self.follow(step)
        } else if self.control.busy {
            let (instruction, index, scalar) = (self.instruction(), self.control.index, self.job().scalar);
            match self.control.execute(instruction, &scalar, built.form.width()) {
                Some(routine) => self.points = Points { running: true, routine, step: 0 },
                None => self.control.leave(instruction),
            }
            self.points.running || self.control.done || index != self.control.index
        } else {
            let Control { infinity, index, .. } = self.control;
            self.control = Control { busy: true, infinity, index, ..Control::default() };
            (self.started, self.job_start) = (self.started + 1, self.cycle);
            true
        };
        if changes {
            journal.begin(0, narrate::span(self, self.cycle));
        }
        if self.control.done {
            journal.finish(self.outcome());
        }
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        while self.cycle - first < budget && !self.finished() {
            self.cycle += 1;
            self.clock(journal);
        }
        self.cycle - first
    }

    fn finished(&self) -> bool {
        self.control.done && self.started == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<tauscope_arith::Bits> {
        self.built.table.read(self, signal)
    }

    fn scene(&self, _lane: usize) -> Scene {
        narrate::scene(self)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
