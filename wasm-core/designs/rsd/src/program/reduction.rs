//! The extended NIST reduction: a product is congruent to a few sums of its own words.

use tauscope_arith::redundant::{Double, Element};

/// A word of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Zero,
    /// A word of the product.
    Word(usize),
    /// A multiple of its extra top digit e: ±1 or ±2.
    Extra(i8),
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    /// T, S1 …, or for one that is subtracted D1 ….
    pub name: &'static str,
    /// The lowest word first.
    pub entries: Vec<Entry>,
}

/// Each prime's terms, the highest word first. One that counts twice is listed twice.
///
/// P-256 has the paper's. The others follow likewise from t^i mod p, for the t that is a word's weight: P-192 is
/// t³ − t − 1, P-224 is t⁷ − t³ + 1, and the toys are t² − t + 1 and t⁴ − t + 1.
fn table(width: usize) -> &'static str {
    match width {
        256 => {
            "T 7 6 5 4 3 2 1 0, S1 15 14 13 12 11 z z z, S1 15 14 13 12 11 z z z, S2 2e 15 14 13 12 z z e, \
             S2 2e 15 14 13 12 z z e, S3 15 14 z z -2e 10 9 8, S4 8 13 15 14 13 11 10 9, D1 10 8 z z 2e 13 12 11, \
             D2 11 9 z e 15 14 13 12, D3 12 2e 10 9 8 15 14 13, D4 13 z 11 10 9 e 15 14, D5 -e z z z z z z -e"
        }
        224 => {
            "T 6 5 4 3 2 1 0, S1 10 9 8 7 z z e, S2 z 13 12 11 z z z, D1 13 12 11 10 9 8 7, D2 -e z z 2e 13 12 11"
        }
        192 => "T 2 1 0, S1 z 3 3, S2 4 4 z, S3 5 5 5, S4 e 2e e",
        16 => "T 3 2 1 0, S1 6 5 4 e, S2 z e 7 z, D1 7 6 5 4, D2 z z 2e 7",
        _ => "T 1 0, S1 2 z, D1 e 2, D2 z 3",
    }
}

pub(crate) fn terms(width: usize) -> Vec<Term> {
    let entry = |text: &str| match text {
        "z" => Entry::Zero,
        "e" => Entry::Extra(1),
        "-e" => Entry::Extra(-1),
        _ => text.parse().map_or_else(|_| Entry::Extra(if text == "2e" { 2 } else { -2 }), Entry::Word),
    };
    let term = |text: &'static str| {
        let (name, entries) = text.split_once(' ').unwrap_or_default();
        Term { name, entries: entries.split(' ').rev().map(entry).collect() }
    };
    table(width).split(", ").map(term).collect()
}

impl Term {
    pub fn subtracts(&self) -> bool {
        self.name.starts_with('D')
    }

    /// Its digits, negated if it is subtracted, for a product of 2·`width` + 1 digits.
    pub fn route(&self, product: &Double, width: usize) -> Element {
        let size = width / self.entries.len();
        let word = |entry: &Entry| match *entry {
            Entry::Zero => Element::ZERO,
            Entry::Word(index) => (*product >> (index * size)).resize::<1>().low(size).resize(),
            Entry::Extra(times) => {
                Element::single(product.digit(2 * width) * times.signum()) << usize::from(times.abs() == 2)
            }
        };
        let digits = self.entries.iter().rev().fold(Element::ZERO, |term, entry| term << size | word(entry));
        if self.subtracts() { -digits } else { digits }
    }
}

#[cfg(test)]
mod tests {
    use tauscope_arith::{Curve, PRIME_CURVES};

    use super::*;

    /// The routing is linear, so it is right if it is right for each digit alone.
    #[test]
    fn every_digit_of_a_product_is_routed_to_its_residue() {
        for curve in PRIME_CURVES.iter().map(Curve::new) {
            let width = curve.degree();
            for product in (0..=2 * width).map(|position| Double::single(-1) << position) {
                let difference = terms(width)
                    .iter()
                    .fold(product.value(), |rest, term| rest - term.route(&product, width).value());
                assert_eq!(difference % curve.modulus().to_integer(), 0.into(), "{} {product}", curve.name);
            }
        }
    }
}
