//! The FAP's routines: each one's formula, and the RAM words through which it meets the others.

use tauscope_arith::{Bits, Curve};
use tauscope_program::formula::{Interface, Source};

use super::control::State;
use super::microcode::source;

/// How kP is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Frobenius maps and mixed additions over the τNAF.
    Tnaf,
    /// The Montgomery ladder over the bits.
    Ladder,
}

/// A routine before it is compiled.
pub(super) struct Spec {
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    pub formula: &'static str,
    pub interface: Interface,
}

impl Method {
    /// The words that outlive a routine, by address.
    pub(super) fn homes(self) -> &'static [&'static str] {
        match self {
            Self::Tnaf => &["y2", "s2", "x2", "X", "Y", "Z"],
            Self::Ladder => &["X1", "X2", "Z1", "Z2", "x", "y", "s", "c"],
        }
    }

    /// How many of them the decoder exchanges in pairs.
    pub(super) fn swap_words(self) -> usize {
        match self {
            Self::Tnaf => 2,
            Self::Ladder => 4,
        }
    }

    /// A routine whose `reads` and `writes` are written `name` or `name:home`.
    fn spec(self, state: State, names: [&'static str; 3], reads: &'static str, writes: &'static str) -> Spec {
        let bind = |binding: &'static str| {
            let (name, home) = binding.split_once(':').unwrap_or((binding, binding));
            (name, self.homes().iter().position(|&word| word == home).expect("a routine names only homes"))
        };
        let inputs =
            reads.split_whitespace().map(bind).map(|(name, home)| (name, Source::Register(home))).collect();
        let outputs = writes.split_whitespace().map(bind).collect();
        let [id, title, formula] = names;
        Spec { state, id, title, formula, interface: Interface { inputs, outputs, ..Interface::default() } }
    }

    /// The method's routines on a curve whose a is 0 or 1, with those of the addition tree if it `merges`.
    /// The first loads the point, and if it `validates` checks it too.
    pub(super) fn routines(self, curve: &Curve, merges: bool, validates: bool) -> Vec<Spec> {
        let a = if curve.a.is_zero() { Source::Zero } else { Source::One };
        let mut own = match self {
            Self::Tnaf => tnaf(a),
            Self::Ladder => ladder(curve.b == Bits::ONE),
        };
        if validates {
            own[0].formula = match self {
                Self::Tnaf => concat!(
                    include_str!("formulas/load_tnaf.txt"),
                    include_str!("formulas/validate_tnaf.txt")
                ),
                Self::Ladder => concat!(
                    include_str!("formulas/load_ladder.txt"),
                    include_str!("formulas/validate_ladder.txt")
                ),
            };
            own[0].interface.inputs.push(("a", a));
            own[0].interface.flags = vec!["A"];
        }
        own.into_iter().chain(merges.then(|| merge(self, a)).into_iter().flatten()).collect()
    }
}

impl Spec {
    fn with(mut self, change: impl FnOnce(&mut Interface)) -> Self {
        change(&mut self.interface);
        self
    }
}

const PORTS: [(&str, Source); 2] = [("x_i", Source::Port(source::X)), ("y_i", Source::Port(source::Y))];

fn tnaf(a: Source) -> Vec<Spec> {
    const BASE: &str = "x2 y2 s2";
    const SUM: &str = "X3:X Y3:Y Z3:Z";
    let spec = |state, names, reads, writes| Method::Tnaf.spec(state, names, reads, writes);
    vec![
        spec(State::Load, ["load", "Load", include_str!("formulas/load_tnaf.txt")], "", BASE)
            .with(|interface| interface.inputs.extend(PORTS)),
        spec(
            State::Frobenius,
            ["frobenius", "Frobenius maps", include_str!("formulas/frobenius.txt")],
            BASE,
            BASE,
        )
        .with(|interface| interface.counter = Some("d")),
        spec(State::First, ["first", "First addition", include_str!("formulas/first.txt")], BASE, SUM),
        spec(
            State::Add,
            ["add", "Mixed addition", include_str!("formulas/add.txt")],
            "X1:X Y1:Y Z1:Z x2 y2 s2",
            SUM,
        )
        .with(|interface| {
            interface.inputs.push(("a", a));
            (interface.flags, interface.repeats) = (vec!["A", "B"], true);
        }),
        spec(State::Double, ["double", "Doubling", include_str!("formulas/double.txt")], BASE, SUM)
            .with(|interface| interface.inputs.push(("a", a))),
        spec(
            State::Affine,
            ["affine", "Back to affine", include_str!("formulas/affine.txt")],
            "X1:X Y1:Y Z1:Z",
            "x3:X y3:Y",
        ),
        spec(State::Output, ["output", "Output", ""], "x3:X y3:Y", "")
            .with(|interface| interface.emits = vec!["x3", "y3"]),
    ]
}

fn ladder(unit_b: bool) -> Vec<Spec> {
    let spec = |state, names, reads, writes| Method::Ladder.spec(state, names, reads, writes);
    let step_reads = if unit_b { "X1 Z1 X2 Z2 x" } else { "X1 Z1 X2 Z2 x c" };
    vec![
        spec(
            State::Load,
            ["load", "Load", include_str!("formulas/load_ladder.txt")],
            "",
            "x y s c X1 Z1 X2 Z2",
        )
        .with(|interface| {
            interface.inputs.extend(PORTS.into_iter().chain([("root_b", Source::Port(source::ROOT_B))]))
        }),
        spec(
            State::Step,
            ["step", "Ladder step", include_str!("formulas/step.txt")],
            step_reads,
            "X3:X2 Z3:Z2 X4:X1 Z4:Z1",
        )
        .with(|interface| {
            interface.inputs.extend(unit_b.then_some(("c", Source::One)));
            interface.repeats = true;
        }),
        spec(
            State::Recover,
            ["recover", "y-recovery", include_str!("formulas/recover.txt")],
            "X1 Z1 X2 Z2 x y",
            "x3:X1 y3:X2",
        )
        .with(|interface| interface.flags = vec!["A", "B"]),
        spec(State::Output, ["output", "Output", ""], "x3:X1 y3:X2", "")
            .with(|interface| interface.emits = vec!["x3", "y3"]),
        spec(State::Negated, ["negated", "Output of −P", ""], "x s", "")
            .with(|interface| interface.emits = vec!["x", "s"]),
    ]
}

/// The addition tree's routines. They borrow the homes that the loop no longer needs.
fn merge(method: Method, a: Source) -> Vec<Spec> {
    let (own, taken, sum) = match method {
        Method::Tnaf => ("x1:X y1:Y", "x2 y2 A:s2 B:Z", "x3:X y3:Y"),
        Method::Ladder => ("x1:X1 y1:X2", "x2:x y2:y A:Z1 B:Z2", "x3:X1 y3:X2"),
    };
    let with_a = |interface: &mut Interface| interface.inputs.push(("a", a));
    vec![
        method
            .spec(
                State::Compare,
                ["compare", "Take in a part", include_str!("formulas/compare.txt")],
                own,
                taken,
            )
            .with(|interface| {
                interface.inputs.extend(PORTS);
                interface.flags = vec!["A", "B"];
            }),
        method
            .spec(State::Sum, ["sum", "Affine addition", include_str!("formulas/sum.txt")], taken, sum)
            .with(with_a),
        method
            .spec(State::Twice, ["twice", "Affine doubling", include_str!("formulas/twice.txt")], taken, sum)
            .with(with_a),
        method
            .spec(State::Take, ["take", "Copy a part", include_str!("formulas/take.txt")], "", sum)
            .with(|interface| interface.inputs.extend(PORTS)),
        method.spec(State::Keep, ["keep", "Skip a part", ""], "", ""),
    ]
}
