//! The names and registers of a τNAF's sections.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tauscope_arith::Curve;
use tauscope_base::Result;

use super::{Body, Draft, Wishes, coefficient_a};
use crate::Port;
use crate::formula::{Interface, Source, parse};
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

/// The names of the curve's coefficients. On a Koblitz curve b is 1, and so are its roots.
pub fn constants(curve: &Curve) -> Interface {
    Interface::default().given("a a2", coefficient_a(curve)).given("b a6 sqrta6 roota6", Source::One)
}

/// The lines of `[in]` for one point of a table, and the names of its three words after them. Its affine coordinates are
/// called `x` and `y`, and each name that the lines assign ends in `suffix`.
///
/// If the table has just `computed` the point, a word that is only its x or its y needs no line, and so no copy.
pub fn entry_lines(
    set: &FormulaSet,
    [x, y]: [&str; 2],
    suffix: &str,
    computed: bool,
) -> Result<(String, Vec<String>)> {
    let body = &set.sections[&Section::In];
    let given = [("x", x), ("x_i", x), ("y", y), ("y_i", y)];
    let mut names: BTreeMap<String, String> = given.map(|(old, new)| (old.into(), new.into())).into();
    let mut unclaimed = if computed { vec![x, y] } else { Vec::new() };
    let mut lines = String::new();
    for line in parse(&body.text).map_err(|problem| body.locate(problem, ""))? {
        let value = line.value.renamed(&|name| names.get(name).cloned().unwrap_or_else(|| name.into()));
        let name = match unclaimed.iter().position(|&coordinate| coordinate == value.to_string()) {
            Some(index) => unclaimed.remove(index).to_owned(),
            None => {
                lines += &format!("{}{suffix} = {value}\n", line.name);
                format!("{}{suffix}", line.name)
            }
        };
        names.insert(line.name, name);
    }
    Ok((lines, set.base.iter().map(|word| names.get(word).unwrap_or(word).clone()).collect()))
}

/// What stands for `[in]` where there is a table. It borrows the sum's registers.
fn fetch(ports: Interface) -> Draft<'static> {
    static EMPTY: LazyLock<Body> = LazyLock::new(Body::default);
    let before = "# P, from which the table is built.\nx = x_i\ny = y_i".into();
    Draft { section: Section::In, before, body: &EMPTY, after: "", interface: ports.writes("x y", SUM..) }
}

/// The addition for Horner's rule. Its first product need not wait until every coordinate has been rotated, as it
/// would if the Frobenius maps were a routine of their own.
fn add_after_maps<'a>(set: &'a FormulaSet, from_base: Interface) -> Draft<'a> {
    let unmapped = set.point(0);
    let interface = from_base.reads(&unmapped.join(" "), SUM..).repeating();
    let draft = Draft::new(set, Section::Add, Interface { counter: Some("d"), ..interface });
    let mut before = String::from("# First d Frobenius maps bring the sum down to this digit.\n");
    for (mapped, unmapped) in set.point(1).iter().zip(&unmapped) {
        before += &format!("{mapped} = {unmapped}^(2^d)\n");
    }
    Draft { before: before + &draft.before, ..draft }
}

pub(super) fn drafts<'a>(
    set: &'a FormulaSet,
    curve: &Curve,
    wishes: Wishes,
) -> (Vec<String>, Vec<Draft<'a>>) {
    let base = set.base.join(" ");
    let old_sum = set.point(1).join(" ");
    let new_sum = set.point(3).join(" ");
    let constants = constants(curve);

    let ports = constants.clone().with_point_ports();
    let ports = ports.given("x", Source::Port(Port::X)).given("y", Source::Port(Port::Y));
    let mut load =
        if wishes.has_table { fetch(ports) } else { Draft::new(set, Section::In, ports.writes(&base, BASE)) };
    if wishes.validates {
        load = load.ending(include_str!("../fixed/validate-tnaf.formula"), "A");
    }

    // The Explicit-Formulas Database calls the base point (X2 : Y2 : Z2), with Z2 = 1.
    let database_names = set.point(2)[..2].join(" ");
    let from_base = constants.clone().reads(&base, BASE).reads(&database_names, BASE);
    let from_base = from_base.given("Z2 ZZ2", Source::One).writes(&new_sum, SUM..);
    let first = Draft::new(set, Section::First, from_base.clone()).clearing_flags(set);
    let add = if wishes.has_table {
        add_after_maps(set, from_base.clone())
    } else {
        Draft::new(set, Section::Add, from_base.clone().reads(&old_sum, SUM..).repeating())
    };
    let double = Draft::new(set, Section::Double, from_base);

    let to_affine = constants.reads(&old_sum, SUM..).writes("x3 y3", Method::Tnaf.result());
    let out = Draft::new(set, Section::Out, to_affine);
    (homes(set), vec![load, first, add, double, out])
}
