//! Reading a ladder's key bit by bit, from many traces on known points.
//!
//! The attacker has a copy of the core, but not its random bits, so the copy runs on 0. For each bit he runs the copy through
//! that bit's step twice, once on a 0 and once on a 1, and sees which run is more like the traces.
//!
//! He is told the bits above it. That changes nothing while he gets them right, and after a miss it only favours him.
//!
//! See Coron, "Resistance against differential power analysis for elliptic curve cryptosystems", and Itoh, Izu and
//! Takenaka, "Address-bit differential power analysis of cryptographic schemes OK-ECDH and OK-ECDSA".

use std::ops::Range;

use serde::Serialize;
use tauscope_arith::{Bits, Point};
use tauscope_kit::Job;
use tsify::Tsify;

use crate::bench::{Batch, Bench, Step};
use crate::campaign::Test;
use crate::meter::Running;
use crate::moments::Moments;

/// Correlation looks at so many cycles at the start of a step. The first products are under way by then.
const CORRELATED_CYCLES: usize = 48;

/// A cycle's sums: Σx and Σx² of the samples, and then for each hypothesis Σh, Σh² and Σxh of what it predicts.
const SUMS: usize = 8;

fn cycles_of(bench: &Bench, step: &Step) -> Range<usize> {
    let Range { start, end } = step.cycles;
    if bench.campaign.test == Test::Cpa { start..end.min(start + CORRELATED_CYCLES) } else { start..end }
}

/// For each hypothesis, the counts of the cycles of all steps, one step after the other.
fn predict(bench: &Bench, point: Point) -> [Vec<u32>; 2] {
    let hardware = bench.hardware();
    let key = bench.setup.job().scalar;
    let lead = hardware.key_lead().expect("the bench has checked it");
    let mut copy = Running::start(hardware, Job::new(key, point));
    let mut predictions = [Vec::new(), Vec::new()];
    for step in &bench.steps {
        let known = key >> (step.position + 1) << (step.position + 1);
        // The copy need not start anew for each guess. It is shared up to where the bit first matters.
        let parting = step.cycles.start.checked_sub(lead);
        for (guess, predicted) in predictions.iter_mut().enumerate() {
            let guessed = known | Bits::from(guess) << step.position;
            let mut branch = if let Some(cycle) = parting {
                copy.reach(cycle);
                let mut branch = copy.fork();
                branch.machine.rekey(&guessed);
                branch
            } else {
                Running::start(hardware, Job::new(guessed, point))
            };
            predicted.extend(bench.meter.record(&mut branch, cycles_of(bench, step)));
        }
    }
    predictions
}

/// The [`SUMS`] of each cycle of each step.
pub(crate) fn measure(bench: &Bench, batch: Batch) -> Vec<f64> {
    let cycles: usize = bench.steps.iter().map(|step| cycles_of(bench, step).len()).sum();
    let mut sums = vec![0.0; SUMS * cycles];
    for trace in batch.traces() {
        let draw = bench.draw(trace);
        let mut victim = Running::start(bench.hardware(), draw.job);
        let samples =
            bench.steps.iter().flat_map(|step| bench.observe(&draw, &mut victim, cycles_of(bench, step)));
        let predictions = match bench.campaign.test {
            Test::Cpa => &predict(bench, draw.job.point),
            // Addresses are the same for every point.
            _ => bench.addresses.get_or_init(|| predict(bench, bench.draw(0).job.point)),
        };

        for (cycle, (of_cycle, sample)) in sums.chunks_exact_mut(SUMS).zip(samples).enumerate() {
            let x = f64::from(sample);
            let [zero, one] = [0, 1].map(|guess| f64::from(predictions[guess][cycle]));
            let terms = [x, x * x, zero, zero * zero, x * zero, one, one * one, x * one];
            for (sum, term) in of_cycle.iter_mut().zip(terms) {
                *sum += term;
            }
        }
    }
    sums
}

/// How well a hypothesis fits the cycles of a step. Higher is better.
fn score(test: Test, sums: &[f64], traces: usize, guess: usize) -> f64 {
    let count = traces as f64;
    let mut covariance = 0.0;
    let mut scatters = [0.0, 0.0];
    let mut squared_misses = 0.0;
    for of_cycle in sums.chunks_exact(SUMS) {
        let own = &of_cycle[2 + 3 * guess..];
        let seen = Moments { count, sum: of_cycle[0], squares: of_cycle[1] };
        let predicted = Moments { count, sum: own[0], squares: own[1] };
        covariance += own[2] - seen.sum * predicted.mean();
        scatters[0] += seen.scatter();
        scatters[1] += predicted.scatter();
        squared_misses += (seen.mean() - predicted.mean()).powi(2);
    }
    let scale = (scatters[0] * scatters[1]).sqrt();
    match test {
        // An address does not vary from trace to trace, so correlation is blind to it. It shows in the mean.
        Test::Address => -(squared_misses / (sums.len() / SUMS) as f64).sqrt(),
        _ if scale == 0.0 => 0.0,
        // Pearson's coefficient, with each cycle taken about its own mean.
        _ => covariance / scale,
    }
}

/// What has been made of one bit.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BitGuess {
    /// Its place in the key.
    pub position: usize,
    /// The first cycle of its step.
    pub cycle: usize,
    /// The score of 0, and that of 1: a correlation, or for addresses the distance of the means, negated.
    pub scores: [f64; 2],
    /// The one with the higher score; 0 on a tie.
    pub guess: u8,
    /// The key's own.
    pub actual: u8,
}

/// What has been made of the key.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct KeyGuess {
    /// How many bits are right.
    pub right: usize,
    /// How many were attacked.
    pub total: usize,
    /// How many a guess of all 0s or all 1s has right.
    pub blind: usize,
    /// Each of them, from the top.
    pub bits: Vec<BitGuess>,
}

pub(crate) fn guess(bench: &Bench, mut sums: &[f64], traces: usize) -> KeyGuess {
    let mut bits = Vec::new();
    for step in &bench.steps {
        let own = sums.split_off(..SUMS * cycles_of(bench, step).len()).unwrap_or_default();
        let scores = [0, 1].map(|guess| score(bench.campaign.test, own, traces, guess));
        bits.push(BitGuess {
            position: step.position,
            cycle: step.cycles.start,
            scores,
            guess: (scores[1] > scores[0]).into(),
            actual: bench.setup.job().scalar.bit(step.position).into(),
        });
    }
    let ones = bits.iter().filter(|bit| bit.actual == 1).count();
    let right = bits.iter().filter(|bit| bit.guess == bit.actual).count();
    KeyGuess { right, total: bits.len(), blind: ones.max(bits.len() - ones), bits }
}
