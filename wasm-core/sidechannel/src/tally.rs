//! Adding batches up. A tally keeps sums and a few snapshots, and no trace.

use std::collections::BTreeMap;

use serde::Serialize;
use tauscope_base::Result;
use tsify::Tsify;

use crate::bench::{Batch, Bench};
use crate::campaign::Test;
use crate::fault::{self, FaultCounts};
use crate::key::{self, KeyGuess};
use crate::timing::{self, Times};
use crate::tvla::{self, Assessment};

/// Makes a batch's traces, and gives what a [`Tally`] needs of them.
pub fn measure(bench: &Bench, batch: Batch) -> Result<Vec<f64>> {
    Ok(match bench.campaign.test {
        Test::Tvla => tvla::measure(bench, batch),
        Test::Cpa | Test::Address => key::measure(bench, batch),
        Test::Timing => timing::measure(bench, batch)?,
        Test::Faults => fault::measure(bench, batch),
    })
}

/// What some number of traces show. It has the part for its test.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Snapshot {
    /// That number.
    pub traces: usize,
    /// Of a t-test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tvla: Option<Assessment>,
    /// Of an attack on the key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<KeyGuess>,
    /// Of the cycles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timing: Option<Times>,
    /// Of faults.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faults: Option<FaultCounts>,
}

/// What a campaign has found so far.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Findings {
    /// The standard deviation of its noise.
    pub noise: f64,
    /// The first cycle of a trace, and one past the last.
    pub window: (usize, usize),
    /// With all traces so far.
    pub latest: Snapshot,
    /// With fewer, for a t-test or an attack on the key. Each has about a fifth more than the one before.
    pub earlier: Vec<Snapshot>,
    /// Of those counts of traces, the one from which on every attacked bit has been right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sufficed: Option<usize>,
}

/// The batches so far.
#[derive(Default)]
pub struct Tally {
    traces: usize,
    sums: Vec<f64>,
    /// How many runs took each count of cycles.
    times: BTreeMap<usize, usize>,
    earlier: Vec<Snapshot>,
}

impl Tally {
    /// Adds what was [measured](measure) of the next batch. Their order decides the last digits of a sum.
    #[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
    pub fn add(&mut self, bench: &Bench, batch: Batch, measured: &[f64]) {
        let has_history = matches!(bench.campaign.test, Test::Tvla | Test::Cpa | Test::Address);
        let last_kept = self.earlier.last().map_or(0, |snapshot| snapshot.traces);
        if has_history && self.traces > last_kept + last_kept / 5 {
            self.earlier.push(self.snapshot(bench));
        }

        self.traces += batch.count;
        if bench.campaign.test == Test::Timing {
            for &cycles in measured {
                *self.times.entry(cycles as usize).or_default() += 1;
            }
            return;
        }
        self.sums.resize(measured.len(), 0.0);
        for (sum, term) in self.sums.iter_mut().zip(measured) {
            *sum += term;
        }
    }

    fn snapshot(&self, bench: &Bench) -> Snapshot {
        let Self { traces, ref sums, .. } = *self;
        let mut snapshot = Snapshot { traces, ..Snapshot::default() };
        match bench.campaign.test {
            _ if traces == 0 => {}
            Test::Tvla => snapshot.tvla = Some(tvla::assess(bench, sums, traces)),
            Test::Cpa | Test::Address => snapshot.key = Some(key::guess(bench, sums, traces)),
            Test::Timing => snapshot.timing = Some(timing::times(bench, &self.times, traces)),
            Test::Faults => {
                snapshot.faults = Some(FaultCounts { harmless: sums[0], refused: sums[1], wrong: sums[2] })
            }
        }
        snapshot
    }

    /// What they show.
    pub fn findings(&self, bench: &Bench) -> Findings {
        let latest = self.snapshot(bench);
        let has_key = |snapshot: &&Snapshot| snapshot.key.as_ref().is_some_and(|key| key.right == key.total);
        let from_latest = self.earlier.iter().chain([&latest]).rev();
        let sufficed = from_latest.take_while(has_key).last().map(|snapshot| snapshot.traces);
        let window = (bench.window.start, bench.window.end);
        Findings { noise: bench.noise, window, latest, earlier: self.earlier.clone(), sufficed }
    }

    /// For a t-test, the t of each cycle.
    pub fn statistics(&self, bench: &Bench) -> Vec<f64> {
        if bench.campaign.test == Test::Tvla { tvla::statistics(&self.sums, self.traces) } else { Vec::new() }
    }

    /// Runs a whole campaign in this thread.
    pub fn complete(bench: &Bench) -> Result<Self> {
        let mut tally = Self::default();
        while let Some(batch) = bench.batch(tally.traces) {
            tally.add(bench, batch, &measure(bench, batch)?);
        }
        Ok(tally)
    }
}
