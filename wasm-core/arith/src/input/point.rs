//! Points as pairs of coordinates and in the encodings of SEC 1.

use num_bigint::BigUint;
use tauscope_base::number::{compact, read_digits};
use tauscope_base::{Problem, Result};

use crate::{Bits, Curve, Point};

const FORMS: &str = "Give x,y in hex, or a SEC 1 string that starts with 04, 03 or 02.";

fn coordinate(curve: &Curve, name: &str, value: &BigUint) -> Result<Bits> {
    let m = curve.degree();
    if curve.is_prime() && *value >= curve.modulus().to_natural() {
        return Err(Problem::new(
            "point",
            format!("Its {name} is not below p."),
            format!("Give a point of {}.", curve.name),
        ));
    }
    Bits::from_natural(value).filter(|bits| bits.bit_length() <= m).ok_or_else(|| {
        let cause = format!("Its {name} has {} bits, wider than the field's {m}.", value.bits());
        Problem::new("point", cause, format!("Give a point of {}.", curve.name))
    })
}

pub(super) fn hex(digits: &str) -> Result<BigUint> {
    let bare = digits.strip_prefix("0x").or_else(|| Some(digits.split_once("'h")?.1)).unwrap_or(digits);
    let number =
        read_digits("point", bare, 16).map_err(|problem| Problem { mend: FORMS.into(), ..problem })?;
    Ok(number.value)
}

/// The point (x, y), if it is in the curve's subgroup of prime order.
pub fn check_point(curve: &Curve, x: &BigUint, y: &BigUint) -> Result<Point> {
    let point = Point::Affine(coordinate(curve, "x", x)?, coordinate(curve, "y", y)?);
    if !curve.contains(&point) {
        let converted = if curve.is_named() && !curve.is_prime() {
            point.map(|value| curve.normal().to_polynomial(value))
        } else {
            point
        };
        let mend = if curve.contains(&converted) {
            let (x, y) = converted.coordinates();
            let pair = format!("{},{}", curve.hex(&x), curve.hex(&y));
            format!("It is on the curve if read in normal basis. Give it in polynomial basis: {pair}")
        } else if curve.is_prime() {
            "Check the curve and both coordinates, which are hex.".into()
        } else {
            "Check the curve and both coordinates, which are hex in polynomial basis.".into()
        };
        return Err(Problem::new("point", format!("It is not on the curve {}.", curve.name), mend));
    }
    if !curve.in_subgroup(&point) {
        let cause = format!("It is on {}, but outside the subgroup of prime order.", curve.name);
        return Err(Problem::new("point", cause, "Give a multiple of the base point G."));
    }
    Ok(point)
}

/// Reads a point of the subgroup: `G`, `x,y`, `(x, y)`, SEC 1 compressed or not, or x‖y.
pub fn read_point(curve: &Curve, text: &str) -> Result<Point> {
    let whole = compact(&text.to_ascii_lowercase());
    let text = whole.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(&whole);
    if text == "g" {
        return Ok(curve.generator);
    }
    if let Some((x, y)) = text.split_once(',') {
        return check_point(curve, &hex(x)?, &hex(y)?);
    }
    let text = text.strip_prefix("0x").unwrap_or(text);
    if text == "00" || text == "infinity" {
        let cause = "It is the point at infinity, which has no coordinates to load.";
        return Err(Problem::new("point", cause, "Give another multiple of the base point G."));
    }
    hex(text)?;
    let digits = 2 * curve.degree().div_ceil(8);
    if let Some(x) = text.strip_prefix("02").or(text.strip_prefix("03")).filter(|x| x.len() == digits) {
        if let Some(point) = curve.decompress(&coordinate(curve, "x", &hex(x)?)?, text.starts_with("03")) {
            let (x, y) = point.coordinates();
            return check_point(curve, &x.to_natural(), &y.to_natural());
        }
        if text.len() != 2 * digits {
            let cause = format!("No point on the curve {} has this x.", curve.name);
            return Err(Problem::new("point", cause, "Check the curve and the string."));
        }
    }
    let pair = text.strip_prefix("04").filter(|pair| pair.len() == 2 * digits).unwrap_or(text);
    if let Some((x, y)) = pair.split_at_checked(digits).filter(|(_, y)| y.len() == digits) {
        return check_point(curve, &hex(x)?, &hex(y)?);
    }
    let (name, short, long) = (&curve.name, digits + 2, 2 * digits + 2);
    let cause =
        format!("It has {} hex digits; a point of {name} has {long}, or {short} compressed.", text.len());
    Err(Problem::new("point", cause, FORMS))
}
