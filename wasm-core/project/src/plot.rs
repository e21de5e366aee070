//! The curve and the field themselves, for the views that any design can have.

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Field, Point};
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

/// A value of up to [`PLOTTED`] bits, as a number.
fn number(value: &Bits) -> usize {
    value.nibble(0) + 16 * value.nibble(1)
}

fn place(point: &Point) -> (usize, usize) {
    let (x, y) = point.coordinates();
    (number(&x), number(&y))
}

fn all_points(curve: &Curve, size: usize) -> Vec<(usize, usize)> {
    let mut points = Vec::new();
    for x in (0..size).map(Bits::from) {
        let above = [false, true].map(|odd| curve.decompress(&x, odd));
        points.extend(above.iter().flatten().map(place));
    }
    // A point that is its own negative has been found twice.
    points.dedup();
    points
}

/// The line through two points with different x, at each of the field's `size` elements.
fn line_through(field: &dyn Field, size: usize, first: &Point, second: &Point) -> Vec<(usize, usize)> {
    let (x0, y0) = first.coordinates();
    let (x1, y1) = second.coordinates();
    let slope = field.divide(&field.subtract(&y1, &y0), &field.subtract(&x1, &x0));
    let height = |x: usize| {
        let run = field.subtract(&x.into(), &x0);
        field.add(&y0, &field.multiply(&slope, &run))
    };
    (0..size).map(|x| (x, number(&height(x)))).collect()
}

/// A point other than P of the line through P, (k − 1)P and −kP, if that is not vertical.
fn second_on_line(multiples: &[Point], k: usize) -> Option<Point> {
    // For k = 1 the second of them is infinity, and for k = 0 the third.
    if k < 2 {
        return None;
    }
    let previous = multiples[k - 2];
    let negative = multiples[multiples.len() - k];
    // Where the line is a tangent, one of the two is P itself.
    let x_of = |point: &Point| point.coordinates().0;
    [previous, negative].into_iter().find(|other| x_of(other) != x_of(&multiples[0]))
}

pub(crate) fn plot(curve: &Curve, Job { scalar, point, .. }: &Job) -> Option<CurvePlot> {
    // Without y there is no picture of the sum.
    if curve.degree() > PLOTTED || curve.is_x_only() {
        return None;
    }
    let size = if curve.is_prime() { number(&curve.modulus()) } else { 1 << curve.degree() };
    let next = |sum: &Point| Some(curve.add(sum, point)).filter(|next| *next != Point::Infinity);
    let multiples: Vec<Point> = std::iter::successors(Some(*point), next).collect();
    let order = multiples.len() + 1;
    let multiple = number(scalar) % order;
    let line =
        second_on_line(&multiples, multiple).map(|second| line_through(curve.field(), size, point, &second));
    Some(CurvePlot {
        size,
        points: all_points(curve, size),
        multiples: multiples.iter().map(place).collect(),
        multiple,
        line: line.unwrap_or_default(),
    })
}

/// The x of a point on a named binary curve, squared 0, 1, 2 … times: in polynomial and in normal basis.
pub fn squares(curve: &Curve, point: &Point) -> Vec<[Bits; 2]> {
    let (x, _) = point.coordinates();
    let powers = std::iter::successors(Some(x), |power| Some(curve.field().square(power)));
    let in_both_bases = |power: Bits| [power, curve.normal().to_normal(&power)];
    powers.take(1 + SQUARINGS.min(curve.degree())).map(in_both_bases).collect()
}
