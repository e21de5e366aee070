//! Curves by name, or defined by a user: `f=x^12+x^11+x^8+x^6+1 a=1 b=5e3 x=ca9 y=71e n=4082`.

use std::collections::BTreeMap;

use tauscope_base::number::{compact, read_number};
use tauscope_base::text::lowered;
use tauscope_base::{Problem, Result};

use super::point::hex;
use crate::{BinaryField, Bits, Curve, Field, Point, find_curve};

/// The degrees that a field may have.
pub const DEGREES: std::ops::RangeInclusive<usize> = 4..=571;
const PARTS: [&str; 6] = ["f", "a", "b", "x", "y", "n"];

fn refuse<T>(cause: impl Into<String>, mend: impl Into<String>) -> Result<T> {
    Err(Problem::new("curve", cause, mend))
}

fn within(part: &str) -> impl Fn(Problem) -> Problem {
    move |problem| Problem::new("curve", format!("Its {part}: {}", problem.cause), problem.mend)
}

/// Each part's text. A value runs up to the next name, so it may have spaces and line breaks.
fn parts(text: &str) -> Result<BTreeMap<&'static str, String>> {
    const MEND: &str = "Write it like f=x^5+x^2+1 a=1 b=3. The base point x, y and its order n may follow.";
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let pieces: Vec<&str> = text.split('=').collect();
    let (mut found, mut name) = (BTreeMap::new(), pieces[0].trim_matches(separates));
    for (index, piece) in pieces.iter().enumerate().skip(1) {
        let piece = piece.trim_end_matches(separates);
        let (value, next) = if index + 1 == pieces.len() {
            (piece, "")
        } else {
            piece.rsplit_once(separates).unwrap_or(("", piece))
        };
        let Some(part) = PARTS.iter().find(|part| part.eq_ignore_ascii_case(name)) else {
            return refuse(format!("A curve has no part {}.", Problem::quote(name)), MEND);
        };
        let value = value.trim_matches(separates).to_ascii_lowercase();
        if !value.is_empty() && found.insert(*part, value).is_some() {
            return refuse(format!("Its {part} is given twice."), MEND);
        }
        name = next;
    }
    match PARTS[..3].iter().find(|part| !found.contains_key(*part)) {
        Some(part) => refuse(format!("It lacks its {part}."), MEND),
        None => Ok(found),
    }
}

/// The exponents of a polynomial that is written as terms, or as a number after `0x` or `0b`.
fn exponents(text: &str) -> Result<Vec<u64>> {
    if text.starts_with("0x") || text.starts_with("0b") {
        let value = read_number("curve", text).map_err(within("f"))?.value;
        return Ok((0..value.bits()).filter(|&bit| value.bit(bit)).collect());
    }
    let lower = |c| lowered(c).unwrap_or(c);
    let term = |term: &str| match term
        .strip_prefix(['x', 'z', 't'])
        .map(|rest| rest.trim_matches(['^', '{', '}']))
    {
        Some("") => Some(1),
        Some(power) => power.parse().ok(),
        None => (term == "1").then_some(0),
    };
    let terms: Option<Vec<u64>> =
        compact(text).chars().map(lower).collect::<String>().split('+').map(term).collect();
    let distinct = |terms: &Vec<u64>| {
        terms.len() <= Bits::CAPACITY && (0..terms.len()).all(|index| !terms[..index].contains(&terms[index]))
    };
    terms.filter(distinct).map_or_else(
        || {
            refuse(
                format!("Its f, {}, is not a polynomial.", Problem::quote(text)),
                "Write each term once, like x^5+x^2+1, or its bits like 0x25.",
            )
        },
        Ok,
    )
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

fn define(text: &str) -> Result<Curve> {
    let parts = parts(text)?;
    let field = field(&parts["f"])?;
    let m = field.degree();
    let element = |part: &'static str| {
        let Some(text) = parts.get(part) else { return Ok(None) };
        let value = hex(&compact(text))
            .map_err(|problem| within(part)(Problem { mend: "Give it in hex.".into(), ..problem }))?;
        match Bits::from_natural(&value).filter(|bits| bits.bit_length() <= m) {
            None => refuse(
                format!("Its {part} has {} bits, wider than the field's {m}.", value.bits()),
                "Reduce it modulo f.",
            ),
            bits => Ok(bits),
        }
    };
    let (a, b) = (element("a")?.unwrap_or_default(), element("b")?.unwrap_or_default());
    if b.is_zero() {
        return refuse("With b = 0 the curve is singular.", "Give a b that is not 0.");
    }
    let mut curve = Curve::defined(field, a, b);
    let generator = match (element("x")?, element("y")?) {
        (Some(x), Some(y)) => Some(Point::Affine(x, y)).filter(|point| curve.contains(point)),
        (Some(x), None) => curve.decompress(&x, false),
        (None, None) => (2usize..)
            .map(Bits::from)
            .take_while(|x| x.bit_length() <= m)
            .find_map(|x| curve.decompress(&x, false)),
        (None, Some(_)) => {
            return refuse("Its base point has a y but no x.", "Give both, or neither to have one chosen.");
        }
    };
    let Some(generator) = generator else {
        return refuse(
            "Its base point is not on it.",
            "Check f, a, b, x and y, or leave out x and y to have a point chosen.",
        );
    };
    curve.generator = generator;
    if let Some(text) = parts.get("n") {
        let order = Bits::from_natural(&read_number("curve", text).map_err(within("n"))?.value);
        let fits = |order: &Bits| {
            (2..=m + 1).contains(&order.bit_length()) && curve.multiply(order, &generator) == Point::Infinity
        };
        let Some(order) = order.filter(fits) else {
            return refuse("Its n is not the order of its base point.", "Check n, or leave it out.");
        };
        curve.order = order;
    }
    Ok(curve)
}

/// A named curve, or one that the text defines.
pub fn read_curve(text: &str) -> Result<Curve> {
    if text.contains('=') { define(text) } else { Ok(Curve::new(find_curve(text)?)) }
}
