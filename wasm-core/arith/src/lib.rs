//! Fields, curves, reference arithmetic and the reading of numbers.
//!
//! Nothing here knows about hardware. The cycle models take their field products from this crate, and
//! their results are checked against its affine arithmetic.

mod bits;
mod catalog;
mod curve;
pub mod input;
pub mod long;
mod normal;
mod polynomial;
mod prime;
mod problem;
pub mod recode;
pub mod redundant;
mod sample;
pub mod split;
pub mod tau;

pub use bits::Bits;
pub use catalog::{CURVES, CurveSpec, PRIME_CURVES, find_curve, named_curves};
pub use curve::{Curve, Point};
pub use normal::NormalBasis;
pub use polynomial::Field;
pub use problem::{Position, Problem, Result};
