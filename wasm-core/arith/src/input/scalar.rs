//! A scalar, in any of the ways that a number is written.

use tauscope_base::number::read_number;
use tauscope_base::{Problem, Result};

use crate::Bits;

/// Reads a scalar of at most `width` bits, and says in which base.
pub fn read_scalar(text: &str, width: usize) -> Result<(Bits, &'static str)> {
    let number = read_number("scalar", text)?;
    let base = number.base();
    match Bits::from_natural(&number.value) {
        Some(scalar) if scalar.bit_length() <= width => Ok((scalar, base)),
        _ => {
            let bits = number.value.bits();
            let cause = format!("Read as {base} it has {bits} bits, wider than the curve's {width}.");
            Err(Problem::new("scalar", cause, format!("Give a scalar below 2^{width}.")))
        }
    }
}
