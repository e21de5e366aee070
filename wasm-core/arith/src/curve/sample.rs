//! Scalars that anyone can reproduce.

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::Curve;
use crate::Bits;

impl Curve {
    /// The order n, or 2^m if that is less or n is not known.
    fn scalar_bound(&self) -> BigUint {
        let fits = (1..=self.degree()).contains(&self.order.bit_length());
        let bound = if fits { self.order } else { Bits::ONE << self.degree() };
        bound.to_natural()
    }

    /// The scalar used when none is given: ⌊n·(√5 − 1)/2⌋, which looks random and hides nothing.
    pub fn default_scalar(&self) -> Bits {
        let n = self.scalar_bound();
        let golden: BigUint = ((&n * &n * 5u8).sqrt() - n) >> 1;
        Bits::from_natural(&golden).unwrap_or_default()
    }

    /// An endless sequence of scalars, uniform below the order n. Not for keys: the seed decides them all.
    pub fn scalars(&self, seed: u64) -> impl Iterator<Item = Bits> + use<> {
        let mut rng = Pcg64::seed_from_u64(seed);
        let bound = self.scalar_bound();
        let width = usize::try_from(bound.bits()).unwrap_or(Bits::CAPACITY);
        // Those that are too large are drawn again. Reducing them would favour the small ones.
        let candidates = std::iter::repeat_with(move || Bits::random(&mut rng, width));
        candidates.filter(move |k| k.to_natural() < bound)
    }
}
