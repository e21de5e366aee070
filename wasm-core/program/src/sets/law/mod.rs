//! Checks a formula set against the group law, by running its compiled routines on random points.

mod adding;
mod bench;
mod complete;
mod ladder;

use bench::{Bench, Fault};
use tauscope_arith::{Bits, Curve, Point, named_curves};
use tauscope_base::{Problem, Remark, Result};

use super::{FormulaSet, SetKind};

/// The most bits of a toy curve.
const TOY_DEGREE: usize = 32;

/// Seeded points of the subgroup: a walk by small multiples and adding G, so that they are cheap on every curve.
fn points(curve: &Curve) -> Vec<Point> {
    // In a small field a wrong formula is often right by chance, so it takes more points to find it out.
    let count = if curve.degree() > TOY_DEGREE { 16 } else { 96 };
    let walk = curve.scalars(2).scan(curve.generator, |point, random| {
        let factor = random.truncate(3) | Bits::ONE;
        let multiple = curve.multiply(&factor, point);
        *point = if curve.is_x_only() { multiple } else { curve.add(&multiple, &curve.generator) };
        Some(*point)
    });
    walk.take(4 * count).filter(|point| *point != Point::Infinity).take(count).collect()
}

fn counterexample(set: &FormulaSet, curve: &Curve) -> Result<Option<Fault>> {
    let check = match set.kind() {
        SetKind::Tnaf | SetKind::DoubleAndAdd => adding::check,
        SetKind::Ladder => ladder::check,
        SetKind::Complete => complete::check,
    };
    let mut points = points(curve);
    // A prime curve's points with x = 0 are checked apart, since a set may be worth running without them.
    points.retain(|point| !curve.is_prime() || !point.coordinates().0.is_zero());
    let fault = check(&mut Bench::new(set, curve)?, &points, set.detects()).err();
    Ok(fault.map(|fault| Fault { text: format!("On {}: {}", curve.name, fault.text), ..fault }))
}

/// A counterexample that is small enough to follow by hand, from a toy of the same kind as a large curve.
fn toy_counterexample(set: &FormulaSet, curve: &Curve) -> Option<Fault> {
    if curve.degree() <= TOY_DEGREE {
        return None;
    }
    // A formula may rely on a, on b = 1 or on a = −3, and only a toy that has the same can speak against it.
    let is_minus_three = |curve: &Curve| curve.field().add(&curve.a, &curve.field().integer(3)).is_zero();
    let is_alike = |toy: &Curve| {
        let same_a =
            if curve.is_prime() { is_minus_three(toy) == is_minus_three(curve) } else { toy.a == curve.a };
        same_a && toy.frobenius_trace() == curve.frobenius_trace()
    };
    let toys =
        named_curves().filter(|spec| spec.sec.is_none() && spec.kind() == curve.kind()).map(Curve::new);
    toys.filter(|toy| toy.degree() >= 7 && is_alike(toy)).find_map(|toy| counterexample(set, &toy).ok()?)
}

/// Two lines of a set's addition that would serve as its zeros.
pub(super) fn suggest_zeros(set: &FormulaSet, curve: &Curve) -> Option<[String; 2]> {
    let mut bench = Bench::new(set, curve).ok().filter(|_| set.kind().has_base())?;
    adding::suggest_zeros(&mut bench, &points(curve))
}

fn warn_of_missing_zeros(set: &FormulaSet, curve: &Curve) -> Remark {
    let advice = match suggest_zeros(set, curve) {
        Some([a, b]) => format!("Add the line \"zero {a} {b}\"."),
        None => "Name two in a line like \"zero A B\".".into(),
    };
    Remark::warning(format!(
        "The formulas name no values whose zero signals an exceptional case, so some scalars give a wrong point, \
         k = n among them, and the testbench fails on those. {advice}"
    ))
}

/// Many ladder steps multiply by the x of P, and so fail where that is 0. Random points would never show it.
fn warn_of_zero_x(set: &FormulaSet, curve: &Curve) -> Result<Option<Remark>> {
    let point = if curve.is_x_only() {
        Some(Point::Affine(Bits::ZERO, Bits::ZERO))
    } else {
        curve.decompress(&Bits::ZERO, false)
    };
    // On a binary curve that point has order 2, and so is outside a named one's subgroup.
    let is_input = |point: &Point| {
        curve.is_prime() && (curve.cofactor() == 1 || curve.is_x_only() || curve.in_subgroup(point))
    };
    let Some(point) = point.filter(|point| set.kind() == SetKind::Ladder && is_input(point)) else {
        return Ok(None);
    };
    let fault = ladder::check_point(&mut Bench::new(set, curve)?, point, set.detects()).err();
    Ok(fault.map(|Fault { text, .. }| {
        Remark::warning(format!(
            "The formulas are wrong for a point with x = 0, which {} has: {text}",
            curve.name
        ))
    }))
}

/// Refuses a user's set that breaks the group law, with a counterexample. Otherwise says what was found.
pub(super) fn check_law(set: &FormulaSet, curve: &Curve) -> Result<Vec<Remark>> {
    if let Some(found) = counterexample(set, curve)? {
        let Fault { section, text } = toy_counterexample(set, curve).unwrap_or(found);
        let mend = format!("Check [{}] and the maps.", section.name());
        return Err(Problem::new("formula", format!("It breaks the group law. {text}"), mend));
    }
    let mut remarks =
        vec![Remark::note("The formulas are edited, and agree with the group law on random points.")];
    if !set.detects() {
        remarks.push(warn_of_missing_zeros(set, curve));
    }
    remarks.extend(warn_of_zero_x(set, curve)?);
    Ok(remarks)
}
