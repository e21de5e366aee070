//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::{Hardware, SizeTerms};

use crate::ConverterHardware;
use crate::model::datapath::{Algorithm, Architecture};

pub(crate) fn terms(hardware: &ConverterHardware) -> SizeTerms {
    let m = hardware.curve().degree();
    let Architecture { algorithm, stages, .. } = hardware.architecture;
    let bits_if = |applies: bool| if applies { m } else { 0 };
    let inferred = bits_if(!hardware.ripple);
    let ripple = bits_if(hardware.ripple);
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
