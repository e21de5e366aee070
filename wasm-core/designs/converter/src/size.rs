//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::model::datapath::{Algorithm, Architecture};

pub(crate) fn terms(architecture: &Architecture, ripple: bool) -> SizeTerms {
    let m = architecture.ring.degree;
    let Architecture { algorithm, stages, .. } = *architecture;
    let bits_if = |applies: bool| if applies { m } else { 0 };
    let inferred = bits_if(!ripple);
    let ripple = bits_if(ripple);
    SizeTerms::new(
        &[
            m,
            bits_if(algorithm == Algorithm::DoubleLazy),
            bits_if(algorithm == Algorithm::Accelerated),
            inferred * (m / stages).ilog2() as usize,
            1,
        ],
        &[1, ripple / stages, inferred.isqrt()],
        0,
    )
}
