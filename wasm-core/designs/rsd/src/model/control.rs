//! The main controller, and the controllers of the point operations.

use tauscope_arith::Bits;

use crate::program::assembly::Instruction;
use crate::program::routines::Routine;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Control {
    pub busy: bool,
    pub done: bool,
    pub finished: bool,
    /// The flag that CMP sets and JMP tests.
    pub differs: bool,
    /// Whether Q is infinity.
    pub infinity: bool,
    pub invalid: bool,
    pub pc: usize,
    /// The key bit's position.
    pub index: usize,
}

impl Control {
    /// What CMP can test.
    pub fn states(&self, scalar: &Bits) -> [bool; 4] {
        [scalar.bit(self.index), self.index == 0, self.infinity, false]
    }

    /// An instruction's own cycle, but for the program counter. Gives the routine that it calls.
    pub fn execute(&mut self, instruction: Instruction, scalar: &Bits, width: usize) -> Option<Routine> {
        match instruction {
            Instruction::Initialize => {
                (self.infinity, self.index) = (true, width - 1);
                Some(Routine::Load)
            }
            Instruction::Compare { state, value } => {
                self.differs = self.states(scalar)[state] != value;
                self.index = self.index.saturating_sub(usize::from(state == 1));
                None
            }
            Instruction::Add { balanced } => Some(match std::mem::take(&mut self.infinity) {
                true => Routine::Copy,
                false if balanced => Routine::BalancedAdd,
                false => Routine::Add,
            }),
            Instruction::Double => (!self.infinity).then_some(Routine::Double),
            Instruction::Finish => (!self.infinity).then_some(Routine::Output),
            Instruction::Jump(_) | Instruction::Nothing => None,
        }
    }

    pub fn successor(&self, instruction: Instruction) -> usize {
        match instruction {
            Instruction::Jump(target) if self.differs => target,
            _ => self.pc + 1,
        }
    }

    /// The end of an instruction.
    pub fn leave(&mut self, instruction: Instruction) {
        if self.invalid || instruction == Instruction::Finish {
            (self.busy, self.done, self.finished) = (false, true, true);
        } else {
            self.pc = self.successor(instruction);
        }
    }
}

/// The point controllers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Points {
    pub running: bool,
    pub routine: Routine,
    pub step: usize,
}
