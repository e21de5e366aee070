//! The field operations of each point operation (Fig. 11 of the paper), compiled from formulas.
//!
//! They run in the order in which they are written, and each name has the word of the memory that the paper gives it.

use tauscope_kit::codes;
use tauscope_kit::layout::Layout;
use tauscope_program::formula::{Emission, Interface, Target, compile};
use tauscope_program::{Graph, Kind, Operation};

codes! {
    /// The values of `routine_q`, which are the upper part of an address of `rsd_routines`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Routine in 3 bits {
        #[default]
        Load = 0,
        Copy = 1,
        Add = 2,
        BalancedAdd = 3,
        Double = 4,
        Equal = 5,
        Output = 6,
    }
}

codes! {
    /// The codes of a step's `operation`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Code in 3 bits {
        Copy = 0,
        Add = 1,
        Subtract = 2,
        Multiply = 3,
        Divide = 4,
        Output = 5,
    }
}

/// A field operation. An address from 8 on is a port on bus a, and a constant of the curve on bus b.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub code: Code,
    pub to: usize,
    pub a: usize,
    pub b: usize,
    /// The name of its result.
    pub name: String,
    pub text: String,
}

/// A word of `rsd_routines`.
pub(crate) struct StepWord {
    pub last: bool,
    pub step: Step,
}

impl StepWord {
    pub fn layout() -> Layout<Self> {
        Layout::<Self>::new("word")
            .flag("last", "the routine ends with it", |word| word.last)
            .nest(&Step::layout(), |word| &word.step)
    }
}

/// The words that hold Q and P.
pub(crate) const HOMES: [&str; 4] = ["x1", "y1", "x2", "y2"];
/// Those that hold the two y.
pub(crate) const Y_OF_Q: usize = 1;
pub(crate) const Y_OF_P: usize = 3;

/// The width of an address of the memory.
const ADDRESS_BITS: usize = 3;
/// The first address that is no word of the memory.
pub(crate) const OUTSIDE: usize = 1 << ADDRESS_BITS;
/// The width of a step's index within its routine.
pub(crate) const STEP_INDEX_BITS: usize = 4;

/// Each routine's id and title, in the order of [`Routine`].
pub(crate) const NAMES: [(&str, &str); 7] = [
    ("load", "Load"),
    ("copy", "Copy"),
    ("add", "Addition"),
    ("balanced", "Balanced addition"),
    ("double", "Doubling"),
    ("equal", "Test for equal points"),
    ("output", "Output"),
];

/// What every routine can read. The ports and the constants share two addresses, on different buses, so here the
/// constants get numbers of their own.
fn inputs() -> Interface {
    Interface::default().reads(&HOMES.join(" "), 0..).reads("x y a b", OUTSIDE..)
}

fn load(validate: bool) -> (String, Interface) {
    let interface = inputs().writes("x2 y2", [2, 3]);
    let formula = "x2 = x\ny2 = y\n";
    if !validate {
        return (formula.into(), interface);
    }
    let interface = interface.writes("A B C D E F test", [4, 4, 4, 4, 5, 5, 4]);
    (formula.to_owned() + include_str!("formulas/validate.formula"), interface)
}

/// The converter gives out one coordinate at a time.
fn output() -> Interface {
    let emission = |port: &str, name: &str| Emission {
        id: port.into(),
        text: format!("{port} = {name}"),
        names: vec![name.into()],
    };
    Interface { emissions: vec![emission("x", "x1"), emission("y", "y1")], ..inputs() }
}

/// The graph of each routine, in the order of [`Routine`].
pub(crate) fn graphs(validate: bool) -> Vec<Graph> {
    // All three sums and doublings end alike, so that the balanced addition can have the doubling's operations.
    let sum = || inputs().writes("dy dx λ S x3 T U y3", [6, 7, 7, 6, 0, 6, 6, 1]);
    let (load_formula, load_interface) = load(validate);
    let definitions = [
        (load_formula.as_str(), load_interface),
        ("x1 = x2\ny1 = y2", inputs().writes("x1 y1", [0, 1])),
        (include_str!("formulas/add.formula"), sum().writes("D", [4])),
        (include_str!("formulas/balanced.formula"), sum().writes("D E dummy", [4, 5, 6])),
        (include_str!("formulas/double.formula"), sum().writes("D E F", [4, 5, 6]).repeating()),
        // The addition has found dx = 0. If dy is 0 too, the points are equal.
        ("test = dy/dy", inputs().reads("dy", [6]).writes("test", [7])),
        ("", output()),
    ];
    let graph = |(formula, interface): &(&str, Interface)| {
        compile(formula, interface, Target::Prime).expect("the built-in formulas compile")
    };
    definitions.iter().map(graph).collect()
}

impl Step {
    pub fn layout() -> Layout<Self> {
        Layout::<Self>::new("step")
            .coded("operation", &Code::codes(), "what is done", |step| step.code as usize)
            .number("to", ADDRESS_BITS, "the word that takes its result", |step| step.to)
            .number("from_a", ADDRESS_BITS + 1, "a word for bus a; above the memory, x or y", |step| step.a)
            .number("from_b", ADDRESS_BITS + 1, "a word for bus b; above the memory, a or b", |step| step.b)
    }

    fn new(graph: &Graph, operation: &Operation) -> Self {
        let code = match operation.kind {
            Kind::Copy => Code::Copy,
            Kind::Add => Code::Add,
            Kind::Subtract => Code::Subtract,
            Kind::Multiply => Code::Multiply,
            Kind::Divide => Code::Divide,
            Kind::Emit => Code::Output,
            Kind::Square(_) | Kind::Load(_) => unreachable!("the formulas have no powers and no integers"),
        };
        let address = |value: Option<&usize>| {
            let Some(&value) = value else { return 0 };
            let home = graph.values[value].home.expect("every name has its word");
            if home < OUTSIDE { home } else { OUTSIDE + home % 2 }
        };
        Self {
            code,
            to: address(operation.results.first()),
            a: address(operation.operands.first()),
            b: address(operation.operands.get(1)),
            name: operation.id.clone(),
            text: operation.text.clone(),
        }
    }

    /// The addresses that it reads.
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        let operands = if matches!(self.code, Code::Copy | Code::Output) { 1 } else { 2 };
        [self.a, self.b].into_iter().take(operands)
    }
}

/// The steps of each routine, in the order of [`Routine`].
pub(crate) fn routines(validate: bool) -> Vec<Vec<Step>> {
    let steps =
        |graph: &Graph| graph.operations.iter().map(|operation| Step::new(graph, operation)).collect();
    graphs(validate).iter().map(steps).collect()
}

pub(crate) fn title(routine: usize) -> &'static str {
    NAMES[routine].1
}
