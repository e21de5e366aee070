//! The forms that a curve's equation can have, each with its chord-and-tangent rule in affine coordinates.
//!
//! This is the plain arithmetic that checks the hardware. The letters are those of SEC 1, Sect. 2.2.

use super::Point;
use crate::{BinaryField, Bits, Field};

/// The coordinates x and y.
pub(super) type Affine = (Bits, Bits);

/// An equation over a field. Infinity is the same in every form, so [`sum`] deals with it.
pub(super) trait Equation {
    fn field(&self) -> &dyn Field;
    /// Whether a point satisfies it.
    fn holds(&self, point: Affine) -> bool;
    /// The other point with the same x.
    fn negate(&self, point: Affine) -> Affine;
    /// The sum of two points that are not each other's negative.
    fn add(&self, first: Affine, second: Affine) -> Affine;
    /// The point with this x that SEC 1's compression marks as `odd`.
    fn decompress(&self, x: &Bits, odd: bool) -> Option<Point>;
}

/// P + Q.
pub(super) fn sum(equation: &dyn Equation, p: &Point, q: &Point) -> Point {
    match (*p, *q) {
        (Point::Infinity, other) | (other, Point::Infinity) => other,
        // The line through them is vertical, and meets the curve nowhere else.
        (Point::Affine(x1, y1), Point::Affine(x2, y2)) if (x2, y2) == equation.negate((x1, y1)) => {
            Point::Infinity
        }
        (Point::Affine(x1, y1), Point::Affine(x2, y2)) => {
            let (x3, y3) = equation.add((x1, y1), (x2, y2));
            Point::Affine(x3, y3)
        }
    }
}

/// kP by doubling and adding, from the top bit of k down.
pub(super) fn multiple(equation: &dyn Equation, k: &Bits, point: &Point) -> Point {
    let mut total = Point::Infinity;
    for bit in (0..k.bit_length()).rev() {
        total = sum(equation, &total, &total);
        if k.bit(bit) {
            total = sum(equation, &total, point);
        }
    }
    total
}

/// y² + xy = x³ + ax² + b, over GF(2^m).
#[derive(Clone, Debug)]
pub(super) struct BinaryWeierstrass {
    pub field: BinaryField,
    pub a: Bits,
    pub b: Bits,
}

impl Equation for BinaryWeierstrass {
    fn field(&self) -> &dyn Field {
        &self.field
    }

    fn holds(&self, (x, y): Affine) -> bool {
        let f = &self.field;
        let left = f.multiply(&y, &(y ^ x));
        let right = f.multiply(&f.square(&x), &(x ^ self.a)) ^ self.b;
        left == right
    }

    fn negate(&self, (x, y): Affine) -> Affine {
        (x, x ^ y)
    }

    fn add(&self, (x1, y1): Affine, (x2, y2): Affine) -> Affine {
        let f = &self.field;
        let is_tangent = x1 == x2;
        let slope = if is_tangent { x1 ^ f.divide(&y1, &x1) } else { f.divide(&(y1 ^ y2), &(x1 ^ x2)) };
        let x3 = f.square(&slope) ^ slope ^ x1 ^ x2 ^ self.a;
        let y3 = f.multiply(&slope, &(x1 ^ x3)) ^ x3 ^ y1;
        (x3, y3)
    }

    /// `odd` is the lowest bit of w = y/x. Dividing the equation by x² gives w² + w = x + a + b/x².
    fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        let f = &self.field;
        if x.is_zero() {
            return Some(Point::Affine(*x, f.root(&self.b)));
        }
        let right = *x ^ self.a ^ f.divide(&self.b, &f.square(x));
        let root = f.solve_quadratic(&right)?;
        let w = if root.bit(0) == odd { root } else { root ^ Bits::ONE };
        Some(Point::Affine(*x, f.multiply(x, &w)))
    }
}

/// y² = x³ + ax + b, over a field in which neither 2 nor 3 is 0.
#[derive(Clone, Debug)]
pub(super) struct ShortWeierstrass<F> {
    pub field: F,
    pub a: Bits,
    pub b: Bits,
}

impl<F: Field> ShortWeierstrass<F> {
    /// The right side, as (x² + a)·x + b.
    fn cubic(&self, x: &Bits) -> Bits {
        let f = &self.field;
        let factor = f.add(&f.square(x), &self.a);
        f.add(&f.multiply(&factor, x), &self.b)
    }

    /// (3x² + a) / 2y, from the derivative of both sides.
    fn tangent_slope(&self, (x, y): Affine) -> Bits {
        let f = &self.field;
        let rise = f.add(&f.multiply(&f.integer(3), &f.square(&x)), &self.a);
        let run = f.add(&y, &y);
        f.divide(&rise, &run)
    }
}

impl<F: Field> Equation for ShortWeierstrass<F> {
    fn field(&self) -> &dyn Field {
        &self.field
    }

    fn holds(&self, (x, y): Affine) -> bool {
        self.field.square(&y) == self.cubic(&x)
    }

    fn negate(&self, (x, y): Affine) -> Affine {
        (x, self.field.negate(&y))
    }

    fn add(&self, (x1, y1): Affine, (x2, y2): Affine) -> Affine {
        let f = &self.field;
        let slope = if x1 == x2 {
            self.tangent_slope((x1, y1))
        } else {
            f.divide(&f.subtract(&y2, &y1), &f.subtract(&x2, &x1))
        };
        let x3 = f.subtract(&f.square(&slope), &f.add(&x1, &x2));
        let y3 = f.subtract(&f.multiply(&slope, &f.subtract(&x1, &x3)), &y1);
        (x3, y3)
    }

    /// `odd` is the lowest bit of y. Since p is odd, one of y and p − y has it.
    fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        let root = self.field.square_root(&self.cubic(x))?;
        let y = if root.bit(0) == odd { root } else { self.field.negate(&root) };
        Some(Point::Affine(*x, y))
    }
}

/// by² = x³ + ax² + x, over a field in which 2 is not 0.
#[derive(Clone, Debug)]
pub(super) struct Montgomery<F> {
    pub field: F,
    pub a: Bits,
    pub b: Bits,
}

impl<F: Field + Clone> Montgomery<F> {
    /// The right side, as ((x + a)·x + 1)·x.
    fn cubic(&self, x: &Bits) -> Bits {
        let f = &self.field;
        let quadratic = f.add(&f.multiply(&f.add(x, &self.a), x), &Bits::ONE);
        f.multiply(&quadratic, x)
    }

    /// The x of kP from that of P, with y = 0.
    ///
    /// The x of a multiple does not depend on b. So b is chosen to put the point (x, 1) on the curve, and the
    /// chord-and-tangent rule serves for the twist as well, with nothing in common with a ladder.
    pub fn multiply_x(&self, k: &Bits, x: &Bits) -> Point {
        let x = self.field.add(x, &Bits::ZERO);
        let right = self.cubic(&x);
        // Where the right side is 0, so is y, and the point has order 2.
        let (b, y) = if right.is_zero() { (Bits::ONE, Bits::ZERO) } else { (right, Bits::ONE) };
        match multiple(&Self { b, ..self.clone() }, k, &Point::Affine(x, y)) {
            Point::Affine(x, _) => Point::Affine(x, Bits::ZERO),
            Point::Infinity => Point::Infinity,
        }
    }
}

impl<F: Field + Clone> Equation for Montgomery<F> {
    fn field(&self) -> &dyn Field {
        &self.field
    }

    fn holds(&self, (x, y): Affine) -> bool {
        self.field.multiply(&self.b, &self.field.square(&y)) == self.cubic(&x)
    }

    fn negate(&self, (x, y): Affine) -> Affine {
        (x, self.field.negate(&y))
    }

    fn add(&self, (x1, y1): Affine, (x2, y2): Affine) -> Affine {
        let f = &self.field;
        let slope = if x1 == x2 {
            // (3x² + 2ax + 1) / 2by
            let linear = f.add(&f.multiply(&f.integer(3), &x1), &f.add(&self.a, &self.a));
            let rise = f.add(&f.multiply(&linear, &x1), &Bits::ONE);
            f.divide(&rise, &f.multiply(&self.b, &f.add(&y1, &y1)))
        } else {
            f.divide(&f.subtract(&y2, &y1), &f.subtract(&x2, &x1))
        };
        let others = f.add(&self.a, &f.add(&x1, &x2));
        let x3 = f.subtract(&f.multiply(&self.b, &f.square(&slope)), &others);
        let y3 = f.subtract(&f.multiply(&slope, &f.subtract(&x1, &x3)), &y1);
        (x3, y3)
    }

    fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        let root = self.field.square_root(&self.field.divide(&self.cubic(x), &self.b))?;
        let y = if root.bit(0) == odd { root } else { self.field.negate(&root) };
        Some(Point::Affine(*x, y))
    }
}
