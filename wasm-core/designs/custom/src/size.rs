//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::Architecture;
use crate::scene::details::{FoldKind, count_folds};

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let parameters = &architecture.parameters;
    let width = architecture.word_bits();
    let words = architecture.addresses.names.len();
    // Mapped to LUTs, a product of two limbs costs about the square of their bits.
    let limb_products = architecture.system().map_or(0, |system| {
        (system.limbs * system.digit + count_folds(system, FoldKind::Product)) * system.limb_bits().pow(2)
    });
    let is_prime = architecture.curve.is_prime();
    let (prime_bits, binary_bits) = if is_prime { (width, 0) } else { (0, width) };
    let luts = [
        parameters.multipliers * limb_products,
        parameters.multipliers * binary_bits * parameters.digit.isqrt(),
        parameters.multipliers * binary_bits * parameters.digit,
        (parameters.multipliers + parameters.adders) * prime_bits,
        parameters.reads * words * width,
        (parameters.writes - 1) * words * width,
        parameters.computing_units() * parameters.reads * width,
        width,
        architecture.rom.len(),
    ];
    let limb_bits = architecture.system().map_or(0, |system| system.limb_bits());
    let unpipelined = if parameters.stages == 1 { limb_bits } else { 0 };
    let digit_depth = if is_prime { 0 } else { parameters.digit.ilog2() as usize };
    let levels =
        [1, limb_bits, unpipelined, digit_depth, parameters.power, usize::from(parameters.forwarding)];
    SizeTerms::new(&luts, &levels, words)
}

pub(crate) fn period_terms(architecture: &Architecture) -> Vec<f64> {
    vec![1.0, architecture.word_bits() as f64]
}
