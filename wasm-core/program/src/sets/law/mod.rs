//! Checks a formula set against the group law, by running its compiled routines on random points.

mod bench;
mod ladder;
mod tnaf;

use bench::{Bench, Fault};
use tauscope_arith::{Bits, CURVES, Curve, Point};
use tauscope_base::{Problem, Remark, Result};

use super::{FormulaSet, Method};

/// The most bits of a toy curve.
const TOY_DEGREE: usize = 32;

/// Seeded points of the subgroup: a walk by small multiples and adding G, so that they are cheap on every curve.
fn points(curve: &Curve) -> Vec<Point> {
    // In a small field a wrong formula is often right by chance, so it takes more points to find it out.
    let count = if curve.degree() > TOY_DEGREE { 16 } else { 96 };
    let walk = curve.scalars(2).scan(curve.generator, |point, random| {
        let factor = random.truncate(3) | Bits::ONE;
        *point = curve.add(&curve.multiply(&factor, point), &curve.generator);
        Some(*point)
    });
    walk.filter(|point| *point != Point::Infinity).take(count).collect()
}

fn counterexample(set: &FormulaSet, curve: &Curve) -> Result<Option<Fault>> {
    let check = match set.method {
        Method::Tnaf => tnaf::check,
        Method::Ladder => ladder::check,
    };
    let fault = check(&mut Bench::new(set, curve)?, &points(curve), set.detects()).err();
    Ok(fault.map(|fault| Fault { text: format!("On {}: {}", curve.name, fault.text), ..fault }))
}

/// A counterexample that is small enough to follow by hand, from a toy of the same kind as a large curve.
fn toy_counterexample(set: &FormulaSet, curve: &Curve) -> Option<Fault> {
    if curve.degree() <= TOY_DEGREE {
        return None;
    }
    let is_alike = |toy: &Curve| toy.a == curve.a && toy.frobenius_trace() == curve.frobenius_trace();
    let toys = CURVES.iter().filter(|spec| spec.sec.is_none()).map(Curve::new);
    toys.filter(|toy| toy.degree() >= 7 && is_alike(toy)).find_map(|toy| counterexample(set, &toy).ok()?)
}

fn warn_of_missing_zeros(set: &FormulaSet, curve: &Curve) -> Result<Remark> {
    let suggestion = match set.method {
        Method::Tnaf => tnaf::suggest_zeros(&mut Bench::new(set, curve)?, &points(curve)),
        Method::Ladder => None,
    };
    let advice = match suggestion {
        Some([a, b]) => format!("Add the line \"zero {a} {b}\"."),
        None => "Name two in a line like \"zero A B\".".into(),
    };
    Ok(Remark::warning(format!(
        "The formulas name no values whose zero signals an exceptional case, so some scalars give a wrong point, \
         k = n among them, and the testbench fails on those. {advice}"
    )))
}

/// Refuses a user's set that breaks the group law, with a counterexample. Otherwise says what was found.
pub fn check_law(set: &FormulaSet, curve: &Curve) -> Result<Vec<Remark>> {
    if let Some(found) = counterexample(set, curve)? {
        let Fault { section, text } = toy_counterexample(set, curve).unwrap_or(found);
        let mend = format!("Check [{}] and the maps.", section.name());
        return Err(Problem::new("formula", format!("It breaks the group law. {text}"), mend));
    }
    let mut remarks =
        vec![Remark::note("The formulas are edited, and agree with the group law on random points.")];
    if !set.detects() {
        remarks.push(warn_of_missing_zeros(set, curve)?);
    }
    Ok(remarks)
}
