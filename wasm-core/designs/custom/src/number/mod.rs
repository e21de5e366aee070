//! How a machine holds the elements of a prime field.
//!
//! A word is N signed *limbs* that weigh 2^r apart, and each has one bit more than r. That spare bit is what lets a
//! carry stop at the next limb. Many words stand for the same integer, and many integers for the same element: an
//! element e is held as any integer that is congruent to e·R modulo p, which is Montgomery's form.

mod limbs;
mod montgomery;

pub(crate) use limbs::{carry, carry_in_place, wrap};
pub(crate) use montgomery::Montgomery;

/// The r of a field of m bits. A limb of 17 + 1 bits is what a DSP block multiplies. A toy has shorter ones, so that
/// it has several.
pub(crate) fn radix_for(m: usize) -> usize {
    if m > 32 { 17 } else { 8 }
}
