//! The routines, from their formulas to the words of the ROM.
//!
//! Each instruction waits for the one before, so the ROM holds only their order, and is the same for every field.

use tauscope_program::formula::{Interface, Source, Target, compile};
use tauscope_program::{
    Class, Graph, IssueRule, Kind, Operation, Resources, Routine, Shift, Timing, Unit, assemble,
    schedule_in_order,
};
use tauscope_verilog::Field;

use super::control::State;
use super::form::Form;
use crate::view::{LaneView, ProgramView, RoutineView};

/// The words that outlive a routine. A negative digit exchanges the first two, and the inversion borrows them.
pub(super) const HOMES: [&str; 7] = ["y2", "s2", "x2", "X", "Y", "Z", "a"];
/// What the converter takes in, in the order of the `source` field.
const SOURCES: [&str; 6] = ["x_i", "y_i", "a_i", "b_i", "1", "f_i"];
pub(super) const SOURCE_F: usize = 5;
/// What the four bits of an address reach.
const WORD_LIMIT: usize = 16;

/// The codes of the `operation` field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Code {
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
pub(super) struct Word {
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
pub(super) struct Entry {
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    formula: String,
    pub routine: Routine,
    pub address: usize,
}

pub(super) struct Program {
    resources: Resources,
    pub entries: Vec<Entry>,
    pub rom: Vec<Word>,
    /// The words of the storage block.
    pub words: usize,
}

/// A routine's state, id, title and formula; what it reads and writes, as `name` or `name:home`; and the values that
/// set the two flags.
type Spec = (State, [&'static str; 2], String, [&'static str; 2], [&'static str; 2]);

fn specs() -> Vec<Spec> {
    const BASE: &str = "x2 y2 s2 a";
    const OWN: &str = "X1:X Y1:Y Z1:Z x2 y2 s2 a";
    const SUM: &str = "X3:X Y3:Y Z3:Z";
    const POWERS: &str = "T:y2 B:s2 Z";
    const BOTH: &str = "T:y2 B:s2";
    let shared = crate::fap::standard_formula;
    let plain = |state, names, text: &str, homes| (state, names, text.to_owned(), homes, ["", ""]);
    vec![
        (
            State::Load,
            ["load", "Load"],
            include_str!("formulas/load.txt").into(),
            ["", "f:X x2 y2 s2 a"],
            ["A", ""],
        ),
        plain(State::Skip, ["skip", "Q is infinity"], "", ["", ""]),
        (
            State::Double,
            ["double", "Doubling"],
            include_str!("formulas/double.txt").into(),
            [OWN, SUM],
            ["", "Z3"],
        ),
        plain(
            State::Frobenius,
            ["frobenius", "Frobenius map"],
            "X3 = X1^2\nY3 = Y1^2\nZ3 = Z1^2",
            [OWN, SUM],
        ),
        plain(State::First, ["first", "First addition"], &shared("first"), [BASE, SUM]),
        (State::Add, ["add", "Mixed addition"], shared("add"), [OWN, SUM], ["A", "B"]),
        (
            State::Twice,
            ["twice", "Doubling of P"],
            include_str!("formulas/twice.txt").into(),
            [BASE, SUM],
            ["", "Z3"],
        ),
        plain(
            State::Invert,
            ["invert", "Inversion: start"],
            "# B is Z^(2^k - 1), from k = 1 on.\nB = Z\nT = Z",
            ["Z", BOTH],
        ),
        plain(State::Square, ["square", "Inversion: square"], "T = T^2", [POWERS, "T:y2"]),
        plain(State::Times, ["times", "Inversion: double k"], "B = T*B\nT = B", [POWERS, BOTH]),
        plain(State::Plus, ["plus", "Inversion: add 1 to k"], "B = T^2*Z\nT = B", [POWERS, BOTH]),
        plain(
            State::Affine,
            ["affine", "Back to affine"],
            "# With k = m - 1, 1/Z is B^2.\nI = B^2\nx3 = X*I\ny3 = Y*I^2",
            ["B:s2 X Y", "x3:X y3:Y"],
        ),
        plain(State::Output, ["output", "Output"], "", ["x3:X y3:Y", ""]),
    ]
}

fn graph((state, _, formula, [reads, writes], flags): &Spec, degree: usize) -> Graph {
    let bind = |binding: &str| {
        let (name, home) = binding.split_once(':').unwrap_or((binding, binding));
        (name.to_owned(), HOMES.iter().position(|&word| word == home).expect("a routine names only homes"))
    };
    let ports = (0..).zip(SOURCES).map(|(port, name)| (name.to_owned(), Source::Port(port)));
    let interface = Interface {
        inputs: reads
            .split_whitespace()
            .map(bind)
            .map(|(name, home)| (name, Source::Register(home)))
            .chain(ports)
            .collect(),
        outputs: writes.split_whitespace().map(bind).collect(),
        repeats: matches!(state, State::Double | State::Frobenius | State::Add),
        ..Interface::default()
    };
    let target = Target { degree, squarings: 1, zero: SOURCES.len(), one: 4 };
    let mut graph = compile(formula, &interface, target).expect("the built-in formulas compile");
    for value in graph.values.iter_mut().filter(|value| value.producer.is_some()) {
        value.flag = flags.iter().position(|name| *name == value.name);
    }
    // There is no squarer: a squaring is a product, and a copy passes the adder.
    for operation in &mut graph.operations {
        match operation.kind {
            Kind::Square(Shift::Fixed(0)) => operation.kind = Kind::Add,
            Kind::Square(_) => {
                (operation.kind, operation.operands) = (Kind::Multiply, operation.operands.repeat(2))
            }
            _ => {}
        }
    }
    // The converter gives out one coordinate at a time.
    for (value, name) in ["x3", "y3"].into_iter().enumerate().filter(|_| *state == State::Output) {
        let (id, text) = (name.into(), format!("output {name}"));
        graph.operations.push(Operation {
            id,
            kind: Kind::Emit,
            operands: vec![value],
            results: Vec::new(),
            text,
            timing: None,
        });
    }
    graph
}

fn resources(form: &Form) -> Resources {
    let unit = |name: &str, class, cycles, operands| {
        let writes = if class == Class::Output { Vec::new() } else { vec![cycles] };
        Unit { name: name.into(), class, timing: Timing { busy: cycles, reads: vec![0; operands], writes } }
    };
    let units = vec![
        unit("multiplier", Class::Multiplier, form.product_cycles(), 2),
        unit("adder", Class::Adder, 1, 2),
        unit("convert in", Class::Input, form.conversion_cycles(), 0),
        unit("convert out", Class::Output, form.conversion_cycles(), 1),
    ];
    Resources {
        units,
        issue: IssueRule::Blocking,
        dual_port: false,
        homes: HOMES.len(),
        registers: WORD_LIMIT,
    }
}

fn encode(routine: &Routine, resources: &Resources) -> Vec<Word> {
    let mut places = routine.places.clone();
    places.sort_by_key(|placed| placed.cycle);
    let word = |placed: &tauscope_program::Placed| {
        let Operation { kind, operands, results, .. } = &routine.graph.operations[placed.operation];
        let (code, source) = match *kind {
            Kind::Load(port) => (Code::Convert, port),
            Kind::Emit => (Code::Output, placed.operation),
            Kind::Multiply => (Code::Multiply, 0),
            _ => (if operands.len() == 1 { Code::Copy } else { Code::Add }, 0),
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
            cycles: resources.units[placed.unit].timing.busy,
        }
    };
    let mut words: Vec<Word> = places.iter().map(word).collect();
    let last = words.pop().unwrap_or(Word { cycles: 1, ..Word::default() });
    words.push(Word { last: true, ..last });
    words
}

impl Program {
    pub fn new(form: &Form) -> Self {
        let (resources, mut entries, mut rom) = (resources(form), Vec::new(), Vec::new());
        for spec in specs() {
            let graph = graph(&spec, form.curve.degree());
            let schedule = schedule_in_order(&graph, &resources, &[]);
            let mut routine = assemble(graph, &resources, &schedule).expect("the built-in formulas fit");
            let (words, (state, [id, title], formula, ..)) = (encode(&routine, &resources), spec);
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
                let mut view = RoutineView::new(id, title, formula, graph, places, *length, &self.resources);
                for operation in &mut view.operations {
                    (operation.start, operation.write) =
                        (operation.issue, operation.write.map(|readable| readable - 1));
                }
                let path = view.critical_path.iter().map(|&operation| view.operations[operation].busy);
                RoutineView { critical_cycles: path.sum(), ..view }
            };
        ProgramView {
            lanes: self.resources.units.iter().map(LaneView::from).collect(),
            routines: self.entries.iter().map(view).collect(),
        }
    }
}
