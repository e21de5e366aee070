//! The terms of which its area and its depth are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::RsdHardware;

pub(crate) fn terms(hardware: &RsdHardware) -> SizeTerms {
    let architecture = &hardware.architecture;
    let leaves = 3usize.pow(architecture.block.ilog2() - 2);
    SizeTerms::new(
        &[architecture.width(), architecture.width() * architecture.terms.len(), leaves, 1],
        &[1, architecture.width().ilog2() as usize],
        8,
    )
}
