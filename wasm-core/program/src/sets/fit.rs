//! From a user's text to a set that obeys the group law.
//!
//! A whole set is taken as it is. A lone formula, such as an entry of the Explicit-Formulas Database, does not say
//! what its coordinates mean, so it is tried in each system that is known.

use tauscope_arith::Curve;
use tauscope_base::{Problem, Remark, Result};

use super::entry::{Entry, EntryKind, special_curves};
use super::law::{check_law, suggest_zeros};
use super::{Family, FormulaSet, Section, SetKind};

/// A set that has been checked, with what is to be said about it.
#[derive(Clone, Debug)]
pub struct Fitted {
    /// The set, with every section.
    pub set: FormulaSet,
    /// What was found and what was added.
    pub remarks: Vec<Remark>,
}

/// Makes the sum affine before a formula that assumes so, by the set's own map out.
fn scale_before(set: &mut FormulaSet, section: Section) {
    let mut lines =
        format!("# The formula assumes Z1 = 1.\n{}\nX1 = x3\nY1 = y3\n", set.assignments(Section::Out));
    lines.extend(set.point(1)[2..].iter().map(|name| format!("{name} = 1\n")));
    set.sections.entry(section).or_default().before = lines;
}

/// A lone formula within the whole set of one coordinate system.
fn within(own: &FormulaSet, entry: &Entry, whole: FormulaSet, curve: &Curve) -> Result<Fitted> {
    let section = *own.sections.keys().next().expect("it has a formula");
    let doubling_zeros = whole.sections.get(&Section::Double).map(|body| body.zeros.clone());
    let mut set = own.completed_from(whole)?;
    let mut remarks = Vec::new();
    if section == Section::Double {
        set.sections.entry(section).or_default().zeros = doubling_zeros.unwrap_or_default();
    }
    // An entry of the database cannot name its zeros, and may assume more than a sum of points gives.
    if entry.is_in_database_notation() || set.family != Family::Tnaf {
        if set.kind().has_base() && (own.assumes("Z1=1") || own.assumes("Z1=Z2")) {
            scale_before(&mut set, section);
            remarks.push(Remark::note(
                "It assumes Z1 = 1, so the sum is made affine first, which costs an inversion each time.",
            ));
        }
        if let Some([a, b]) = suggest_zeros(&set, curve).filter(|_| !set.detects()) {
            remarks.push(Remark::note(format!(
                "Its values {a} and {b} signal the exceptional cases, as if it ended in \"zero {a} {b}\"."
            )));
            set.sections.entry(Section::Add).or_default().zeros = vec![a, b];
        }
    }
    remarks.splice(0..0, check_law(&set, curve)?);
    Ok(Fitted { set, remarks })
}

/// Coordinate systems, each with its name and a whole set in it.
type Systems<'a> = &'a [(&'a str, &'a str)];

/// A lone formula in the first coordinate system that it fits.
fn in_any_system(mut own: FormulaSet, entry: &Entry, curve: &Curve, systems: Systems) -> Result<Fitted> {
    let family = own.family;
    let entry_kind = entry.kind(&own, curve);
    if entry_kind == Some(EntryKind::Doubling) && EntryKind::Doubling.serves(own.kind()) {
        own.sections = own.sections.into_values().map(|body| (Section::Double, body)).collect();
    }
    let mut refusal = match within(&own, entry, FormulaSet::default_of(family), curve) {
        Ok(fitted) => return Ok(fitted),
        Err(problem) => problem,
    };
    if let Some(other) = entry_kind.filter(|entry_kind| !entry_kind.serves(own.kind())) {
        return Err(other.refusal(own.kind()));
    }
    for (system, text) in systems {
        match within(&own, entry, FormulaSet::read(family, text)?, curve) {
            Ok(mut fitted) => {
                fitted.remarks.push(Remark::note(format!(
                    "It fits {system} coordinates, so the other routines work in those."
                )));
                return Ok(fitted);
            }
            // Where it at least compiles, the counterexample says more than a name that another system lacks.
            Err(problem) if refusal.position.is_some() && problem.position.is_none() => refusal = problem,
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// The database keeps some formulas under a system for one value of a, and the entry does not say so.
/// This names that value, for an entry that is wrong on `curve`.
fn needed_coefficient(own: &FormulaSet, entry: &Entry, curve: &Curve, systems: Systems) -> Option<String> {
    let holds_on = |other: &Curve| in_any_system(own.clone(), entry, other, systems).is_ok();
    let (a, other) = special_curves(curve).into_iter().find(|(_, other)| holds_on(other))?;
    let name = other.name;
    Some(format!("It is right where a = {a}, as on {name}. Choose such a curve, or another formula."))
}

/// The same as [`in_any_system`], with advice where the formula is for other curves.
fn on_this_curve(own: &FormulaSet, entry: &Entry, curve: &Curve, systems: Systems) -> Result<Fitted> {
    in_any_system(own.clone(), entry, curve, systems).map_err(|problem| {
        let compiles = problem.position.is_none() && own.kind().has_base();
        match compiles.then(|| needed_coefficient(own, entry, curve, systems)).flatten() {
            Some(mend) => Problem { mend, ..problem },
            None => problem,
        }
    })
}

/// Reads a user's set, completes it from the sets that ship, and checks it against the group law on a curve.
pub fn fit(family: Family, text: &str, curve: &Curve) -> Result<Fitted> {
    fit_among(family, text, curve, family.other_systems())
}

/// The same, where a lone formula is tried in the default's coordinates and then in these `systems`.
pub fn fit_among(family: Family, text: &str, curve: &Curve, systems: Systems) -> Result<Fitted> {
    let own = FormulaSet::read(family, text)?;
    let unmet = own.assumed_on(curve).unmet;
    let fitted = match Entry::of(&own) {
        Some(entry) => on_this_curve(&own, &entry, curve, systems),
        None => own.completed_from(FormulaSet::default_of(family)).and_then(|set| {
            let remarks = check_law(&set, curve)?;
            Ok(Fitted { set, remarks })
        }),
    };
    let Some((equation, position)) = unmet.first() else { return fitted };
    let false_claim =
        format!("It assumes {}, which does not hold on {}", Problem::quote(equation), curve.name);
    match fitted {
        Ok(mut fitted) => {
            fitted.remarks.push(Remark::note(format!("{false_claim}. It does not seem to need that.")));
            Ok(fitted)
        }
        Err(_) => {
            let mend = if family.kind() == SetKind::Tnaf {
                "Choose a K curve for which it holds"
            } else {
                "Choose a curve for which it holds"
            };
            Err(Problem::new("formula", format!("{false_claim}."), format!("{mend}, or another formula."))
                .at(*position))
        }
    }
}
