//! Points as pairs of coordinates and in the encodings of SEC 1.

use num_bigint::BigUint;
use tauscope_base::number::{compact, read_digits, read_hex};
use tauscope_base::{Problem, Result};

use super::prime_point::{read_own_pair, read_u};
use crate::{Bits, Curve, CurveKind, Point};

const FORMS: &str = "Give x,y in hex, or a SEC 1 string that starts with 04, 03 or 02.";

/// A number as an element of the curve's field, if it is one.
fn coordinate(curve: &Curve, name: &str, value: &BigUint) -> Result<Bits> {
    let refuse = |cause| Problem::new("point", cause, format!("Give a point of {}.", curve.name));
    if curve.is_prime() && *value >= curve.modulus().to_natural() {
        return Err(refuse(format!("Its {name} is not below p.")));
    }
    let m = curve.degree();
    let element = Bits::from_natural(value).filter(|bits| bits.bit_length() <= m);
    element
        .ok_or_else(|| refuse(format!("Its {name} has {} bits, wider than the field's {m}.", value.bits())))
}

fn with_forms(problem: Problem) -> Problem {
    Problem { mend: FORMS.into(), ..problem }
}

/// Hex digits and nothing else.
fn hex(digits: &str) -> Result<BigUint> {
    Ok(read_digits("point", digits, 16).map_err(with_forms)?.value)
}

/// What to do about a point that is off the curve. FIPS 186 prints points in two bases, so it may be in the other.
fn mend_off_curve(curve: &Curve, point: &Point) -> String {
    if curve.is_prime() {
        return "Check the curve and both coordinates, which are hex.".into();
    }
    let converted = curve.is_named().then(|| point.map(|value| curve.normal().to_polynomial(value)));
    let Some(meant) = converted.filter(|converted| curve.contains(converted)) else {
        return "Check the curve and both coordinates, which are hex in polynomial basis.".into();
    };
    let (x, y) = meant.coordinates();
    let pair = format!("{},{}", curve.hex(&x), curve.hex(&y));
    format!("It is on the curve if read in normal basis. Give it in polynomial basis: {pair}")
}

/// The point (x, y), if it is in the curve's subgroup of prime order.
pub fn check_point(curve: &Curve, x: &BigUint, y: &BigUint) -> Result<Point> {
    let point = Point::Affine(coordinate(curve, "x", x)?, coordinate(curve, "y", y)?);
    if !curve.contains(&point) {
        let cause = format!("It is not on the curve {}.", curve.name);
        return Err(Problem::new("point", cause, mend_off_curve(curve, &point)));
    }
    if !curve.in_subgroup(&point) {
        let cause = format!("It is on {}, but outside the subgroup of prime order.", curve.name);
        return Err(Problem::new("point", cause, "Give a multiple of the base point G."));
    }
    Ok(point)
}

/// Reads two coordinates, which are hex unless they are marked.
fn read_pair(curve: &Curve, x: &str, y: &str) -> Result<Point> {
    // A result is printed with its leading zeros, so 0b10 is hex wherever that gives a point.
    let as_printed = |text: &str| hex(text.strip_prefix("0x").unwrap_or(text));
    let as_marked = |text: &str| Ok(read_hex("point", text).map_err(with_forms)?.value);
    let as_decimal = |text: &str| Ok(read_digits("point", text, 10)?.value);
    let read = |number: &dyn Fn(&str) -> Result<BigUint>| check_point(curve, &number(x)?, &number(y)?);

    read(&as_printed).or_else(|_| read(&as_marked)).map_err(|problem| match read(&as_decimal) {
        Ok(meant) => {
            let pair = curve.point_text(&meant);
            Problem {
                mend: format!("It is on the curve if read in decimal. Give it in hex: {pair}"),
                ..problem
            }
        }
        Err(_) => problem,
    })
}

/// Reads the hybrid form of ANSI X9.62, which has both coordinates and the bit of the compressed form too.
fn read_hybrid(curve: &Curve, x: &str, y: &str, odd: bool) -> Result<Point> {
    let point = check_point(curve, &hex(x)?, &hex(y)?)?;
    let (x, _) = point.coordinates();
    if curve.decompress(&x, odd) != Some(point) {
        let cause = "It is in hybrid form, and its first byte does not agree with its y.";
        return Err(Problem::new("point", cause, "Check the string, or start it with 04."));
    }
    Ok(point)
}

/// Reads one string of hex digits: 02 or 03 and x; or x and y, alone or after 04, 06 or 07.
fn read_encoded(curve: &Curve, text: &str) -> Result<Point> {
    // A stray character is the likelier fault, so it is named before the length is.
    hex(text)?;
    // SEC 1 pads a coordinate to whole bytes.
    let digits = 2 * curve.degree().div_ceil(8);

    let compressed = text.strip_prefix("02").or(text.strip_prefix("03"));
    if let Some(x) = compressed.filter(|x| x.len() == digits) {
        let x = coordinate(curve, "x", &hex(x)?)?;
        if let Some(point) = curve.decompress(&x, text.starts_with("03")) {
            let (x, y) = point.coordinates();
            return check_point(curve, &x.to_natural(), &y.to_natural());
        }
        // With coordinates of one byte, the same string may yet be x and y.
        if text.len() != 2 * digits {
            let cause = format!("No point on the curve {} has this x.", curve.name);
            return Err(Problem::new("point", cause, "Check the curve and the string."));
        }
    }

    let hybrid = text.strip_prefix("06").or(text.strip_prefix("07"));
    if let Some(pair) = hybrid.filter(|pair| pair.len() == 2 * digits) {
        let (x, y) = pair.split_at(digits);
        return read_hybrid(curve, x, y, text.starts_with("07"));
    }

    let pair = text.strip_prefix("04").filter(|pair| pair.len() == 2 * digits).unwrap_or(text);
    if let Some((x, y)) = pair.split_at_checked(digits).filter(|(_, y)| y.len() == digits) {
        return check_point(curve, &hex(x)?, &hex(y)?);
    }
    let name = &curve.name;
    let short = digits + 2;
    let long = 2 * digits + 2;
    let cause =
        format!("It has {} hex digits; a point of {name} has {long}, or {short} compressed.", text.len());
    Err(Problem::new("point", cause, FORMS))
}

/// Reads a point of the subgroup: `G`, `x,y`, `(x, y)`, SEC 1 compressed, hybrid or not, or x‖y.
pub fn read_point(curve: &Curve, text: &str) -> Result<Point> {
    let whole = compact(&text.to_ascii_lowercase());
    let bracketed = whole.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let text = bracketed.unwrap_or(&whole);
    if text == "g" {
        return Ok(curve.generator);
    }
    if curve.is_x_only() {
        return read_u(curve, text);
    }
    if let Some((x, y)) = text.split_once(',') {
        let as_hex = read_pair(curve, x, y);
        return if curve.kind() == CurveKind::OwnPrime { read_own_pair(curve, x, y, as_hex) } else { as_hex };
    }
    let text = text.strip_prefix("0x").unwrap_or(text);
    if text == "00" || text == "infinity" {
        let cause = "It is the point at infinity, which has no coordinates to load.";
        return Err(Problem::new("point", cause, "Give another multiple of the base point G."));
    }
    read_encoded(curve, text)
}
