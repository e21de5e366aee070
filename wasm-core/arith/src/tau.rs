//! The ring Z\[τ\] of a Koblitz curve and the τ-adic non-adjacent form (Solinas, "Efficient Arithmetic on
//! Koblitz Curves").
//!
//! The Frobenius map τ(x, y) = (x², y²) satisfies τ² = μτ − 2, so an integer can be written in base τ and
//! kP needs no doubling. That expansion is 2m digits long. But τ^m is the identity on the curve, so k may
//! first be reduced modulo τ^m − 1, which halves the length.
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
}

/// Z\[τ\] for one curve.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    /// The μ = ±1 in τ² = μτ − 2.
    pub trace: i8,
    /// The degree m of the curve's field.
    pub degree: usize,
}

impl Ring {
    /// The element times τ.
    pub fn times_tau(&self, Element(r0, r1): &Element) -> Element {
        Element(r1 * -2, r0 + r1 * self.trace)
    }

    /// The element over τ. Exact when r0 is even, because 2 = τ(μ − τ).
    pub fn over_tau(&self, Element(r0, r1): &Element) -> Element {
        let half: BigInt = r0 >> 1;
        Element(r1 + &half * self.trace, -half)
    }

    /// A short element congruent to k modulo τ^m − 1, by Brumley and Järvinen's lazy reduction:
    /// m divisions give k = q·τ^m + r, and q + r is the answer.
    pub fn reduce(&self, k: &BigInt) -> Element {
        let (mut q, mut r, mut power) =
            (Element::integer(k.clone()), Element::default(), Element::integer(1));
        for _ in 0..self.degree {
            if q.0.bit(0) {
                q.0 -= 1;
                r = Element(r.0 + &power.0, r.1 + &power.1);
            }
            q = self.over_tau(&q);
            power = self.times_tau(&power);
        }
        Element(q.0 + r.0, q.1 + r.1)
    }

    /// The τNAF, least significant digit first. An odd element takes the digit ±1 that leaves a multiple
    /// of τ², so the next digit is 0.
    pub fn naf(&self, element: &Element) -> Vec<i8> {
        let (mut rest, mut digits) = (element.clone(), Vec::new());
        while !rest.is_zero() {
            let digit = match (rest.0.bit(0), rest.0.bit(1) != rest.1.bit(0)) {
                (false, _) => 0,
                (true, false) => 1,
                (true, true) => -1,
            };
            rest.0 -= digit;
            digits.push(digit);
            rest = self.over_tau(&rest);
        }
        digits
    }

    /// The element that digits stand for, least significant first.
    pub fn evaluate(&self, digits: &[i8]) -> Element {
        digits.iter().rev().fold(Element::default(), |sum, &digit| {
            let Element(r0, r1) = self.times_tau(&sum);
            Element(r0 + digit, r1)
        })
    }

    /// Whether τ^m − 1 divides the difference: multiplied by the modulus's conjugate, both coordinates
    /// must be multiples of its norm.
    pub fn congruent(&self, left: &Element, right: &Element) -> bool {
        let Element(power, m1) = (0..self.degree).fold(Element::integer(1), |e, _| self.times_tau(&e));
        let m0: BigInt = power - 1;
        let (e0, e1) = (&left.0 - &right.0, &left.1 - &right.1);
        let norm: BigInt = &m0 * &m0 + &m0 * &m1 * self.trace + &m1 * &m1 * 2;
        let q0: BigInt = &e0 * (&m0 + &m1 * self.trace) + &e1 * &m1 * 2;
        let q1: BigInt = e1 * m0 - e0 * m1;
        (q0 % &norm).is_zero() && (q1 % norm).is_zero()
    }
}
