//! The names and registers of a τNAF's sections.

use tauscope_arith::Curve;

use super::{Draft, coefficient_a};
use crate::Port;
use crate::formula::{Interface, Source};
use crate::sets::{FormulaSet, Method, Section};

/// The registers of the base point's words, in the order of their declaration. The last two are the pair that a
/// negative digit exchanges.
pub const BASE: [usize; 3] = [2, 0, 1];
/// The first register of the sum. At least three follow from here.
pub const SUM: usize = 3;

fn homes(set: &FormulaSet) -> Vec<String> {
    let mut homes = vec![String::new(); SUM];
    for (name, register) in set.base.iter().zip(BASE) {
        homes[register].clone_from(name);
    }
    homes.extend(set.coordinates.iter().cloned());
    homes.resize(homes.len().max(SUM + 3), "spare".into());
    homes
}

pub(super) fn drafts<'a>(
    set: &'a FormulaSet,
    curve: &Curve,
    validates: bool,
) -> (Vec<String>, Vec<Draft<'a>>) {
    let base = set.base.join(" ");
    let old_sum = set.point(1).join(" ");
    let new_sum = set.point(3).join(" ");
    // On a Koblitz curve b is 1, and so are its roots.
    let constants =
        Interface::default().given("a a2", coefficient_a(curve)).given("b a6 sqrta6 roota6", Source::One);

    let ports = constants.clone().with_point_ports();
    let ports = ports.given("x", Source::Port(Port::X)).given("y", Source::Port(Port::Y));
    let mut load = Draft::new(set, Section::In, ports.writes(&base, BASE));
    if validates {
        load = load.ending(include_str!("../fixed/validate-tnaf.formula"), "A");
    }

    // The Explicit-Formulas Database calls the base point (X2 : Y2 : Z2), with Z2 = 1.
    let database_names = set.point(2)[..2].join(" ");
    let from_base = constants.clone().reads(&base, BASE).reads(&database_names, BASE);
    let from_base = from_base.given("Z2 ZZ2", Source::One).writes(&new_sum, SUM..);
    let first = Draft::new(set, Section::First, from_base.clone()).clearing_flags(set);
    let add = Draft::new(set, Section::Add, from_base.clone().reads(&old_sum, SUM..).repeating());
    let double = Draft::new(set, Section::Double, from_base);

    let to_affine = constants.reads(&old_sum, SUM..).writes("x3 y3", Method::Tnaf.result());
    let out = Draft::new(set, Section::Out, to_affine);
    (homes(set), vec![load, first, add, double, out])
}
