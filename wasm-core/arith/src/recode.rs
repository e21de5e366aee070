//! A scalar's digits in base 2, least significant first and without leading zeros.

use crate::Bits;

/// Its bits.
pub fn binary(k: &Bits) -> Vec<i8> {
    (0..k.bit_length()).map(|i| k.bit(i).into()).collect()
}

/// Its non-adjacent form. Since k = (3k − k)/2, digit i is bit i + 1 of 3k less bit i + 1 of k.
pub fn naf(k: &Bits) -> Vec<i8> {
    let once = k.to_natural();
    let thrice = &once * 3u8;
    (1..thrice.bits()).map(|i| i8::from(thrice.bit(i)) - i8::from(once.bit(i))).collect()
}

/// The positions at which `digits` has this value, as set bits.
pub fn positions(digits: &[i8], value: i8) -> Bits {
    digits.iter().rev().fold(Bits::ZERO, |bits, &digit| bits << 1 | Bits::from(digit == value))
}
