//! A trace of toggles, cut into the operations that an observer can make out.

use std::ops::Range;

use crate::model::watchdog::Watchdog;
use crate::program::architecture::Architecture;

/// The cycles of a copy of P.
const COPY_CYCLES: usize = 2;
/// The fewest cycles between two point operations of a shipped program: SWP, and the call.
const PAUSE: usize = 2;
/// The further bits that can toggle at once in a controller with the added instructions.
const EXTENSION_TOGGLES: usize = 3;

/// The toggles from which on a cycle is taken for a unit's work. Fewer may be the controllers' own.
pub(crate) fn threshold(architecture: &Architecture) -> usize {
    let controllers = (architecture.width() / 8).clamp(8, 16);
    controllers + architecture.watchdog.map_or(0, Watchdog::bits)
}

/// The fewest cycles of an addition: a division and two products.
pub(crate) fn shortest_operation(architecture: &Architecture) -> usize {
    architecture.width() + 2 * architecture.reduction_start()
}

/// The stretches of a trace between its pauses: `pause` cycles or more in which only the controllers' few bits toggle.
pub(crate) fn bursts(toggles: &[u16], threshold: usize, pause: usize) -> Vec<Range<usize>> {
    let mut bursts: Vec<Range<usize>> = Vec::new();
    for (cycle, &count) in toggles.iter().enumerate() {
        if usize::from(count) < threshold {
            continue;
        }
        match bursts.last_mut() {
            Some(last) if cycle - last.end < pause => last.end = cycle + 1,
            _ => bursts.push(cycle..cycle + 1),
        }
    }
    bursts
}

/// A division's end can be as quiet as a pause, so an operation may fall into several bursts. This joins them.
fn joined(bursts: impl Iterator<Item = Range<usize>>, architecture: &Architecture) -> Vec<Range<usize>> {
    let is_copy = |burst: &Range<usize>| burst.len() <= COPY_CYCLES;
    let mut operations: Vec<Range<usize>> = Vec::new();
    for burst in bursts {
        // A burst that is too short for a division begins no point operation.
        let is_tail = !is_copy(&burst) && burst.len() < architecture.width();
        let latest = operations.iter().rposition(|operation| !is_copy(operation));
        let is_unfinished = |&index: &usize| operations[index].len() < shortest_operation(architecture);
        match latest.filter(|index| is_tail || is_unfinished(index)) {
            Some(index) => {
                // What looked like a copy in between was part of it too.
                operations.truncate(index + 1);
                operations[index].end = burst.end;
            }
            None => operations.push(burst),
        }
    }
    operations
}

/// How long an operation is, beside the others of its trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    Copy,
    Short,
    Long,
}

pub(crate) struct Trace<'a> {
    toggles: &'a [u16],
    threshold: usize,
    /// Those after P is loaded. The last converts the result.
    pub operations: Vec<Range<usize>>,
    /// The most cycles in a row that belong to no operation.
    pub longest_pause: usize,
    /// Halfway between the shortest and the longest point operation.
    middle: usize,
}

impl<'a> Trace<'a> {
    /// `loaded` is the cycle in which P has been loaded.
    pub fn new(toggles: &'a [u16], loaded: usize, architecture: &Architecture) -> Self {
        let threshold = threshold(architecture) + EXTENSION_TOGGLES;
        let after_load = bursts(toggles, threshold, PAUSE).into_iter().filter(|burst| burst.start > loaded);
        let operations = joined(after_load, architecture);

        let ends = [loaded + 1].into_iter().chain(operations.iter().map(|operation| operation.end));
        let starts = operations.iter().map(|operation| operation.start).chain([toggles.len()]);
        let longest_pause = starts.zip(ends).map(|(start, end)| start.saturating_sub(end)).max().unwrap_or(0);

        let before_result = operations.iter().rev().skip(1);
        let lengths = before_result.map(Range::len).filter(|&length| length > COPY_CYCLES);
        let shortest = lengths.clone().min().unwrap_or(0);
        let longest = lengths.max().unwrap_or(0);
        Self { toggles, threshold, operations, longest_pause, middle: (shortest + longest) / 2 }
    }

    pub fn last_cycle(&self) -> usize {
        self.toggles.len() - 1
    }

    /// The bits that toggled at the edge into a cycle, unless that is beyond the trace.
    pub fn toggles_in(&self, cycle: usize) -> Option<usize> {
        self.toggles.get(cycle).map(|&count| count.into())
    }

    /// Whether those may all be the controllers'.
    pub fn is_quiet(&self, cycle: usize) -> bool {
        self.toggles_in(cycle).is_some_and(|count| count < self.threshold)
    }

    pub fn length(&self, operation: &Range<usize>) -> Length {
        match operation.len() {
            ..=COPY_CYCLES => Length::Copy,
            cycles if cycles < self.middle => Length::Short,
            _ => Length::Long,
        }
    }
}
