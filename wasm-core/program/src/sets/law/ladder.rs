//! The group law for a ladder's set: whole ladders for small scalars, and for the two exceptional ones.

use tauscope_arith::{Bits, Point};

use super::bench::{Bench, Checked, describe};
use crate::sets::Section;

/// Flag A rises if kP is infinity, and flag B if (k + 1)P is.
const FLAG_A: usize = 0;
const FLAG_B: usize = 1;

fn climb(bench: &mut Bench, k: &Bits, point: Point) {
    bench.run(Section::In, false, point);
    // A leading zero too, since the hardware takes all m bits.
    for bit in (0..=k.bit_length()).rev() {
        bench.run(Section::Step, k.bit(bit), point);
    }
}

fn expect_flags(bench: &Bench, what: &str, [a, b]: [bool; 2]) -> Checked {
    let case = format!("for {what}");
    bench.expect_flag(FLAG_A, a, &case)?;
    bench.expect_flag(FLAG_B, b, &case)
}

pub(super) fn check(bench: &mut Bench, points: &[Point], detects: bool) -> Checked {
    // n is odd, so this is n − 1.
    let last = bench.curve.order ^ Bits::ONE;
    let small_scalars = (1..).map(Bits::from).take_while(|&k| k != last);
    for (k, &point) in small_scalars.zip(points) {
        climb(bench, &k, point);
        let what = format!("{}·{}", k.to_natural(), describe(&point));
        bench.expect(Section::Step, &what, bench.curve.multiply(&k, &point))?;
        if detects {
            expect_flags(bench, &what, [false, false])?;
        }
    }
    if !detects {
        return Ok(());
    }
    // Here the map out divides by 0. Only its flags count, and the controller gives the result.
    for (k, name, flags) in [(Bits::ZERO, "0", [true, false]), (last, "(n − 1)", [false, true])] {
        climb(bench, &k, points[0]);
        bench.affine();
        expect_flags(bench, &format!("{name}·{}", describe(&points[0])), flags)?;
    }
    Ok(())
}
