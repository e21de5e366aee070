//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::Architecture;
use crate::program::routines::OUTSIDE;

pub(crate) fn terms(architecture: &Architecture) -> SizeTerms {
    let width = architecture.width();
    // Each halving, down to four digits, triples the multipliers.
    let leaves = 3usize.pow(architecture.block.ilog2() - 2);
    let luts = [width, width * architecture.terms.len(), leaves, 1];
    let levels = [1, width.ilog2() as usize];
    SizeTerms::new(&luts, &levels, OUTSIDE)
}

/// No carry travels, so the width hardly matters.
pub(crate) fn period_terms(architecture: &Architecture) -> Vec<f64> {
    vec![1.0, (architecture.width() as f64).log2()]
}
