//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::Architecture;
use crate::scene::details::limb_products;

/// Whether a prime multiplier takes several limbs in a cycle, which lengthens the loop of its reduction.
fn takes_several_limbs(architecture: &Architecture) -> bool {
    architecture.system().is_some_and(|system| system.digit > 1)
}

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let parameters = &architecture.parameters;
    let width = architecture.word_bits();
    let words = architecture.addresses.names.len();
    // Mapped to LUTs, a product of two limbs costs about the square of their bits.
    let product_gates =
        architecture.system().map_or(0, |system| limb_products(system) * system.limb_bits().pow(2));
    let is_prime = architecture.curve.is_prime();
    let (prime_bits, binary_bits) = if is_prime { (width, 0) } else { (0, width) };
    let luts = [
        parameters.multipliers * product_gates,
        parameters.multipliers * binary_bits * parameters.digit.isqrt(),
        parameters.multipliers * binary_bits * parameters.digit,
        (parameters.multipliers + parameters.adders) * prime_bits,
        parameters.reads * words * width,
        (parameters.writes - 1) * words * width,
        parameters.computing_units() * parameters.reads * width,
        width,
        architecture.rom.len(),
        architecture.random_width(),
    ];
    let limb_bits = architecture.system().map_or(0, |system| system.limb_bits());
    let unpipelined = if parameters.stages == 1 { limb_bits } else { 0 };
    let digit_depth = if is_prime { 0 } else { parameters.digit.ilog2() as usize };
    let several_limbs = usize::from(takes_several_limbs(architecture));
    let bypasses = usize::from(parameters.forwarding) + usize::from(parameters.chaining);
    let levels = [1, limb_bits, unpipelined, several_limbs, digit_depth, parameters.power, bypasses];
    SizeTerms::new(&luts, &levels, words)
}

pub(crate) fn period_terms(architecture: &Architecture) -> Vec<f64> {
    let is_prime = architecture.curve.is_prime();
    // The ROM's next address sets a floor. A wider word has longer wires, and a prime field has a longer program.
    let word_depth = (architecture.curve.degree() as f64).log2();
    // A squarer's path goes on into the other units if its result is forwarded.
    let parameters = &architecture.parameters;
    let squarings = if parameters.forwarding { parameters.power as f64 } else { 0.0 };
    vec![1.0, word_depth, f64::from(is_prime), f64::from(takes_several_limbs(architecture)), squarings]
}
