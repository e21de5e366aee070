//! The flip-flops between two pipeline stages: the command that is handed on, and the carries.
//!
//! The model adds whole numbers, so it has no carries of its own. They are worked out when they are probed.

use tauscope_arith::Bits;
use tauscope_arith::long::Long;
use tauscope_kit::verilog::pack;

use crate::model::remainder::Remainder;
use crate::model::state::{State, Step};
use crate::model::unit::Unit;

/// What the two long adders make of d. The numbers are those of `tnaf_stage.v`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Nothing = 0,
    Divide = 1,
    Halve = 2,
    Gamma = 3,
}

/// What stage 0 tells the stages after it: the fields of `control_q`.
pub(super) struct Command {
    operation: Operation,
    /// The first long adder subtracts, and the second adds.
    minus: bool,
    /// a moves on to the next power.
    power: bool,
    /// b gains ±a.
    low: bool,
    /// b gains ±τ·a.
    high: bool,
    /// That sign is −.
    negative: bool,
}

/// Flags as one number, the first at the top.
fn pack_flags<const N: usize>(flags: [bool; N]) -> Bits {
    pack(&flags.map(|flag| (flag.into(), 1)))
}

impl Command {
    pub fn encode(&self) -> Bits {
        let flags = [self.minus, self.power, self.low, self.high, self.negative];
        Bits::from(self.operation as usize) << flags.len() | pack_flags(flags)
    }
}

/// The carry into a full adder, from the bit that comes out and the two that go in.
fn carry_into(sum: bool, left: bool, right: bool) -> bool {
    sum ^ left ^ right
}

/// The carries into bit `at` of the adders for d1 and d0.
fn long_carries(old: &State, new: &State, command: &Command, at: usize) -> [bool; 2] {
    if command.operation == Operation::Nothing {
        return [false; 2];
    }
    let d0 = &old.d.r0;
    let d1 = &old.d.r1;
    // A division's shift is in the wiring, so its operands come from higher bits.
    let [left_0, left_1] = match old.step {
        Step::Gamma => [old.b.r0.bit(at), old.b.r1.bit(at)],
        Step::Halve => [d1.bit(at), false],
        _ => [d1.bit(at + 1) ^ command.minus; 2],
    };
    let [right_0, right_1] = match old.step {
        Step::Gamma => [d0.bit(at), d1.bit(at)],
        Step::Halve => [d0.bit(at + 1); 2],
        _ => [d0.bit(at + 2); 2],
    };
    // The adder that subtracts takes its right operand inverted.
    [
        carry_into(new.d.r1.bit(at), left_1, right_1 ^ !command.minus),
        carry_into(new.d.r0.bit(at), left_0, right_0 ^ command.minus),
    ]
}

/// What enters bit `at` of a and b from below: two shifted bits, and the carries for a1, a0, b1 and b0.
fn short_carries(old: &State, new: &State, command: &Command, at: usize) -> [bool; 6] {
    let Command { power, low, high, negative, .. } = *command;
    let a0 = &old.a.r0;
    let a1 = &old.a.r1;
    // The next a is −τ²·a = 2(a0 − a1) + (a0 + a1)·τ.
    let difference = Long::sum([(1, a0), (-1, a1)]);
    // b gains a, or else τ·a = −2·a1 + (a0 − a1)·τ.
    let gains = low || high;
    let term_0 = if low { a0.bit(at) } else { a1.bit(at - 1) };
    let term_1 = if low { a1.bit(at) } else { difference.bit(at) };
    [
        power && difference.bit(at - 1),
        power && a1.bit(at - 1),
        power && carry_into(new.a.r1.bit(at), a0.bit(at), a1.bit(at)),
        power && carry_into(difference.bit(at), a0.bit(at), !a1.bit(at)),
        gains && carry_into(new.b.r1.bit(at), old.b.r1.bit(at), term_1 ^ negative),
        gains && carry_into(new.b.r0.bit(at), old.b.r0.bit(at), term_0 ^ (negative == low)),
    ]
}

impl Unit {
    pub(super) fn command(&self, stage: usize) -> Command {
        let state = self.stage(stage);
        let (operation, minus) = match state.step {
            Step::Reduce | Step::Digits => (Operation::Divide, state.complements()),
            Step::Halve => (Operation::Halve, true),
            Step::Gamma => (Operation::Gamma, self.architecture.gamma_negated()),
            Step::Idle | Step::Settle | Step::Done => (Operation::Nothing, false),
        };
        // Only the reduction gathers its remainders in b.
        let Remainder { u0, u1 } = match state.step {
            Step::Reduce | Step::Halve => self.architecture.remainder(state.step, state.residues()),
            _ => Remainder::ZERO,
        };
        let power = state.step == Step::Reduce;
        Command { operation, minus, power, low: u0 != 0, high: u1 != 0, negative: u0 + u1 < 0 }
    }

    /// The flip-flops at a later stage's lower edge. They are 0 for each adder that rests.
    pub(super) fn carries(&self, stage: usize) -> Bits {
        // The stage before is one step ahead, so its state is what this stage's step will come to.
        let old = self.stage(stage);
        let new = self.stage(stage - 1);
        let command = self.command(stage);
        let short = short_carries(old, new, &command, self.architecture.short_slice(stage).start);
        let long = long_carries(old, new, &command, self.architecture.long_slice(stage).start);
        pack_flags(short) << long.len() | pack_flags(long)
    }
}
