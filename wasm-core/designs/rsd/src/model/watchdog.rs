//! The model of `rsd_watchdog.v`, which counts a job's instructions.
//!
//! Every routine ends by itself, so only the program can keep a job from ending. To count instructions and not cycles
//! also means that a job is never cut off within a field operation, and that one limit suits every multiplier.

use tauscope_kit::verilog::bits_for;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Watchdog {
    /// The most instructions of a job.
    pub limit: usize,
    /// Those that this job has begun.
    pub count: usize,
}

impl Watchdog {
    pub fn new(limit: usize) -> Self {
        Self { limit, count: 0 }
    }

    /// The width of its counter.
    pub fn bits(limit: usize) -> usize {
        bits_for(limit)
    }

    /// Whether the job may begin no further instruction.
    pub fn is_spent(&self) -> bool {
        self.count == self.limit
    }

    /// Counts an instruction that is about to begin, and says whether it may.
    pub fn admits(&mut self) -> bool {
        let admits = !self.is_spent();
        self.count += usize::from(admits);
        admits
    }
}
