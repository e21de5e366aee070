//! The points of a toy curve, and the squares of an element.

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Field, Point};
use tauscope_kit::Job;
use tsify::Tsify;

use super::reals::RealCurve;

/// The most bits of a field whose curve is plotted.
const PLOTTED: usize = 8;
/// The most squarings that are shown.
const SQUARINGS: usize = 7;

/// A point's x and y.
#[tsify::declare]
pub type Place = (usize, usize);

/// A line in the plane of a toy curve.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Line {
    /// Its y at each x.
    heights: Vec<usize>,
    /// Over a prime field its slope, as the number nearest to 0 that stands for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    slope: Option<i32>,
}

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
    /// On a Koblitz curve, where τ takes each of the points, as an index into them.
    frobenius: Vec<usize>,
    /// Over a prime field, the same equation over the reals.
    #[serde(skip_serializing_if = "Option::is_none")]
    reals: Option<RealCurve>,
}

/// An element of a prime field as the integer nearest to 0 that stands for it.
fn nearest_to_zero(element: usize, p: usize) -> i32 {
    let signed = |value| i32::try_from(value).unwrap_or_default();
    if 2 * element > p { signed(element) - signed(p) } else { signed(element) }
}

impl CurvePlot {
    /// The place of jP, unless that is infinity.
    pub(super) fn multiple_at(&self, j: i32) -> Option<Place> {
        let order = i32::try_from(self.multiples.len() + 1).ok()?;
        let index = usize::try_from(j.rem_euclid(order) - 1).ok()?;
        Some(self.multiples[index])
    }

    /// The line through two multiples of P, which also meets the opposite of their sum.
    pub(super) fn line_of_sum(&self, curve: &Curve, [i, j]: [i32; 2]) -> Option<Line> {
        let first = self.multiple_at(i)?;
        // Where the line is a tangent, two of the three are the same.
        let others = [self.multiple_at(j)?, self.multiple_at(-i - j)?];
        let second = others.into_iter().find(|other| other.0 != first.0)?;
        let heights = line_through(curve.field(), self.size, first, second);
        let rise = (heights[1] + self.size - heights[0]) % self.size;
        Some(Line { heights, slope: curve.is_prime().then(|| nearest_to_zero(rise, self.size)) })
    }
}

/// A value of up to [`PLOTTED`] bits, as a number.
pub(super) fn number(value: &Bits) -> usize {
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

/// The line through two points with different x: its y at each of the field's `size` elements.
fn line_through(field: &dyn Field, size: usize, first: Place, second: Place) -> Vec<usize> {
    let [x0, y0, x1, y1] = [first.0, first.1, second.0, second.1].map(Bits::from);
    let slope = field.divide(&field.subtract(&y1, &y0), &field.subtract(&x1, &x0));
    let height = |x: usize| {
        let run = field.subtract(&x.into(), &x0);
        field.add(&y0, &field.multiply(&slope, &run))
    };
    (0..size).map(|x| number(&height(x))).collect()
}

/// Where τ takes each point, as an index.
fn frobenius(curve: &Curve, points: &[Place]) -> Vec<usize> {
    let square = |coordinate: usize| number(&curve.field().square(&coordinate.into()));
    let image = |&(x, y): &Place| points.iter().position(|&other| other == (square(x), square(y)));
    if curve.frobenius_trace().is_some() { points.iter().filter_map(image).collect() } else { Vec::new() }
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
    let points = all_points(curve, size);
    let [a, b] = [curve.a, curve.b].map(|coefficient| nearest_to_zero(number(&coefficient), size));
    let mut plot = CurvePlot {
        size,
        frobenius: frobenius(curve, &points),
        points,
        multiples: multiples.iter().map(place).collect(),
        multiple,
        line: Vec::new(),
        reals: curve.is_prime().then(|| RealCurve::new(a, b)),
    };
    if let Some(line) = plot.line_of_sum(curve, [1, i32::try_from(multiple).ok()? - 1]) {
        plot.line = line.heights.into_iter().enumerate().collect();
    }
    Some(plot)
}

/// The x of a point on a named binary curve, squared 0, 1, 2 … times: in polynomial and in normal basis.
pub fn squares(curve: &Curve, point: &Point) -> Vec<[Bits; 2]> {
    let (x, _) = point.coordinates();
    let powers = std::iter::successors(Some(x), |power| Some(curve.field().square(power)));
    let in_both_bases = |power: Bits| [power, curve.normal().to_normal(&power)];
    powers.take(1 + SQUARINGS.min(curve.degree())).map(in_both_bases).collect()
}
