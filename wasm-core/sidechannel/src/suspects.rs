//! Which signals make a peak of the t-test. No probe can tell that, but a simulation can: it has each signal's own count.

use serde::Serialize;
use tauscope_arith::Bits;
use tsify::Tsify;

use crate::bench::Bench;
use crate::campaign::Model;
use crate::meter::{REST, Running};
use crate::moments::Moments;
use crate::offer::word_names;

/// About the most cycles that are simulated to find them.
const BUDGET: usize = 3_000_000;
/// Without noise, this many traces in each group are plenty.
const PAIRS: std::ops::RangeInclusive<usize> = 16..=200;

/// A signal's part in the difference between the groups.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Suspect {
    /// Its name in the Verilog.
    pub signal: String,
    /// Its name in the drawing, if it is a word of the register file.
    pub word: Option<String>,
    /// The block of the drawing that holds it.
    pub block: String,
    /// Its mean count with the fixed input,
    pub fixed: f64,
    /// and with random ones.
    pub random: f64,
    /// Its own t, without noise.
    pub t: f64,
}

/// Each measured signal's count in one cycle of a trace.
fn counts(bench: &Bench, trace: usize, cycle: usize) -> Vec<usize> {
    let mut running = Running::start(bench.hardware(), bench.draw(trace).job);
    let mut values_in = |cycle| -> Vec<Bits> {
        running.reach(cycle);
        bench.meter.signals.iter().map(|&signal| running.machine.probe(signal).unwrap_or_default()).collect()
    };
    let before = values_in(cycle.saturating_sub(1));
    let now = values_in(cycle);
    let count = |(new, old): (&Bits, &Bits)| match bench.meter.model {
        Model::Distance => new.distance(old),
        Model::Weight => new.weight(),
    };
    now.iter().zip(&before).map(count).collect()
}

/// The signals whose mean counts differ between the groups in a cycle, from the largest difference.
pub fn suspects(bench: &Bench, cycle: usize) -> Vec<Suspect> {
    let hardware = bench.hardware();
    let pairs = (BUDGET / 2 / cycle.max(1)).clamp(*PAIRS.start(), *PAIRS.end());
    let empty = Moments { count: pairs as f64, sum: 0.0, squares: 0.0 };
    let mut moments = vec![[empty; 2]; bench.meter.signals.len()];
    for trace in 0..2 * pairs {
        for (groups, count) in moments.iter_mut().zip(counts(bench, trace, cycle)) {
            groups[trace % 2].sum += count as f64;
            groups[trace % 2].squares += (count as f64).powi(2);
        }
    }

    let name_of = word_names(hardware);
    let suspect = |(&index, [fixed, random]): (&usize, [Moments; 2])| {
        let signal = hardware.signals()[index].name.clone();
        let block = hardware.block_of(&signal).unwrap_or(REST.into());
        Suspect {
            word: name_of(&signal),
            signal,
            block,
            fixed: fixed.mean(),
            random: random.mean(),
            t: fixed.welch(random),
        }
    };
    let all = bench.meter.signals.iter().zip(moments).map(suspect);
    let mut suspects: Vec<Suspect> = all.filter(|suspect| suspect.t != 0.0).collect();
    let difference = |suspect: &Suspect| (suspect.fixed - suspect.random).abs();
    suspects.sort_by(|one, other| difference(other).total_cmp(&difference(one)));
    suspects
}
