//! Elliptic curves: an equation over a field, with a base point and its order.

mod catalog;
mod equation;
mod further;
mod modern;
mod point;
mod sample;
mod spec;

pub use catalog::{CURVES, PRIME_CURVES, find_curve, listed_curves, named_curves};
use equation::{BinaryWeierstrass, Equation, Montgomery, ShortWeierstrass, sum};
pub use modern::MODERN_CURVES;
pub use point::Point;
use serde::Serialize;
pub use spec::CurveSpec;
use spec::FieldSpec;
use tsify::Tsify;

use crate::{BinaryField, Bits, Field, NormalBasis, PrimeField};

/// The families of curves. A design says which of them it runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CurveKind {
    /// Over GF(2^m), from the catalog.
    NamedBinary,
    /// Over GF(2^m) in polynomial basis alone: as a user defines it, or one of the further curves of SEC 2.
    OwnBinary,
    /// Over GF(p), from the catalog.
    NamedPrime,
    /// Over GF(p), as a user defines it.
    OwnPrime,
    /// A named Montgomery curve over GF(p). A point of it is its x alone, and has y = 0 here.
    Montgomery,
}

impl CurveKind {
    /// Whether its curves are over GF(p).
    pub fn is_prime(self) -> bool {
        !matches!(self, Self::NamedBinary | Self::OwnBinary)
    }

    /// Whether its curves are those of the catalog.
    pub fn is_named(self) -> bool {
        !matches!(self, Self::OwnBinary | Self::OwnPrime)
    }
}

#[derive(Clone, Debug)]
enum AnyEquation {
    Binary(BinaryWeierstrass),
    Prime(ShortWeierstrass<PrimeField>),
    Montgomery(Montgomery<PrimeField>),
}

/// A curve with its subgroup of prime order.
#[derive(Clone, Debug)]
pub struct Curve {
    /// Its name, such as `K-163`.
    pub name: String,
    kind: CurveKind,
    /// Whether that name stands for it alone.
    listed: bool,
    equation: AnyEquation,
    /// The same field in normal basis, for a named binary curve.
    normal: Option<Box<NormalBasis>>,
    /// The number of points over n, if the curve is named.
    cofactor: usize,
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
        let a = read(spec.a);
        let b = read(spec.b);
        // Of the binary curves that are listed, just those with a = 0 have a point of order 4.
        let cofactor = if a.is_zero() { 4 } else { 2 };
        let binary_field = |exponents: &[usize]| {
            BinaryField::new(exponents.iter().fold(Bits::ZERO, |sum, &exponent| sum | Bits::ONE << exponent))
        };
        let unnamed = match spec.field {
            FieldSpec::Binary { exponents, basis_type, beta } => {
                let field = binary_field(exponents);
                let normal = Some(Box::new(NormalBasis::new(field.clone(), basis_type, read(beta))));
                Self { normal, cofactor, ..Self::defined(field, a, b) }
            }
            FieldSpec::Polynomial(exponents) => {
                Self { cofactor, ..Self::defined(binary_field(exponents), a, b) }
            }
            FieldSpec::Prime(p) => Self::defined_over_prime(PrimeField::new(read(p)), a, b),
            FieldSpec::Montgomery { p, cofactor } => {
                let equation = AnyEquation::Montgomery(Montgomery { field: PrimeField::new(read(p)), a, b });
                Self { cofactor, ..Self::bare(CurveKind::Montgomery, equation, a, b) }
            }
        };
        Self {
            name: spec.name.to_owned(),
            kind: spec.kind(),
            listed: true,
            generator: Point::Affine(read(spec.x), read(spec.y)),
            order: read(spec.order),
            ..unnamed
        }
    }

    /// As yet without a base point or an order.
    fn bare(kind: CurveKind, equation: AnyEquation, a: Bits, b: Bits) -> Self {
        let generator = Point::Infinity;
        let mut curve = Self {
            name: String::new(),
            kind,
            listed: false,
            equation,
            normal: None,
            cofactor: 1,
            a,
            b,
            generator,
            order: Bits::ZERO,
        };
        curve.name = format!("Own-{}", curve.degree());
        curve
    }

    /// A user's binary curve, as yet without a base point or an order.
    pub fn defined(field: BinaryField, a: Bits, b: Bits) -> Self {
        Self::bare(CurveKind::OwnBinary, AnyEquation::Binary(BinaryWeierstrass { field, a, b }), a, b)
    }

    /// The same for a user's prime curve.
    pub fn defined_over_prime(field: PrimeField, a: Bits, b: Bits) -> Self {
        Self::bare(CurveKind::OwnPrime, AnyEquation::Prime(ShortWeierstrass { field, a, b }), a, b)
    }

    fn equation(&self) -> &dyn Equation {
        match &self.equation {
            AnyEquation::Binary(equation) => equation,
            AnyEquation::Prime(equation) => equation,
            AnyEquation::Montgomery(equation) => equation,
        }
    }

    /// Its family.
    pub fn kind(&self) -> CurveKind {
        self.kind
    }

    /// Whether it is one of [`named_curves`].
    pub fn is_named(&self) -> bool {
        self.kind.is_named()
    }

    /// Whether it is over GF(p).
    pub fn is_prime(&self) -> bool {
        self.kind.is_prime()
    }

    /// Whether a point of it is its x alone.
    pub fn is_x_only(&self) -> bool {
        self.kind == CurveKind::Montgomery
    }

    /// Its field, of whichever kind.
    pub fn field(&self) -> &dyn Field {
        self.equation().field()
    }

    /// The field of a binary curve, for hardware that only such curves reach.
    pub fn binary_field(&self) -> &BinaryField {
        let AnyEquation::Binary(equation) = &self.equation else {
            panic!("{} is no binary curve", self.name)
        };
        &equation.field
    }

    /// The field of a named binary curve in normal basis.
    pub fn normal(&self) -> &NormalBasis {
        self.normal.as_deref().expect("only named binary curves have a normal basis")
    }

    /// The field polynomial, or p.
    pub fn modulus(&self) -> Bits {
        self.field().modulus()
    }

    /// The degree m of the field, or the bits of p.
    pub fn degree(&self) -> usize {
        match &self.equation {
            AnyEquation::Binary(equation) => equation.field.degree(),
            _ => self.field().degree(),
        }
    }

    /// The parts that define it, each spelled one way.
    pub fn parts(&self) -> Vec<(&'static str, String)> {
        let hex = |value: Bits| value.hex(value.bit_length().max(1));
        let (x, y) = self.generator.coordinates();
        // An element of GF(2^m) is hex as it stands, and one of GF(p) only if it says so.
        let element = |value| if self.is_prime() { format!("0x{}", hex(value)) } else { hex(value) };
        let mut parts = vec![
            (if self.is_prime() { "p" } else { "f" }, format!("0x{}", hex(self.modulus()))),
            ("a", element(self.a)),
            ("b", element(self.b)),
            ("x", element(x)),
            ("y", element(y)),
        ];
        if !self.order.is_zero() {
            parts.push(("n", format!("0x{}", hex(self.order))));
        }
        parts
    }

    /// The one text that stands for it: its name, or else its definition.
    pub fn id(&self) -> String {
        self.definition().unwrap_or_else(|| self.name.clone())
    }

    /// The text that defines it, if it has no name of its own.
    pub fn definition(&self) -> Option<String> {
        if self.listed {
            return None;
        }
        let parts: Vec<String> = self.parts().iter().map(|(name, value)| format!("{name}={value}")).collect();
        Some(parts.join(","))
    }

    /// On a named Koblitz curve, the trace of the Frobenius map: the ±1 in τ² = ±τ − 2.
    pub fn frobenius_trace(&self) -> Option<i8> {
        let has_coefficients_in_gf2 = self.b == Bits::ONE && self.a.bit_length() <= 1;
        let is_koblitz = self.kind == CurveKind::NamedBinary && has_coefficients_in_gf2;
        is_koblitz.then(|| if self.a.is_zero() { -1 } else { 1 })
    }

    /// On a named curve, the number of points over n.
    pub fn cofactor(&self) -> usize {
        self.cofactor
    }

    /// A point as a user would type it, so that it is read back as the same.
    pub fn point_text(&self, point: &Point) -> String {
        let (x, y) = point.coordinates();
        match self.kind {
            CurveKind::Montgomery => format!("0x{}", self.hex(&x)),
            CurveKind::OwnPrime => format!("0x{},0x{}", self.hex(&x), self.hex(&y)),
            _ => format!("{},{}", self.hex(&x), self.hex(&y)),
        }
    }

    /// A coordinate or a scalar as hex, padded to the field's bytes.
    pub fn hex(&self, value: &Bits) -> String {
        value.hex(self.degree().next_multiple_of(8))
    }

    /// Whether a point satisfies the curve's equation. An x alone always does, on the curve or on its twist.
    pub fn contains(&self, point: &Point) -> bool {
        match *point {
            Point::Infinity => true,
            Point::Affine(..) if self.is_x_only() => true,
            Point::Affine(x, y) => self.equation().holds((x, y)),
        }
    }

    /// Whether a point of the curve has an order that divides n. Without an n, any has.
    pub fn in_subgroup(&self, point: &Point) -> bool {
        self.multiply(&self.order, point) == Point::Infinity
    }

    /// The point with this x whose y/x, or over GF(p) whose y, has the lowest bit `odd` (SEC 1, Sect. 2.3.4).
    pub fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        self.equation().decompress(x, odd)
    }

    /// −P.
    pub fn negate(&self, point: &Point) -> Point {
        let Point::Affine(x, y) = *point else { return Point::Infinity };
        let (x, y) = self.equation().negate((x, y));
        Point::Affine(x, y)
    }

    /// P + Q by the chord-and-tangent rule. Two points that are x alone have no one sum.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        assert!(!self.is_x_only(), "the sum of two points needs their y");
        sum(self.equation(), p, q)
    }

    /// kP.
    pub fn multiply(&self, k: &Bits, point: &Point) -> Point {
        match (&self.equation, point) {
            (AnyEquation::Montgomery(equation), Point::Affine(x, _)) => equation.multiply_x(k, x),
            _ => equation::multiple(self.equation(), k, point),
        }
    }

    /// The order of a point, if it is at most `limit`: the first k for which kP is infinity.
    pub fn small_order(&self, point: &Point, limit: usize) -> Option<usize> {
        let mut multiple = Point::Infinity;
        (1..=limit).find(|_| {
            multiple = self.add(&multiple, point);
            multiple == Point::Infinity
        })
    }

    /// On a Koblitz curve, the multiple of P by digits in base τ, least significant first.
    pub fn multiply_by_expansion(&self, digits: &[i8], point: &Point) -> Point {
        let mut sum = Point::Infinity;
        for digit in digits.iter().rev() {
            // The Frobenius map takes the place of the doubling.
            sum = sum.map(|coordinate| self.field().square(coordinate));
            match digit.signum() {
                1 => sum = self.add(&sum, point),
                -1 => sum = self.add(&sum, &self.negate(point)),
                _ => {}
            }
        }
        sum
    }
}
