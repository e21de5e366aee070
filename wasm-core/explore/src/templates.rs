//! Reading a key by templates: what each digit's stretch of the trace looked like for a key that the observer chose.

use std::collections::BTreeMap;
use std::ops::Range;

use tauscope_kit::{Guess, GuessedDigit, Outcome, Span};

/// The stretches of a run that each work on some digits, with those digits' positions.
fn steps(spans: &[Span]) -> Vec<(Range<usize>, Range<usize>)> {
    let mut steps: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for (Span { start, digits, .. }, next) in spans.iter().zip(&spans[1..]) {
        let Some((from, to)) = *digits else { continue };
        match steps.last_mut() {
            Some((cycles, positions)) if *positions == (from..to) => cycles.end = next.start,
            _ => steps.push((*start..next.start, from..to)),
        }
    }
    steps
}

/// The mean trace of the steps with the same digits, among those of the usual length.
fn template(traces: &[&[u16]]) -> Vec<f64> {
    let count = |length: &usize| traces.iter().filter(|trace| trace.len() == *length).count();
    let length = traces.iter().map(|trace| trace.len()).max_by_key(count).unwrap_or(0);
    let sum = |cycle: usize| {
        traces.iter().filter(|trace| trace.len() == length).map(|trace| f64::from(trace[cycle])).sum::<f64>()
    };
    (0..length).map(|cycle| sum(cycle) / count(&length) as f64).collect()
}

/// Learns from a run whose spans and digits are known, and then covers the `target` with the best-fitting templates. It goes
/// backwards from the last step, since what follows that takes a fixed time.
pub(crate) fn read(spans: &[Span], known: &Outcome, profile: &[u16], target: &[u16]) -> Guess {
    let (steps, values) = (steps(spans), known.values());
    let mut traces: BTreeMap<&[i8], Vec<&[u16]>> = BTreeMap::new();
    for (cycles, positions) in &steps {
        traces
            .entry(values.get(positions.clone()).unwrap_or_default())
            .or_default()
            .push(&profile[cycles.clone()]);
    }
    let templates: Vec<(&[i8], Vec<f64>)> =
        traces.iter().map(|(digits, traces)| (*digits, template(traces))).collect();
    let shortest = templates.iter().map(|(_, template)| template.len()).min().unwrap_or(0);
    let (first, last) =
        (steps.first().cloned().unwrap_or_default(), steps.last().cloned().unwrap_or_default());
    let (mut end, mut found) = ((target.len() + last.0.end).saturating_sub(profile.len()), Vec::new());
    while end > first.0.start && found.len() < values.len() + 8 {
        let misfit = |template: &[f64]| {
            let errors = target[..end]
                .iter()
                .rev()
                .zip(template.iter().rev())
                .map(|(&seen, mean)| (f64::from(seen) - mean).powi(2));
            errors.sum::<f64>() / template.len().min(end) as f64
        };
        let fitting =
            templates.iter().filter(|(_, template)| template.len() <= end - first.0.start + shortest / 2);
        // What no template fits into is the first digit that is not 0, whose step only copies P.
        let best = fitting.min_by(|a, b| misfit(&a.1).total_cmp(&misfit(&b.1)));
        let (digits, length) =
            best.map_or((&[1][..], end - first.0.start), |(digits, template)| (*digits, template.len()));
        let start = end.saturating_sub(length.max(1));
        found.push(digits.iter().map(|&value| GuessedDigit { value, start, end }).collect::<Vec<_>>());
        end = start;
    }
    if first.1.start < last.1.start {
        found.reverse();
    }
    Guess {
        title: "By templates",
        method: "A copy of the core runs another key, which shows what each digit's step looks like. The trace is covered with the best fits.",
        digits: found.concat(),
    }
}
