//! The routines, from their formulas to the words of the ROM.
//!
//! Each instruction waits for the one before, so the ROM holds only their order, and is the same for every field.

use tauscope_kit::verilog::Field;
use tauscope_kit::view::{LaneView, ProgramView, RoutineView};
use tauscope_program::formula::{Target, compile};
use tauscope_program::{
    Class, IssueRule, Kind, Opcode, Operation, Port, RegisterFile, Resources, Routine, Timing, Unit,
    assemble, schedule_in_order,
};

use crate::program::folding::Folding;
use crate::program::routines::{Definition, HOMES, definitions};
use crate::program::state::State;

/// What the converter takes in, in the order of the `source` field.
const SOURCES: [Port; 6] = [Port::X, Port::Y, Port::A, Port::B, Port::One, Port::Modulus];
pub(crate) const SOURCE_F: usize = 5;
/// What the four bits of an address reach.
const WORD_LIMIT: usize = 16;

/// The codes of the `operation` field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Code {
    #[default]
    Nothing,
    Copy,
    Add,
    Multiply,
    Convert,
    Output,
}

/// A word of the ROM.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word {
    pub last: bool,
    pub code: Code,
    /// What is converted; or which coordinate is given out.
    pub source: usize,
    pub flags: usize,
    pub to: usize,
    pub a: usize,
    pub b: usize,
    /// The operation that it was made from, and the cycles that this takes on the present field.
    pub operation: Option<usize>,
    pub cycles: usize,
}

impl Word {
    pub fn fields(&self) -> Vec<Field> {
        vec![
            (self.last.into(), 1),
            (self.code as usize, 3),
            (self.source, 3),
            (self.flags, 2),
            (self.to, 4),
            (self.a, 4),
            (self.b, 4),
        ]
    }

    pub fn writes(&self) -> bool {
        !matches!(self.code, Code::Nothing | Code::Output)
    }
}

/// A routine in the ROM.
pub(crate) struct Entry {
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    formula: String,
    pub routine: Routine,
    pub address: usize,
}

pub(crate) struct Program {
    resources: Resources,
    pub entries: Vec<Entry>,
    pub rom: Vec<Word>,
    /// The words of the storage block.
    pub words: usize,
}

/// There is no squarer: a squaring is a product, and a copy passes the adder.
fn resources(folding: &Folding) -> Resources {
    let product = folding.product_cycles();
    let conversion = folding.conversion_cycles();
    let units = vec![
        Unit::new(
            "multiplier",
            Class::Multiplier,
            &[Opcode::Multiply, Opcode::Square],
            &Timing::new(2, product, Some(product)),
        ),
        Unit::new("adder", Class::Adder, &[Opcode::Add, Opcode::Copy], &Timing::new(2, 1, Some(1))),
        Unit::new("convert in", Class::Input, &[Opcode::Load], &Timing::new(0, conversion, Some(conversion))),
        Unit::new("convert out", Class::Output, &[Opcode::Emit], &Timing::new(1, conversion, None)),
    ];
    Resources {
        units,
        slots: 1,
        issue: IssueRule::Blocking,
        register_file: RegisterFile::Unlimited,
        homes: HOMES.len(),
        registers: WORD_LIMIT,
    }
}

/// The values that an operation reads from the storage. A squaring reads its one twice.
pub(crate) fn operands(operation: &Operation) -> Vec<usize> {
    let times = if operation.kind.opcode() == Opcode::Square { 2 } else { 1 };
    operation.operands.repeat(times)
}

fn encode(routine: &Routine, resources: &Resources) -> Vec<Word> {
    let mut places = routine.places.clone();
    places.sort_by_key(|placed| placed.cycle);
    let word = |placed: &tauscope_program::Placed| {
        let operation = &routine.graph.operations[placed.operation];
        let results = &operation.results;
        let operands = operands(operation);
        let (code, source) = match operation.kind {
            Kind::Load(port) => {
                let source = SOURCES.iter().position(|&offered| offered == port);
                (Code::Convert, source.expect("the formulas load only what the converter takes in"))
            }
            // The routine gives out x and then y, and does nothing else.
            Kind::Emit => (Code::Output, placed.operation),
            Kind::Multiply | Kind::Square(_) => (Code::Multiply, 0),
            Kind::Copy => (Code::Copy, 0),
            Kind::Add => (Code::Add, 0),
            Kind::Subtract | Kind::Divide => unreachable!("a binary field's formulas have neither"),
        };
        let address = |value: Option<&usize>| value.map_or(0, |&value| routine.registers[value]);
        Word {
            last: false,
            code,
            source,
            flags: results
                .first()
                .and_then(|&value| routine.graph.values[value].flag)
                .map_or(0, |flag| 1 << flag),
            to: address(results.first()),
            a: address(operands.first()),
            b: address(operands.get(1)),
            operation: Some(placed.operation),
            cycles: resources.timing(&routine.graph, placed.operation).busy,
        }
    };
    let mut words: Vec<Word> = places.iter().map(word).collect();
    let last = words.pop().unwrap_or(Word { cycles: 1, ..Word::default() });
    words.push(Word { last: true, ..last });
    words
}

impl Program {
    pub fn new(folding: &Folding) -> Self {
        let (resources, mut entries, mut rom) = (resources(folding), Vec::new(), Vec::new());
        let target = Target::Binary { degree: folding.curve.degree(), squarings: 1 };
        for Definition { state, id, title, formula, interface } in definitions() {
            let graph = compile(&formula, &interface, target).expect("the built-in formulas compile");
            let schedule = schedule_in_order(&graph, &resources, &[]);
            let mut routine = assemble(graph, &resources, &schedule).expect("the built-in formulas fit");
            let words = encode(&routine, &resources);
            // A write ends its instruction's last cycle, and the next routine follows at once.
            routine.length = words.iter().map(|word| word.cycles).sum();
            entries.push(Entry { state, id, title, formula, routine, address: rom.len() });
            rom.extend(words);
        }
        let words = 1 + rom.iter().map(|word| word.to).max().unwrap_or(0);
        Self { resources, entries, rom, words }
    }

    /// The index of the routine that a state runs.
    pub fn routine_of(&self, state: State) -> Option<usize> {
        self.entries.iter().position(|entry| entry.state == state)
    }

    pub fn view(&self) -> ProgramView {
        let view =
            |Entry { id, title, formula, routine: Routine { graph, places, length, .. }, .. }: &Entry| {
                RoutineView::new(id, title, formula, graph, places, *length, &self.resources).one_at_a_time()
            };
        ProgramView {
            lanes: self.resources.units.iter().map(LaneView::from).collect(),
            routines: self.entries.iter().map(view).collect(),
        }
    }
}
