//! The names and registers of a ladder's sections.

use tauscope_arith::{Bits, Curve};

use super::{Draft, coefficient_a};
use crate::Port;
use crate::formula::{Interface, Source};
use crate::sets::{FormulaSet, Method, Section};

/// The register of point 1's first coordinate. A key bit of 1 exchanges it with the next.
pub const X1: usize = 0;
/// That of point 2.
pub const X2: usize = 1;
/// The register of point 1's second coordinate. It too is exchanged with the next.
pub const Z1: usize = 2;
/// That of point 2.
pub const Z2: usize = 3;
/// The register of P's x.
pub const X: usize = 4;
/// That of its y.
pub const Y: usize = 5;
/// That of x + y, which is the y of −P.
pub const S: usize = 6;
/// That of √b.
const C: usize = 7;

/// A power of b that is computed once, and kept in a register.
struct Constant {
    /// What formulas call it. It is computed under the first name.
    names: &'static [&'static str],
    /// Its value, from c = √b.
    formula: String,
}

/// The powers of b besides √b that the set uses. With b = 1 none needs a register.
fn constants(set: &FormulaSet, curve: &Curve) -> Vec<Constant> {
    let b = Constant { names: &["b", "a6"], formula: "c^2".into() };
    // m − 1 squarings take a square root.
    let fourth_root = Constant { names: &["roota6"], formula: format!("c^(2^{})", curve.degree() - 1) };
    let is_mentioned = |name: &&str| set.sections.values().any(|body| body.mentions(name));
    let is_needed = |constant: &Constant| curve.b != Bits::ONE && constant.names.iter().any(is_mentioned);
    [b, fourth_root].into_iter().filter(is_needed).collect()
}

fn load<'a>(set: &'a FormulaSet, curve: &Curve, constants: &[Constant], validates: bool) -> Draft<'a> {
    let mut before = String::from(include_str!("../fixed/load-ladder.formula"));
    let mut interface = Interface::default();
    for (register, Constant { names, formula }) in (C + 1..).zip(constants) {
        before += &format!("{} = {formula}\n", names[0]);
        interface = interface.writes(names[0], [register]);
    }
    let both_points = [set.point(1), set.point(2)].concat().join(" ");
    let interface = interface
        .with_point_ports()
        .given("root_b", Source::Port(Port::RootB))
        .given("a a2", coefficient_a(curve))
        .writes("x y s c", [X, Y, S, C])
        .writes(&both_points, [X1, Z1, X2, Z2]);
    let draft = Draft { before, ..Draft::new(set, Section::In, interface) };
    if validates { draft.ending(include_str!("../fixed/validate-ladder.formula"), "A") } else { draft }
}

/// The names that the step and the map out share: P, and the curve's constants.
fn surroundings(curve: &Curve, constants: &[Constant]) -> Interface {
    let interface = Interface::default().reads("x y s", [X, Y, S]).given("a a2", coefficient_a(curve));
    if curve.b == Bits::ONE {
        return interface.given("c b a6 sqrta6 roota6", Source::One);
    }
    let mut interface = interface.given("c sqrta6", Source::Register(C));
    for (register, constant) in (C + 1..).zip(constants) {
        interface = interface.given(&constant.names.join(" "), Source::Register(register));
    }
    interface
}

fn step(set: &FormulaSet, surroundings: Interface) -> Interface {
    let point = |number| set.point(number).join(" ");
    let with_sum = if set.counts_from_difference() {
        let difference = surroundings.reads(&point(1), [X]).given(&set.point(1)[1], Source::One);
        difference.reads(&point(2), [X1, Z1]).reads(&point(3), [X2, Z2]).writes(&point(5), [X2, Z2])
    } else {
        surroundings.reads(&point(1), [X1, Z1]).reads(&point(2), [X2, Z2]).writes(&point(3), [X2, Z2])
    };
    // Either way the double is point 4.
    with_sum.writes(&point(4), [X1, Z1]).repeating()
}

pub(super) fn drafts<'a>(
    set: &'a FormulaSet,
    curve: &Curve,
    validates: bool,
) -> (Vec<String>, Vec<Draft<'a>>) {
    let constants = constants(set, curve);
    let surroundings = surroundings(curve, &constants);
    let step = Draft::new(set, Section::Step, step(set, surroundings.clone()));

    let both_points = [set.point(1), set.point(2)].concat().join(" ");
    let to_affine =
        surroundings.reads(&both_points, [X1, Z1, X2, Z2]).writes("x3 y3", Method::Ladder.result());
    let out = Draft::new(set, Section::Out, to_affine).clearing_flags(set);

    let mut homes: Vec<String> =
        set.coordinates.iter().flat_map(|name| [1, 2].map(|point| format!("{name}{point}"))).collect();
    homes.extend(["x", "y", "s", "c"].map(String::from));
    homes.extend(constants.iter().map(|constant| constant.names[0].into()));
    (homes, vec![load(set, curve, &constants, validates), step, out])
}
