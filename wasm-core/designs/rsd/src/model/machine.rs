//! The model of the processor's top module.

use std::rc::Rc;

use tauscope_arith::Point;
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Journal, Outcome};

use crate::model::control::{Control, Points};
use crate::model::datapath::Datapath;
use crate::model::pipeline::Trees;
use crate::model::spans;
use crate::program::architecture::Architecture;
use crate::program::assembly::{Instruction, Program};
use crate::program::routines::{Code, Routine, Step};

#[derive(Clone)]
pub(crate) struct RsdCore {
    architecture: Rc<Architecture>,
    pub program: Rc<Program>,
    /// The products that the views have looked into, shared by all copies of the core.
    pub trees: Rc<Trees>,
    pub inputs: Inputs,
    pub control: Control,
    pub points: Points,
    pub datapath: Datapath,
}

impl RsdCore {
    pub fn new(architecture: &Rc<Architecture>, program: &Rc<Program>) -> Self {
        Self {
            architecture: Rc::clone(architecture),
            program: Rc::clone(program),
            trees: Rc::default(),
            inputs: Inputs::IDLE,
            control: Control::default(),
            points: Points::default(),
            datapath: Datapath::RESET,
        }
    }

    pub fn architecture(&self) -> &Architecture {
        &self.architecture
    }

    pub fn instruction(&self) -> Instruction {
        self.program.fetch(self.control.pc)
    }

    /// The running field operation.
    pub fn step(&self) -> Option<&Step> {
        let Points { running, routine, step } = self.points;
        running.then(|| &self.architecture().routines[routine as usize][step])
    }

    /// Whether a unit has taken its operands and is at work.
    pub fn works(&self, code: Code) -> bool {
        self.datapath.age > 0 && self.step().is_some_and(|step| step.code == code)
    }

    /// What the output ports carry. y is still in the converter.
    pub fn answer(&self) -> Answer {
        if self.control.invalid {
            return Answer::Refused;
        }
        match (self.datapath.x, self.datapath.converter) {
            _ if !self.control.finished => Answer::Pending,
            _ if self.control.infinity => Answer::Product(Point::Infinity),
            (Some(x), Some(converter)) => Answer::Product(Point::Affine(x, converter.value)),
            _ => Answer::Pending,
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
        } else if by_zero || self.points.step + 1 == self.architecture().routines[routine as usize].len() {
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

    /// One cycle of a routine. Says whether the routine is over.
    fn operate(&mut self, journal: &mut Journal) -> bool {
        let architecture = Rc::clone(&self.architecture);
        let step = &architecture.routines[self.points.routine as usize][self.points.step];
        let Some(cycles) = self.datapath.tick(&architecture, step, &self.inputs.point) else { return false };
        journal.time(0, cycles);
        self.follow(step)
    }

    /// One instruction of the program. Says whether a new span begins: with a routine, a key bit, or the end.
    fn interpret(&mut self) -> bool {
        let instruction = self.instruction();
        let index_before = self.control.index;
        match self.control.execute(instruction, &self.inputs.scalar, self.architecture.width()) {
            Some(routine) => self.points = Points { running: true, routine, step: 0 },
            None => self.control.leave(instruction),
        }
        self.points.running || self.control.done || self.control.index != index_before
    }
}

impl Core for RsdCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        self.control.busy
    }

    fn done(&self) -> bool {
        self.control.done
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        self.control.done = false;
        let begins_span = if self.points.running {
            self.operate(journal)
        } else if self.control.busy {
            self.interpret()
        } else {
            // A start leaves the infinity flag and the index alone: the program's INI sets them.
            let Control { infinity, index, .. } = self.control;
            self.control = Control { busy: true, infinity, index, ..Control::default() };
            true
        };
        if begins_span {
            journal.begin(0, spans::span(self, time.cycle));
        }
        self.control.done.then(|| Outcome {
            point: self.answer().point(),
            digits: time.bits_of(&self.inputs.scalar, self.architecture.width()),
            ..time.outcome()
        })
    }
}
