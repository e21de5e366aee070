//! The group law for complete formulas: every sum, also of equal and opposite points and of infinity.

use tauscope_arith::{Bits, Point};

use super::bench::{Bench, Checked, Fault, describe};
use crate::sets::{Registers, Section};

/// A point, with the coordinates that the formulas have made of it.
#[derive(Clone)]
struct Held {
    point: Point,
    coordinates: Vec<Bits>,
}

fn registers(bench: &Bench) -> Registers {
    bench.portable.clone().expect("complete sets are portable")
}

fn read(bench: &Bench, registers: &[usize], point: Point) -> Held {
    Held { point, coordinates: registers.iter().map(|&register| bench.registers[register]).collect() }
}

/// Runs a section on two points, and checks that it gives `expected`.
fn compute(
    bench: &mut Bench,
    section: Section,
    operands: [&Held; 2],
    what: &str,
    expected: Point,
) -> Checked<Held> {
    let Registers { first, second, .. } = registers(bench);
    for (targets, operand) in [&first, &second].into_iter().zip(operands) {
        for (&register, &value) in targets.iter().zip(&operand.coordinates) {
            bench.registers[register] = value;
        }
    }
    bench.run(section, false, Point::Infinity);
    let result = read(bench, &first, expected);

    let affine = bench.affine();
    let found = if bench.zero_flags[0] { Point::Infinity } else { affine };
    // All zeros is no point at all, though its Z is that of infinity.
    if result.coordinates.iter().all(Bits::is_zero) {
        let text = format!("{what} comes out as all zeros, so the formula is not complete.");
        return Err(Fault { section, text });
    }
    if found != expected {
        return Err(Fault {
            section,
            text: format!("{what} is {}, but the formulas give {}.", describe(&expected), describe(&found)),
        });
    }
    Ok(result)
}

fn add(bench: &mut Bench, left: &Held, right: &Held) -> Checked<Held> {
    let what = format!("{} + {}", describe(&left.point), describe(&right.point));
    compute(bench, Section::Add, [left, right], &what, bench.curve.add(&left.point, &right.point))
}

fn double(bench: &mut Bench, held: &Held) -> Checked<Held> {
    let what = format!("Twice {}", describe(&held.point));
    compute(bench, Section::Double, [held, held], &what, bench.curve.add(&held.point, &held.point))
}

/// Infinity and a point, as [`Section::In`] gives them.
fn load(bench: &mut Bench, point: Point) -> [Held; 2] {
    bench.run(Section::In, false, point);
    let Registers { first, second, .. } = registers(bench);
    [read(bench, &first, Point::Infinity), read(bench, &second, point)]
}

pub(super) fn check(bench: &mut Bench, points: &[Point], _detects: bool) -> Checked {
    for pair in points.chunks_exact(2) {
        let [infinity, p] = load(bench, pair[0]);
        let [_, q] = load(bench, pair[1]);
        let [_, minus_p] = load(bench, bench.curve.negate(&pair[0]));
        let sum = add(bench, &p, &q)?;
        let twice = double(bench, &sum)?;
        for (left, right) in [
            (&sum, &twice),
            (&sum, &sum),
            (&p, &minus_p),
            (&infinity, &sum),
            (&sum, &infinity),
            (&infinity, &infinity),
        ] {
            add(bench, left, right)?;
        }
        double(bench, &infinity)?;
    }
    Ok(())
}
