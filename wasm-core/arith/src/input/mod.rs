//! Reading scalars, points and curves as people paste them.

mod curve;
mod point;
mod prime_point;
mod scalar;

pub use curve::{DEGREES, read_curve};
pub use point::{check_point, read_point};
pub use scalar::read_scalar;
