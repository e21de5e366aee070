//! From a formula set to the graph of each routine.
//!
//! The ROM serves every curve that can be loaded. So no constant is worked out ahead: a and b are words of the storage.

use tauscope_base::{Problem, Result};
use tauscope_program::formula::{Interface, Source, Target, compile, lower};
use tauscope_program::sets::{Family, FormulaSet, Section};
use tauscope_program::{Dependency, Edge, Graph, Kind, Port};

use crate::program::division::{ROOT, use_inverse};
use crate::program::homes::{A, BASE, FLAG_A, FLAG_B, Homes, POWER, SQUARED, X, Y};
use crate::program::state::State;

/// The kind of set that the core runs. On a Koblitz curve, Frobenius maps take the place of its doublings.
pub(crate) const FAMILY: Family = Family::BinaryDoubleAndAdd;

/// No m is known, so no number of squarings is taken for the identity.
const TARGET: Target = Target::Binary { degree: usize::MAX, squarings: 1 };

/// A routine before it is scheduled.
pub(crate) struct Definition {
    /// The controller's state in which it runs.
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    pub formula: String,
    pub graph: Graph,
}

/// All routines of one formula set.
pub(crate) struct Routines {
    pub homes: Homes,
    /// The word that the controller inverts.
    pub inverted: usize,
    /// In the order of the ROM.
    pub definitions: Vec<Definition>,
}

/// A formula's text and its graph.
type Compiled = (String, Graph);

/// Refuses a graph that loads the constant 0. Other than a, b and 1, the converter takes in none.
fn without_zero(graph: Graph) -> Result<Graph> {
    if graph.operations.iter().any(|operation| operation.kind == Kind::Load(Port::Zero)) {
        let cause = "It stores a 0, at least where Z1 = 1, and the core has no such constant.";
        return Err(Problem::new("formula", cause, "Leave that value out."));
    }
    Ok(graph)
}

fn compiled(formula: &str, interface: &Interface) -> Result<Compiled> {
    Ok((formula.into(), without_zero(compile(formula, interface, TARGET)?)?))
}

/// A text with each of some whole names replaced by its partner.
fn renamed(text: &str, old: &[String], new: &[String]) -> String {
    let ends_name = |c: char| !c.is_alphanumeric() && c != '_';
    let rename = |piece: &str| {
        let name = piece.trim_end_matches(ends_name);
        let partner = old.iter().position(|other| other == name).map_or(name, |index| &new[index]);
        format!("{partner}{}", &piece[name.len()..])
    };
    text.split_inclusive(ends_name).map(rename).collect()
}

/// The multiplier takes the polynomial as that is converted. No product may come before, though none reads it.
fn hold_products_for_polynomial(graph: &mut Graph) {
    for to in 0..graph.operations.len() {
        if matches!(graph.operations[to].kind, Kind::Multiply | Kind::Square(_)) {
            let condition = Some("for the multiplier to have the polynomial");
            graph.share(Edge {
                from: 0,
                to,
                kind: Dependency::Data,
                distance: 0,
                result: 0,
                operand: 0,
                condition,
            });
        }
    }
}

struct Compiler<'a> {
    set: &'a FormulaSet,
    homes: Homes,
}

impl Compiler<'_> {
    /// The names of a numbered point's coordinates: `X1 Y1 Z1`.
    fn point(&self, number: usize) -> Vec<String> {
        self.set.coordinates.iter().map(|name| format!("{name}{number}")).collect()
    }

    /// Whether some sections are those of the built-in set, for which there are shorter formulas of their own.
    fn is_standard(&self, sections: &[Section]) -> bool {
        let standard = FormulaSet::default_of(FAMILY);
        let is_same = |&section: &Section| self.set.assignments(section) == standard.assignments(section);
        self.set.base == standard.base
            && self.set.coordinates == standard.coordinates
            && sections.iter().all(is_same)
    }

    fn reading_sum(&self, interface: Interface) -> Interface {
        interface.reads(&self.point(1).join(" "), self.homes.sum.clone())
    }

    /// What every point operation has: it may read a and b, and it writes Q.
    fn writing_sum(&self) -> Interface {
        self.homes.constants().writes(&self.point(3).join(" "), self.homes.sum.clone())
    }

    /// The same with the base point. The Explicit-Formulas Database calls that (X2 : Y2 : Z2), with Z2 = 1.
    fn on_base(&self) -> Interface {
        let own_names = self.writing_sum().reads(&self.set.base.join(" "), BASE);
        own_names.reads(&self.point(2)[..2].join(" "), BASE).given("Z2 ZZ2", Source::One)
    }

    /// A section whose zeros set `flags`. Beside it, which of the `invertible` names it divides by.
    fn section(
        &self,
        section: Section,
        interface: Interface,
        flags: &[usize],
        invertible: &[String],
    ) -> Result<(Compiled, Option<usize>)> {
        let mut formula = self.set.formula(section, interface)?;
        let inverted = use_inverse(&mut formula, invertible)?;
        let interface = formula.interface.clone().flags(&formula.zeros.join(" "), flags.iter().copied());
        let lowered = lower(&formula.assignments, &interface, TARGET).and_then(without_zero);
        let graph = lowered.map_err(|problem| formula.locate(problem))?;
        Ok(((formula.text, graph), inverted))
    }

    /// The same for a section that cannot divide.
    fn plain(&self, section: Section, interface: Interface, flags: &[usize]) -> Result<Compiled> {
        Ok(self.section(section, interface, flags, &[])?.0)
    }

    /// Taking in the point and the curve. The polynomial passes the word of X on its way to the multiplier.
    fn load(&self) -> Result<Compiled> {
        let of_section = Interface::default()
            .given("x_i x", Source::Port(Port::X))
            .given("y_i y", Source::Port(Port::Y))
            .given("a_i a a2", Source::Port(Port::A))
            .given("b_i b a6", Source::Port(Port::B))
            .writes(&self.set.base.join(" "), BASE);
        // By itself first, so that a problem has its place in the set's text.
        let (section, _) = self.plain(Section::In, of_section.clone(), &[])?;
        let interface = of_section
            .given("f_i", Source::Port(Port::Modulus))
            .writes("f a", [X, A])
            .writes("b", self.homes.b)
            .flags("A", [FLAG_A]);
        let formula = if self.is_standard(&[Section::In]) && self.homes.b.is_none() {
            include_str!("formulas/load.formula").into()
        } else {
            let constants = if self.homes.b.is_some() { "a = a_i\nb = b_i" } else { "a = a_i" };
            let check =
                "# A is 0 if the point is on the curve.\nA = x_i*y_i + y_i^2 + x_i^2*(x_i + a_i) + b_i";
            format!("f = f_i\n{section}\n{constants}\n{check}")
        };
        let (formula, mut graph) = compiled(&formula, &interface)?;
        hold_products_for_polynomial(&mut graph);
        Ok((formula, graph))
    }

    /// Squaring is an automorphism of the field, so it maps any coordinates alike.
    fn frobenius(&self) -> Result<Compiled> {
        let lines: Vec<String> =
            self.set.coordinates.iter().map(|name| format!("{name}3 = {name}1^2")).collect();
        compiled(&lines.join("\n"), &self.reading_sum(self.writing_sum()).repeating())
    }

    /// Where Q equals P, the addition has spoilt Q. So this starts from P anew, and doubles it.
    fn twice(&self) -> Result<Compiled> {
        let doubling = self.set.formula(Section::Double, Interface::default())?;
        let interface = self.on_base().flags(&doubling.zeros.join(" "), [FLAG_B]);
        if self.is_standard(&[Section::In, Section::First, Section::Double]) && doubling.zeros == ["Z3"] {
            return compiled(include_str!("formulas/twice.formula"), &interface);
        }
        let first = renamed(&self.set.assignments(Section::First), &self.point(3), &self.point(1));
        compiled(&format!("{first}\n{}", doubling.text), &interface)
    }

    /// The way back to affine coordinates, and the word whose inverse that needs.
    fn affine(&self) -> Result<(Compiled, usize)> {
        // A value goes by the first of its names, and the others are those that the section reads.
        let names = self.homes.constants().given("B", Source::Register(POWER));
        let names = names.reads(&self.set.coordinates.join(" "), self.homes.sum.clone());
        let mut interface = self.reading_sum(names).writes("x3 y3", [X, Y]);
        interface.inputs.push((ROOT.into(), Source::Register(POWER)));
        let ((section, graph), inverted) = self.section(Section::Out, interface, &[], &self.point(1))?;
        let formula = format!("# The inversion has left B, whose square is the inverse.\n{section}");
        Ok(((formula, graph), self.homes.sum[inverted.unwrap_or(0)]))
    }
}

/// The steps of an Itoh–Tsujii inversion of the word `z`. The controller strings them together by the bits of m − 1.
fn inversion(z: usize) -> Result<[Compiled; 4]> {
    let start = Interface::default().reads("Z", [z]).writes("T B", [SQUARED, POWER]);
    let powers = Interface::default().reads("T B Z", [SQUARED, POWER, z]);
    let squaring = powers.clone().writes("T", [SQUARED]);
    let product = powers.writes("T B", [SQUARED, POWER]);
    Ok([
        compiled("# B is Z^(2^k - 1), from k = 1 on.\nB = Z\nT = Z", &start)?,
        compiled("T = T^2", &squaring)?,
        compiled("B = T*B\nT = B", &product)?,
        compiled("B = T^2*Z\nT = B", &product)?,
    ])
}

/// Whether a section that runs after the start reads the curve's b.
fn needs_b(set: &FormulaSet) -> Result<bool> {
    for section in [Section::First, Section::Add, Section::Double, Section::Out] {
        let formula = set.formula(section, Interface::default())?;
        let mut names = formula.assignments.iter().flat_map(|line| line.value.names());
        if names.any(|name| name == "b" || name == "a6") {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Routines {
    pub fn new(set: &FormulaSet) -> Result<Self> {
        let compiler = Compiler { set, homes: Homes::new(set, needs_b(set)?) };
        let on_sum = |interface| compiler.reading_sum(interface).repeating();
        let load = compiler.load()?;
        let add = compiler.plain(Section::Add, on_sum(compiler.on_base()), &[FLAG_A, FLAG_B])?;
        let first = compiler.plain(Section::First, compiler.on_base(), &[])?;
        let double = compiler.plain(Section::Double, on_sum(compiler.writing_sum()), &[FLAG_B])?;
        let (affine, inverted) = compiler.affine()?;
        let [invert, square, times, plus] = inversion(inverted)?;
        // The converter gives out one coordinate at a time.
        let output = Interface::default().reads("x3 y3", [X, Y]).emits("x3", "x3").emits("y3", "y3");

        let define = |state, id, title, (formula, graph)| Definition { state, id, title, formula, graph };
        let definitions = vec![
            define(State::Load, "load", "Load", load),
            define(State::Skip, "skip", "Q is infinity", Compiled::default()),
            define(State::Double, "double", "Doubling", double),
            define(State::Frobenius, "frobenius", "Frobenius map", compiler.frobenius()?),
            define(State::First, "first", "First addition", first),
            define(State::Add, "add", "Mixed addition", add),
            define(State::Twice, "twice", "Doubling of P", compiler.twice()?),
            define(State::Invert, "invert", "Inversion: start", invert),
            define(State::Square, "square", "Inversion: square", square),
            define(State::Times, "times", "Inversion: double k", times),
            define(State::Plus, "plus", "Inversion: add 1 to k", plus),
            define(State::Affine, "affine", "Back to affine", affine),
            define(State::Output, "output", "Output", compiled("", &output)?),
        ];
        Ok(Self { homes: compiler.homes, inverted, definitions })
    }

    /// The routine that a state runs.
    pub fn of(&self, state: State) -> &Definition {
        let found = self.definitions.iter().find(|definition| definition.state == state);
        found.expect("it is asked only for states that run a routine")
    }
}
