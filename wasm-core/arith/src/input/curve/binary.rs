//! A user's binary curve: `f=x^12+x^11+x^8+x^6+1 a=1 b=5e3 x=ca9 y=71e n=4082`.

use std::collections::BTreeMap;

use tauscope_base::number::{Number, compact, read_count, read_digits, read_hex};
use tauscope_base::{Problem, Result};

use super::parts::{base_point, check_cofactor, order, parts, refuse, split_pair, within};
use super::polynomial;
use crate::input::read_point;
use crate::{BinaryField, Bits, Curve, Field, Point};

/// The degrees that a field may have.
pub const DEGREES: std::ops::RangeInclusive<usize> = 4..=571;
const PARTS: [&str; 10] = ["f", "a", "b", "x", "y", "n", "h", "m", "g", "p"];
const MEND: &str = "Write it like f=x^5+x^2+1 a=1 b=3. The base point x, y and its order n may follow.";

type Parts = BTreeMap<&'static str, String>;
/// A way to read the number that stands for a field element.
type Reading = fn(&str) -> Result<Number>;

fn no_polynomial<T>(part: &str, text: &str) -> Result<T> {
    refuse(
        format!("Its {part}, {}, is not a polynomial.", Problem::quote(text)),
        "Write each term once, like x^5+x^2+1, or its bits like 0x25.",
    )
}

/// The exponents of a polynomial that is written as terms, or as a number with a mark.
fn exponents(text: &str) -> Result<Vec<u64>> {
    if text.starts_with("0x") || text.starts_with("0b") || text.contains('\'') {
        let value = read_hex("curve", text).map_err(within("f"))?.value;
        return Ok((0..value.bits()).filter(|&bit| value.bit(bit)).collect());
    }
    polynomial::exponents(text).map_or_else(|| no_polynomial("f", text), Ok)
}

fn field(text: &str) -> Result<BinaryField> {
    let exponents = exponents(text)?;
    let (degree, (least, most)) = (exponents.iter().copied().max().unwrap_or(0), DEGREES.into_inner());
    if degree > most as u64 {
        return refuse(
            format!("Its degree m = {degree} is above the largest capacity, {most}."),
            "Choose a smaller field.",
        );
    } else if degree < least as u64 {
        return refuse(format!("Its degree m = {degree} is below {least}."), "Choose a larger field.");
    }
    let field = BinaryField::new((0..=degree).map(|exponent| exponents.contains(&exponent)).collect());
    match field.smallest_factor() {
        None => Ok(field),
        Some(degree) => refuse(
            format!("Its polynomial f is reducible: it has a factor of degree {degree}."),
            "Give an irreducible one, so that it makes a field.",
        ),
    }
}

/// An element of the field, as a number or as terms.
fn element(field: &BinaryField, part: &str, text: &str, reading: Reading) -> Result<Bits> {
    let text = text.trim().trim_matches(['(', ')']);
    if polynomial::has_terms(text) {
        let Some(exponents) = polynomial::exponents(text) else { return no_polynomial(part, text) };
        return Ok(polynomial::evaluate(field, &exponents));
    }
    let mend = "Give it in hex, in bits after 0b, or as terms like z^3+1.";
    let value =
        reading(text).map_err(|problem| within(part)(Problem { mend: mend.into(), ..problem }))?.value;
    let m = field.degree();
    match Bits::from_natural(&value).filter(|bits| bits.bit_length() <= m) {
        Some(bits) => Ok(bits),
        None => refuse(format!("Its {part} has {} bits, wider than the field's {m}.", value.bits()), mend),
    }
}

/// The curve with its base point.
fn with_point(field: &BinaryField, parts: &Parts, reading: Reading) -> Result<Curve> {
    let element = |part| parts.get(part).map(|text| element(field, part, text, reading)).transpose();
    let a = element("a")?.unwrap_or_default();
    let b = element("b")?.unwrap_or_default();
    if b.is_zero() {
        return refuse("With b = 0 the curve is singular.", "Give a b that is not 0.");
    }
    let mut curve = Curve::defined(field.clone(), a, b);
    if let Some(encoded) = parts.get("g") {
        // An encoded G is read like any point, for which the curve needs one already.
        curve.generator = base_point(&curve, None, None, "f")?;
        curve.generator = read_point(&curve, encoded).map_err(within("G"))?;
        return Ok(curve);
    }
    let point = element("x").and_then(|x| base_point(&curve, x, element("y")?, "f"));
    curve.generator = point.map_err(|problem| with_decimal_hint(&curve, parts, problem))?;
    Ok(curve)
}

/// Says so if a base point that is refused would do in decimal.
fn with_decimal_hint(curve: &Curve, parts: &Parts, problem: Problem) -> Problem {
    let decimal = |part| {
        let number = read_digits("curve", &compact(parts.get(part)?), 10).ok()?;
        Bits::from_natural(&number.value).filter(|bits| curve.field().contains(bits))
    };
    match (decimal("x"), decimal("y")) {
        (Some(x), Some(y)) if curve.contains(&Point::Affine(x, y)) => {
            let mend = format!("It is on the curve if read in decimal. Give it in hex: x={x:?} y={y:?}");
            Problem { mend, ..problem }
        }
        _ => problem,
    }
}

pub(super) fn define(text: &str) -> Result<Curve> {
    let mut parts = parts(text, &PARTS, MEND)?;
    split_pair(&mut parts, "p")?;
    let is_encoded = |g: &String| !g.contains([',', ';']) && !parts.contains_key("x");
    if !parts.get("g").is_some_and(is_encoded) {
        split_pair(&mut parts, "g")?;
    }
    let field = field(&parts["f"])?;
    if parts.get("m").is_some_and(|m| read_count(m) != Some(field.degree())) {
        return refuse(
            format!("Its m is not {}, the degree of f.", field.degree()),
            "Check m, or leave it out.",
        );
    }

    // Hex with a leading zero may look like binary: 0b10. A whole base point tells which is meant.
    let as_marked = with_point(&field, &parts, |text| read_hex("curve", text));
    let as_printed = |text: &str| read_digits("curve", compact(text).trim_start_matches("0x"), 16);
    let mut curve = match as_marked {
        Err(problem) if parts.contains_key("y") => {
            with_point(&field, &parts, as_printed).map_err(|_| problem)?
        }
        other => other?,
    };
    curve.order = order(&curve, parts.get("n"))?;
    check_cofactor(&curve, parts.get("h"))?;
    Ok(curve)
}
