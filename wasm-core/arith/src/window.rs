//! The width-w τNAF (Solinas, "Efficient Arithmetic on Koblitz Curves").
//!
//! The plain τNAF takes the ±1 that leaves a multiple of τ². This one takes the digit that leaves a multiple of τ^w, so
//! w − 1 zeros follow, and only one digit in w + 1 is not 0. The price is a table of 2^(w−2) points.
//!
//! Modulo τ^w every element is congruent to an integer, so a digit is named by an odd u with |u| < 2^(w−1). But it
//! stands for α_u, the smallest element of that class: u itself is too large for the expansion to end.

use num_bigint::BigInt;

use crate::long::ShortElement;
use crate::tau::{Element, Ring};

/// No α has a coordinate beyond this, up to a width of 6.
const REACH: i64 = 8;

/// The digits of one width on one curve.
#[derive(Clone, Debug)]
pub struct DigitSet {
    /// The curve's Z\[τ\].
    pub ring: Ring,
    /// The width w, from 2 to 6.
    pub width: usize,
    /// The integer that τ is congruent to, modulo τ^w.
    pub tau: i64,
    /// α_1, α_3, α_5 and so on.
    pub alphas: Vec<ShortElement>,
}

impl DigitSet {
    /// Finds them by trying every small element.
    pub fn new(ring: Ring, width: usize) -> Self {
        let trace = i64::from(ring.trace);
        let modulus = 1 << width;
        // Of the two roots of τ's equation modulo 2^w, the even one is τ, since τ divides 2.
        let is_root = |t: &i64| (t * t - trace * t + 2) % modulus == 0;
        let tau = (0..modulus).step_by(2).find(is_root).expect("the equation has an even root");
        let mut set = Self { ring, width, tau, alphas: Vec::new() };

        let norm = |&ShortElement { r0, r1 }: &ShortElement| r0 * r0 + trace * r0 * r1 + 2 * r1 * r1;
        let small =
            || (-REACH..=REACH).flat_map(|r1| (-REACH..=REACH).map(move |r0| ShortElement { r0, r1 }));
        for entry in 0..1 << (width - 2) {
            let class = small().filter(|&element| set.residue(element) == Self::digit_of(entry));
            set.alphas.push(class.min_by_key(norm).expect("every class has a small element"));
        }
        set
    }

    /// The place in the table of a digit's point: 0 for ±1, 1 for ±3.
    pub fn entry_of(digit: i8) -> usize {
        usize::from(digit.unsigned_abs() / 2)
    }

    /// The positive digit of a place in the table.
    pub fn digit_of(entry: usize) -> i8 {
        i8::try_from(2 * entry + 1).expect("a table has at most 16 points")
    }

    /// The integer nearest to 0 that an element is congruent to, modulo τ^w. For an odd element that is its digit.
    pub fn residue(&self, ShortElement { r0, r1 }: ShortElement) -> i8 {
        let half = 1 << (self.width - 1);
        let residue = (r0 + r1 * self.tau + half).rem_euclid(2 * half) - half;
        i8::try_from(residue).expect("it has at most 6 bits")
    }

    /// What a digit stands for.
    pub fn element(&self, digit: i8) -> ShortElement {
        self.alphas[Self::entry_of(digit)].scaled(digit.signum().into())
    }

    /// An element's digits, least significant first, by the textbook algorithm. The hardware is checked against it.
    pub fn expand(&self, element: &Element) -> Vec<i8> {
        let low = |value: &BigInt| (0..self.width).map(|bit| i64::from(value.bit(bit as u64)) << bit).sum();
        let mut rest = element.clone();
        let mut digits = Vec::new();
        while !rest.is_zero() {
            let is_odd = rest.0.bit(0);
            let digit =
                if is_odd { self.residue(ShortElement { r0: low(&rest.0), r1: low(&rest.1) }) } else { 0 };
            digits.push(digit);
            let alpha = self.element(digit);
            rest = self.ring.over_tau(&Element(rest.0 - alpha.r0, rest.1 - alpha.r1));
        }
        digits
    }
}
