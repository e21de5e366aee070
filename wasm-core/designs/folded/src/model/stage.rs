//! The stretch of a run from one load of a curve to the next.

use crate::model::multiplier::LastRow;
use crate::program::folding::Folding;
use crate::program::microcode::Program;

/// What follows from the curve that is loaded, worked out once.
pub(crate) struct Stage {
    /// The first job on this curve.
    pub job: usize,
    pub folding: Folding,
    /// The ROM, with the cycles that its words take on this field.
    pub program: Program,
    /// What the multiplier's registers are worked out from.
    pub last_row: LastRow,
}

impl Stage {
    pub fn new(job: usize, folding: Folding, program: Program) -> Self {
        Self { job, folding, program, last_row: LastRow::default() }
    }
}
