//! Which multiples of P a machine holds as it goes, and where they lie on a toy curve.

use serde::Serialize;
use tauscope_kit::engine::Run;
use tauscope_kit::view::ProgramView;
use tauscope_kit::{Job, Outcome};
use tsify::Tsify;

use super::plot::{CurvePlot, Line, Place, number};

/// A multiple jP.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Multiple {
    j: i32,
    /// Infinity has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

/// One point operation of a run. A ladder's step counts as one.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Hop {
    /// Its first cycle,
    start: usize,
    /// and one past its last.
    end: usize,
    /// The digit of k that it serves,
    position: usize,
    /// and that digit's value.
    digit: i8,
    /// The two points that it adds. In a doubling they are the same, and where P is only copied, the first is infinity.
    terms: [Multiple; 2],
    /// The line through them, unless it is vertical or one of them is infinity.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Line>,
    /// Where that meets the curve a third time.
    third: Multiple,
    sum: Multiple,
    /// In a ladder, the one of the terms that is also doubled, and its double.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubled: Option<[Multiple; 2]>,
}

/// The hops of a run's own job. It goes by the ids that the designs give their routines. A machine that works in another
/// way does not arrive at k by these rules, and gets none.
pub(super) fn hops(
    run: &Run,
    program: &ProgramView,
    job: &Job,
    outcome: &Outcome,
    plot: &CurvePlot,
) -> Option<Vec<Hop>> {
    let multiple = |j| Multiple { j, place: plot.multiple_at(j) };
    let mut hops: Vec<Hop> = Vec::new();
    // The lower point of a ladder, or else the running sum.
    let mut j = 0;
    for (span, length) in run.timed_spans().filter(|(span, _)| span.start < outcome.cycles) {
        let (Some((position, end)), Some(routine)) = (span.digits, span.routine) else { continue };
        let digits = outcome.digits.get(position..end)?.iter().rev();
        let digit = digits.fold(0_i8, |value, digit| value.wrapping_mul(2).wrapping_add(digit.value));
        let id = program.routines[routine].id;
        let (terms, doubled) = match id {
            "double" => ([j, j], None),
            "first" | "copy" | "add" => ([j, digit.into()], None),
            _ if id.starts_with("step") => ([j, j + 1], Some(j + i32::from(digit))),
            _ => return None,
        };
        let sum = terms[0] + terms[1];
        j = if doubled.is_some() { 2 * j + i32::from(digit) } else { sum };
        let goes_up = hops.last().is_some_and(|last| last.position < position);
        if goes_up || j.abs() > 1 << 16 {
            return None;
        }
        hops.push(Hop {
            start: span.start,
            end: span.start + length,
            position,
            digit,
            terms: terms.map(multiple),
            line: plot.line_of_sum(run.hardware().curve(), terms),
            third: multiple(-sum),
            sum: multiple(sum),
            doubled: doubled.map(|point| [multiple(point), multiple(2 * point)]),
        });
    }
    (usize::try_from(j) == Ok(number(&job.scalar))).then_some(hops)
}
