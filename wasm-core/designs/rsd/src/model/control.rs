//! The main controller, and the controllers of the point operations.

use tauscope_arith::Bits;

use crate::program::assembly::Instruction;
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
    /// Whether P is off the curve.
    pub invalid: bool,
    pub pc: usize,
    /// The key bit's position.
    pub index: usize,
}

impl Control {
    /// Whether a state that CMP tests holds.
    pub fn holds(&self, state: State, scalar: &Bits) -> bool {
        match state {
            State::Key => scalar.bit(self.index),
            State::Last => self.index == 0,
            State::Infinity => self.infinity,
            State::Zero => false,
        }
    }

    /// An instruction's own cycle, but for the program counter. Gives the routine that it calls.
    pub fn execute(&mut self, instruction: Instruction, scalar: &Bits, width: usize) -> Option<Routine> {
        match instruction {
            Instruction::Initialize => {
                self.infinity = true;
                self.index = width - 1;
                Some(Routine::Load)
            }
            Instruction::Compare { state, value } => {
                self.differs = self.holds(state, scalar) != value;
                // No instruction moves on to the next key bit, but the test for the last one does.
                if state == State::Last {
                    self.index = self.index.saturating_sub(1);
                }
                None
            }
            // Affine coordinates cannot hold infinity, so the flag stands for it in all three of these.
            Instruction::Add { .. } if self.infinity => {
                self.infinity = false;
                Some(Routine::Copy)
            }
            Instruction::Add { balanced: true } => Some(Routine::BalancedAdd),
            Instruction::Add { balanced: false } => Some(Routine::Add),
            Instruction::Double => (!self.infinity).then_some(Routine::Double),
            Instruction::Finish => (!self.infinity).then_some(Routine::Output),
            Instruction::Jump(_) | Instruction::Nothing => None,
        }
    }

    /// The address of the instruction after this one.
    pub fn successor(&self, instruction: Instruction) -> usize {
        match instruction {
            Instruction::Jump(target) if self.differs => target,
            _ => self.pc + 1,
        }
    }

    /// The end of an instruction.
    pub fn leave(&mut self, instruction: Instruction) {
        if self.invalid || instruction == Instruction::Finish {
            self.busy = false;
            self.done = true;
            self.finished = true;
        } else {
            self.pc = self.successor(instruction);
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
