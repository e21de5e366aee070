//! The curve and the field themselves, for the views that any design can have.

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Point};
use tauscope_kit::Job;
use tsify::Tsify;

/// The most bits of a field whose curve is plotted.
const PLOTTED: usize = 8;
/// The most squarings that are shown.
const SQUARINGS: usize = 7;

/// All points of a toy curve. A coordinate's bits are read as a number.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CurvePlot {
    /// The elements of the field.
    size: usize,
    /// Every point but infinity.
    points: Vec<(usize, usize)>,
    /// P, 2P and so on, up to the last before infinity.
    multiples: Vec<(usize, usize)>,
    /// The k that the run has, modulo the order of P.
    multiple: usize,
    /// The line through P and (k − 1)P, which also meets −kP. It is empty where one of these is infinity.
    line: Vec<(usize, usize)>,
}

fn pair(point: &Point) -> (usize, usize) {
    let number = |value: Bits| value.nibble(0) + 16 * value.nibble(1);
    (number(point.coordinates().0), number(point.coordinates().1))
}

pub(crate) fn plot(curve: &Curve, Job { scalar, point }: &Job) -> Option<CurvePlot> {
    if curve.degree() > PLOTTED {
        return None;
    }
    let size = if curve.is_prime() {
        pair(&Point::Affine(curve.modulus(), Bits::ZERO)).0
    } else {
        1 << curve.degree()
    };
    let mut points: Vec<(usize, usize)> = (0..2 * size)
        .filter_map(|i| curve.decompress(&(i / 2).into(), i % 2 == 1))
        .map(|point| pair(&point))
        .collect();
    points.dedup();
    let next = |sum: &Point| Some(curve.add(sum, point)).filter(|sum| *sum != Point::Infinity);
    let multiples: Vec<(usize, usize)> =
        std::iter::successors(Some(*point), next).map(|point| pair(&point)).collect();
    let multiple = pair(&Point::Affine(*scalar, Bits::ZERO)).0 % (multiples.len() + 1);
    // Where the line is a tangent, two of its three points on the curve are the same.
    let (x0, y0) = multiples[0];
    let others = (multiple >= 2).then(|| [multiples[multiple - 2], multiples[multiples.len() - multiple]]);
    let line = others.and_then(|others| others.into_iter().find(|(x, _)| *x != x0)).map(|(x1, y1)| {
        let height = |x: usize| match curve.is_prime() {
            true => (0..size)
                .find(|y| {
                    ((y + size - y0) * (x1 + size - x0)) % size == ((y1 + size - y0) * (x + size - x0)) % size
                })
                .unwrap_or(0),
            false => {
                let rise = curve.field().multiply(&(y0 ^ y1).into(), &(x ^ x0).into());
                y0 ^ pair(&Point::Affine(curve.field().divide(&rise, &(x0 ^ x1).into()), Bits::ZERO)).0
            }
        };
        (0..size).map(|x| (x, height(x))).collect()
    });
    Some(CurvePlot { size, points, multiples, multiple, line: line.unwrap_or_default() })
}

/// The x of a point on a named binary curve, squared 0, 1, 2 … times: in polynomial and in normal basis.
pub fn squares(curve: &Curve, point: &Point) -> Vec<[Bits; 2]> {
    let powers = std::iter::successors(Some(point.coordinates().0), |x| Some(curve.field().square(x)));
    powers.take(1 + SQUARINGS.min(curve.degree())).map(|x| [x, curve.normal().to_normal(&x)]).collect()
}
