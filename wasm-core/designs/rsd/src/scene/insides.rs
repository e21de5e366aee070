//! What the processor's own views show of a cycle. Signed digits are spelled P, Z and N, the highest first.

use std::ops::Range;

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_arith::redundant::{Division, Layers};
use tsify::Tsify;

use crate::model::adder::Pass;
use crate::model::datapath::{Datapath, DivisionRecord};
use crate::model::machine::RsdCore;
use crate::program::architecture::Architecture;
use crate::program::instruction::State;
use crate::program::routines::Code;

/// A pass through the adder, and the same sum in two's complement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Addition {
    /// Whether it happens in this cycle.
    active: bool,
    /// 1 for the operands, 2 or 3 for a correction by p.
    pass: usize,
    /// The operands, the interim digits, the carries into each position, and the sum before its top is folded.
    digits: [String; 5],
    /// The operands, the carries into each position, and the sum.
    bits: [String; 4],
    /// The longest way that a carry goes: the position where it arises, and the one where it is absorbed.
    chain: (usize, usize),
}

/// The latest product.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Product {
    /// The cycles since its issue, while it runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    age: Option<usize>,
    /// The term that its reduction is at, while that runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    term: Option<usize>,
    /// Its digits, once they are all there.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<String>,
}

/// The latest division.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Quotient {
    active: bool,
    /// The digits of A and of B in use, before each step and after the last.
    lengths: Vec<(usize, usize)>,
    /// The steps that it has taken.
    steps: usize,
    /// A and B.
    digits: [String; 2],
}

/// The state of the instructions that the paper lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Added {
    /// The key's present digit: −1, 0 or 1.
    digit: i8,
    /// The carry into it, while the digits are those of the non-adjacent form.
    #[serde(skip_serializing_if = "Option::is_none")]
    carry: Option<bool>,
    /// Whether Q and P have each other's words.
    exchanged: bool,
}

/// The program's state, and the work of the three units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Insides {
    /// The program counter.
    pc: usize,
    /// Whether a routine works for that instruction.
    waiting: bool,
    /// The flag that CMP sets.
    flag: bool,
    /// The key digit's position.
    index: usize,
    /// What the added instructions keep, if the program has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<Added>,
    /// What CMP can test: the key bit, whether it is the last, and whether Q is infinity.
    states: [bool; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    addition: Option<Addition>,
    product: Product,
    #[serde(skip_serializing_if = "Option::is_none")]
    quotient: Option<Quotient>,
}

/// The longest way that a carry goes in the binary sum of x and y, given the `carries` into each of `count` positions.
fn longest_chain(x: Bits, y: Bits, carries: Bits, count: usize) -> Range<usize> {
    let mut longest = 0..0;
    let mut origin = 0;
    for position in 1..count {
        // Two ones make a carry of their own. Any other only passes through.
        if x.bit(position - 1) && y.bit(position - 1) {
            origin = position - 1;
        }
        if carries.bit(position) && position - origin > longest.len() {
            longest = origin..position;
        }
    }
    longest
}

fn addition(Pass { a, b, number }: Pass, width: usize, active: bool) -> Addition {
    let count = width + 2;
    let Layers { interim, carries } = a.layers(&b);
    let digits = [a, b, interim, carries, a + b].map(|value| format!("{value:count$}"));

    let x = Bits::from_integer(&a.value(), count);
    let y = Bits::from_integer(&b.value(), count);
    let sum = Bits::from_integer(&(a.value() + b.value()), count);
    let binary_carries = x ^ y ^ sum;
    let spell = |value: Bits| (0..count).rev().map(|i| if value.bit(i) { '1' } else { '0' }).collect();
    let bits = [x, y, binary_carries, sum].map(spell);
    let chain = longest_chain(x, y, binary_carries, count);
    Addition { active, pass: number, digits, bits, chain: (chain.start, chain.end) }
}

fn product(core: &RsdCore, active: bool) -> Product {
    let architecture = core.architecture();
    let multiplier = &core.datapath.multiplier;
    let age = active.then_some(core.datapath.age);
    let is_complete = age.unwrap_or(multiplier.age) >= architecture.reduction_start();
    let count = 2 * architecture.width() + 1;
    Product {
        age,
        term: (active && is_complete).then_some(multiplier.term),
        digits: is_complete.then(|| format!("{:count$}", multiplier.product(architecture))),
    }
}

fn quotient(architecture: &Architecture, datapath: &Datapath, active: bool) -> Option<Quotient> {
    let DivisionRecord { dividend, divisor, steps } = datapath.division?;
    let Division { a, b, .. } = datapath.divider?;

    // The view draws the whole division, also the steps that are yet to come.
    let mut replay = Division::new(dividend, divisor, &architecture.modulus);
    let mut lengths = vec![(replay.a.length(), replay.b.length())];
    while let Some(step) = replay.next_move() {
        replay.step(step, &architecture.modulus);
        lengths.push((replay.a.length(), replay.b.length()));
    }
    let width = architecture.width();
    Some(Quotient { active, lengths, steps, digits: [a, b].map(|value| format!("{value:width$}")) })
}

/// `next` is the datapath after this cycle's edge.
pub(crate) fn insides(core: &RsdCore, next: &Datapath) -> Insides {
    let architecture = core.architecture();
    let code = core.step().map(|step| step.code);
    let adds = matches!(code, Some(Code::Add | Code::Subtract));
    let has_added = next.adder.latest.number > 0;
    // A division is shown from the cycle of its issue on, though the divider takes it only at that cycle's end.
    let dividing = if core.datapath.age == 0 { next } else { &core.datapath };
    let scanner = core.control.scanner;
    let added = || Added {
        digit: scanner.digit(&core.inputs.scalar),
        carry: scanner.recoding.then_some(scanner.carry),
        exchanged: core.control.exchanged,
    };
    Insides {
        pc: core.control.pc,
        waiting: core.points.running,
        flag: core.control.differs,
        index: scanner.index,
        added: core.program.is_extended().then(added),
        states: [State::Key, State::Last, State::Infinity].map(|state| core.holds(state)),
        addition: has_added.then(|| addition(next.adder.latest, architecture.width(), adds)),
        product: product(core, code == Some(Code::Multiply)),
        quotient: quotient(architecture, dividing, code == Some(Code::Divide)),
    }
}
