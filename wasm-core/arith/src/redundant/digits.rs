//! The numbers, and how they are read and written.

use std::array::from_fn;
use std::fmt;

use num_bigint::BigInt;

use super::Word;
use crate::bits::{Bits, spread};

/// N words of digits: the difference of two binary numbers that share no set bit. What passes the top is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits<const N: usize, W: Word = u64> {
    pub(super) plus: [W; N],
    pub(super) minus: [W; N],
}

impl<const N: usize> Digits<N> {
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
    pub fn residue(&self) -> usize {
        let lowest_word = self.plus[0].wrapping_sub(self.minus[0]);
        (lowest_word & 3) as usize
    }

    /// One more than the index of the highest digit that is not 0.
    pub fn length(&self) -> usize {
        let (plus, minus) = self.parts();
        (plus | minus).bit_length()
    }

    /// Its product with a digit.
    #[inline(always)]
    #[must_use]
    pub fn times(&self, digit: i8) -> Self {
        self.times_digit(&Digits::<1>::single(digit), 0)
    }

    /// The 64 digits or fewer from `from` to the end of its word.
    #[inline(always)]
    pub fn rest_of_word(&self, from: usize) -> Digits<1> {
        self.map(|words| [words[from / 64] >> (from % 64)])
    }

    /// Puts digits at `from`, where it has only zeros. They must end within that word.
    #[inline(always)]
    pub fn place(&mut self, digits: Digits<1>, from: usize) {
        self.plus[from / 64] |= digits.plus[0] << (from % 64);
        self.minus[from / 64] |= digits.minus[0] << (from % 64);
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
