//! The two-layer adder.

use std::ops::{Add, Sub};

use super::{Digits, Word};

/// What the adder's first layer makes of two numbers. The second adds the two, which never carries.
pub struct Layers<const N: usize, W: Word = u64> {
    /// Each position's own share.
    pub interim: Digits<N, W>,
    /// What each position gets from the one below.
    pub carries: Digits<N, W>,
}

/// What the first layer finds out about the positions of one word. Each field has a bit for each position.
struct Findings<W> {
    /// Its digits add up to ±1, so it has an interim digit.
    odd: W,
    /// The position below has a digit −1. That one cannot send a carry of 1, and any other none of −1.
    negative_below: W,
    /// The position below does send a carry.
    gets_carry: W,
}

/// The first layer, from the lowest word up. It holds what the top position of one word hands to the next.
struct FirstLayer<W> {
    negative_in: W,
    carry_in: W,
}

impl<W: Word> FirstLayer<W> {
    const START: Self = Self { negative_in: W::ZERO, carry_in: W::ZERO };

    /// Looks at word `i` of two numbers, after the words below it.
    #[inline(always)]
    fn look<const N: usize>(&mut self, a: &Digits<N, W>, b: &Digits<N, W>, i: usize) -> Findings<W> {
        let negative = a.minus[i] | b.minus[i];
        let negative_below = negative << 1 | self.negative_in;
        let odd = (a.plus[i] | a.minus[i]) ^ (b.plus[i] | b.minus[i]);

        // Where −1 may come from below, write 1 = 0·2 + 1 and −1 = −1·2 + 1.
        // Elsewhere 1 may come, so write 1 = 1·2 − 1 and −1 = 0·2 − 1. A sum of ±2 always carries.
        let odd_and_carries = odd & !(negative ^ negative_below);
        let is_two = a.plus[i] & b.plus[i] | a.minus[i] & b.minus[i];
        let sends_carry = odd_and_carries | is_two;
        let gets_carry = sends_carry << 1 | self.carry_in;

        self.negative_in = negative >> (W::BITS - 1);
        self.carry_in = sends_carry >> (W::BITS - 1);
        Findings { odd, negative_below, gets_carry }
    }
}

impl<const N: usize, W: Word> Digits<N, W> {
    /// The first layer's digits. Each interim digit has the opposite sign of the carry that may come to it.
    pub fn layers(&self, other: &Self) -> Layers<N, W> {
        let mut interim = Self::ZERO;
        let mut carries = Self::ZERO;
        let mut first_layer = FirstLayer::START;
        for i in 0..N {
            let Findings { odd, negative_below, gets_carry } = first_layer.look(self, other, i);
            interim.plus[i] = odd & negative_below;
            interim.minus[i] = odd & !negative_below;
            carries.plus[i] = gets_carry & !negative_below;
            carries.minus[i] = gets_carry & negative_below;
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

impl<const N: usize, W: Word> Add for Digits<N, W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let mut sum = Self::ZERO;
        let mut first_layer = FirstLayer::START;
        for i in 0..N {
            let Findings { odd, negative_below, gets_carry } = first_layer.look(&self, &other, i);
            // The second layer. An interim digit and a carry that meet have opposite signs, so they cancel.
            let nonzero = odd ^ gets_carry;
            // What is left is −1 if it is a carry from a negative position, or an interim digit above any other.
            sum.minus[i] = nonzero & (odd ^ negative_below);
            sum.plus[i] = nonzero ^ sum.minus[i];
        }
        sum
    }
}

impl<const N: usize, W: Word> Sub for Digits<N, W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}
