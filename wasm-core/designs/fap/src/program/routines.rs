//! The FAP's routines: the sections of a formula set, and around them those that do not depend on the coordinates.

use tauscope_arith::Curve;
use tauscope_arith::tau::Ring;
use tauscope_arith::window::DigitSet;
use tauscope_base::{Problem, Result};
use tauscope_program::Graph;
use tauscope_program::formula::{Interface, Target, compile};
use tauscope_program::sets::{CompiledSet, FormulaSet, Method, Section, Wishes, ladder, tnaf};

use crate::parameters::Parameters;
use crate::program::state::State;
use crate::program::table::{self, Addresses, Plan};

/// A routine as a graph of operations, yet to be scheduled.
pub(crate) struct CompiledRoutine {
    /// The controller's state in which it runs.
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    pub formula: String,
    pub graph: Graph,
}

/// Every routine, compiled for a curve whose a is 0 or 1.
pub(crate) struct Program {
    /// The names of the words that outlive a routine, by address.
    pub homes: Vec<String>,
    /// In the order of the ROM.
    pub routines: Vec<CompiledRoutine>,
    /// With the τNAF, its digits and the making of their points.
    pub table: Option<Plan>,
}

/// The id and the title of a state's routine.
fn names(state: State) -> (&'static str, &'static str) {
    match state {
        State::Load => ("load", "Load"),
        State::Frobenius => ("frobenius", "Frobenius maps"),
        State::First => ("first", "First addition"),
        State::Add => ("add", "Mixed addition"),
        State::Double => ("double", "Doubling"),
        State::Affine => ("affine", "Back to affine"),
        State::Step => ("step", "Ladder step"),
        State::Recover => ("recover", "y-recovery"),
        State::Output => ("output", "Output"),
        State::Negated => ("negated", "Output of −P"),
        State::Compare => ("compare", "Take in a part"),
        State::Sum => ("sum", "Affine addition"),
        State::Twice => ("twice", "Affine doubling"),
        State::Take => ("take", "Copy a part"),
        State::Keep => ("keep", "Skip a part"),
        State::Invert => ("invert", "Back to affine"),
        State::Hold => ("hold", "Hand over Z"),
        State::Table => ("table", "Table of points"),
        State::Idle | State::Wait | State::Join => unreachable!("no routine runs while the processor waits"),
    }
}

/// The same where the parts stay projective, and so some routines are others.
fn projective_names(state: State) -> (&'static str, &'static str) {
    match state {
        State::Affine | State::Recover => ("project", "To λ-coordinates"),
        State::Compare => ("projective-compare", "Take in a part"),
        State::Sum => ("projective-sum", "Projective addition"),
        State::Twice => ("projective-twice", "Projective doubling"),
        State::Take => ("projective-take", "Copy a part"),
        _ => names(state),
    }
}

pub(super) struct Compiler<'a> {
    pub set: &'a FormulaSet,
    compiled: &'a CompiledSet,
    pub curve: &'a Curve,
    parameters: Parameters,
}

impl Compiler<'_> {
    fn names(&self, state: State) -> (&'static str, &'static str) {
        if self.parameters.merges_projectively() { projective_names(state) } else { names(state) }
    }

    /// The routine of one of the set's sections.
    fn section(&self, state: State, section: Section) -> CompiledRoutine {
        let (id, title) = self.names(state);
        let (formula, graph) = self.compiled.routines[&section].clone();
        CompiledRoutine { state, id, title, formula, graph }
    }

    /// A routine of the FAP's own.
    pub fn own(&self, state: State, formula: &str, interface: &Interface) -> Result<CompiledRoutine> {
        let (id, title) = self.names(state);
        let target = Target::Binary { degree: self.curve.degree(), squarings: self.parameters.max_shift() };
        let graph = compile(formula, interface, target)?;
        Ok(CompiledRoutine { state, id, title, formula: formula.trim().into(), graph })
    }

    /// Puts two words on the RAM's ports, which drive `x_o` and `y_o`.
    fn output(&self, state: State, names: &str, words: [usize; 2]) -> Result<CompiledRoutine> {
        self.own(state, "", &Interface::default().reads(names, words).emits("output.0", names))
    }

    /// Without a table, P moves up to each digit. With one, the sum moves down.
    fn frobenius(&self) -> Result<CompiledRoutine> {
        let (moved, registers, heading) = if self.parameters.has_table() {
            let registers = (tnaf::SUM..).take(self.set.coordinates.len()).collect();
            (&self.set.coordinates, registers, "a rotation of each coordinate")
        } else {
            (&self.set.base, tnaf::BASE.to_vec(), "three rotations")
        };
        let maps: String = moved.iter().map(|name| format!("{name} = {name}^(2^d)\n")).collect();
        let formula = format!("# d Frobenius maps at once: in normal basis, {heading}.\n{maps}");
        let names = moved.join(" ");
        let interface = Interface::default().reads(&names, registers.clone()).writes(&names, registers);
        self.own(State::Frobenius, &formula, &Interface { counter: Some("d"), ..interface })
    }

    /// It alone reaches every entry by its own address.
    fn table(&self, plan: &Plan) -> Result<CompiledRoutine> {
        let (formula, interface) = table::formula(plan, self.set, self.curve)?;
        self.own(State::Table, &formula, &interface).map_err(|problem| {
            let points = self.parameters.entries();
            let cause =
                format!("The table runs this set's [in] on each of {points} points. {}", problem.cause);
            Problem::new("width", cause, "Choose a smaller width, or a set whose [in] does not divide.")
        })
    }

    fn tnaf(&self) -> Result<Vec<CompiledRoutine>> {
        Ok(vec![
            self.section(State::Load, Section::In),
            self.frobenius()?,
            self.section(State::First, Section::First),
            self.section(State::Add, Section::Add),
            self.section(State::Double, Section::Double),
            self.section(State::Affine, Section::Out),
            self.output(State::Output, "x3 y3", Method::Tnaf.result())?,
        ])
    }

    fn ladder(&self) -> Result<Vec<CompiledRoutine>> {
        Ok(vec![
            self.section(State::Load, Section::In),
            self.section(State::Step, Section::Step),
            self.section(State::Recover, Section::Out),
            self.output(State::Output, "x3 y3", Method::Ladder.result())?,
            // If (k + 1)P is infinity, kP is −P = (x, x + y).
            self.output(State::Negated, "x s", [ladder::X, ladder::S])?,
        ])
    }
}

impl Program {
    /// The routines of a set's method, with those of the addition tree if parts are merged. The first loads the point, and
    /// may check it too.
    pub fn new(set: &FormulaSet, curve: &Curve, parameters: Parameters) -> Result<Self> {
        let wishes = Wishes {
            validates: parameters.validate,
            has_table: parameters.has_table(),
            stays_projective: parameters.merges_projectively(),
        };
        let compiled = CompiledSet::new(set, curve, parameters.max_shift(), wishes)?;
        let compiler = Compiler { set, compiled: &compiled, curve, parameters };
        let routines = match set.method() {
            Method::Tnaf => compiler.tnaf()?,
            Method::Ladder => compiler.ladder()?,
        };
        let ring = curve.frobenius_trace().map(|trace| Ring { trace, degree: curve.degree() });
        let ring = ring.filter(|_| set.method() == Method::Tnaf);
        let table = ring.map(|ring| Plan::new(curve, DigitSet::new(ring, parameters.width)));
        let mut program = Self { homes: compiled.homes.clone(), routines, table: table.clone() };

        if parameters.merges_projectively() {
            program.routines.extend(compiler.projective_merge(&mut program.homes)?);
        } else if parameters.merges() {
            program.routines.extend(compiler.affine_merge()?);
        }
        if let Some(plan) = table.filter(|_| parameters.has_table()) {
            let addresses = Addresses { entries: parameters.entries() };
            program.make_room(addresses, set);
            program.routines.insert(1, compiler.table(&plan)?);
        }
        Ok(program)
    }

    /// Moves the registers of every routine out of the table's way.
    fn make_room(&mut self, addresses: Addresses, set: &FormulaSet) {
        for value in self.routines.iter_mut().flat_map(|routine| &mut routine.graph.values) {
            value.home = value.home.map(|register| addresses.relocated(register));
        }
        let mut words = vec![String::new(); addresses.words()];
        for entry in 0..addresses.entries {
            for (address, name) in addresses.of(entry).into_iter().zip(table::entry_names(set, entry)) {
                words[address] = name;
            }
        }
        self.homes.splice(..tnaf::SUM, words);
    }
}
