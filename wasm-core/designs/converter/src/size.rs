//! The terms of which its area and its depth are about a weighted sum.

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
