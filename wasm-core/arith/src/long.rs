//! Elements of Z\[τ\] in fixed room, for the converter's model. One pass over them does the work of many divisions.

use num_bigint::{BigInt, BigUint};

use crate::Bits;
use crate::tau::{Element, Ring};

/// Enough for 573 bits, times a factor.
const LIMBS: usize = 20;

/// An integer in two's complement. Its top limb in use carries the sign.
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

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a limb is the low half of a sum"
)]
impl Long {
    /// A natural number, with room for the values of a ring.
    pub fn new(value: &Bits, ring: &Ring) -> Self {
        let limb = |i: usize| value.0.get(i / 2).map_or(0, |word| (word >> (i % 2 * 32)) as u32);
        Self { limbs: std::array::from_fn(limb), used: (ring.degree + 2).div_ceil(32) + 1 }
    }

    fn limb(&self, index: usize) -> u32 {
        if index < self.used {
            self.limbs[index]
        } else {
            (self.limbs[self.used - 1].cast_signed() >> 31) as u32
        }
    }

    /// Bit `index`.
    pub fn bit(&self, index: usize) -> bool {
        self.limb(index / 32) >> (index % 32) & 1 == 1
    }

    /// Its lowest 64 bits.
    pub fn low(&self) -> i64 {
        i64::from(self.limbs[1].cast_signed()) << 32 | i64::from(self.limbs[0])
    }

    /// Its lowest `width` bits, as a register holds them.
    pub fn bits(&self, width: usize) -> Bits {
        Bits(std::array::from_fn(|i| u64::from(self.limb(2 * i + 1)) << 32 | u64::from(self.limb(2 * i))))
            .truncate(width)
    }

    /// Its value.
    pub fn exact(&self) -> BigInt {
        let wrap = BigInt::from(self.bit(32 * self.used)) << (32 * self.used);
        BigInt::from(BigUint::from_slice(&self.limbs[..self.used])) - wrap
    }

    /// (`constant` + Σ factor·term) / 2^`shift`, rounded down. The terms have the same room, the factors are below 2^29, and the shift is below 64.
    #[inline]
    pub fn sum<const N: usize>(terms: [(i64, &Self); N], constant: i64, shift: usize) -> Self {
        let (used, skipped) = (terms[0].1.used.min(LIMBS), shift / 32);
        let (mut carry, mut limbs) = (constant, [0; LIMBS + 2]);
        for (index, limb) in limbs[..used].iter_mut().enumerate() {
            carry += terms.iter().map(|(factor, term)| factor * i64::from(term.limbs[index])).sum::<i64>();
            (*limb, carry) = (carry as u32, carry >> 32);
        }
        let mut sum = Self { limbs: [0; LIMBS], used };
        let sign = (limbs[used - 1].cast_signed() >> 31) as u32;
        (limbs[used], limbs[used + 1]) = (sign, sign);
        for (limb, pair) in sum.limbs[..used].iter_mut().zip(limbs[skipped..].windows(2)) {
            *limb = ((u64::from(pair[1]) << 32 | u64::from(pair[0])) >> (shift % 32)) as u32;
        }
        sum
    }
}

/// The element r0 + r1·τ.
#[derive(Clone, Copy, Debug, Default)]
pub struct LongElement(pub Long, pub Long);

/// An element whose parts are below 2^27.
pub type Small = (i64, i64);

impl LongElement {
    /// A natural number.
    pub fn integer(value: &Bits, ring: &Ring) -> Self {
        Self(Long::new(value, ring), Long::new(&Bits::ZERO, ring))
    }

    /// Its value.
    pub fn exact(&self) -> Element {
        Element(self.0.exact(), self.1.exact())
    }

    /// Its product with a small element, plus `addend` if there is one.
    #[must_use]
    pub fn times(&self, (p0, p1): Small, addend: Option<&Self>, ring: &Ring) -> Self {
        let (Self(x0, x1), (gain, Self(b0, b1))) = (self, addend.map_or((0, self), |addend| (1, addend)));
        let p2 = p0 + i64::from(ring.trace) * p1;
        Self(
            Long::sum([(p0, x0), (-2 * p1, x1), (gain, b0)], 0, 0),
            Long::sum([(p1, x0), (p2, x1), (gain, b1)], 0, 0),
        )
    }

    /// (itself − `remainder`) / `power`, where that is ±τ^`exponent` and divides it. A power times its conjugate is 2^`exponent`.
    #[must_use]
    pub fn divided(&self, (r0, r1): Small, power: Small, exponent: usize, ring: &Ring) -> Self {
        let (Self(x0, x1), (p0, p1)) = (self, (power.0 + i64::from(ring.trace) * power.1, -power.1));
        Self(
            Long::sum([(p0, x0), (-2 * p1, x1)], 2 * p1 * r1 - p0 * r0, exponent),
            Long::sum([(p1, x0), (power.0, x1)], -p1 * r0 - power.0 * r1, exponent),
        )
    }
}
