//! The routines, from their formulas to the words of the ROM.
//!
//! Each instruction waits for the one before, so the ROM holds only their order, and is the same for every field.

use tauscope_kit::codes;
use tauscope_kit::layout::Layout;
use tauscope_kit::view::{LaneView, ProgramView, RoutineView};
use tauscope_program::formula::{Target, compile};
use tauscope_program::{
    Class, IssueRule, Kind, Opcode, Operation, Placed, Port, RegisterFile, Resources, Routine, Timing, Unit,
    assemble, schedule_in_order,
};

use crate::program::folding::Folding;
use crate::program::routines::{Definition, HOMES, definitions};
use crate::program::state::State;

/// The width of an address of the storage block.
pub(crate) const ADDRESS_BITS: usize = 4;

codes! {
    /// The codes of the `source` field: what the converter takes in, or which coordinate it gives out.
    pub(crate) mod source in 3 bits {
        X = 0,
        Y = 1,
        A = 2,
        B = 3,
        ONE = 4,
        /// The field's polynomial.
        F = 5,
    }
}

codes! {
    /// The codes of the `operation` field. Those from `Copy` to `Convert` write their result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Code in 3 bits {
        #[default]
        Nothing = 0,
        Copy = 1,
        Add = 2,
        Multiply = 3,
        Convert = 4,
        Output = 5,
    }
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
    pub fn layout() -> Layout<Self> {
        let instruction = Layout::<Self>::new("instruction")
            .coded("operation", &Code::codes(), "what is done", |word| word.code as usize)
            .coded("source", &source::codes(), "what is converted", |word| word.source)
            .number("flags", 2, "the zero flags that its result sets", |word| word.flags)
            .number("to", ADDRESS_BITS, "the word that takes its result", |word| word.to)
            .number("from_a", ADDRESS_BITS, "that of its first operand", |word| word.a)
            .number("from_b", ADDRESS_BITS, "that of its second", |word| word.b);
        Layout::<Self>::new("word")
            .flag("last", "the routine ends with it", |word| word.last)
            .nest(&instruction, |word| word)
    }

    pub fn writes(&self) -> bool {
        !matches!(self.code, Code::Nothing | Code::Output)
    }
}

/// A routine in the ROM.
pub(crate) struct StoredRoutine {
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    formula: String,
    pub routine: Routine,
    pub address: usize,
}

pub(crate) struct Program {
    resources: Resources,
    pub routines: Vec<StoredRoutine>,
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
        registers: 1 << ADDRESS_BITS,
    }
}

/// The values that an operation reads from the storage. A squaring reads its one twice.
pub(crate) fn operands(operation: &Operation) -> Vec<usize> {
    let times = if operation.kind.opcode() == Opcode::Square { 2 } else { 1 };
    operation.operands.repeat(times)
}

fn source_of(port: Port) -> usize {
    match port {
        Port::X => source::X,
        Port::Y => source::Y,
        Port::A => source::A,
        Port::B => source::B,
        Port::One => source::ONE,
        Port::Modulus => source::F,
        other => unreachable!("the converter does not take in {other:?}"),
    }
}

fn encode_operation(routine: &Routine, resources: &Resources, placed: &Placed) -> Word {
    let operation = &routine.graph.operations[placed.operation];
    let code = match operation.kind {
        Kind::Load(_) => Code::Convert,
        Kind::Emit => Code::Output,
        Kind::Multiply | Kind::Square(_) => Code::Multiply,
        Kind::Copy => Code::Copy,
        Kind::Add => Code::Add,
        Kind::Subtract | Kind::Divide => unreachable!("a binary field's formulas have neither"),
    };
    let source = match operation.kind {
        Kind::Load(port) => source_of(port),
        // The routine gives out x and then y, and does nothing else.
        Kind::Emit => [source::X, source::Y][placed.operation],
        _ => 0,
    };
    let result = operation.results.first();
    let flag = result.and_then(|&value| routine.graph.values[value].flag);
    let operands = operands(operation);
    let address = |value: Option<&usize>| value.map_or(0, |&value| routine.registers[value]);
    Word {
        last: false,
        code,
        source,
        flags: flag.map_or(0, |flag| 1 << flag),
        to: address(result),
        a: address(operands.first()),
        b: address(operands.get(1)),
        operation: Some(placed.operation),
        cycles: resources.timing(&routine.graph, placed.operation).busy,
    }
}

fn encode(routine: &Routine, resources: &Resources) -> Vec<Word> {
    let mut places = routine.places.clone();
    places.sort_by_key(|placed| placed.cycle);
    let mut words: Vec<Word> =
        places.iter().map(|placed| encode_operation(routine, resources, placed)).collect();
    // A routine without operations still needs a word, to say that it ends.
    let last = words.pop().unwrap_or(Word { cycles: 1, ..Word::default() });
    words.push(Word { last: true, ..last });
    words
}

impl Program {
    pub fn new(folding: &Folding) -> Self {
        let resources = resources(folding);
        let mut routines = Vec::new();
        let mut rom = Vec::new();
        let target = Target::Binary { degree: folding.curve.degree(), squarings: 1 };
        for Definition { state, id, title, formula, interface } in definitions() {
            let graph = compile(&formula, &interface, target).expect("the built-in formulas compile");
            let schedule = schedule_in_order(&graph, &resources, &[]);
            let mut routine = assemble(graph, &resources, &schedule).expect("the built-in formulas fit");
            let words = encode(&routine, &resources);
            // A write ends its instruction's last cycle, and the next routine follows at once.
            routine.length = words.iter().map(|word| word.cycles).sum();
            routines.push(StoredRoutine { state, id, title, formula, routine, address: rom.len() });
            rom.extend(words);
        }
        let words = 1 + rom.iter().map(|word| word.to).max().unwrap_or(0);
        Self { resources, routines, rom, words }
    }

    /// The index of the routine that a state runs.
    pub fn routine_of(&self, state: State) -> Option<usize> {
        self.routines.iter().position(|stored| stored.state == state)
    }

    pub fn view(&self) -> ProgramView {
        let view = |stored: &StoredRoutine| {
            let Routine { graph, places, length, .. } = &stored.routine;
            RoutineView::new(
                stored.id,
                stored.title,
                &stored.formula,
                graph,
                places,
                *length,
                &self.resources,
            )
            .one_at_a_time()
        };
        ProgramView {
            lanes: self.resources.units.iter().map(LaneView::from).collect(),
            routines: self.routines.iter().map(view).collect(),
        }
    }
}
