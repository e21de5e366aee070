//! The numbers, and their two-layer adder.

use std::array::from_fn;
use std::fmt;
use std::ops::{Add, BitOr, Neg, Shl, Shr, Sub};

use num_bigint::BigInt;

use crate::Bits;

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

/// Moves the 32 bits of a number to the even positions.
fn spread(half: u64) -> u64 {
    let steps = [
        (16, 0x0000_ffff_0000_ffff),
        (8, 0x00ff_00ff_00ff_00ff),
        (4, 0x0f0f_0f0f_0f0f_0f0f),
        (2, u64::MAX / 5),
        (1, u64::MAX / 3),
    ];
    steps.into_iter().fold(half & 0xffff_ffff, |bits, (by, mask)| (bits | bits << by) & mask)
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
        self.parts().0.to_integer() - self.parts().1.to_integer()
    }

    /// Its lowest 288 digits as the hardware codes them: 10 for 1, and 01 for −1.
    pub fn coded(&self) -> Bits {
        self.coded_part(0, 288.min(64 * N))
    }

    /// The same for `count` digits from the multiple of 32 at `from`.
    pub fn coded_part(&self, from: usize, count: usize) -> Bits {
        let mut bits = Bits::ZERO;
        for (index, word) in bits.0.iter_mut().enumerate().take(count.div_ceil(32)) {
            let (half, used) = (from / 32 + index, (count - 32 * index).min(32));
            let code =
                |words: &[u64; N]| spread(words[half / 2] >> (half % 2 * 32) & u64::MAX >> (64 - used));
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
        (self.parts().0 | self.parts().1).bit_length()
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
        let (same, opposite) = (u64::from(digit > 0).wrapping_neg(), u64::from(digit < 0).wrapping_neg());
        let mix = |a: &[u64; N], b: &[u64; N]| from_fn(|i| a[i] & same | b[i] & opposite);
        Self { plus: mix(&self.plus, &self.minus), minus: mix(&self.minus, &self.plus) }
    }

    /// The same value with digit `top` as its highest, if it is at most 2^top in size. The digits from `top` on then
    /// stand for −1, 0 or 1, so the lowest two of them decide.
    #[inline(always)]
    #[must_use]
    pub fn fold(&self, top: usize) -> Self {
        let digit = if self.digit(top + 1) == 0 { self.digit(top) } else { -self.digit(top) };
        self.low(top) | Self::single(digit) << top
    }

    /// The first layer. A position whose digits add up to ±1 looks at the position below: if that has a digit −1, it
    /// cannot send a carry of 1, and otherwise none of −1. The interim digit is chosen so that the carry fits.
    #[inline(always)]
    pub fn layers(&self, other: &Self) -> Layers<N> {
        let (mut interim, mut carries, mut below) = (Self::ZERO, Self::ZERO, [0; 3]);
        for i in 0..N {
            let negative = self.minus[i] | other.minus[i];
            let (odd, wary) =
                ((self.plus[i] | self.minus[i]) ^ (other.plus[i] | other.minus[i]), negative << 1 | below[0]);
            let up = self.plus[i] & other.plus[i] | odd & !negative & !wary;
            let down = self.minus[i] & other.minus[i] | odd & negative & wary;
            (interim.plus[i], interim.minus[i]) = (odd & wary, odd & !wary);
            (carries.plus[i], carries.minus[i]) = (up << 1 | below[1], down << 1 | below[2]);
            below = [negative >> 63, up >> 63, down >> 63];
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

impl<const N: usize> Shl<usize> for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        let word = |words: &[u64; N], i: usize| words.get(i.wrapping_sub(by / 64)).copied().unwrap_or(0);
        self.map(|words| {
            from_fn(|i| word(words, i) << (by % 64) | word(words, i.wrapping_sub(1)) >> 1 >> (63 - by % 64))
        })
    }
}

impl<const N: usize> Shr<usize> for Digits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        let word = |words: &[u64; N], i: usize| words.get(i + by / 64).copied().unwrap_or(0);
        self.map(|words| from_fn(|i| word(words, i) >> (by % 64) | word(words, i + 1) << 1 << (63 - by % 64)))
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
        f.write_str(&(0..f.width().unwrap_or(self.length())).rev().map(letter).collect::<String>())
    }
}
