//! A prime curve's equation over the real numbers, where a line looks like one.

use serde::Serialize;
use tsify::Tsify;

/// The values of x at which the curve is sampled.
const SAMPLES: u32 = 400;

/// y² = x³ + a·x + b
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RealCurve {
    a: i32,
    b: i32,
    /// Points along each of its one or two pieces. The last piece goes off to the right, from the bottom to the top.
    pieces: Vec<Vec<(f64, f64)>>,
}

impl RealCurve {
    pub(super) fn new(a: i32, b: i32) -> Self {
        let cubic = |x: f64| x.powi(3) + f64::from(a) * x + f64::from(b);
        // No root lies further from 0 than twice this.
        let scale = f64::from(a.abs()).sqrt().max(f64::from(b.abs()).sqrt().sqrt() * 1.3).max(1.0);
        let xs = (0..=SAMPLES).map(|index| scale * (4.5 * f64::from(index) / f64::from(SAMPLES) - 2.0));
        let upper: Vec<(f64, f64)> = xs.map(|x| (x, cubic(x).sqrt())).collect();

        let stretches = upper.split(|(_, y)| y.is_nan()).filter(|stretch| !stretch.is_empty());
        let with_mirror = |stretch: &[(f64, f64)]| {
            let lower = stretch.iter().rev().map(|&(x, y)| (x, -y));
            lower.chain(stretch.iter().copied()).collect()
        };
        Self { a, b, pieces: stretches.map(with_mirror).collect() }
    }
}

/// The line through two points of such a curve.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RealSum {
    slope: f64,
    /// Where it meets the curve a third time.
    third: (f64, f64),
    /// The mirror image of that.
    sum: (f64, f64),
}

/// Adds two points by their chord, or a point to itself by its tangent. A vertical line gives infinity, and so nothing.
pub fn real_sum(a: f64, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> Option<RealSum> {
    let is_tangent = (x1, y1) == (x2, y2);
    let slope = if is_tangent { (3.0 * x1 * x1 + a) / (2.0 * y1) } else { (y2 - y1) / (x2 - x1) };
    // With the line put into the equation, the three roots in x add up to the square of the slope.
    let x3 = slope * slope - x1 - x2;
    let y3 = y1 + slope * (x3 - x1);
    slope.is_finite().then_some(RealSum { slope, third: (x3, y3), sum: (x3, -y3) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_lies_on_the_curve() {
        for (a, b, count) in [(2, 2, 1), (-3, 1, 2), (-3, 120, 1)] {
            let pieces = RealCurve::new(a, b).pieces;
            assert_eq!(pieces.len(), count);
            let points: Vec<(f64, f64)> = pieces.concat().into_iter().step_by(37).collect();
            for (p, q) in points.iter().flat_map(|&p| points.iter().map(move |&q| (p, q))) {
                let Some(RealSum { sum: (x, y), .. }) = real_sum(a.into(), p, q) else { continue };
                let cubic = x.powi(3) + f64::from(a) * x + f64::from(b);
                assert!((y * y - cubic).abs() < 1e-6 * (1.0 + cubic), "{p:?} {q:?}");
            }
        }
    }
}
