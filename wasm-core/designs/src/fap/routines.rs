//! The FAP's routines: each one's formula, and the RAM words through which it meets the others.

use tauscope_arith::{Bits, Curve, Position, Problem, Result};
use tauscope_program::Graph;
use tauscope_program::formula::{Interface, Source, Target, compile};

use super::control::State;
use super::microcode::source;
use super::plan::MAX_SHIFT;
use super::set::{Section, Set};

/// How kP is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Frobenius maps and mixed additions over the τNAF.
    Tnaf,
    /// The Montgomery ladder over the bits.
    Ladder,
}

impl Method {
    /// Its name in projects.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Tnaf => "tnaf",
            Self::Ladder => "ladder",
        }
    }

    /// How many of the first RAM words the decoder exchanges in pairs.
    pub(super) fn swap_words(self) -> usize {
        match self {
            Self::Tnaf => 2,
            Self::Ladder => 4,
        }
    }

    /// The words that hold an affine result.
    pub(super) fn result(self) -> [usize; 2] {
        match self {
            Self::Tnaf => [SUM, SUM + 1],
            Self::Ladder => [X1, X2],
        }
    }
}

/// With the τNAF: the words of the base point as it is declared, and the first word of the sum.
const BASE: [usize; 3] = [2, 0, 1];
const SUM: usize = 3;
/// With the ladder: the words of its two points, and of x, y, x + y and √b.
const X1: usize = 0;
const X2: usize = 1;
const Z1: usize = 2;
const Z2: usize = 3;
const POINT: [usize; 4] = [4, 5, 6, 7];

/// A compiled routine.
pub(super) struct Spec {
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    pub formula: String,
    pub graph: Graph,
}

/// A formula set, compiled for a curve whose a is 0 or 1.
pub(super) struct Program {
    /// The names of the words that outlive a routine, by address.
    pub homes: Vec<String>,
    pub specs: Vec<Spec>,
    target: Target,
}

/// A routine's text and names, as they are put together.
#[derive(Default)]
struct Draft {
    before: String,
    section: Section,
    after: String,
    interface: Interface,
}

impl Draft {
    fn fixed(text: &str) -> Self {
        Self { before: text.into(), ..Self::default() }
    }

    fn of(set: &Set, name: &str) -> Self {
        let section = set.sections[name].clone();
        Self {
            interface: Interface { flags: section.zero.clone(), ..Interface::default() },
            section,
            ..Self::default()
        }
    }

    fn given(mut self, names: &str, source: Source) -> Self {
        self.interface.inputs.extend(names.split(' ').map(|name| (name.into(), source)));
        self
    }

    fn reads(self, names: &str, homes: impl IntoIterator<Item = usize>) -> Self {
        names
            .split(' ')
            .zip(homes)
            .fold(self, |draft, (name, home)| draft.given(name, Source::Register(home)))
    }

    fn writes(mut self, names: &str, homes: impl IntoIterator<Item = usize>) -> Self {
        self.interface.outputs.extend(names.split(' ').map(String::from).zip(homes));
        self
    }

    fn ports(self) -> Self {
        self.given("x_i", Source::Port(source::X)).given("y_i", Source::Port(source::Y))
    }

    fn with(mut self, change: impl FnOnce(&mut Interface)) -> Self {
        change(&mut self.interface);
        self
    }

    /// The same with more lines after it, which set the flags, if `wanted`.
    fn flagged(mut self, wanted: bool, lines: &str, flags: &str) -> Self {
        if wanted {
            self.after.push_str(lines);
            self.interface.flags = flags.split(' ').map(String::from).collect();
        }
        self
    }

    /// The same, but clearing the flags if the set has nothing to raise them.
    fn clearing(self, set: &Set) -> Self {
        self.flagged(
            !set.detects(),
            "# The set names no zeros, so the flags are cleared.\nflag_A = 1\nflag_B = 1\n",
            "flag_A flag_B",
        )
    }
}

fn numbered(coordinates: &[String], point: usize) -> String {
    coordinates.iter().map(|name| format!("{name}{point}")).collect::<Vec<_>>().join(" ")
}

impl Program {
    /// The method's routines, with those of the addition tree if it `merges`. The first loads the point, and if it
    /// `validates` checks it too.
    pub fn new(method: Method, set: &Set, curve: &Curve, merges: bool, validates: bool) -> Result<Self> {
        let target =
            Target { degree: curve.degree(), squarings: MAX_SHIFT, zero: source::ZERO, one: source::ONE };
        let mut program = Self { homes: Vec::new(), specs: Vec::new(), target };
        let a = if curve.a.is_zero() { Source::Zero } else { Source::One };
        match method {
            Method::Tnaf => program.tnaf(set, a, validates)?,
            Method::Ladder => program.ladder(set, a, curve.b == Bits::ONE, validates)?,
        }
        if merges {
            program.merge(method, a)?;
        }
        Ok(program)
    }

    /// The graph of the routine that a state runs.
    pub fn graph(&self, state: State) -> &Graph {
        &self.specs.iter().find(|spec| spec.state == state).expect("the method has this state").graph
    }

    fn add(&mut self, state: State, [id, title]: [&'static str; 2], draft: Draft) -> Result<()> {
        let Draft { before, section, after, interface } = draft;
        let formula = format!("{before}{}\n{after}", section.text.trim_end());
        let place = |problem: Problem| match problem.position {
            Some(at) => problem.at(Position {
                line: (at.line + section.offset).saturating_sub(before.lines().count()),
                ..at
            }),
            None => problem.at(Position { line: section.offset.max(1), column: 1 }),
        };
        let graph = compile(&formula, &interface, self.target).map_err(place)?;
        self.specs.push(Spec { state, id, title, formula: formula.trim().into(), graph });
        Ok(())
    }

    fn output(
        &mut self,
        state: State,
        names: [&'static str; 2],
        values: &str,
        homes: [usize; 2],
    ) -> Result<()> {
        let emits = values.split(' ').map(String::from).collect();
        self.add(
            state,
            names,
            Draft::default().reads(values, homes).with(|interface| interface.emits = emits),
        )
    }

    fn tnaf(&mut self, set: &Set, a: Source, validates: bool) -> Result<()> {
        let (base, coordinates) = (set.base.join(" "), &set.coordinates);
        self.homes = [1, 2, 0].iter().map(|&index| &set.base[index]).chain(coordinates).cloned().collect();
        // The addition tree borrows a third word of the sum.
        self.homes.resize(self.homes.len().max(SUM + 3), "spare".into());

        let of = |name| Draft::of(set, name).given("a a2", a).given("b a6 sqrta6 roota6", Source::One);
        // The Explicit-Formulas Database calls the base point (X2 : Y2 : Z2), with Z2 = 1.
        let with_base = |name| {
            let draft = of(name).reads(&base, BASE).reads(&numbered(&coordinates[..2], 2), BASE);
            draft.given("Z2 ZZ2", Source::One).writes(&numbered(coordinates, 3), SUM..)
        };
        let load = of("in").ports().given("x", Source::Port(source::X)).given("y", Source::Port(source::Y));
        let load =
            load.writes(&base, BASE).flagged(validates, include_str!("formulas/validate_tnaf.txt"), "A");
        self.add(State::Load, ["load", "Load"], load)?;

        let maps: String = set.base.iter().map(|name| format!("{name} = {name}^(2^d)\n")).collect();
        let maps =
            Draft::fixed(&format!("# d Frobenius maps at once: in normal basis, three rotations.\n{maps}"));
        let maps =
            maps.reads(&base, BASE).writes(&base, BASE).with(|interface| interface.counter = Some("d"));
        self.add(State::Frobenius, ["frobenius", "Frobenius maps"], maps)?;

        self.add(State::First, ["first", "First addition"], with_base("first").clearing(set))?;
        let add = with_base("add")
            .reads(&numbered(coordinates, 1), SUM..)
            .with(|interface| interface.repeats = true);
        self.add(State::Add, ["add", "Mixed addition"], add)?;
        self.add(State::Double, ["double", "Doubling"], with_base("double"))?;
        let result = Method::Tnaf.result();
        let out = of("out").reads(&numbered(coordinates, 1), SUM..).writes("x3 y3", result);
        self.add(State::Affine, ["affine", "Back to affine"], out)?;
        self.output(State::Output, ["output", "Output"], "x3 y3", result)
    }

    fn ladder(&mut self, set: &Set, a: Source, unit_b: bool, validates: bool) -> Result<()> {
        let point = |number| numbered(&set.coordinates, number);
        let pairs = set.coordinates.iter().flat_map(|name| [format!("{name}1"), format!("{name}2")]);
        self.homes = pairs.chain(["x", "y", "s", "c"].map(String::from)).collect();

        // Powers of b have words of their own only where a formula uses them.
        let mut load =
            Draft { before: include_str!("formulas/load_ladder.txt").into(), ..Draft::of(set, "in") };
        let mut constants = vec![("c sqrta6", POINT[3])];
        let root = format!("c^(2^{})", self.target.degree - 1);
        for (names, value) in [("b a6", "c^2"), ("roota6", &root)] {
            let used =
                names.split(' ').any(|name| set.sections.values().any(|section| section.mentions(name)));
            if used && !unit_b {
                let name = names.split(' ').next().unwrap_or(names);
                load.before.push_str(&format!("{name} = {value}\n"));
                load = load.writes(name, [self.homes.len()]);
                constants.push((names, self.homes.len()));
                self.homes.push(name.into());
            }
        }
        let of = |name| {
            let draft = Draft::of(set, name).reads("x y s", POINT).given("a a2", a);
            if unit_b {
                return draft.given("c b a6 sqrta6 roota6", Source::One);
            }
            constants.iter().fold(draft, |draft, &(names, home)| draft.given(names, Source::Register(home)))
        };

        let both = format!("{} {}", point(1), point(2));
        let load = load.ports().given("root_b", Source::Port(source::ROOT_B)).given("a a2", a);
        let load = load.writes("x y s c", POINT).writes(&both, [X1, Z1, X2, Z2]);
        self.add(
            State::Load,
            ["load", "Load"],
            load.flagged(validates, include_str!("formulas/validate_ladder.txt"), "A"),
        )?;

        // The Explicit-Formulas Database numbers the points from the difference, and so has a point 5.
        let step = if set.sections["step"].mentions(&format!("{}5", set.coordinates[0])) {
            let step = of("step")
                .reads(&point(1), [POINT[0]])
                .given(&numbered(&set.coordinates[1..], 1), Source::One);
            let step = step.reads(&point(2), [X1, Z1]).reads(&point(3), [X2, Z2]);
            step.writes(&point(5), [X2, Z2])
        } else {
            of("step").reads(&both, [X1, Z1, X2, Z2]).writes(&point(3), [X2, Z2])
        };
        let step = step.writes(&point(4), [X1, Z1]).with(|interface| interface.repeats = true);
        self.add(State::Step, ["step", "Ladder step"], step)?;

        let result = Method::Ladder.result();
        let out = of("out").reads(&both, [X1, Z1, X2, Z2]).writes("x3 y3", result).clearing(set);
        self.add(State::Recover, ["recover", "y-recovery"], out)?;
        self.output(State::Output, ["output", "Output"], "x3 y3", result)?;
        self.output(State::Negated, ["negated", "Output of −P"], "x s", [POINT[0], POINT[2]])
    }

    /// The addition tree's routines. They borrow the homes that the loop no longer needs.
    fn merge(&mut self, method: Method, a: Source) -> Result<()> {
        let result = method.result();
        let taken = match method {
            Method::Tnaf => [BASE[0], BASE[1], BASE[2], SUM + 2],
            Method::Ladder => [POINT[0], POINT[1], Z1, Z2],
        };
        let compare = Draft::fixed(include_str!("formulas/compare.txt")).reads("x1 y1", result).ports();
        self.add(
            State::Compare,
            ["compare", "Take in a part"],
            compare.writes("x2 y2 A B", taken).flagged(true, "", "A B"),
        )?;
        let join = |text| Draft::fixed(text).reads("x2 y2 A B", taken).given("a", a).writes("x3 y3", result);
        self.add(State::Sum, ["sum", "Affine addition"], join(include_str!("formulas/sum.txt")))?;
        self.add(State::Twice, ["twice", "Affine doubling"], join(include_str!("formulas/twice.txt")))?;
        let take = Draft::fixed(include_str!("formulas/take.txt")).ports().writes("x3 y3", result);
        self.add(State::Take, ["take", "Copy a part"], take)?;
        self.add(State::Keep, ["keep", "Skip a part"], Draft::default())
    }
}
