//! The routines, from their formulas to the words of the ROM.
//!
//! Each instruction waits for the one before, so the ROM holds only their order, and is the same for every field. A cycle
//! that a schedule leaves empty is a word that does nothing.

use tauscope_base::{Problem, Remark, Result};
use tauscope_kit::layout::Layout;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::view::{LaneView, ProgramView, RoutineView};
use tauscope_kit::{Edits, codes};
use tauscope_program::{Kind, Opcode, Operation, Placed, Port, Resources, Routine, Schedule, assemble};

use crate::program::folding::Folding;
use crate::program::routines::Routines;
use crate::program::state::State;
use crate::program::tasks::{EDITABLE, resources, task};

/// The most cycles that a routine may leave empty.
const IDLE_LIMIT: usize = 2000;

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
    /// The cycle of its routine in which it is issued there.
    pub issue: usize,
}

impl Word {
    pub fn layout(address_bits: usize) -> Layout<Self> {
        let instruction = Layout::<Self>::new("instruction")
            .coded("operation", &Code::codes(), "what is done", |word| word.code as usize)
            .coded("source", &source::codes(), "what is converted", |word| word.source)
            .number("flags", 2, "the zero flags that its result sets", |word| word.flags)
            .number("to", address_bits, "the word that takes its result", |word| word.to)
            .number("from_a", address_bits, "that of its first operand", |word| word.a)
            .number("from_b", address_bits, "that of its second", |word| word.b);
        Layout::<Self>::new("word")
            .flag("last", "the routine ends with it", |word| word.last)
            .nest(&instruction, |word| word)
    }

    pub fn writes(&self) -> bool {
        !matches!(self.code, Code::Nothing | Code::Output)
    }
}

/// A routine in the ROM.
#[derive(Clone)]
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
    /// The names of the words that outlive a routine, by address.
    pub homes: Vec<String>,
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
        issue: placed.cycle,
    }
}

fn encode(routine: &Routine, resources: &Resources) -> Vec<Word> {
    let mut words = Vec::new();
    let mut issue = 0;
    while issue < routine.length {
        // Besides the gaps of a schedule, a routine without operations has an empty word, to say that it ends. And so
        // has one that sets a flag last of all, since the controller must find that latched.
        let word = match routine.places.iter().find(|placed| placed.cycle == issue) {
            Some(placed) => encode_operation(routine, resources, placed),
            None => Word { cycles: 1, issue, ..Word::default() },
        };
        issue += word.cycles;
        words.push(Word { last: issue == routine.length, ..word });
    }
    words
}

fn check_gaps(title: &str, routine: &Routine, resources: &Resources) -> Result<()> {
    let busy = |placed: &Placed| resources.timing(&routine.graph, placed.operation).busy;
    let idle = routine.length - routine.places.iter().map(busy).sum::<usize>();
    if idle <= IDLE_LIMIT {
        return Ok(());
    }
    let cause = format!(
        "{title}: It leaves {idle} cycles empty. Each takes a word of the ROM, and {IDLE_LIMIT} are the most."
    );
    Err(Problem::new("schedule", cause, "Tighten the schedule."))
}

impl Program {
    /// The routines on the user's schedules, or else in the order of their formulas.
    pub fn new(
        routines: &Routines,
        folding: &Folding,
        edits: &Edits,
        remarks: &mut Vec<Remark>,
    ) -> Result<Self> {
        let mut program = Self::empty(folding, routines.homes.names.clone());
        for definition in &routines.definitions {
            let task = task(routines, definition, folding);
            let is_editable = EDITABLE.contains(&definition.state);
            let slots = if is_editable { edits.slots(&task, remarks)? } else { task.standard.clone() };
            let routine = task.assemble(slots)?;
            check_gaps(definition.title, &routine, &program.resources)?;
            program.push(StoredRoutine {
                state: definition.state,
                id: definition.id,
                title: definition.title,
                formula: definition.formula.clone(),
                routine,
                address: program.rom.len(),
            });
        }
        Ok(program)
    }

    fn empty(folding: &Folding, homes: Vec<String>) -> Self {
        Self { resources: resources(folding, homes.len()), routines: Vec::new(), rom: Vec::new(), homes }
    }

    fn push(&mut self, stored: StoredRoutine) {
        self.rom.extend(encode(&stored.routine, &self.resources));
        self.routines.push(stored);
    }

    /// The words of a routine.
    pub fn words_of(&self, stored: &StoredRoutine) -> &[Word] {
        let rest = &self.rom[stored.address..];
        rest.split_inclusive(|word| word.last).next().unwrap_or_default()
    }

    /// The same ROM, with the cycles that its words take on another field.
    pub fn on(&self, folding: &Folding) -> Self {
        let mut program = Self::empty(folding, self.homes.clone());
        for stored in &self.routines {
            let Routine { graph, places, .. } = &stored.routine;
            let resources = &program.resources;
            let mut schedule = Schedule::default();
            let mut cycle = 0;
            for word in self.words_of(stored) {
                let placed = word.operation.map(|operation| Placed { cycle, ..places[operation] });
                schedule.slots.extend(placed.map(|placed| placed.name(graph, resources)));
                cycle += word.operation.map_or(1, |operation| resources.timing(graph, operation).busy);
            }
            // The registers follow from the order alone, so they come out as they are in the ROM.
            let routine =
                assemble(graph.clone(), resources, &schedule).expect("a legal order is legal on every field");
            program.push(StoredRoutine { routine, ..stored.clone() });
        }
        program
    }

    /// The words of the storage block that some instructions need.
    pub fn storage_for(&self, words: &[Word]) -> usize {
        words.iter().map(|word| word.to + 1).fold(self.homes.len(), usize::max)
    }

    /// Those that it has.
    pub fn storage(&self) -> usize {
        self.storage_for(&self.rom)
    }

    /// The width of their address.
    pub fn address_bits(&self) -> usize {
        bits_for(self.storage() - 1)
    }

    pub fn layout(&self) -> Layout<Word> {
        Word::layout(self.address_bits())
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
        };
        ProgramView {
            lanes: self.resources.units.iter().map(LaneView::from).collect(),
            routines: self.routines.iter().map(view).collect(),
        }
    }
}
