//! The one list of designs, and the questions that only the whole list can answer.

use tauscope_arith::{Curve, CurveKind, find_curve};
use tauscope_base::{Problem, Result};
use tauscope_kit::{Config, Design, Parameter, Profile};

/// Every design. The app opens on the first.
pub const DESIGNS: &[&dyn Design] = &[
    &tauscope_fap::Fap,
    &tauscope_converter::Converter,
    &tauscope_ecm::Ecm,
    &tauscope_folded::Folded,
    &tauscope_rsd::Rsd,
    &tauscope_custom::Custom,
];

/// A design's place in [`DESIGNS`], for what is kept once for each.
pub fn index_of(design: &dyn Design) -> usize {
    let name = design.profile().name;
    DESIGNS.iter().position(|other| other.profile().name == name).unwrap_or_default()
}

/// The names of the designs that can do something.
pub fn names_of(can: impl Fn(&Profile) -> bool) -> Vec<&'static str> {
    DESIGNS.iter().map(|design| design.profile()).filter(can).map(|profile| profile.name).collect()
}

/// Finds a design by its name, in any letter case.
pub fn find_design(name: &str) -> Result<&'static dyn Design> {
    let found = DESIGNS.iter().find(|design| design.profile().name.eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| {
        let cause = format!("There is no design {}.", Problem::quote(name));
        Problem::new("design", cause, format!("Choose one of: {}.", names_of(|_| true).join(", ")))
    })
}

/// Says that a design lacks a kind of curve, and which one has it.
fn refuse_curve(profile: &Profile, curve: &Curve) -> Problem {
    let kind = curve.kind();
    let field_of = |kind: CurveKind| if kind.is_prime() { "prime" } else { "binary" };
    let has_the_field = profile.curves.iter().any(|own| own.is_prime() == kind.is_prime());
    let own = if has_the_field { "named" } else { field_of(profile.curves[0]) };
    let has_it = |design: &dyn Design| match find_curve(&curve.name) {
        Ok(spec) => design.has_curve(spec),
        Err(_) => design.profile().curves.contains(&kind),
    };
    let having = DESIGNS.iter().filter(|design| has_it(**design)).map(|design| design.profile().name);
    let other = match having.collect::<Vec<_>>()[..] {
        [] => {
            return Problem::new(
                "curve",
                format!("No design runs on {}.", curve.name),
                "Choose another curve.",
            );
        }
        [only] => format!("the design {only}"),
        [one, other] => format!("the design {one} or {other}"),
        _ => format!("a design for {} fields", field_of(kind)),
    };
    if has_the_field && curve.definition().is_none() {
        let cause = format!("The design {} does not have the curve {}.", profile.name, curve.name);
        return Problem::new("curve", cause, format!("Choose another curve, or {other}."));
    }
    let cause = format!("The design {} runs only on the {own} curves.", profile.name);
    Problem::new("curve", cause, format!("Choose one of those, or {other}."))
}

/// A design's parameters on any curve, beside those `given`. A curve that it cannot run on is refused.
pub fn parameters_on(design: &dyn Design, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
    let profile = design.profile();
    if !profile.curves.contains(&curve.kind()) {
        return Err(refuse_curve(&profile, curve));
    }
    design.parameters(curve, given)
}
