//! How long random keys take.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Result;
use tauscope_kit::engine::Run;
use tsify::Tsify;

use crate::bench::{Batch, Bench};

/// The cycles of each run.
pub(crate) fn measure(bench: &Bench, batch: Batch) -> Result<Vec<f64>> {
    let cycles = |trace| {
        let run = Run::complete(Rc::clone(&bench.setup.hardware), &[bench.draw(trace).job])?;
        Ok(run.cycles() as f64)
    };
    batch.traces().map(cycles).collect()
}

/// A histogram of cycles.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Times {
    /// Each count of cycles that was seen, from the least, with how many keys took it.
    pub counts: Vec<(usize, usize)>,
    /// Their mean.
    pub mean: f64,
    /// The cycles of the project's own key.
    pub own: usize,
}

pub(crate) fn times(bench: &Bench, counts: &BTreeMap<usize, usize>, traces: usize) -> Times {
    let total: f64 = counts.iter().map(|(&cycles, &keys)| cycles as f64 * keys as f64).sum();
    Times {
        counts: counts.clone().into_iter().collect(),
        mean: total / traces as f64,
        own: bench.run.cycles(),
    }
}
