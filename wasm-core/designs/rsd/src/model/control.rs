//! The main controller, and the controllers of the point operations.

use tauscope_arith::Bits;

use crate::model::scanner::Scanner;
use crate::program::assembly::{Instruction, Program};
use crate::program::instruction::State;
use crate::program::routines::Routine;

/// The model of `rsd_control.v`, which runs an instruction in a cycle, and waits while a routine does its work.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub busy: bool,
    /// High for one cycle when a job ends.
    pub done: bool,
    /// High from then until the next job starts.
    pub finished: bool,
    /// The flag that CMP sets and JMP tests.
    pub differs: bool,
    /// Whether Q is infinity.
    pub infinity: bool,
    /// Whether P is, which only an exchange can bring about.
    pub p_infinity: bool,
    /// Whether Q and P have each other's words of the memory.
    pub exchanged: bool,
    /// Why the job has failed. The hardware keeps only whether it has.
    pub fault: Option<Fault>,
    pub pc: usize,
    pub scanner: Scanner,
}

/// A reason to raise `error_o`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    OffCurve,
    Watchdog,
}

impl Fault {
    pub fn cause(self) -> &'static str {
        match self {
            Self::OffCurve => "P is off the curve",
            Self::Watchdog => "the watchdog has ended the program",
        }
    }
}

impl Control {
    /// Whether a state that CMP tests holds.
    pub fn holds(&self, state: State, scalar: &Bits, width: usize) -> bool {
        match state {
            State::Key => self.scanner.digit(scalar) != 0,
            State::Last => self.scanner.is_last(width),
            State::Infinity => self.infinity,
            State::Zero => false,
        }
    }

    /// An instruction's own cycle, but for the program counter. Gives the routine that it calls.
    pub fn execute(&mut self, instruction: Instruction, scalar: &Bits, width: usize) -> Option<Routine> {
        match instruction {
            Instruction::Initialize => {
                self.infinity = true;
                self.p_infinity = false;
                self.exchanged = false;
                self.scanner = Scanner::from_left(width);
                Some(Routine::Load)
            }
            Instruction::Compare { state, value } => {
                self.differs = self.holds(state, scalar, width) != value;
                // No instruction moves on to the next key bit, but the test for the last one does.
                if state == State::Last {
                    self.scanner.move_on(scalar, width);
                }
                None
            }
            Instruction::Sign => {
                self.differs = self.scanner.digit(scalar) < 0;
                None
            }
            Instruction::FromRight { recoding } => {
                self.scanner = Scanner::from_right(recoding);
                None
            }
            Instruction::Exchange { conditional } => {
                // No coordinate moves: the two points only trade their names.
                if !conditional || self.scanner.digit(scalar) != 0 {
                    self.exchanged = !self.exchanged;
                    std::mem::swap(&mut self.infinity, &mut self.p_infinity);
                }
                None
            }
            // Affine coordinates cannot hold infinity, so a flag stands for it in all of these.
            Instruction::Add { .. } if self.p_infinity => None,
            Instruction::Add { .. } if self.infinity => {
                self.infinity = false;
                Some(Routine::Copy)
            }
            Instruction::Add { balanced: true, .. } => Some(Routine::BalancedAdd),
            Instruction::Add { balanced: false, .. } => Some(Routine::Add),
            Instruction::Double => (!self.infinity).then_some(Routine::Double),
            Instruction::Finish => (!self.infinity).then_some(Routine::Output),
            Instruction::Jump(_) | Instruction::Nothing => None,
        }
    }

    /// The address of the instruction after this one. After the ROM's last comes its first.
    pub fn successor(&self, program: &Program) -> usize {
        match program.fetch(self.pc) {
            Instruction::Jump(target) if self.differs => target,
            _ => (self.pc + 1) % (1 << program.pc_bits()),
        }
    }

    /// The end of an instruction.
    pub fn leave(&mut self, program: &Program) {
        if self.fault.is_some() || program.fetch(self.pc) == Instruction::Finish {
            self.busy = false;
            self.done = true;
            self.finished = true;
        } else {
            self.pc = self.successor(program);
        }
    }
}

/// The model of `rsd_points.v`: where the running routine stands.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Points {
    pub running: bool,
    pub routine: Routine,
    pub step: usize,
}

impl Points {
    pub fn starting(routine: Routine) -> Self {
        Self { running: true, routine, step: 0 }
    }
}
