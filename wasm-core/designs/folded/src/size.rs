//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::folding::Folding;
use crate::program::microcode::Program;

pub(crate) fn terms(folding: &Folding, program: &Program) -> SizeTerms {
    let (width, folded) = (folding.capacity, folding.capacity.saturating_sub(folding.block));
    SizeTerms::new(
        &[folding.block * folding.word, width, width * width.ilog2() as usize, folded, 1],
        &[1, width.isqrt(), folding.word],
        program.words,
    )
}
