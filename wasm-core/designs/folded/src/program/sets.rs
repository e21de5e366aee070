//! The formula sets that ship, and the checks on a user's.

use tauscope_arith::Curve;
use tauscope_base::{Problem, Remark, Result};
use tauscope_kit::Edits;
use tauscope_kit::loading::CurveClasses;
use tauscope_program::formula::Interface;
use tauscope_program::sets::{Fitted, FormulaSet, Section, fit_among};

use crate::program::classes::{condition, lawful_classes};
use crate::program::routines::{FAMILY, Routines};

/// The design's name. A project keeps its formulas and schedules under it.
pub(crate) const NAME: &str = "folded";

/// The other coordinate systems. A lone formula is tried in each.
const SYSTEMS: [(&str, &str); 3] = [
    ("extended López–Dahab", include_str!("formulas/extended.formula")),
    ("Jacobian", include_str!("formulas/jacobian.formula")),
    ("projective", include_str!("formulas/projective.formula")),
];

/// The title and the text of each set that ships, the default first.
pub(crate) fn shipped() -> Vec<(&'static str, &'static str)> {
    let [(_, extended), (_, jacobian), (_, projective)] = SYSTEMS;
    vec![
        FAMILY.shipped()[0],
        ("López–Dahab, only for a = 1", include_str!("formulas/a-is-1.formula")),
        ("López–Dahab, with Z² and b", extended),
        ("Jacobian", jacobian),
        ("Projective", projective),
    ]
}

/// Routines that obey the group law on a curve.
pub(crate) struct Lawful {
    pub routines: Routines,
    /// All the curves on which they do.
    pub classes: CurveClasses,
    pub remarks: Vec<Remark>,
}

/// The controller acts on the flags after every addition and doubling, and would find those of an earlier routine.
fn require_zeros(set: &FormulaSet) -> Result<()> {
    for (section, line) in [
        (Section::Add, "\"zero A B\", where B is 0 for equal or opposite points, and A only for equal ones"),
        (Section::Double, "\"zero Z3\", with a value that is 0 if the result is infinity"),
    ] {
        let formula = set.formula(section, Interface::default())?;
        if formula.zeros.is_empty() {
            let cause =
                format!("[{}] names no zeros, and this core's controller needs them.", section.name());
            return Err(formula.locate(Problem::new(
                "formula",
                cause,
                format!("End it with a line like {line}."),
            )));
        }
    }
    Ok(())
}

/// Why a set does not compile for this core, though it has passed the law check.
fn explain(problem: Problem) -> Problem {
    // A place before the text's first line is in the lines that make the sum affine.
    if problem.position.is_some_and(|position| position.line == 0) {
        let cause = "It assumes Z1 = 1, which takes an inversion each time. This core inverts once in a job.";
        return Problem::new(
            "formula",
            cause,
            "Use a formula for any Z1: an entry whose name starts with madd or dbl.",
        );
    }
    // That check knew the curve, and so also constants such as √b.
    if problem.cause.contains("not defined") {
        let mend =
            format!("{} The ROM serves every curve, so its only constants are a, b and 1.", problem.mend);
        return Problem { mend, ..problem };
    }
    problem
}

fn scope(classes: CurveClasses) -> Remark {
    if classes == CurveClasses::ALL {
        return Remark::note("They hold on every curve that the core can load.");
    }
    Remark::note(format!(
        "They hold only on curves with {}. If another is loaded at its ports, the core gives wrong points.",
        condition(classes)
    ))
}

/// The routines of the user's set, or else of the default.
pub(crate) fn lawful(edits: &Edits, curve: &Curve) -> Result<Lawful> {
    let Some(text) = edits.formulas.get(NAME) else {
        let routines = Routines::new(&FormulaSet::default_of(FAMILY))?;
        return Ok(Lawful { routines, classes: CurveClasses::ALL, remarks: Vec::new() });
    };
    let Fitted { set, mut remarks } = fit_among(FAMILY, text, curve, &SYSTEMS)?;
    let routines = Routines::new(&set).map_err(explain)?;
    require_zeros(&set)?;
    let classes = lawful_classes(&routines);
    if !classes.contains(curve) {
        let cause = format!(
            "It is right for ordinary points of {}, but fails on another curve of that kind or on the point of order 2.",
            curve.name
        );
        let mend = "Check the zero of [double]. Lean on nothing of the curve but a = 0, a = 1 or b = 1, and not on m.";
        return Err(Problem::new("formula", cause, mend));
    }
    remarks.push(scope(classes));
    Ok(Lawful { routines, classes, remarks })
}

/// The same for the editors, which show a set that breaks the law too.
pub(crate) fn any(edits: &Edits, curve: &Curve) -> Result<Routines> {
    let set = match edits.formulas.get(NAME) {
        None => FormulaSet::default_of(FAMILY),
        Some(text) => match fit_among(FAMILY, text, curve, &SYSTEMS) {
            Ok(fitted) => fitted.set,
            Err(_) => FormulaSet::unchecked(FAMILY, text)?,
        },
    };
    Routines::new(&set).map_err(explain)
}
