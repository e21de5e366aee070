//! A named curve, as the catalog lists it.

use super::CurveKind;
use crate::Bits;

/// A curve's constants. Field elements are hex, in polynomial basis.
#[derive(Clone, Copy, Debug)]
pub struct CurveSpec {
    /// Its usual name.
    pub name: &'static str,
    /// Its name in OpenSSL, which is that of SEC 2 where it has one; a toy has none.
    pub sec: Option<&'static str>,
    pub(crate) field: FieldSpec,
    pub(crate) a: &'static str,
    pub(crate) b: &'static str,
    pub(crate) x: &'static str,
    pub(crate) y: &'static str,
    pub(crate) order: &'static str,
}

/// The field of a named curve.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FieldSpec {
    Binary {
        /// The exponents of the field polynomial, highest first.
        exponents: &'static [usize],
        basis_type: usize,
        /// The generator of the normal basis. Any conjugate would do: this is the one that FIPS 186 uses, or
        /// on a toy the smallest.
        beta: &'static str,
    },
    /// The exponents alone, of a binary field for which no normal basis is given.
    Polynomial(&'static [usize]),
    /// p, of a curve y² = x³ + ax + b.
    Prime(&'static str),
    /// Of a curve y² = x³ + ax² + x, which has `cofactor` times n points.
    Montgomery { p: &'static str, cofactor: usize },
}

impl CurveSpec {
    /// Its family.
    pub fn kind(&self) -> CurveKind {
        match self.field {
            FieldSpec::Binary { .. } => CurveKind::NamedBinary,
            FieldSpec::Polynomial(_) => CurveKind::OwnBinary,
            FieldSpec::Prime(_) => CurveKind::NamedPrime,
            FieldSpec::Montgomery { .. } => CurveKind::Montgomery,
        }
    }

    /// The degree m of its field, or the bits of p.
    pub fn degree(&self) -> usize {
        match self.field {
            FieldSpec::Binary { exponents, .. } | FieldSpec::Polynomial(exponents) => exponents[0],
            FieldSpec::Prime(p) | FieldSpec::Montgomery { p, .. } => {
                Bits::from_hex(p).expect("the catalog holds hex").bit_length()
            }
        }
    }

    /// Whether it is one of the named binary curves, and its coefficients are 0 or 1.
    pub fn is_koblitz(&self) -> bool {
        let is_bit = |hex: &str| matches!(hex.trim_start_matches('0'), "" | "1");
        self.kind() == CurveKind::NamedBinary && is_bit(self.a) && is_bit(self.b)
    }

    /// Whether it is over GF(p).
    pub fn is_prime(&self) -> bool {
        self.kind().is_prime()
    }
}
