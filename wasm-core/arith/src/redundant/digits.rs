//! The numbers, and their two-layer adder.

use std::array::from_fn;
use std::fmt;
use std::ops::{Add, BitOr, Neg, Shl, Shr, Sub};

use num_bigint::BigInt;

use crate::bits::{Bits, spread};

/// 64·N digits: the difference of two binary numbers that share no set bit. What passes the top is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits<const N: usize> {
    plus: [u64; N],
    minus: [u64; N],
}

/// What the adder's first layer makes of two numbers. The second adds the two, which never carries.
pub struct Layers<const N: usize> {
    /// Each position's own share.
    pub interim: Digits<N>,
    /// What each position gets from the one below.
    pub carries: Digits<N>,
}

/// A word of ones if the condition holds, or else of zeros. It selects without a branch.
#[inline(always)]
fn mask_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

impl<const N: usize> Digits<N> {
    /// The only spelling of 0.
    pub const ZERO: Self = Self { plus: [0; N], minus: [0; N] };

    /// A binary number: its bits are its digits.
    pub fn binary(value: &Bits) -> Self {
        Self { plus: from_fn(|i| value.0[i]), minus: [0; N] }
    }

    /// One digit.
    #[inline(always)]
    pub fn single(digit: i8) -> Self {
        let lowest = |set: bool| from_fn(|i| u64::from(set && i == 0));
        Self { plus: lowest(digit > 0), minus: lowest(digit < 0) }
    }

    #[inline(always)]
    fn map<const M: usize>(&self, change: impl Fn(&[u64; N]) -> [u64; M]) -> Digits<M> {
        Digits { plus: change(&self.plus), minus: change(&self.minus) }
    }

    /// The same in more or less room.
    #[inline(always)]
    pub fn resize<const M: usize>(&self) -> Digits<M> {
        self.map(|words| from_fn(|i| if i < N { words[i] } else { 0 }))
    }

    /// The binary numbers of its digits 1 and of its digits −1.
    pub fn parts(&self) -> (Bits, Bits) {
        let wide = self.resize();
        (Bits(wide.plus), Bits(wide.minus))
    }

    /// Its value.
    pub fn value(&self) -> BigInt {
        let (plus, minus) = self.parts();
        plus.to_integer() - minus.to_integer()
    }

    /// Its lowest 288 digits as the hardware codes them: 10 for 1, and 01 for −1.
    pub fn coded(&self) -> Bits {
        self.coded_part(0, 288.min(64 * N))
    }

    /// The same for `count` digits from the multiple of 32 at `from`.
    pub fn coded_part(&self, from: usize, count: usize) -> Bits {
        let mut bits = Bits::ZERO;
        for (index, word) in bits.0.iter_mut().enumerate().take(count.div_ceil(32)) {
            // A word of code takes 32 digits, which are half a word of each part.
            let half = from / 32 + index;
            let used = (count - 32 * index).min(32);
            let mask = u64::MAX >> (64 - used);
            let code = |words: &[u64; N]| spread(words[half / 2] >> (half % 2 * 32) & mask);
            *word = code(&self.plus) << 1 | code(&self.minus);
        }
        bits
    }

    /// Digit `index`.
    #[inline(always)]
    pub fn digit(&self, index: usize) -> i8 {
        let bit = |words: &[u64; N]| i8::from(words[index / 64] >> (index % 64) & 1 == 1);
        bit(&self.plus) - bit(&self.minus)
    }

    /// Its value modulo 4, from the two lowest digits.
    #[inline(always)]
    pub fn residue(&self) -> u64 {
        self.plus[0].wrapping_sub(self.minus[0]) & 3
    }

    /// One more than the index of the highest digit that is not 0.
    pub fn length(&self) -> usize {
        let (plus, minus) = self.parts();
        (plus | minus).bit_length()
    }

    /// The lowest `count` digits.
    #[inline(always)]
    #[must_use]
    pub fn low(&self, count: usize) -> Self {
        let mask =
            |i: usize| if count >= 64 * (i + 1) { u64::MAX } else { (1 << count.saturating_sub(64 * i)) - 1 };
        self.map(|words| from_fn(|i| words[i] & mask(i)))
    }

    /// Its product with a digit.
    #[inline(always)]
    #[must_use]
    pub fn times(&self, digit: i8) -> Self {
        let same = mask_if(digit > 0);
        let opposite = mask_if(digit < 0);
        let mix = |a: &[u64; N], b: &[u64; N]| from_fn(|i| a[i] & same | b[i] & opposite);
        Self { plus: mix(&self.plus, &self.minus), minus: mix(&self.minus, &self.plus) }
    }

    /// The same value with digit `top` as its highest, if it is at most 2^top in size. The digits from `top` on then
    /// stand for −1, 0 or 1, so the lowest two of them decide.
    #[inline(always)]
    #[must_use]
    pub fn fold(&self, top: usize) -> Self {
        // Two digits of opposite signs make 2 − 1 or −2 + 1, which is the lower one negated.
        let digit = if self.digit(top + 1) == 0 { self.digit(top) } else { -self.digit(top) };
        self.low(top) | Self::single(digit) << top
    }

    /// The first layer. A position whose digits add up to ±1 looks at the position below: if that has a digit −1, it
    /// cannot send a carry of 1, and otherwise none of −1. The interim digit is chosen so that the carry fits.
    #[inline(always)]
    pub fn layers(&self, other: &Self) -> Layers<N> {
        let mut interim = Self::ZERO;
        let mut carries = Self::ZERO;
        // What the top position of one word hands to the lowest of the next.
        let mut negative_in = 0;
        let mut up_in = 0;
        let mut down_in = 0;
        // Each of these words has a bit for each of 64 positions.
        for i in 0..N {
            let negative = self.minus[i] | other.minus[i];
            let odd = (self.plus[i] | self.minus[i]) ^ (other.plus[i] | other.minus[i]);
            let negative_below = negative << 1 | negative_in;

            // Where −1 may come from below, write 1 = 0·2 + 1 and −1 = −1·2 + 1.
            // Elsewhere 1 may come, so write 1 = 1·2 − 1 and −1 = 0·2 − 1. A sum of ±2 always carries.
            interim.plus[i] = odd & negative_below;
            interim.minus[i] = odd & !negative_below;
            let up = self.plus[i] & other.plus[i] | odd & !negative & !negative_below;
            let down = self.minus[i] & other.minus[i] | odd & negative & negative_below;
            carries.plus[i] = up << 1 | up_in;
            carries.minus[i] = down << 1 | down_in;

            negative_in = negative >> 63;
            up_in = up >> 63;
            down_in = down >> 63;
        }
        Layers { interim, carries }
    }

    /// Its sum with `other`·2^`shift`. The digits below `shift` go past the adder.
    #[inline(always)]
    #[must_use]
    pub fn add_at(&self, other: Self, shift: usize) -> Self {
        self.low(shift) | ((*self >> shift) + other) << shift
    }
}

impl<const N: usize> Add for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let Layers { interim, carries } = self.layers(&other);
        // No position gets two digits of one sign, so a 1 and a −1 that meet only have to cancel.
        let Self { plus, minus } = interim.bitor(carries);
        Self { plus: from_fn(|i| plus[i] & !minus[i]), minus: from_fn(|i| minus[i] & !plus[i]) }
    }
}

impl<const N: usize> Neg for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { plus: self.minus, minus: self.plus }
    }
}

impl<const N: usize> Sub for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

/// Joins numbers whose digits are at different positions.
impl<const N: usize> BitOr for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            plus: from_fn(|i| self.plus[i] | other.plus[i]),
            minus: from_fn(|i| self.minus[i] | other.minus[i]),
        }
    }
}

#[inline(always)]
fn shifted_up<const N: usize>(words: &[u64; N], by: usize) -> [u64; N] {
    let bits = by % 64;
    // An index that wraps is out of range, so zeros come in from below.
    let source = |i: usize| words.get(i.wrapping_sub(by / 64)).copied().unwrap_or(0);
    from_fn(|i| {
        // Two shifts, because one by 64 is not defined.
        let from_below = source(i.wrapping_sub(1)) >> 1 >> (63 - bits);
        source(i) << bits | from_below
    })
}

#[inline(always)]
fn shifted_down<const N: usize>(words: &[u64; N], by: usize) -> [u64; N] {
    let bits = by % 64;
    let source = |i: usize| words.get(i + by / 64).copied().unwrap_or(0);
    from_fn(|i| {
        let from_above = source(i + 1) << 1 << (63 - bits);
        source(i) >> bits | from_above
    })
}

impl<const N: usize> Shl<usize> for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        self.map(|words| shifted_up(words, by))
    }
}

impl<const N: usize> Shr<usize> for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        self.map(|words| shifted_down(words, by))
    }
}

/// As the paper spells them, the highest first: P for 1, Z for 0 and N for −1. The width says how many.
impl<const N: usize> fmt::Display for Digits<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index| match self.digit(index) {
            0 => 'Z',
            1 => 'P',
            _ => 'N',
        };
        let count = f.width().unwrap_or(self.length());
        let letters: String = (0..count).rev().map(letter).collect();
        f.write_str(&letters)
    }
}
