//! What the processor's own views show of a cycle. Signed digits are spelled P, Z and N, the highest first.

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_arith::redundant::{Division, Element, Layers};
use tsify::Tsify;

use crate::model::datapath::Datapath;
use crate::model::machine::RsdCore;
use crate::program::architecture::Architecture;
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

/// The program's state, and the work of the three units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Insides {
    /// The program counter.
    pc: usize,
    /// Whether a routine works for that instruction.
    waiting: bool,
    /// The flag that CMP sets.
    flag: bool,
    /// The key bit's position.
    index: usize,
    /// What CMP can test: the key bit, whether it is the last, and whether Q is infinity.
    states: [bool; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    addition: Option<Addition>,
    product: Product,
    #[serde(skip_serializing_if = "Option::is_none")]
    quotient: Option<Quotient>,
}

fn addition((a, b, pass): (Element, Element, usize), width: usize, active: bool) -> Addition {
    let (Layers { interim, carries }, count) = (a.layers(&b), width + 2);
    let [x, y, sum] =
        [a.value(), b.value(), a.value() + b.value()].map(|value| Bits::from_integer(&value, count));
    let (into, mut chain, mut from) = (x ^ y ^ sum, (0, 0), 0);
    for position in 1..count {
        from = if (x & y).bit(position - 1) { position - 1 } else { from };
        if into.bit(position) && position - from > chain.1 - chain.0 {
            chain = (from, position);
        }
    }
    let spell = |value: Bits| (0..count).rev().map(|i| if value.bit(i) { '1' } else { '0' }).collect();
    let digits = [a, b, interim, carries, a + b].map(|value| format!("{value:count$}"));
    Addition { active, pass, digits, bits: [x, y, into, sum].map(spell), chain }
}

fn quotient(architecture: &Architecture, now: &Datapath, active: bool) -> Option<Quotient> {
    let ((x, y, steps), Division { a, b, .. }, width) = (now.division?, now.divider?, architecture.width());
    let states =
        std::iter::successors(Some(Division::new(x, y, &architecture.modulus)), |&(mut division)| {
            division.step(division.next_move()?, &architecture.modulus);
            Some(division)
        });
    let lengths = states.map(|state| (state.a.length(), state.b.length())).collect();
    Some(Quotient { active, lengths, steps, digits: [a, b].map(|value| format!("{value:width$}")) })
}

/// `next` is the datapath after this cycle's edge.
pub(crate) fn insides(core: &RsdCore, next: &Datapath) -> Insides {
    let (architecture, multiplier, code) =
        (core.architecture(), &core.datapath.multiplier, core.step().map(|step| step.code));
    let age = (code == Some(Code::Multiply)).then_some(core.datapath.age);
    let complete = age.unwrap_or(multiplier.age) >= architecture.reduction_start();
    let [key, last, infinity, _] = core.control.states(&core.inputs.scalar);
    Insides {
        pc: core.control.pc,
        waiting: core.points.running,
        flag: core.control.differs,
        index: core.control.index,
        states: [key, last, infinity],
        addition: (next.adder.latest.2 > 0).then(|| {
            addition(
                next.adder.latest,
                architecture.width(),
                matches!(code, Some(Code::Add | Code::Subtract)),
            )
        }),
        product: Product {
            age,
            term: age.filter(|_| complete).map(|_| multiplier.term),
            digits: complete
                .then(|| format!("{:1$}", multiplier.product(architecture), 2 * architecture.width() + 1)),
        },
        quotient: quotient(
            architecture,
            if core.datapath.age == 0 { next } else { &core.datapath },
            code == Some(Code::Divide),
        ),
    }
}
