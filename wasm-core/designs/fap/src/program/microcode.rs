//! The layout of a word of the ROM, and routines as such words.

use std::collections::BTreeMap;

use tauscope_arith::Bits;
use tauscope_kit::codes;
use tauscope_kit::layout::Layout;
use tauscope_program::{Kind, Operation, Placed, Port, Resources, Routine, Shift};

codes! {
    /// The codes of the `issue` field.
    pub(crate) mod issue in 3 bits {
        NOTHING = 0,
        ADD = 1,
        SQUARE = 2,
        OUTPUT = 3,
        /// Plus the multiplier's number.
        MULTIPLY = 4,
    }
}

codes! {
    /// The codes of the `source` field.
    pub(crate) mod source in 4 bits {
        ZERO = 0,
        ONE = 1,
        X = 2,
        Y = 3,
        ROOT_B = 4,
        SUM = 5,
        POWER = 6,
        Z = 7,
        /// Plus the multiplier's number.
        PRODUCT = 8,
    }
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
    /// It holds one issue and one write, which belong to different operations.
    pub fn layout(address_bits: usize) -> Layout<Self> {
        Layout::<Self>::new("instruction")
            .coded("issue", &issue::codes(), "what starts, plus a multiplier's number", |it| it.issue)
            .flag("from_a", "the squarer reads port A, not port B", |it| it.from_a)
            .flag("variable", "the squarer takes its count from the controller", |it| it.variable)
            .number("shift", 5, "the number of squarings otherwise", |it| it.shift)
            .flag("write", "port A writes", |it| it.write)
            .coded("source", &source::codes(), "what it writes, likewise", |it| it.source)
            .number("flags", 2, "the zero flags that this write sets", |it| it.flags)
            .number("address_a", address_bits, "the word at port A", |it| it.address_a)
            .number("address_b", address_bits, "the word at port B", |it| it.address_b)
    }

    /// The coordinate of the input point that it writes, if it writes one.
    pub fn input(&self, point: impl FnOnce() -> [Bits; 3]) -> Option<Bits> {
        match self.source {
            source::X => Some(point()[0]),
            source::Y => Some(point()[1]),
            source::Z => Some(point()[2]),
            _ => None,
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
    /// One that does nothing.
    pub const IDLE: Self = Self {
        last: false,
        pause: 0,
        instruction: Instruction {
            issue: issue::NOTHING,
            from_a: false,
            variable: false,
            shift: 0,
            write: false,
            source: source::ZERO,
            flags: 0,
            address_a: 0,
            address_b: 0,
        },
    };

    pub fn layout(widths: Widths) -> Layout<Self> {
        Layout::<Self>::new("word")
            .flag("last", "the routine ends with it", |word| word.last)
            .number("pause", widths.pause, "idle cycles after it", |word| word.pause)
            .nest(&Instruction::layout(widths.address), |word| &word.instruction)
    }
}

/// A word with the operations that it was made from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RomLine {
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

impl RomLine {
    /// Makes port A write the operation's result. `flag` is the zero flag that watches it.
    fn write(&mut self, operation: &Operation, placed: &Placed, result: usize, flag: Option<usize>) {
        self.writes = Some(placed.operation);
        self.ports[0] = Some(result);
        let instruction = &mut self.word.instruction;
        instruction.write = true;
        instruction.flags = flag.map_or(0, |flag| 1 << flag);
        instruction.source = match operation.kind {
            Kind::Load(Port::Zero) => source::ZERO,
            Kind::Load(Port::One) => source::ONE,
            Kind::Load(Port::X) => source::X,
            Kind::Load(Port::Y) => source::Y,
            Kind::Load(Port::Z) => source::Z,
            Kind::Load(Port::RootB) => source::ROOT_B,
            Kind::Add => source::SUM,
            Kind::Square(_) | Kind::Copy => source::POWER,
            Kind::Multiply => source::PRODUCT + placed.unit,
            other => unreachable!("no unit of the FAP writes the result of {other:?}"),
        };
    }

    /// Makes the ports read the operation's operands. Any write of this cycle must be known, since it has port A.
    fn issue(&mut self, operation: &Operation, placed: &Placed) {
        self.issues = Some(placed.operation);
        // The hazard checker has made sure that port A is free, or is writing one of the operands.
        let written = self.ports[0];
        self.ports = match operation.operands[..] {
            [only] if written == Some(only) => [written, None],
            [only] => [written, Some(only)],
            [left, right] if written == Some(right) => [written, Some(left)],
            [left, right] => [Some(left), Some(right)],
            _ => unreachable!("every unit of the FAP takes one operand or two"),
        };
        let instruction = &mut self.word.instruction;
        instruction.from_a = self.ports[1].is_none();
        instruction.issue = match operation.kind {
            Kind::Add => issue::ADD,
            // A copy passes the squarer, which is told to square 0 times.
            Kind::Square(_) | Kind::Copy => issue::SQUARE,
            Kind::Multiply => issue::MULTIPLY + placed.unit,
            Kind::Emit => issue::OUTPUT,
            other => unreachable!("no unit of the FAP is issued {other:?}"),
        };
        match operation.kind {
            Kind::Square(Shift::Fixed(times)) => instruction.shift = times,
            Kind::Square(Shift::Variable) => instruction.variable = true,
            _ => {}
        }
    }
}

/// Encodes a routine, whose first word is issued after `lead_in` cycles. Multipliers must be the first units of `resources`.
pub(crate) fn encode(routine: &Routine, resources: &Resources, lead_in: usize) -> Vec<RomLine> {
    let graph = &routine.graph;
    let operations = || graph.operations.iter().zip(&routine.places);

    // Only a cycle in which something happens gets a word, and so do the first and the last.
    let mut lines = BTreeMap::from([(lead_in, RomLine::default()), (routine.length - 1, RomLine::default())]);
    for (operation, placed) in operations() {
        let Some(&result) = operation.results.first() else { continue };
        let cycle = placed.cycle + resources.timing(graph, placed.operation).writes[0];
        lines.entry(cycle).or_default().write(operation, placed, result, graph.values[result].flag);
    }
    // A load reads no operand, so it is only a write.
    for (operation, placed) in operations().filter(|(operation, _)| !matches!(operation.kind, Kind::Load(_)))
    {
        lines.entry(placed.cycle).or_default().issue(operation, placed);
    }

    // From the end, since a word's pause lasts until the next word.
    let address = |value: Option<usize>| value.map_or(0, |value| routine.registers[value]);
    let mut next_cycle = routine.length;
    for (&cycle, line) in lines.iter_mut().rev() {
        line.cycle = cycle;
        line.word.last = next_cycle == routine.length;
        line.word.pause = next_cycle - cycle - 1;
        line.word.instruction.address_a = address(line.ports[0]);
        line.word.instruction.address_b = address(line.ports[1]);
        next_cycle = cycle;
    }
    lines.into_values().collect()
}
