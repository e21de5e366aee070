//! The terms of which its area, its depth and its period are about a weighted sum.

use tauscope_kit::SizeTerms;

use crate::program::architecture::Architecture;
use crate::program::assembly::{Instruction, Program};
use crate::program::routines::OUTSIDE;

pub(crate) fn terms(architecture: &Architecture, program: &Program) -> SizeTerms {
    let width = architecture.width();
    // Each halving, down to four digits, triples the multipliers.
    let leaves = 3usize.pow(architecture.block.ilog2() - 2);
    // To subtract a point, every digit of a bus can be negated.
    let subtracts =
        program.has(|instruction| matches!(instruction, Instruction::Add { subtracts: true, .. }));
    let negated = if subtracts { width } else { 0 };
    // An exchange puts a gate before the memory's addresses, which start the longest path.
    let extended = usize::from(program.is_extended());
    let luts = [width, width * architecture.terms.len(), leaves, negated, extended, 1];
    let levels = [1, width.ilog2() as usize, extended];
    SizeTerms::new(&luts, &levels, OUTSIDE)
}

/// No carry travels, so the width hardly matters. The gate of the exchange does.
pub(crate) fn period_terms(architecture: &Architecture, program: &Program) -> Vec<f64> {
    vec![1.0, (architecture.width() as f64).log2(), program.is_extended().into()]
}
