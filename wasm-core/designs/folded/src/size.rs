//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::folding::Folding;
use crate::program::microcode::Program;

pub(crate) fn terms(folding: &Folding, program: &Program) -> SizeTerms {
    let width = folding.capacity;
    // The bits of a register beyond its first block reach the internal ones through a multiplexer.
    let folded_bits = width.saturating_sub(folding.block);
    let luts = [folding.block * folding.word, width, width * width.ilog2() as usize, folded_bits, 1];
    let levels = [1, width.isqrt(), folding.word];
    SizeTerms::new(&luts, &levels, program.storage())
}

/// A small core is limited by its control, one with long words by their reduction, and a wide one by its recoder.
/// The squares let each of the last two count only where it is large.
pub(crate) fn period_terms(folding: &Folding) -> Vec<f64> {
    vec![1.0, folding.word.pow(2) as f64, folding.capacity.pow(2) as f64]
}
