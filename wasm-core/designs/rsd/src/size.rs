//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::Architecture;

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let leaves = 3usize.pow(architecture.block.ilog2() - 2);
    SizeTerms::new(
        &[architecture.width(), architecture.width() * architecture.terms.len(), leaves, 1],
        &[1, architecture.width().ilog2() as usize],
        8,
    )
}
