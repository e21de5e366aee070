//! Fields, curves, reference arithmetic, and the reading of scalars, points and curves.
//!
//! Nothing here knows a design. The cycle models take their field products from this crate, and their results
//! are checked against its affine arithmetic.

mod bits;
mod curve;
mod field;
pub mod input;
pub mod long;
pub mod recode;
pub mod redundant;
pub mod split;
pub mod tau;
pub mod window;

pub use bits::Bits;
pub use curve::{
    CURVES, Curve, CurveKind, CurveSpec, MODERN_CURVES, PRIME_CURVES, Point, find_curve, listed_curves,
    named_curves,
};
pub use field::{BinaryField, Field, NormalBasis, PrimeField};
