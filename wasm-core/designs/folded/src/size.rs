//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::folding::Folding;
use crate::program::microcode::Program;

pub(crate) fn terms(folding: &Folding, program: &Program) -> SizeTerms {
    let width = folding.capacity;
    // The bits of a register beyond its first block reach the internal ones through a multiplexer.
    let folded_bits = width.saturating_sub(folding.block);
    let luts = [folding.block * folding.word, width, width * width.ilog2() as usize, folded_bits, 1];
    let levels = [1, width.isqrt(), folding.word];
    SizeTerms::new(&luts, &levels, program.words)
}
