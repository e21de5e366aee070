//! Reading scalars, points and files as people paste and save them.

mod curve;
mod number;
mod point;
mod text;

pub use curve::{DEGREES, read_curve};
pub use number::{Number, read_number, read_scalar};
pub use point::{check_point, read_point};
pub use text::{FILE_LIMIT, decode_text};
