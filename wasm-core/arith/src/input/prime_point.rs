//! Points that are written otherwise than in hex pairs: the u of a Montgomery curve, and a textbook's decimal pair.

use tauscope_base::number::{compact, read_digits, read_number};
use tauscope_base::{Problem, Result};

use super::check_point;
use crate::{Bits, Curve, Point};

/// A point of a Montgomery curve, which is its u alone. It is read like a scalar; with exactly the field's hex
/// digits, as results are printed, it is hex. Any u that fits the port will do, as RFC 7748 has it.
pub(super) fn read_u(curve: &Curve, text: &str) -> Result<Point> {
    if text.contains(',') {
        return Err(Problem::new(
            "point",
            format!("A point of {} is its u alone.", curve.name),
            "Give one number, like 0x9.",
        ));
    }
    let digits = compact(text).to_ascii_lowercase();
    let is_printed =
        digits.len() == curve.hex(&Bits::ZERO).len() && digits.chars().all(|c| c.is_ascii_hexdigit());
    let number = if is_printed { read_digits("point", &digits, 16) } else { read_number("point", text) }?;
    match Bits::from_natural(&number.value) {
        Some(u) if u.bit_length() <= curve.degree() => Ok(Point::Affine(u, Bits::ZERO)),
        _ => {
            let cause =
                format!("Its u has {} bits, wider than the field's {}.", number.value.bits(), curve.degree());
            let mend = "Give u as a number, most significant digit first. RFC 7748's strings start with the lowest byte.";
            Err(Problem::new("point", cause, mend))
        }
    }
}

/// A pair on a user's prime curve, whose own numbers are decimal unless marked. `as_hex` is what it comes to as
/// any other curve's pair. Either reading will do, unless they are two different points of the curve.
pub(super) fn read_own_pair(curve: &Curve, x: &str, y: &str, as_hex: Result<Point>) -> Result<Point> {
    let (Ok(x), Ok(y)) = (read_number("point", x), read_number("point", y)) else { return as_hex };
    match (check_point(curve, &x.value, &y.value), as_hex) {
        (Ok(decimal), Ok(hex)) if decimal != hex => {
            let mend = format!(
                "Write {} for decimal, or {} for hex.",
                curve.point_text(&decimal),
                curve.point_text(&hex)
            );
            Err(Problem::new("point", "It is one point of the curve in decimal, and another in hex.", mend))
        }
        (Err(_), Ok(hex)) => Ok(hex),
        (decimal, _) => decimal,
    }
}
