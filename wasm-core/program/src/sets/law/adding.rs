//! The group law for a set that adds P to a sum: short sums of points, with every kind of addition that a run has.

use tauscope_arith::{Bits, Point};

use super::bench::{Bench, Checked, describe};
use crate::sets::{Section, SetKind};

/// Flag B rises if the two points are equal or opposite, and then flag A if they are equal.
const FLAG_A: usize = 0;
const FLAG_B: usize = 1;

/// Loads a point and runs a section on it, or if `negative` on its negative.
fn apply(bench: &mut Bench, section: Section, negative: bool, point: Point) -> Vec<Bits> {
    bench.run(Section::In, false, point);
    bench.run(section, negative, point)
}

/// The values of an addition to the sum in the registers, which stays as it is.
fn trial_addition(bench: &mut Bench, point: Point) -> Vec<Bits> {
    bench.aside(|bench| apply(bench, Section::Add, false, point))
}

/// Starts the sum with a point: as it is, and then as the negative of its negative.
fn start(bench: &mut Bench, point: Point) -> Checked {
    apply(bench, Section::First, false, point);
    bench.expect(Section::First, "The point that goes through [in], [first] and [out]", point)?;

    let negative = bench.curve.negate(&point);
    apply(bench, Section::First, true, negative);
    let what = format!("With the last two words of the base exchanged, −{}", describe(&negative));
    bench.expect(Section::In, &what, point)
}

/// Adds `points` up, starting with the first or with its double. Returns the sum.
fn add_up(bench: &mut Bench, points: &[Point], doubled: bool, detects: bool) -> Checked<Point> {
    let curve = bench.curve;
    let mut sum = points[0];
    start(bench, sum)?;
    if doubled && sum != curve.negate(&sum) {
        apply(bench, Section::Double, false, sum);
        let what = format!("Twice {}", describe(&sum));
        sum = curve.add(&sum, &sum);
        bench.expect(Section::Double, &what, sum)?;
    }
    for (index, &point) in points.iter().enumerate().skip(1) {
        // On a toy curve the exceptional cases come by chance. They are checked apart.
        if point == sum || point == curve.negate(&sum) {
            continue;
        }
        // Every other point is subtracted as its negative, as a digit −1 would have it.
        let subtracts = index % 2 == 0;
        let loaded = if subtracts { curve.negate(&point) } else { point };
        apply(bench, Section::Add, subtracts, loaded);

        let what = format!("{} + {}", describe(&sum), describe(&point));
        sum = curve.add(&sum, &point);
        bench.expect(Section::Add, &what, sum)?;
        if detects {
            bench.expect_flag(FLAG_B, false, &format!("in {what}"))?;
        }
    }
    Ok(sum)
}

/// Doubles a sum that is not affine any more, and leaves it as it was.
fn check_doubling(bench: &mut Bench, sum: Point) -> Checked {
    let twice = bench.curve.add(&sum, &sum);
    if twice == Point::Infinity {
        return Ok(());
    }
    bench.aside(|bench| {
        bench.run(Section::Double, false, Point::Infinity);
        bench.expect(Section::Double, &format!("Twice {}", describe(&sum)), twice)
    })
}

pub(super) fn check(bench: &mut Bench, points: &[Point], detects: bool) -> Checked {
    for (round, points) in points.chunks_exact(4).enumerate() {
        let sum = add_up(bench, points, round % 2 == 1, detects)?;
        if bench.kind == SetKind::DoubleAndAdd {
            check_doubling(bench, sum)?;
        }
        // A point of order 2 is its own negative, so the two cases are one.
        if !detects || sum == bench.curve.negate(&sum) {
            continue;
        }
        for (point, other) in [(sum, "itself"), (bench.curve.negate(&sum), "its negative")] {
            trial_addition(bench, point);
            let case = format!("when {} is added to {other}", describe(&sum));
            bench.expect_flag(FLAG_A, other == "itself", &case)?;
            bench.expect_flag(FLAG_B, true, &case)?;
        }
    }
    Ok(())
}

/// Two lines of the addition that would serve as its zeros A and B.
pub(super) fn suggest_zeros(bench: &mut Bench, points: &[Point]) -> Option<[String; 2]> {
    let sum = add_up(bench, points.get(..3)?, false, false).ok()?;
    let opposite = bench.curve.negate(&sum);
    let unrelated = *points.iter().find(|&&point| point != sum && point != opposite)?;
    let cases = [unrelated, sum, opposite].map(|point| trial_addition(bench, point));

    let graph = &bench.graphs[&Section::Add];
    let line_that_is_zero_in = |pattern: [bool; 3]| {
        let mut lines = graph.operations.iter().filter(|line| line.id == graph.values[line.results[0]].name);
        let fitting =
            lines.find(|line| cases.each_ref().map(|values| values[line.results[0]].is_zero()) == pattern);
        // A name that is assigned again does not keep its value to the end.
        fitting.map(|line| line.id.clone()).filter(|name| graph.find(&format!("{name}'")).is_none())
    };
    Some([line_that_is_zero_in([false, true, false])?, line_that_is_zero_in([false, true, true])?])
}
