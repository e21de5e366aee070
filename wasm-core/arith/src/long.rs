//! Elements of Z\[τ\] in fixed room, for the converter's model.
//!
//! A conversion divides a long element by τ hundreds of times. But the next few dozen remainders follow from its
//! lowest word alone, so the model finds them on a [`ShortElement`], and then applies them all to the
//! [`LongElement`] in one pass. Here τ² = t·τ − 2, where t = ±1 is the trace.

use num_bigint::{BigInt, BigUint};

use crate::Bits;
use crate::tau::{Element, Ring};

/// Enough for 573 bits, times a factor.
const LIMBS: usize = 20;

/// An integer in two's complement. Its top limb in use carries the sign.
///
/// Limbs have 32 bits, so that a sum of a few products of a limb and a factor fits an `i64`.
#[derive(Clone, Copy, Debug)]
pub struct Long {
    limbs: [u32; LIMBS],
    used: usize,
}

impl Default for Long {
    fn default() -> Self {
        Self { limbs: [0; LIMBS], used: 2 }
    }
}

/// The limb that extends a number upwards from its `top` limb: all ones if it is negative.
fn sign_extension(top: u32) -> u32 {
    (top.cast_signed() >> 31).cast_unsigned()
}

/// Two limbs as one word.
fn join(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a limb is the low half of a sum"
)]
impl Long {
    /// A natural number, with room for the values of a ring.
    pub fn new(value: &Bits, ring: &Ring) -> Self {
        let limb = |i: usize| value.0.get(i / 2).map_or(0, |word| (word >> (i % 2 * 32)) as u32);
        // A value has up to m + 2 bits, and one more limb takes its product with a factor.
        let used = (ring.degree + 2).div_ceil(32) + 1;
        Self { limbs: std::array::from_fn(limb), used }
    }

    fn limb(&self, index: usize) -> u32 {
        if index < self.used { self.limbs[index] } else { sign_extension(self.limbs[self.used - 1]) }
    }

    /// Bit `index`.
    pub fn bit(&self, index: usize) -> bool {
        self.limb(index / 32) >> (index % 32) & 1 == 1
    }

    /// Its lowest 64 bits.
    pub fn low(&self) -> i64 {
        join(self.limbs[1], self.limbs[0]).cast_signed()
    }

    /// Its lowest `width` bits, as a register holds them.
    pub fn bits(&self, width: usize) -> Bits {
        let words = std::array::from_fn(|i| join(self.limb(2 * i + 1), self.limb(2 * i)));
        Bits(words).truncate(width)
    }

    /// Its value.
    pub fn exact(&self) -> BigInt {
        let width = 32 * self.used;
        let unsigned = BigInt::from(BigUint::from_slice(&self.limbs[..self.used]));
        let is_negative = self.bit(width);
        unsigned - (BigInt::from(is_negative) << width)
    }

    /// Σ factor·term. The terms have the same room, and the factors are below 2^29.
    #[inline]
    pub fn sum<const N: usize>(terms: [(i64, &Self); N]) -> Self {
        Self::shifted_sum(terms, 0, 0)
    }

    /// (`constant` + Σ factor·term) / 2^`shift`, rounded down. The shift is below 64.
    #[inline]
    fn shifted_sum<const N: usize>(terms: [(i64, &Self); N], constant: i64, shift: usize) -> Self {
        let (_, first) = terms[0];
        let used = first.used.min(LIMBS);

        // Column by column, as on paper.
        let mut limbs = [0; LIMBS + 2];
        let mut carry = constant;
        for (index, limb) in limbs[..used].iter_mut().enumerate() {
            let products = terms.iter().map(|(factor, term)| factor * i64::from(term.limbs[index]));
            let column = carry + products.sum::<i64>();
            *limb = column as u32;
            carry = column >> 32;
        }

        // The shift brings in up to two limbs from above the top.
        let extension = sign_extension(limbs[used - 1]);
        limbs[used] = extension;
        limbs[used + 1] = extension;
        let mut sum = Self { limbs: [0; LIMBS], used };
        let neighbours = limbs[shift / 32..].windows(2);
        for (limb, pair) in sum.limbs[..used].iter_mut().zip(neighbours) {
            *limb = (join(pair[1], pair[0]) >> (shift % 32)) as u32;
        }
        sum
    }
}

/// An element r0 + r1·τ with a word for each part. As a factor of a long one, its parts must be below 2^27.
///
/// It also serves as the lowest words of a long element, so its arithmetic wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortElement {
    /// The coefficient of 1.
    pub r0: i64,
    /// The coefficient of τ.
    pub r1: i64,
}

impl ShortElement {
    /// The element 0.
    pub const ZERO: Self = Self { r0: 0, r1: 0 };
    /// The element 1.
    pub const ONE: Self = Self { r0: 1, r1: 0 };
    /// The element τ.
    pub const TAU: Self = Self { r0: 0, r1: 1 };

    /// Its sum with another.
    #[inline]
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { r0: self.r0.wrapping_add(other.r0), r1: self.r1.wrapping_add(other.r1) }
    }

    /// Its difference from another.
    #[inline]
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self { r0: self.r0.wrapping_sub(other.r0), r1: self.r1.wrapping_sub(other.r1) }
    }

    /// Its product with an integer.
    #[inline]
    #[must_use]
    pub fn scaled(self, factor: i64) -> Self {
        Self { r0: self.r0.wrapping_mul(factor), r1: self.r1.wrapping_mul(factor) }
    }

    /// See [`Ring::times_tau`].
    #[inline]
    #[must_use]
    pub fn times_tau(self, trace: i64) -> Self {
        Self { r0: -2 * self.r1, r1: self.r0 + trace * self.r1 }
    }

    /// See [`Ring::over_tau`]. Of a long element's lowest words, each division spoils the top bit that was right.
    #[inline]
    #[must_use]
    pub fn over_tau(self, trace: i64) -> Self {
        let half = self.r0 >> 1;
        Self { r0: self.r1.wrapping_add(trace * half), r1: -half }
    }

    /// The same with τ replaced by the equation's other root, t − τ.
    fn conjugate(self, trace: i64) -> Self {
        Self { r0: self.r0 + trace * self.r1, r1: -self.r1 }
    }
}

/// An element r0 + r1·τ as long as a scalar.
#[derive(Clone, Copy, Debug, Default)]
pub struct LongElement {
    /// The coefficient of 1.
    pub r0: Long,
    /// The coefficient of τ.
    pub r1: Long,
}

impl LongElement {
    /// A natural number.
    pub fn integer(value: &Bits, ring: &Ring) -> Self {
        Self { r0: Long::new(value, ring), r1: Long::new(&Bits::ZERO, ring) }
    }

    /// Its value.
    pub fn exact(&self) -> Element {
        Element(self.r0.exact(), self.r1.exact())
    }

    /// The lowest word of each part.
    #[inline]
    pub fn low(&self) -> ShortElement {
        ShortElement { r0: self.r0.low(), r1: self.r1.low() }
    }

    /// Its product with `factor`, which is r0·factor + r1·(τ·factor).
    #[must_use]
    pub fn times(&self, factor: ShortElement, ring: &Ring) -> Self {
        let raised = factor.times_tau(ring.trace.into());
        Self {
            r0: Long::sum([(factor.r0, &self.r0), (raised.r0, &self.r1)]),
            r1: Long::sum([(factor.r1, &self.r0), (raised.r1, &self.r1)]),
        }
    }

    /// The same product plus `addend`, in one pass.
    #[must_use]
    pub fn times_plus(&self, factor: ShortElement, addend: &Self, ring: &Ring) -> Self {
        let raised = factor.times_tau(ring.trace.into());
        Self {
            r0: Long::sum([(factor.r0, &self.r0), (raised.r0, &self.r1), (1, &addend.r0)]),
            r1: Long::sum([(factor.r1, &self.r0), (raised.r1, &self.r1), (1, &addend.r1)]),
        }
    }

    /// (itself − `remainder`) / `power`, where that is ±τ^`exponent` and divides it.
    #[must_use]
    pub fn divided(
        &self,
        remainder: ShortElement,
        power: ShortElement,
        exponent: usize,
        ring: &Ring,
    ) -> Self {
        // τ times its conjugate is 2. So to divide by the power, multiply by its conjugate and shift.
        let trace = ring.trace.into();
        let factor = power.conjugate(trace);
        let raised = factor.times_tau(trace);
        let removed = factor.scaled(remainder.r0).plus(raised.scaled(remainder.r1));
        Self {
            r0: Long::shifted_sum([(factor.r0, &self.r0), (raised.r0, &self.r1)], -removed.r0, exponent),
            r1: Long::shifted_sum([(factor.r1, &self.r0), (raised.r1, &self.r1)], -removed.r1, exponent),
        }
    }
}
