//! Routines as ROM words, in the format that `fap_decoder.v` and `fap_sequencer.v` describe.

use std::collections::BTreeMap;

use tauscope_arith::Bits;
use tauscope_program::{Class, Kind, Resources, Routine, Shift};
use tauscope_verilog::Field;

/// The codes of the `issue` field.
pub(super) mod issue {
    pub const NOTHING: usize = 0;
    pub const ADD: usize = 1;
    pub const SQUARE: usize = 2;
    pub const OUTPUT: usize = 3;
    /// Plus the multiplier's number.
    pub const MULTIPLY: usize = 4;
}

/// The codes of the `source` field.
pub(super) mod source {
    pub const ZERO: usize = 0;
    pub const ONE: usize = 1;
    pub const X: usize = 2;
    pub const Y: usize = 3;
    pub const ROOT_B: usize = 4;
    pub const SUM: usize = 5;
    pub const POWER: usize = 6;
    /// Plus the multiplier's number.
    pub const PRODUCT: usize = 8;
}

/// What the FAP does in one cycle. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Instruction {
    pub issue: usize,
    pub from_a: bool,
    pub variable: bool,
    pub shift: usize,
    pub write: bool,
    pub source: usize,
    pub flags: usize,
    pub address_a: usize,
    pub address_b: usize,
}

impl Instruction {
    /// The coordinate of the input point that it writes, or 0.
    pub fn input(&self, point: impl FnOnce() -> (Bits, Bits)) -> Bits {
        match self.source {
            source::X => point().0,
            source::Y => point().1,
            _ => Bits::ZERO,
        }
    }
}

/// A word of the ROM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Word {
    pub last: bool,
    pub pause: usize,
    pub instruction: Instruction,
}

/// The widths that depend on the program.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widths {
    pub address: usize,
    pub pause: usize,
    pub pc: usize,
}

impl Word {
    pub fn fields(&self, widths: Widths) -> Vec<Field> {
        let instruction = &self.instruction;
        vec![
            (self.last.into(), 1),
            (self.pause, widths.pause),
            (instruction.issue, 3),
            (instruction.from_a.into(), 1),
            (instruction.variable.into(), 1),
            (instruction.shift, 5),
            (instruction.write.into(), 1),
            (instruction.source, 4),
            (instruction.flags, 2),
            (instruction.address_a, widths.address),
            (instruction.address_b, widths.address),
        ]
    }
}

/// A word with the operations that it was made from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    pub word: Word,
    /// Its cycle within the routine.
    pub cycle: usize,
    /// The operation whose operands it reads.
    pub issues: Option<usize>,
    /// The operation whose result it writes.
    pub writes: Option<usize>,
    /// The values that its two ports are addressed to.
    pub ports: [Option<usize>; 2],
}

/// Encodes a routine. Multipliers must be the first units of `resources`.
pub(super) fn encode(routine: &Routine, resources: &Resources) -> Vec<Line> {
    let graph = &routine.graph;
    let mut lines = BTreeMap::new();
    lines.extend([0, routine.length - 1].map(|cycle| (cycle, Line::default())));
    for (operation, placed) in graph.operations.iter().zip(&routine.places) {
        let Some(&result) = operation.results.first() else { continue };
        let line = lines.entry(placed.cycle + resources.units[placed.unit].timing.writes[0]).or_default();
        (line.writes, line.ports[0]) = (Some(placed.operation), Some(result));
        let instruction = &mut line.word.instruction;
        instruction.write = true;
        instruction.flags = graph.values[result].flag.map_or(0, |flag| 1 << flag);
        instruction.source = match operation.kind {
            Kind::Load(port) => port,
            Kind::Add => source::SUM,
            Kind::Square(_) => source::POWER,
            Kind::Multiply | Kind::Emit => source::PRODUCT + placed.unit,
        };
    }
    for (operation, placed) in graph.operations.iter().zip(&routine.places) {
        if operation.kind.class() == Class::Input {
            continue;
        }
        let line = lines.entry(placed.cycle).or_default();
        let (written, instruction) = (line.ports[0], &mut line.word.instruction);
        line.issues = Some(placed.operation);
        // The hazard checker has made sure that port A is free, or is writing one of the operands.
        line.ports = match operation.operands[..] {
            [only] if written == Some(only) => [written, None],
            [only] => [written, Some(only)],
            [left, right] if written == Some(right) => [written, Some(left)],
            [left, right] => [Some(left), Some(right)],
            _ => unreachable!("every unit of the FAP takes one operand or two"),
        };
        instruction.from_a = line.ports[1].is_none();
        instruction.variable = operation.kind == Kind::Square(Shift::Variable);
        (instruction.issue, instruction.shift) = match operation.kind {
            Kind::Add => (issue::ADD, 0),
            Kind::Square(Shift::Fixed(times)) => (issue::SQUARE, times),
            Kind::Square(Shift::Variable) => (issue::SQUARE, 0),
            Kind::Multiply => (issue::MULTIPLY + placed.unit, 0),
            Kind::Emit | Kind::Load(_) => (issue::OUTPUT, 0),
        };
    }
    let mut next = routine.length;
    for (&cycle, line) in lines.iter_mut().rev() {
        let [a, b] = line.ports.map(|value| value.map_or(0, |value| routine.registers[value]));
        (line.word.instruction.address_a, line.word.instruction.address_b) = (a, b);
        (line.cycle, line.word.last, line.word.pause) = (cycle, next == routine.length, next - cycle - 1);
        next = cycle;
    }
    lines.into_values().collect()
}
