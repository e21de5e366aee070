//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::{Signal, SizeTerms, Storage};

use crate::program::architecture::Architecture;

pub(crate) fn terms(architecture: &Architecture, signals: &[Signal]) -> SizeTerms {
    let parameters = architecture.parameters;
    let m = architecture.curve.degree();
    let processors = parameters.processors;
    let multipliers = processors * parameters.multipliers;
    let converters = architecture.converters();
    let words = processors * architecture.words;

    let pairs: usize = architecture.curve.normal().rows().iter().map(Vec::len).sum();
    let function_gates = pairs + m;
    // Whatever memory is not a RAM is a queue of digits.
    let memories = signals.iter().filter(|signal| signal.storage == Storage::Memory);
    let queue_bits = memories.map(|signal| signal.width).sum::<usize>() - words * m;
    let switched_bits = if parameters.independent() { processors * m } else { 0 };

    let luts = [
        multipliers * parameters.digit * function_gates,
        multipliers * m,
        words * m,
        processors * m,
        converters * m,
        queue_bits,
        switched_bits,
        processors,
    ];
    let converter_adder = if converters > 0 { m.isqrt() } else { 0 };
    let levels = [1, converter_adder, m.ilog2() as usize];
    SizeTerms::new(&luts, &levels, words)
}
