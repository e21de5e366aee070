//! The ring Z\[τ\] of a Koblitz curve and the τ-adic non-adjacent form (Solinas, "Efficient Arithmetic on
//! Koblitz Curves").
//!
//! The Frobenius map τ(x, y) = (x², y²) satisfies τ² = t·τ − 2, where t = ±1 is its trace. So an integer can be
//! written in base τ, and kP needs no doubling. That expansion is 2m digits long. But τ^m is the identity on the
//! curve, so k may first be reduced modulo τ^m − 1, which halves the length.
//!
//! These are the textbook algorithms. The hardware converter is checked against them.

use num_bigint::BigInt;
use num_traits::Zero;

/// The element r0 + r1·τ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element(pub BigInt, pub BigInt);

impl Element {
    /// An ordinary integer.
    pub fn integer(value: impl Into<BigInt>) -> Self {
        Self(value.into(), BigInt::zero())
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero() && self.1.is_zero()
    }

    /// Whether τ does not divide it. Since τ divides 2, only the lowest bit of r0 matters.
    fn is_odd(&self) -> bool {
        self.0.bit(0)
    }

    fn plus(self, other: &Self) -> Self {
        Self(self.0 + &other.0, self.1 + &other.1)
    }

    /// The lowest digit of its τNAF. An odd element takes the ±1 that leaves a multiple of τ², so that the next
    /// digit is 0. That is r0 − 2·r1 modulo 4.
    fn lowest_digit(&self) -> i8 {
        let Self(r0, r1) = self;
        if !self.is_odd() {
            0
        } else if r0.bit(1) == r1.bit(0) {
            1
        } else {
            -1
        }
    }
}

/// Z\[τ\] for one curve.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    /// The t = ±1 in τ² = t·τ − 2.
    pub trace: i8,
    /// The degree m of the curve's field.
    pub degree: usize,
}

impl Ring {
    /// The element times τ: r0·τ + r1·(t·τ − 2).
    pub fn times_tau(&self, Element(r0, r1): &Element) -> Element {
        Element(r1 * -2, r0 + r1 * self.trace)
    }

    /// The element over τ. Exact when r0 is even, because 2 = τ(t − τ).
    pub fn over_tau(&self, Element(r0, r1): &Element) -> Element {
        let half: BigInt = r0 >> 1;
        Element(r1 + &half * self.trace, -half)
    }

    /// A short element congruent to k modulo τ^m − 1, by Brumley and Järvinen's lazy reduction.
    pub fn reduce(&self, k: &BigInt) -> Element {
        // Throughout, k = quotient·power + remainder.
        let mut quotient = Element::integer(k.clone());
        let mut remainder = Element::default();
        let mut power = Element::integer(1);
        for _ in 0..self.degree {
            if quotient.is_odd() {
                quotient.0 -= 1;
                remainder = remainder.plus(&power);
            }
            quotient = self.over_tau(&quotient);
            power = self.times_tau(&power);
        }
        // The power has reached τ^m, which is congruent to 1.
        quotient.plus(&remainder)
    }

    /// The τNAF, least significant digit first.
    pub fn naf(&self, element: &Element) -> Vec<i8> {
        let mut rest = element.clone();
        let mut digits = Vec::new();
        while !rest.is_zero() {
            let digit = rest.lowest_digit();
            digits.push(digit);
            rest.0 -= digit;
            rest = self.over_tau(&rest);
        }
        digits
    }

    /// The element that digits stand for, least significant first, by Horner's rule.
    pub fn evaluate(&self, digits: &[i8]) -> Element {
        let mut sum = Element::default();
        for &digit in digits.iter().rev() {
            sum = self.times_tau(&sum);
            sum.0 += digit;
        }
        sum
    }

    /// τ^m − 1.
    fn modulus(&self) -> Element {
        let mut power = Element::integer(1);
        for _ in 0..self.degree {
            power = self.times_tau(&power);
        }
        power.plus(&Element::integer(-1))
    }

    /// The element with τ replaced by the equation's other root, t − τ.
    fn conjugate(&self, Element(r0, r1): &Element) -> Element {
        Element(r0 + r1 * self.trace, -r1)
    }

    /// (r0 + r1·τ)·factor = r0·factor + r1·(τ·factor).
    fn multiply(&self, Element(r0, r1): &Element, factor: &Element) -> Element {
        let raised = self.times_tau(factor);
        Element(r0 * &factor.0 + r1 * raised.0, r0 * &factor.1 + r1 * raised.1)
    }

    /// Whether τ^m − 1 divides the difference.
    pub fn congruent(&self, left: &Element, right: &Element) -> bool {
        let difference = Element(&left.0 - &right.0, &left.1 - &right.1);
        // As with complex numbers, expand the fraction by the conjugate. That makes its denominator an integer.
        let modulus = self.modulus();
        let conjugate = self.conjugate(&modulus);
        let Element(norm, _) = self.multiply(&modulus, &conjugate);
        let Element(n0, n1) = self.multiply(&difference, &conjugate);
        (n0 % &norm).is_zero() && (n1 % &norm).is_zero()
    }
}
