//! The FAP's routines: the sections of a formula set, and around them those that do not depend on the coordinates.

use tauscope_arith::Curve;
use tauscope_base::Result;
use tauscope_program::Graph;
use tauscope_program::formula::{Interface, Source, Target, compile};
use tauscope_program::sets::{CompiledSet, FormulaSet, Method, Section, ladder, tnaf};

use crate::parameters::Parameters;
use crate::program::state::State;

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
        State::Idle | State::Wait | State::Join => unreachable!("no routine runs while the processor waits"),
    }
}

struct Compiler<'a> {
    set: &'a FormulaSet,
    compiled: &'a CompiledSet,
    curve: &'a Curve,
    max_shift: usize,
}

impl Compiler<'_> {
    /// The routine of one of the set's sections.
    fn section(&self, state: State, section: Section) -> CompiledRoutine {
        let (id, title) = names(state);
        let (formula, graph) = self.compiled.routines[&section].clone();
        CompiledRoutine { state, id, title, formula, graph }
    }

    /// A routine of the FAP's own.
    fn own(&self, state: State, formula: &str, interface: &Interface) -> Result<CompiledRoutine> {
        let (id, title) = names(state);
        let target = Target::Binary { degree: self.curve.degree(), squarings: self.max_shift };
        let graph = compile(formula, interface, target)?;
        Ok(CompiledRoutine { state, id, title, formula: formula.trim().into(), graph })
    }

    /// Puts two words on the RAM's ports, which drive `x_o` and `y_o`.
    fn output(&self, state: State, names: &str, words: [usize; 2]) -> Result<CompiledRoutine> {
        self.own(state, "", &Interface::default().reads(names, words).emits("output.0", names))
    }

    fn frobenius(&self) -> Result<CompiledRoutine> {
        let maps: String = self.set.base.iter().map(|name| format!("{name} = {name}^(2^d)\n")).collect();
        let formula = format!("# d Frobenius maps at once: in normal basis, three rotations.\n{maps}");
        let base = self.set.base.join(" ");
        let interface = Interface::default().reads(&base, tnaf::BASE).writes(&base, tnaf::BASE);
        self.own(State::Frobenius, &formula, &Interface { counter: Some("d"), ..interface })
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

    /// The addition tree's routines. They borrow the words that the loop no longer needs.
    fn merge(&self) -> Result<Vec<CompiledRoutine>> {
        let result = self.set.method().result();
        let borrowed = match self.set.method() {
            Method::Tnaf => [tnaf::BASE[0], tnaf::BASE[1], tnaf::BASE[2], tnaf::SUM + 2],
            Method::Ladder => [ladder::X, ladder::Y, ladder::Z1, ladder::Z2],
        };
        let a = if self.curve.a.is_zero() { Source::Zero } else { Source::One };
        // The other point comes in through the ports, and the two flags tell the controller which case it is.
        let compare = Interface::default().reads("x1 y1", result).with_point_ports();
        let compare = compare.writes("x2 y2 A B", borrowed).flags("A B", 0..);
        let join = Interface::default().reads("x2 y2 A B", borrowed).given("a", a).writes("x3 y3", result);
        let take = Interface::default().with_point_ports().writes("x3 y3", result);
        Ok(vec![
            self.own(State::Compare, include_str!("formulas/compare.formula"), &compare)?,
            self.own(State::Sum, include_str!("formulas/sum.formula"), &join)?,
            self.own(State::Twice, include_str!("formulas/twice.formula"), &join)?,
            self.own(State::Take, include_str!("formulas/take.formula"), &take)?,
            self.own(State::Keep, "", &Interface::default())?,
        ])
    }
}

impl Program {
    /// The routines of a set's method, with those of the addition tree if parts are merged. The first loads the point, and
    /// may check it too.
    pub fn new(set: &FormulaSet, curve: &Curve, parameters: Parameters) -> Result<Self> {
        let max_shift = parameters.max_shift();
        let compiled = CompiledSet::new(set, curve, max_shift, parameters.validate)?;
        let compiler = Compiler { set, compiled: &compiled, curve, max_shift };
        let mut routines = match set.method() {
            Method::Tnaf => compiler.tnaf()?,
            Method::Ladder => compiler.ladder()?,
        };
        if parameters.merges() {
            routines.extend(compiler.merge()?);
        }
        Ok(Self { homes: compiled.homes, routines })
    }
}
