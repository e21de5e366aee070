//! The routines' formulas, and the words of the storage through which they meet.

use tauscope_program::Port;
use tauscope_program::formula::{Interface, Source};
use tauscope_program::sets::{FormulaSet, Method, Section};

use crate::program::state::State;

/// The words that outlive a routine. A negative digit exchanges the first two.
pub(crate) const HOMES: [&str; 7] = ["y2", "s2", "x2", "X", "Y", "Z", "a"];
/// Those of x2, y2, s2 and a.
const BASE: [usize; 4] = [2, 0, 1, 6];
/// Those of the sum Q.
const X: usize = 3;
const Y: usize = 4;
const Z: usize = 5;
/// The inversion borrows the words of y2 and s2.
const T: usize = 0;
const B: usize = 1;

/// Flag A rises where the points are equal or P is on the curve, and flag B where a result has Z = 0.
const FLAG_A: usize = 0;
const FLAG_B: usize = 1;

/// A routine before it is compiled.
pub(crate) struct Definition {
    /// The controller's state in which it runs.
    pub state: State,
    pub id: &'static str,
    pub title: &'static str,
    pub formula: String,
    pub interface: Interface,
}

fn define(
    state: State,
    id: &'static str,
    title: &'static str,
    formula: &str,
    interface: Interface,
) -> Definition {
    Definition { state, id, title, formula: formula.into(), interface }
}

/// Taking in the point and the curve. The polynomial passes the word of X on its way to the multiplier.
fn load() -> Definition {
    let interface = Interface::default()
        .with_point_ports()
        .given("a_i", Source::Port(Port::A))
        .given("b_i", Source::Port(Port::B))
        .given("f_i", Source::Port(Port::Modulus))
        .writes("f", [X])
        .writes("x2 y2 s2 a", BASE)
        .flags("A", [FLAG_A]);
    define(State::Load, "load", "Load", include_str!("formulas/load.formula"), interface)
}

/// The point operations, in López–Dahab coordinates.
fn point_operations() -> [Definition; 6] {
    let reading = |interface: Interface| interface.reads("x2 y2 s2 a", BASE).writes("X3 Y3 Z3", [X, Y, Z]);
    let on_base = reading(Interface::default());
    let on_sum = reading(Interface::default().reads("X1 Y1 Z1", [X, Y, Z])).repeating();
    let doubling = |interface: &Interface| interface.clone().flags("Z3", [FLAG_B]);
    let adding = on_sum.clone().flags("A B", [FLAG_A, FLAG_B]);
    let standard = FormulaSet::standard(Method::Tnaf);
    [
        define(State::Skip, "skip", "Q is infinity", "", Interface::default()),
        define(
            State::Double,
            "double",
            "Doubling",
            include_str!("formulas/double.formula"),
            doubling(&on_sum),
        ),
        define(State::Frobenius, "frobenius", "Frobenius map", "X3 = X1^2\nY3 = Y1^2\nZ3 = Z1^2", on_sum),
        define(
            State::First,
            "first",
            "First addition",
            &standard.assignments(Section::First),
            on_base.clone(),
        ),
        define(State::Add, "add", "Mixed addition", &standard.assignments(Section::Add), adding),
        define(
            State::Twice,
            "twice",
            "Doubling of P",
            include_str!("formulas/twice.formula"),
            doubling(&on_base),
        ),
    ]
}

/// The steps of an Itoh–Tsujii inversion. The controller strings them together by the bits of m − 1, so that the ROM
/// is the same for every field.
fn inversion() -> [Definition; 4] {
    let start = Interface::default().reads("Z", [Z]).writes("T B", [T, B]);
    let powers = Interface::default().reads("T B Z", [T, B, Z]);
    let squaring = powers.clone().writes("T", [T]);
    let product = powers.writes("T B", [T, B]);
    [
        define(
            State::Invert,
            "invert",
            "Inversion: start",
            "# B is Z^(2^k - 1), from k = 1 on.\nB = Z\nT = Z",
            start,
        ),
        define(State::Square, "square", "Inversion: square", "T = T^2", squaring),
        define(State::Times, "times", "Inversion: double k", "B = T*B\nT = B", product.clone()),
        define(State::Plus, "plus", "Inversion: add 1 to k", "B = T^2*Z\nT = B", product),
    ]
}

fn ending() -> [Definition; 2] {
    const AFFINE: &str = "# With k = m - 1, 1/Z is B^2.\nI = B^2\nx3 = X*I\ny3 = Y*I^2";
    let affine = Interface::default().reads("B X Y", [B, X, Y]).writes("x3 y3", [X, Y]);
    // The converter gives out one coordinate at a time.
    let output = Interface::default().reads("x3 y3", [X, Y]).emits("x3", "x3").emits("y3", "y3");
    [
        define(State::Affine, "affine", "Back to affine", AFFINE, affine),
        define(State::Output, "output", "Output", "", output),
    ]
}

/// Every routine, in the order of the ROM.
pub(crate) fn definitions() -> impl Iterator<Item = Definition> {
    [load()].into_iter().chain(point_operations()).chain(inversion()).chain(ending())
}
