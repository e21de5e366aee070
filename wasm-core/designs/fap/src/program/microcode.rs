//! Routines as ROM words, in the format that `fap_decoder.v` and `fap_sequencer.v` describe.

use std::collections::BTreeMap;

use tauscope_arith::Bits;
use tauscope_kit::verilog::Field;
use tauscope_program::{Kind, Port, Resources, Routine, Shift};

/// The codes of the `issue` field.
pub(crate) mod issue {
    pub const NOTHING: usize = 0;
    pub const ADD: usize = 1;
    pub const SQUARE: usize = 2;
    pub const OUTPUT: usize = 3;
    /// Plus the multiplier's number.
    pub const MULTIPLY: usize = 4;
}

/// The codes of the `source` field.
pub(crate) mod source {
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
pub(crate) struct Instruction {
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
pub(crate) struct Word {
    pub last: bool,
    pub pause: usize,
    pub instruction: Instruction,
}

/// The widths that depend on the program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Widths {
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
pub(crate) struct Line {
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
pub(crate) fn encode(routine: &Routine, resources: &Resources) -> Vec<Line> {
    let graph = &routine.graph;
    let mut lines = BTreeMap::new();
    lines.extend([0, routine.length - 1].map(|cycle| (cycle, Line::default())));
    for (operation, placed) in graph.operations.iter().zip(&routine.places) {
        let Some(&result) = operation.results.first() else { continue };
        let line =
            lines.entry(placed.cycle + resources.timing(graph, placed.operation).writes[0]).or_default();
        (line.writes, line.ports[0]) = (Some(placed.operation), Some(result));
        let instruction = &mut line.word.instruction;
        instruction.write = true;
        instruction.flags = graph.values[result].flag.map_or(0, |flag| 1 << flag);
        instruction.source = match operation.kind {
            Kind::Load(Port::Zero) => source::ZERO,
            Kind::Load(Port::One) => source::ONE,
            Kind::Load(Port::X) => source::X,
            Kind::Load(Port::Y) => source::Y,
            Kind::Load(Port::RootB) => source::ROOT_B,
            Kind::Add => source::SUM,
            Kind::Square(_) | Kind::Copy => source::POWER,
            Kind::Multiply => source::PRODUCT + placed.unit,
            other => unreachable!("no unit of the FAP writes the result of {other:?}"),
        };
    }
    for (operation, placed) in graph.operations.iter().zip(&routine.places) {
        if matches!(operation.kind, Kind::Load(_)) {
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
            Kind::Square(Shift::Variable) | Kind::Copy => (issue::SQUARE, 0),
            Kind::Multiply => (issue::MULTIPLY + placed.unit, 0),
            Kind::Emit => (issue::OUTPUT, 0),
            other => unreachable!("no unit of the FAP is issued {other:?}"),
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
