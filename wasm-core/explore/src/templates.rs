//! Reading a key by templates: what each digit's stretch of the trace looked like for a key that the observer chose.

use std::collections::BTreeMap;
use std::ops::Range;

use tauscope_kit::{Guess, GuessedDigit, Outcome, Span};

/// A stretch of a run that works on some digits.
#[derive(Clone, Default)]
struct Step {
    cycles: Range<usize>,
    positions: Range<usize>,
}

/// The steps of a run. Neighbouring spans on the same digits, such as a doubling and an addition, are one.
fn steps(spans: &[Span]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for (span, next) in spans.iter().zip(&spans[1..]) {
        let Some((from, to)) = span.digits else { continue };
        match steps.last_mut() {
            Some(last) if last.positions == (from..to) => last.cycles.end = next.start,
            _ => steps.push(Step { cycles: span.start..next.start, positions: from..to }),
        }
    }
    steps
}

/// What a step on some digits looks like.
struct Template<'a> {
    digits: &'a [i8],
    /// The mean toggles in each of its cycles.
    toggles: Vec<f64>,
}

impl<'a> Template<'a> {
    /// From the traces of steps with these digits. Only those of the usual length count.
    fn new(digits: &'a [i8], traces: &[&[u16]]) -> Self {
        let of_length = |length: usize| traces.iter().filter(move |trace| trace.len() == length);
        let lengths = traces.iter().map(|trace| trace.len());
        let usual = lengths.max_by_key(|&length| of_length(length).count()).unwrap_or(0);
        let count = of_length(usual).count();
        let mean = |cycle: usize| {
            let sum: f64 = of_length(usual).map(|trace| f64::from(trace[cycle])).sum();
            sum / count as f64
        };
        Self { digits, toggles: (0..usual).map(mean).collect() }
    }

    fn length(&self) -> usize {
        self.toggles.len()
    }

    /// The mean squared difference from the end of a trace.
    fn misfit(&self, trace: &[u16]) -> f64 {
        let aligned = trace.iter().rev().zip(self.toggles.iter().rev());
        let squares: f64 = aligned.map(|(&seen, mean)| (f64::from(seen) - mean).powi(2)).sum();
        squares / self.length().min(trace.len()) as f64
    }
}

/// A template for each group of digits that a step of the known run works on.
fn learn<'a>(steps: &[Step], digits: &'a [i8], profile: &[u16]) -> Vec<Template<'a>> {
    let mut traces: BTreeMap<&[i8], Vec<&[u16]>> = BTreeMap::new();
    for Step { cycles, positions } in steps {
        let own_digits = digits.get(positions.clone()).unwrap_or_default();
        traces.entry(own_digits).or_default().push(&profile[cycles.clone()]);
    }
    traces.iter().map(|(digits, traces)| Template::new(digits, traces)).collect()
}

/// Learns from a run whose spans and digits are known, and then covers the `target` with the best-fitting templates.
pub(crate) fn read(spans: &[Span], known: &Outcome, profile: &[u16], target: &[u16]) -> Guess {
    let steps = steps(spans);
    let known_digits = known.values();
    let templates = learn(&steps, &known_digits, profile);
    let shortest = templates.iter().map(Template::length).min().unwrap_or(0);
    let first = steps.first().cloned().unwrap_or_default();
    let last = steps.last().cloned().unwrap_or_default();

    // It goes backwards from the last step, since what follows that takes a fixed time.
    let loop_start = first.cycles.start;
    let tail = profile.len() - last.cycles.end;
    let mut end = target.len().saturating_sub(tail);
    let mut found: Vec<Vec<GuessedDigit>> = Vec::new();
    // The other key may have a few more digits than the known one.
    while end > loop_start && found.len() < known_digits.len() + 8 {
        let room = end - loop_start;
        let fitting = templates.iter().filter(|template| template.length() <= room + shortest / 2);
        let trace = &target[..end];
        let (digits, length) = match fitting.min_by(|a, b| a.misfit(trace).total_cmp(&b.misfit(trace))) {
            Some(best) => (best.digits, best.length()),
            // What no template fits into is the first digit that is not 0, whose step only copies P.
            None => (&[1][..], room),
        };
        let start = end.saturating_sub(length.max(1));
        found.push(digits.iter().map(|&value| GuessedDigit { value, start, end }).collect());
        end = start;
    }

    // They have been found from the last in time, and are given from the least significant.
    let goes_upwards = first.positions.start < last.positions.start;
    if goes_upwards {
        found.reverse();
    }
    Guess {
        title: "By templates",
        method: "A copy of the core runs another key, which shows what each digit's step looks like. The trace is covered with the best fits.",
        digits: found.concat(),
    }
}
