//! Signed limbs, and the one way in which they carry.

/// What a register of so many bits keeps of a number, read as two's complement.
pub(crate) fn wrap(value: i64, bits: usize) -> i64 {
    let unused = 64 - bits;
    value << unused >> unused
}

/// One round of carries, as `custom_carry.v` has it. The limbs that come of it have `bits` bits.
///
/// Each limb keeps a number of `radix` bits, which may be negative, and hands the rest to the one above. What a limb
/// hands on does not depend on what it is handed, so all of them work at once.
#[inline]
pub(crate) fn carry_in_place(limbs: &mut [i64], radix: usize, bits: usize) {
    let top = limbs.len() - 1;
    let mut from_below = 0;
    for (index, limb) in limbs.iter_mut().enumerate() {
        let kept = if index == top { *limb } else { wrap(*limb, radix) };
        let sum = kept + from_below;
        from_below = (*limb - kept) >> radix;
        *limb = wrap(sum, bits);
    }
}

/// The same on a copy.
pub(crate) fn carry(limbs: &[i64], radix: usize, bits: usize) -> Vec<i64> {
    let mut carried = limbs.to_vec();
    carry_in_place(&mut carried, radix, bits);
    carried
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_carry_keeps_the_value_and_goes_one_limb_far() {
        // In base 16, 9 is −7 + 16 and 7 stays: the 1 that it is handed makes it 8, and goes no further.
        assert_eq!(carry(&[9, 7, 0], 4, 5), [-7, 8, 0]);
        assert_eq!(carry(&[-9, -20, 3], 4, 5), [7, -5, 2]);
    }
}
