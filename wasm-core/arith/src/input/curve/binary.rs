//! A user's binary curve: `f=x^12+x^11+x^8+x^6+1 a=1 b=5e3 x=ca9 y=71e n=4082`.

use tauscope_base::number::{compact, read_number};
use tauscope_base::text::lowered;
use tauscope_base::{Problem, Result};

use super::parts::{base_point, order, parts, refuse, within};
use crate::input::point::hex;
use crate::{BinaryField, Bits, Curve, Field};

/// The degrees that a field may have.
pub const DEGREES: std::ops::RangeInclusive<usize> = 4..=571;
const PARTS: [&str; 6] = ["f", "a", "b", "x", "y", "n"];
const MEND: &str = "Write it like f=x^5+x^2+1 a=1 b=3. The base point x, y and its order n may follow.";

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

pub(super) fn define(text: &str) -> Result<Curve> {
    let parts = parts(text, &PARTS, MEND)?;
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
    curve.generator = base_point(&curve, element("x")?, element("y")?, "f")?;
    curve.order = order(&curve, parts.get("n"))?;
    Ok(curve)
}
