//! Polynomials over GF(2) as sums of powers: `z^4 + z + 1`, `x⁴ + x + 1`, `α^{3}`.

use tauscope_base::number::compact;
use tauscope_base::text::lowered;

use crate::{BinaryField, Bits, Field};

/// What books call the variable, or a root of the field polynomial, which comes to the same.
const VARIABLES: [char; 5] = ['x', 'z', 't', 'g', 'α'];

/// Whether a text in lower case is meant as terms, and not as a number.
pub(super) fn has_terms(text: &str) -> bool {
    let unmarked = text.trim().trim_start_matches("0x");
    unmarked.contains(VARIABLES) && !unmarked.contains('\'')
}

fn exponent(term: &str) -> Option<u64> {
    let Some(power) = term.strip_prefix(VARIABLES) else { return (term == "1").then_some(0) };
    if power.is_empty() {
        return Some(1);
    }
    power.trim_matches(['^', '{', '}']).parse().ok()
}

/// The exponents of the terms, if each is a power of the variable and none comes twice.
pub(super) fn exponents(text: &str) -> Option<Vec<u64>> {
    let plain: String = compact(text).chars().map(|c| lowered(c).unwrap_or(c)).collect();
    let exponents: Vec<u64> = plain.split('+').map(exponent).collect::<Option<_>>()?;
    let is_new = |index: usize| !exponents[..index].contains(&exponents[index]);
    (exponents.len() <= Bits::CAPACITY && (0..exponents.len()).all(is_new)).then_some(exponents)
}

/// The sum of these powers of z, modulo the field polynomial.
pub(super) fn evaluate(field: &BinaryField, exponents: &[u64]) -> Bits {
    let z = Bits::from(0b10);
    let mut sum = Bits::ZERO;
    for exponent in exponents {
        // Square and multiply, from the exponent's top bit down.
        let mut power = Bits::ONE;
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = field.square(&power);
            if exponent >> bit & 1 == 1 {
                power = field.multiply(&power, &z);
            }
        }
        sum ^= power;
    }
    sum
}
