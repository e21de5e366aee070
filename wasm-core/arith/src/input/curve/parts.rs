//! What the definitions of binary and prime curves share: parts written as `name=value`, a base point and its order.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use tauscope_base::number::read_number;
use tauscope_base::{Problem, Result};

use crate::{Bits, Curve, Point};

pub(super) fn refuse<T>(cause: impl Into<String>, mend: impl Into<String>) -> Result<T> {
    Err(Problem::new("curve", cause, mend))
}

/// Makes a problem with a number into one with a part of the curve.
pub(super) fn within(part: &str) -> impl Fn(Problem) -> Problem {
    move |problem| Problem::new("curve", format!("Its {part}: {}", problem.cause), problem.mend)
}

pub(super) fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

/// Each name with its value, in the order of the text. A value runs up to the next name, so it may have spaces and
/// line breaks.
pub(super) fn assignments(text: &str) -> Vec<(&str, &str)> {
    let mut pieces = text.split('=').map(|piece| piece.trim_matches(separates)).peekable();
    let mut name = pieces.next().unwrap_or_default();
    let mut found = Vec::new();
    while let Some(piece) = pieces.next() {
        let is_last = pieces.peek().is_none();
        let (value, next_name) =
            if is_last { (piece, "") } else { piece.rsplit_once(separates).unwrap_or(("", piece)) };
        found.push((name, value.trim_matches(separates)));
        name = next_name;
    }
    found
}

/// A part's name as it is spelled here, from the ways in which books and standards print it.
pub(super) fn usual_name(name: &str) -> String {
    let bare = name.to_ascii_lowercase().replace(['_', '{', '}', '$'], "");
    let usual = match bare.as_str() {
        "gx" | "xg" | "px" | "xp" => "x",
        "gy" | "yg" | "py" | "yp" => "y",
        "a2" | "a₂" => "a",
        "a6" | "a₆" => "b",
        "r" => "n",
        "f(x)" | "f(z)" | "f(t)" | "p(x)" | "p(z)" | "p(t)" => "f",
        other => other,
    };
    usual.into()
}

/// Makes the part `name`, a pair like `(5, 1)`, into the parts x and y.
pub(super) fn split_pair(parts: &mut BTreeMap<&'static str, String>, name: &str) -> Result<()> {
    let Some(pair) = parts.remove(name) else { return Ok(()) };
    let is_alone = !parts.contains_key("x") && !parts.contains_key("y");
    let Some((x, y)) = pair.trim_matches(['(', ')']).split_once([',', ';']).filter(|_| is_alone) else {
        return refuse("Its G is not one pair of coordinates.", "Give it once, like G = (5, 1).");
    };
    parts.extend([("x", x.to_owned()), ("y", y.to_owned())]);
    Ok(())
}

/// Each part's text, in lower case. The first three of the `known` parts are required.
pub(super) fn parts(
    text: &str,
    known: &[&'static str],
    mend: &str,
) -> Result<BTreeMap<&'static str, String>> {
    let mut found = BTreeMap::new();
    for (name, value) in assignments(text) {
        let plain = usual_name(name);
        let Some(part) = known.iter().find(|part| **part == plain) else {
            return refuse(format!("A curve has no part {}.", Problem::quote(name)), mend);
        };
        if !value.is_empty() && found.insert(*part, value.to_ascii_lowercase()).is_some() {
            return refuse(format!("Its {part} is given twice."), mend);
        }
    }
    match known[..3].iter().find(|part| !found.contains_key(*part)) {
        Some(part) => refuse(format!("It lacks its {part}."), mend),
        None => Ok(found),
    }
}

/// The point with the smallest x from 2 on. On a very small curve, there may be one only for 0 or 1.
fn some_point(curve: &Curve) -> Option<Point> {
    let from_two = (2usize..).map(Bits::from).take_while(|x| curve.field().contains(x));
    let fallback = [Bits::ZERO, Bits::ONE].into_iter().filter(|_| curve.is_prime());
    from_two.chain(fallback).find_map(|x| curve.decompress(&x, false))
}

/// The base point, from as much of it as is given. `modulus` is the letter of the field's part.
pub(super) fn base_point(curve: &Curve, x: Option<Bits>, y: Option<Bits>, modulus: &str) -> Result<Point> {
    let point = match (x, y) {
        (Some(x), Some(y)) => Some(Point::Affine(x, y)).filter(|point| curve.contains(point)),
        (Some(x), None) => curve.decompress(&x, false),
        (None, None) => some_point(curve),
        (None, Some(_)) => {
            return refuse("Its base point has a y but no x.", "Give both, or neither to have one chosen.");
        }
    };
    let mend = format!("Check {modulus}, a, b, x and y, or leave out x and y to have a point chosen.");
    point.map_or_else(|| refuse("Its base point is not on it.", mend), Ok)
}

/// The order of the curve's base point, or 0 if it is not given.
pub(super) fn order(curve: &Curve, text: Option<&String>) -> Result<Bits> {
    let Some(text) = text else { return Ok(Bits::ZERO) };
    let number = read_number("curve", text).map_err(within("n"))?;
    // By Hasse's theorem, a curve has at most one bit more points than its field has elements.
    let is_plausible = |order: &Bits| (2..=curve.degree() + 1).contains(&order.bit_length());
    match Bits::from_natural(&number.value).filter(is_plausible) {
        Some(order) if curve.multiply(&order, &curve.generator) == Point::Infinity => Ok(order),
        _ => refuse("Its n is not the order of its base point.", "Check n, or leave it out."),
    }
}

/// Refuses a cofactor h if h·n cannot be the number of points. Without an n, there is nothing to hold it against.
pub(super) fn check_cofactor(curve: &Curve, text: Option<&String>) -> Result<()> {
    let Some(text) = text else { return Ok(()) };
    let cofactor = read_number("curve", text).map_err(within("h"))?.value;
    let elements =
        if curve.is_prime() { curve.modulus().to_integer() } else { BigInt::from(1) << curve.degree() };
    // Hasse's theorem: over q elements, the number of points is within 2√q of q + 1.
    let trace = &elements + 1u8 - BigInt::from(cofactor) * curve.order.to_integer();
    if !curve.order.is_zero() && trace.pow(2) > elements * 4u8 {
        return refuse("Its h times its n cannot be the number of its points.", "Check h, or leave it out.");
    }
    Ok(())
}
