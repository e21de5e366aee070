//! A user's prime curve: `p=17 a=2 b=2 x=5 y=1 n=19`. Its numbers are read like scalars, and may be negative.

use num_bigint::{BigInt, BigUint};
use tauscope_base::Result;
use tauscope_base::number::read_number;

use super::parts::{base_point, check_cofactor, order, parts, refuse, split_pair, within};
use crate::{Bits, Curve, Field, PrimeField};

/// The most bits of p.
const WIDEST: u64 = 521;
const PARTS: [&str; 8] = ["p", "a", "b", "x", "y", "n", "g", "h"];
const MEND: &str =
    "Write it like p=17 a=2 b=2, or like y^2 = x^3 + 2x + 2 mod 17. G = (5, 1) and n = 19 may follow.";

/// A number with its sign.
fn signed(part: &str, text: &str) -> Result<BigInt> {
    let text = text.trim();
    let magnitude = text.strip_prefix(['-', '−', '–']);
    let value = BigInt::from(read_number("curve", magnitude.unwrap_or(text)).map_err(within(part))?.value);
    Ok(if magnitude.is_some() { -value } else { value })
}

/// A number, or a sum of numbers and powers as primes are often written: `2^255 - 19`.
fn integer(part: &str, text: &str) -> Result<BigInt> {
    let mut sum = BigInt::ZERO;
    let with_plus_signs = text.replace(['-', '−', '–'], "+-");
    for term in with_plus_signs.trim_start().trim_start_matches('+').split('+') {
        let Some((base, exponent)) = term.split_once('^') else {
            sum += signed(part, term)?;
            continue;
        };
        let base = signed(part, base)?;
        let exponent = u32::try_from(signed(part, exponent)?).ok();
        let Some(exponent) = exponent.filter(|&exponent| base.bits() * u64::from(exponent) <= 4 * WIDEST)
        else {
            return refuse(
                format!("Its {part} has a power that is wider than any field."),
                "Check the exponent.",
            );
        };
        sum += BigInt::from_biguint(base.sign(), base.magnitude().pow(exponent));
    }
    Ok(sum)
}

/// A factor of a composite number, if it has a small one.
fn small_factor(composite: &BigUint) -> Option<u32> {
    (2..10_000).find(|&factor| composite % factor == BigUint::ZERO)
}

fn field(text: &str) -> Result<PrimeField> {
    let p = integer("p", text)?;
    if p < BigInt::from(5) {
        // Modulo 2 and 3, not every curve can be brought to this form.
        return refuse(format!("Its p = {p} is below 5."), "Give a prime of 5 or more.");
    }
    let Some(modulus) = Bits::from_natural(p.magnitude()).filter(|_| p.bits() <= WIDEST) else {
        return refuse(
            format!("Its p has {} bits, and the most is {WIDEST}.", p.bits()),
            "Choose a smaller field.",
        );
    };
    let field = PrimeField::new(modulus);
    if !field.is_prime() {
        let factor = small_factor(p.magnitude()).map(|factor| format!(": it is a multiple of {factor}"));
        let cause = format!("Its p is composite{}.", factor.unwrap_or_default());
        return refuse(cause, "Give a prime, so that it makes a field.");
    }
    Ok(field)
}

/// Whether 4a³ + 27b² = 0, which is when the cubic has a double root, and the curve a cusp or a node.
fn is_singular(f: &PrimeField, a: &Bits, b: &Bits) -> bool {
    let cube = f.multiply(&f.square(a), a);
    f.add(&f.multiply(&f.integer(4), &cube), &f.multiply(&f.integer(27), &f.square(b))).is_zero()
}

pub(super) fn define(text: &str) -> Result<Curve> {
    let mut parts = parts(text, &PARTS, MEND)?;
    split_pair(&mut parts, "g")?;
    let field = field(&parts["p"])?;
    let element = |part| parts.get(part).map(|text| Ok(field.residue(&integer(part, text)?))).transpose();
    let a = element("a")?.unwrap_or_default();
    let b = element("b")?.unwrap_or_default();
    if is_singular(&field, &a, &b) {
        return refuse("The curve is singular: 4a³ + 27b² is 0 modulo p.", "Change a or b.");
    }
    let mut curve = Curve::defined_over_prime(field.clone(), a, b);
    curve.generator = base_point(&curve, element("x")?, element("y")?, "p")?;
    curve.order = order(&curve, parts.get("n"))?;
    check_cofactor(&curve, parts.get("h"))?;
    Ok(curve)
}
