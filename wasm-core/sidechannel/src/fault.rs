//! One bit that flips, and what the core then gives out.

use rand::Rng;
use serde::{Deserialize, Serialize};
use tauscope_arith::Point;
use tauscope_kit::{Phase, Storage};
use tsify::Tsify;

use crate::bench::{Batch, Bench};
use crate::meter::Running;

/// A bit that flips.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    /// The signal's name in the Verilog.
    pub signal: String,
    /// Which of its bits.
    pub bit: usize,
    /// The first cycle in which it is wrong.
    pub cycle: usize,
}

/// What a fault comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// The result is right all the same.
    Harmless,
    /// The core gives no point: it raises `error_o`, or does not finish.
    Refused,
    /// It gives a wrong point, from which an attacker may work out the key.
    Wrong,
}

/// Runs a machine that has had a fault to its end, and gives its point. It gets twice the cycles of a sound run.
pub(crate) fn finish(faulty: &mut Running, sound_cycles: usize) -> Option<Point> {
    faulty.reach(2 * sound_cycles);
    faulty.journal.outcomes.first().and_then(|outcome| outcome.point)
}

pub(crate) fn effect(given: Option<Point>, sound: Option<Point>) -> Effect {
    match given {
        None => Effect::Refused,
        _ if given == sound => Effect::Harmless,
        _ => Effect::Wrong,
    }
}

/// How many of a batch's faults have each effect, in the order of [`Effect`].
pub(crate) fn measure(bench: &Bench, batch: Batch) -> Vec<f64> {
    let hardware = bench.hardware();
    let signals = hardware.signals();
    let is_word =
        |&index: &usize| signals[index].storage == Storage::Memory && hardware.can_flip(&signals[index].name);
    let words: Vec<usize> = (0..signals.len()).filter(is_word).collect();
    let in_loop = bench.run.timed_spans().filter(|(span, _)| span.phase == Phase::Loop);
    let cycles = in_loop
        .map(|(span, length)| span.start..span.start + length)
        .reduce(|first, last| first.start..last.end);
    let cycles = cycles.filter(|cycles| !cycles.is_empty()).unwrap_or(bench.window.clone());

    let mut counts = vec![0.0; 3];
    for mut draw in batch.traces().map(|trace| bench.draw(trace)) {
        // Drawn as 64-bit numbers, which come out the same on every computer.
        let mut below =
            |bound: usize| usize::try_from(draw.rng.random_range(0..bound as u64)).unwrap_or_default();
        let word = words[below(words.len())];
        let bit = below(signals[word].width);
        let cycle = cycles.start + below(cycles.len());

        let mut running = Running::start(hardware, draw.job);
        running.reach(cycle);
        running.machine.flip(word, bit);
        let given = finish(&mut running, bench.run.cycles());
        counts[effect(given, bench.run.journal().outcomes[0].point) as usize] += 1.0;
    }
    counts
}

/// What came of many faults.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FaultCounts {
    /// How many left the result right.
    pub harmless: f64,
    /// For how many the core gave no point.
    pub refused: f64,
    /// For how many it gave a wrong one.
    pub wrong: f64,
}
