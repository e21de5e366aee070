//! Curves y² + xy = x³ + ax² + b over GF(2^m) and y² = x³ + ax + b over GF(p), with the plain affine arithmetic
//! that checks the hardware.

use crate::catalog::Ground;
use crate::prime::PrimeCurve;
use crate::{Bits, CurveSpec, Field, NormalBasis};

/// A point, with coordinates in polynomial basis unless its holder says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// The neutral element.
    Infinity,
    /// The point (x, y).
    Affine(Bits, Bits),
}

impl Point {
    /// The point with `change` applied to both coordinates, as a change of basis does.
    #[must_use]
    pub fn map(&self, change: impl Fn(&Bits) -> Bits) -> Self {
        match self {
            Self::Infinity => Self::Infinity,
            Self::Affine(x, y) => Self::Affine(change(x), change(y)),
        }
    }

    /// The coordinates, or (0, 0) for infinity, as the cores' ports carry them.
    pub fn coordinates(&self) -> (Bits, Bits) {
        match *self {
            Self::Infinity => (Bits::ZERO, Bits::ZERO),
            Self::Affine(x, y) => (x, y),
        }
    }
}

#[derive(Clone, Debug)]
enum Over {
    /// The field in polynomial basis, and for a named curve also in normal basis.
    Binary(Field, Option<Box<NormalBasis>>),
    Prime(PrimeCurve),
}

/// A curve with its subgroup of prime order.
#[derive(Clone, Debug)]
pub struct Curve {
    /// Its name, such as `K-163`.
    pub name: String,
    over: Over,
    /// The coefficient a.
    pub a: Bits,
    /// The coefficient b.
    pub b: Bits,
    /// The base point G.
    pub generator: Point,
    /// The order n of G; 0 if a user's curve comes without it.
    pub order: Bits,
}

impl Curve {
    /// Builds a curve of the catalog.
    pub fn new(spec: &CurveSpec) -> Self {
        let read = |hex| Bits::from_hex(hex).expect("the catalog holds hex");
        let over = match spec.ground {
            Ground::Binary { exponents, basis_type, beta } => {
                let field = Field::new(exponents.iter().fold(Bits::ZERO, |sum, &e| sum | Bits::ONE << e));
                Over::Binary(field.clone(), Some(Box::new(NormalBasis::new(field, basis_type, read(beta)))))
            }
            Ground::Prime(p) => Over::Prime(PrimeCurve::new(read(p), read(spec.a), read(spec.b))),
        };
        Self {
            name: spec.name.to_owned(),
            over,
            a: read(spec.a),
            b: read(spec.b),
            generator: Point::Affine(read(spec.x), read(spec.y)),
            order: read(spec.order),
        }
    }

    /// A user's curve, as yet without a base point or an order.
    pub fn defined(field: Field, a: Bits, b: Bits) -> Self {
        let name = format!("Own-{}", field.degree());
        Self { name, over: Over::Binary(field, None), a, b, generator: Point::Infinity, order: Bits::ZERO }
    }

    /// Whether it is one of the catalog's.
    pub fn is_named(&self) -> bool {
        !matches!(self.over, Over::Binary(_, None))
    }

    /// The field of a named curve in normal basis.
    pub fn normal(&self) -> &NormalBasis {
        let Over::Binary(_, Some(normal)) = &self.over else {
            panic!("only named binary curves have a normal basis")
        };
        normal
    }

    /// The field of a binary curve, in polynomial basis.
    pub fn field(&self) -> &Field {
        let Over::Binary(field, _) = &self.over else { panic!("only binary curves have a polynomial basis") };
        field
    }

    /// Whether it is over GF(p).
    pub fn is_prime(&self) -> bool {
        matches!(self.over, Over::Prime(_))
    }

    /// The field polynomial, or p.
    pub fn modulus(&self) -> Bits {
        match &self.over {
            Over::Binary(field, _) => field.modulus(),
            Over::Prime(curve) => curve.modulus,
        }
    }

    /// The parts that define it, each spelled one way.
    pub fn parts(&self) -> Vec<(&'static str, String)> {
        let (hex, (x, y)) =
            (|value: Bits| value.hex(value.bit_length().max(1)), self.generator.coordinates());
        let order = (!self.order.is_zero()).then(|| ("n", format!("0x{}", hex(self.order))));
        let elements =
            [("a", self.a), ("b", self.b), ("x", x), ("y", y)].map(|(name, value)| (name, hex(value)));
        [("f", format!("0x{}", hex(self.modulus())))].into_iter().chain(elements).chain(order).collect()
    }

    /// The one text that stands for it: its name, or else its definition.
    pub fn id(&self) -> String {
        let parts = || {
            self.parts().iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(",")
        };
        if self.is_named() { self.name.clone() } else { parts() }
    }

    /// The degree m of the field, or the bits of p.
    pub fn degree(&self) -> usize {
        match &self.over {
            Over::Binary(field, _) => field.degree(),
            Over::Prime(curve) => curve.width,
        }
    }

    /// On a named Koblitz curve, the trace of the Frobenius map: the μ = ±1 in τ² = μτ − 2.
    pub fn frobenius_trace(&self) -> Option<i8> {
        (self.is_named() && !self.is_prime() && self.b == Bits::ONE && self.a.bit_length() <= 1)
            .then(|| if self.a.is_zero() { -1 } else { 1 })
    }

    /// The number of points over n. It is 2 or 4 on every named binary curve, and 4 divides it exactly if a = 0.
    pub fn cofactor(&self) -> usize {
        if self.a.is_zero() { 4 } else { 2 }
    }

    /// A coordinate or a scalar as hex, padded to the field's bytes.
    pub fn hex(&self, value: &Bits) -> String {
        value.hex(self.degree().next_multiple_of(8))
    }

    /// Whether a point satisfies the curve's equation.
    pub fn contains(&self, point: &Point) -> bool {
        let Point::Affine(x, y) = point else { return true };
        if let Over::Prime(curve) = &self.over {
            return curve.contains(x, y);
        }
        let f = self.field();
        f.multiply(y, &(*y ^ *x)) == f.multiply(&f.square(x), &(*x ^ self.a)) ^ self.b
    }

    /// Whether a point of the curve has an order that divides n. Without an n, any has.
    pub fn in_subgroup(&self, point: &Point) -> bool {
        self.multiply(&self.order, point) == Point::Infinity
    }

    /// The point with this x whose y/x, or over GF(p) whose y, has the lowest bit `odd` (SEC 1, Sect. 2.3.4).
    pub fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        if let Over::Prime(curve) = &self.over {
            return curve.decompress(x, odd);
        }
        let f = self.field();
        if x.is_zero() {
            return Some(Point::Affine(*x, f.square_root(&self.b)));
        }
        let w = f.solve_quadratic(&(*x ^ self.a ^ f.divide(&self.b, &f.square(x))))?;
        Some(Point::Affine(*x, f.multiply(x, &(w ^ Bits::from(w.bit(0) != odd)))))
    }

    /// P + Q by the chord-and-tangent rule.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        let (Point::Affine(x1, y1), Point::Affine(x2, y2)) = (*p, *q) else {
            return if *p == Point::Infinity { *q } else { *p };
        };
        let f = match &self.over {
            Over::Binary(field, _) => field,
            Over::Prime(curve) => return curve.add((x1, y1), (x2, y2)),
        };
        if x1 == x2 && y2 == x1 ^ y1 {
            return Point::Infinity;
        }
        let slope = if x1 == x2 { x1 ^ f.divide(&y1, &x1) } else { f.divide(&(y1 ^ y2), &(x1 ^ x2)) };
        let x3 = f.square(&slope) ^ slope ^ x1 ^ x2 ^ self.a;
        Point::Affine(x3, f.multiply(&slope, &(x1 ^ x3)) ^ x3 ^ y1)
    }

    /// On a Koblitz curve, the multiple of P by digits in base τ, least significant first.
    pub fn multiply_by_expansion(&self, digits: &[i8], point: &Point) -> Point {
        let negated = if let Point::Affine(x, y) = *point { Point::Affine(x, x ^ y) } else { *point };
        digits.iter().rev().fold(Point::Infinity, |sum, digit| {
            let mapped = sum.map(|value| self.field().square(value));
            if *digit == 0 { mapped } else { self.add(&mapped, if *digit > 0 { point } else { &negated }) }
        })
    }

    /// kP by doubling and adding.
    pub fn multiply(&self, k: &Bits, point: &Point) -> Point {
        (0..k.bit_length()).rev().fold(Point::Infinity, |sum, i| {
            let doubled = self.add(&sum, &sum);
            if k.bit(i) { self.add(&doubled, point) } else { doubled }
        })
    }
}
