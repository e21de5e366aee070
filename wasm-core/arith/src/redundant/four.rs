//! Four numbers at once. No step of a product depends on its digits, so four products can take the same steps.

use std::array::from_fn;

use wide::u32x4;

use super::{Digits, Element};

/// How many numbers are worked on at once.
pub(super) const LANES: usize = 4;

/// Four numbers of 32·N digits, one in each lane.
pub(super) type Four<const N: usize> = Digits<N, u32x4>;

/// The 32 bits from `from` on, or as many of them as lie in the same word.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a lane holds half a word")]
fn half_word(words: &[u64], from: usize) -> u32 {
    words.get(from / 64).map_or(0, |word| (word >> (from % 64)) as u32)
}

impl<const N: usize> Four<N> {
    /// Four of the blocks that a number is cut into. Their size is a power of two, so none straddles a lane's word.
    #[inline(always)]
    pub(super) fn blocks_of(number: &Element, indexes: [usize; LANES], size: usize) -> Self {
        let mut blocks = Self::ZERO;
        for i in 0..size.div_ceil(32) {
            let starts = indexes.map(|index| index * size + 32 * i);
            blocks.plus[i] = u32x4::new(starts.map(|from| half_word(&number.plus, from)));
            blocks.minus[i] = u32x4::new(starts.map(|from| half_word(&number.minus, from)));
        }
        blocks.low(size)
    }

    /// The number in one lane.
    #[inline(always)]
    pub(super) fn lane<const M: usize>(&self, lane: usize) -> Digits<M> {
        let half =
            |words: &[u32x4], i: usize| words.get(i).map_or(0, |word| u64::from(word.as_array()[lane]));
        self.map(|words| from_fn(|i| half(words, 2 * i + 1) << 32 | half(words, 2 * i)))
    }
}
