//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::{Hardware, SizeTerms, Storage};
use tauscope_program::sets::Method;

use crate::program::architecture::Architecture;

pub(crate) fn terms(architecture: &Architecture, hardware: &dyn Hardware) -> SizeTerms {
    let (curve, parameters) = (hardware.curve(), architecture.parameters);
    let (m, lanes, multipliers) =
        (curve.degree(), parameters.processors, parameters.processors * parameters.multipliers);
    let memories = || hardware.signals().iter().filter(|signal| signal.storage == Storage::Memory);
    let words = memories().filter(|signal| signal.name.contains(".ram.")).count();
    let pairs: usize = curve.normal().rows().iter().map(Vec::len).sum();
    let converters = if parameters.method == Method::Tnaf { parameters.converters } else { 0 };
    let queues = memories().map(|signal| signal.width).sum::<usize>() - words * m;
    let switched = if parameters.independent() { lanes * m } else { 0 };
    SizeTerms::new(
        &[
            multipliers * parameters.digit * (pairs + m),
            multipliers * m,
            words * m,
            lanes * m,
            converters * m,
            queues,
            switched,
            lanes,
        ],
        &[1, converters.min(1) * m.isqrt(), m.ilog2() as usize],
        words,
    )
}
