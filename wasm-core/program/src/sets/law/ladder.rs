//! The group law for a ladder's set: whole ladders for small scalars, and for the two exceptional ones.

use tauscope_arith::{Bits, Point};

use super::bench::{Bench, Checked, describe};
use crate::sets::Section;

/// Flag A rises if kP is infinity, and flag B if (k + 1)P is.
const FLAG_A: usize = 0;
const FLAG_B: usize = 1;

fn climb(bench: &mut Bench, k: &Bits, point: Point) {
    bench.run(Section::In, false, point);
    if let Some(registers) = &bench.portable {
        bench.registers[registers.lowest_bit] = k.bit(0).into();
    }
    // A leading zero too, since the hardware takes all m bits.
    for bit in (0..=k.bit_length()).rev() {
        bench.run(Section::Step, k.bit(bit), point);
    }
}

/// Checks kP. `name` is how k is written.
fn check_multiple(bench: &mut Bench, k: &Bits, name: &str, point: Point, detects: bool) -> Checked {
    let curve = bench.curve;
    let expected = curve.multiply(k, &point);
    let is_infinity = expected == Point::Infinity;
    // Where x alone is wanted, −P needs no care. Only the point (0, 0) does.
    let is_negated =
        expected == curve.negate(&point) && (!curve.is_x_only() || point.coordinates().0.is_zero());

    climb(bench, k, point);
    let what = format!("{name}·{}", describe(&point));
    if is_infinity || is_negated {
        // Here the map out may divide by 0. Only its flags count, and the controller gives the result.
        bench.affine();
    } else {
        bench.expect(Section::Step, &what, expected)?;
    }
    if !detects {
        return Ok(());
    }
    let case = format!("for {what}");
    // If B is raised, it decides.
    if !(is_negated && curve.is_x_only()) {
        bench.expect_flag(FLAG_A, is_infinity, &case)?;
    }
    bench.expect_flag(FLAG_B, is_negated, &case)
}

pub(super) fn check(bench: &mut Bench, points: &[Point], detects: bool) -> Checked {
    for (k, &point) in (1..).zip(points) {
        check_multiple(bench, &k.into(), &k.to_string(), point, detects)?;
    }
    let Some(&point) = points.first().filter(|_| detects) else { return Ok(()) };
    check_multiple(bench, &Bits::ZERO, "0", point, detects)?;
    if !bench.curve.order.bit(0) {
        return Ok(());
    }
    // n is odd, so this is n − 1.
    check_multiple(bench, &(bench.curve.order ^ Bits::ONE), "(n − 1)", point, detects)
}

/// The same for the first few multiples of one point.
pub(super) fn check_point(bench: &mut Bench, point: Point, detects: bool) -> Checked {
    (1..=5).try_for_each(|k: usize| check_multiple(bench, &k.into(), &k.to_string(), point, detects))
}
