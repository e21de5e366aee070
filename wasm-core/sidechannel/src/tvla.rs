//! Test vector leakage assessment: Welch's t between a fixed input and random ones, in each cycle. It tells that something
//! depends on the input. It does not tell whether that gives the key away.
//!
//! See Goodwill, Jun, Jaffe and Rohatgi, "A testing methodology for side-channel resistance validation".

use serde::Serialize;
use tsify::Tsify;

use crate::bench::{Batch, Bench};
use crate::moments::Moments;

/// The usual limit of |t|.
const THRESHOLD: f64 = 4.5;
/// The share of all cycles that cross it by chance, given many traces.
const CHANCE: f64 = 6.8e-6;

/// For each cycle: Σx and Σx² of the fixed group, and then of the random one.
pub(crate) fn measure(bench: &Bench, batch: Batch) -> Vec<f64> {
    let mut sums = vec![0.0; 4 * bench.window.len()];
    for draw in batch.traces().map(|trace| bench.draw(trace)) {
        for (of_cycle, sample) in sums.chunks_exact_mut(4).zip(bench.trace(&draw)) {
            let sample = f64::from(sample);
            of_cycle[2 * draw.group] += sample;
            of_cycle[2 * draw.group + 1] += sample * sample;
        }
    }
    sums
}

/// The t of each cycle. It is 0 until each group has two traces.
pub(crate) fn statistics(sums: &[f64], traces: usize) -> Vec<f64> {
    let welch = |of_cycle: &[f64]| {
        let fixed = Moments { count: traces.div_ceil(2) as f64, sum: of_cycle[0], squares: of_cycle[1] };
        let random = Moments { count: (traces / 2) as f64, sum: of_cycle[2], squares: of_cycle[3] };
        if traces < 4 { 0.0 } else { fixed.welch(random) }
    };
    sums.chunks_exact(4).map(welch).collect()
}

/// What a t-test has found.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    /// The largest |t|.
    pub max: f64,
    /// The first cycle that has it.
    pub cycle: usize,
    /// The |t| above which a cycle is said to leak.
    pub threshold: f64,
    /// How many cycles are above it.
    pub above: usize,
    /// How many would be by chance, on average.
    pub by_chance: f64,
}

pub(crate) fn assess(bench: &Bench, sums: &[f64], traces: usize) -> Assessment {
    let sizes: Vec<f64> = statistics(sums, traces).into_iter().map(f64::abs).collect();
    let max = sizes.iter().copied().fold(0.0, f64::max);
    Assessment {
        max,
        cycle: bench.window.start + sizes.iter().position(|&size| size >= max).unwrap_or_default(),
        threshold: THRESHOLD,
        above: sizes.iter().filter(|&&size| size > THRESHOLD).count(),
        by_chance: CHANCE * sizes.len() as f64,
    }
}
