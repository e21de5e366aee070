//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::architecture::Architecture;
use crate::parameters::Algorithm;

pub(crate) fn terms(architecture: &Architecture, ripple: bool) -> SizeTerms {
    let m = architecture.ring.degree;
    let Architecture { algorithm, stages, .. } = *architecture;
    let bits_if = |applies: bool| if applies { m } else { 0 };
    let inferred = bits_if(!ripple);
    let ripple = bits_if(ripple);
    let luts = [
        m,
        bits_if(algorithm == Algorithm::DoubleLazy),
        bits_if(algorithm == Algorithm::Accelerated),
        // An inferred adder looks ahead, with a tree over each slice.
        inferred * (m / stages).ilog2() as usize,
        1,
    ];
    let levels = [1, ripple / stages, inferred.isqrt()];
    SizeTerms::new(&luts, &levels, 0)
}

pub(crate) fn period_terms(architecture: &Architecture, ripple: bool) -> Vec<f64> {
    let m = architecture.ring.degree as f64;
    let slice = m / architecture.stages as f64;
    // An inferred adder gets a carry chain: dear to enter, and cheap for each bit. A rippling one is the opposite.
    let adders = if ripple { [0.0, 0.0, 0.0, slice] } else { [1.0, slice, m.log2(), 0.0] };
    let second_adder = f64::from(architecture.algorithm == Algorithm::DoubleLazy);
    [&[1.0, second_adder, architecture.stages_in_series() as f64], &adders[..]].concat()
}
