//! The words of one prime field, and the constants of its multiplier.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};
use tauscope_arith::{Bits, Field, PrimeField};

use super::{radix_for, wrap};

/// The shape of the words and of the multiplier.
#[derive(Clone, Debug)]
pub(crate) struct Montgomery {
    field: PrimeField,
    p: BigInt,
    /// r.
    pub radix: usize,
    /// N.
    pub limbs: usize,
    /// The limbs of one operand that a step takes.
    pub digit: usize,
    /// R modulo p, and its inverse.
    pub scale: Bits,
    pub inverse_scale: Bits,
    /// For each limb that falls off the bottom of the columns, what it is worth when it comes back in: two steps on...
    pub fold: Vec<Vec<i64>>,
    /// ...or one step on, after the last step.
    pub last_fold: Vec<Vec<i64>>,
}

impl Montgomery {
    /// Words of so many limbs modulo p, for a multiplier that takes `digit_bits` of an operand at a time.
    pub fn new(p: Bits, limbs: usize, digit_bits: usize) -> Self {
        let m = p.bit_length();
        let radix = radix_for(m);
        // Whoever asks for the field's whole width means the whole word.
        let digit = if digit_bits >= m && m > radix { limbs } else { digit_bits.div_ceil(radix).min(limbs) };
        let field = PrimeField::new(p);
        let limb_weight = |count: usize| field.residue(&(BigInt::from(1) << (radix * count)));
        let scale = limb_weight(limbs.next_multiple_of(digit));
        let worth = |limb: usize, steps: usize| field.divide(&limb_weight(limb), &limb_weight(steps * digit));

        let mut system = Self {
            field: field.clone(),
            p: p.to_integer(),
            radix,
            limbs,
            digit,
            scale,
            inverse_scale: field.invert(&scale),
            fold: Vec::new(),
            last_fold: Vec::new(),
        };
        system.fold = (0..digit).map(|limb| system.centred(&worth(limb, 2))).collect();
        system.last_fold = (0..digit).map(|limb| system.centred(&worth(limb, 1))).collect();
        system
    }

    /// The bits of a limb.
    pub fn limb_bits(&self) -> usize {
        self.radix + 1
    }

    /// The bits of a word.
    pub fn word_bits(&self) -> usize {
        self.limbs * self.limb_bits()
    }

    /// The steps in which a multiplier takes in an operand.
    pub fn steps(&self) -> usize {
        self.limbs.div_ceil(self.digit)
    }

    /// The columns in which it adds products up.
    pub fn columns(&self) -> usize {
        self.limbs + self.digit - 1
    }

    /// The bits of a column.
    pub fn column_bits(&self) -> usize {
        2 * self.radix + self.limbs.next_power_of_two().ilog2() as usize + 2
    }

    /// The bits that one round of carries leaves of a column.
    pub fn rough_bits(&self) -> usize {
        self.column_bits() - self.radix + 1
    }

    /// The limbs of the integer nearest to 0 that has this residue. Each is as near to 0 as it can be.
    fn centred(&self, residue: &Bits) -> Vec<i64> {
        let mut rest = residue.to_integer();
        if &rest * 2 > self.p {
            rest -= &self.p;
        }
        let mask = BigInt::from((1i64 << self.radix) - 1);
        let next_limb = |_| {
            let limb = wrap((&rest & &mask).to_i64().unwrap_or_default(), self.radix);
            rest = (&rest - limb) >> self.radix;
            limb
        };
        (0..self.limbs).map(next_limb).collect()
    }

    /// Limbs as the bits of a register.
    pub fn pack(&self, limbs: &[i64]) -> Bits {
        Bits::from_signed_fields(limbs, self.limb_bits())
    }

    /// The limbs of a word.
    pub fn unpack(&self, word: &Bits) -> Vec<i64> {
        let bits = self.limb_bits();
        (0..self.limbs).map(|index| word.signed_field(index * bits, bits)).collect()
    }

    /// An ordinary integer as a word. It is only cut into pieces, and so is not in Montgomery's form.
    pub fn cut(&self, integer: &Bits) -> Bits {
        let piece = |index: usize| {
            (*integer >> (index * self.radix)).truncate(self.radix) << (index * self.limb_bits())
        };
        (0..self.limbs).map(piece).fold(Bits::ZERO, |word, piece| word | piece)
    }

    /// The word of an element.
    pub fn encode(&self, element: &Bits) -> Bits {
        self.pack(&self.centred(&self.field.multiply(element, &self.scale)))
    }

    fn integer(&self, limbs: &[i64]) -> BigInt {
        limbs.iter().rev().fold(BigInt::zero(), |above, limb| (above << self.radix) + limb)
    }

    /// The element that a word stands for.
    pub fn decode(&self, word: &Bits) -> Bits {
        let residue = self.field.residue(&self.integer(&self.unpack(word)));
        self.field.multiply(&residue, &self.inverse_scale)
    }

    /// The size of an integer, as a multiple of p.
    fn in_moduli(&self, integer: &BigInt) -> f64 {
        let as_float = |integer: &BigInt| integer.to_f64().unwrap_or(f64::INFINITY);
        (as_float(integer) / as_float(&self.p)).abs()
    }

    /// The largest integer that a word may hold, as a multiple of p. Its top limb is then no larger than the others.
    pub fn capacity(&self) -> f64 {
        self.in_moduli(&(BigInt::from(1) << (self.radix * self.limbs - 1)))
    }

    /// A bound on a product from bounds on its operands, all as multiples of p.
    pub fn product_bound(&self) -> impl Fn(f64, f64) -> f64 + use<> {
        let half_limb = f64::from(1u32 << (self.radix - 1));
        let spare_limbs = self.steps() * self.digit - self.limbs;
        let r_in_moduli = (0..spare_limbs).fold(2.0 * self.capacity(), |size, _| size * 2.0 * half_limb);

        // The last two folds stay whole. Those before them have been shifted down, and a hundredth covers them all.
        let constants = self.fold.iter().chain(&self.last_fold);
        let worths: f64 = constants.map(|limbs| self.in_moduli(&self.integer(limbs))).sum();
        // Two rounds of carries leave a limb at half its range, and at most this much more.
        let leftover = f64::from(2u32 << (self.rough_bits() - self.radix - 2));
        let folded = 1.01 * (half_limb + leftover) * worths;
        // What is dropped at the bottom comes to less than 1, which is less than p.
        move |a, b| a * b / r_in_moduli + folded + 1.0
    }
}
