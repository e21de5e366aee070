//! Where a step lands, and where a breakpoint stops.

use serde::{Deserialize, Serialize};
use tauscope_base::Result;
use tsify::Tsify;

use super::Run;
use crate::Span;
use crate::view::{OperationView, ProgramView};

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stride {
    /// To the next cycle.
    #[default]
    Cycle,
    /// To the next issue of a field operation.
    Field,
    /// To the start of the next point operation.
    Point,
    /// To the start of the next phase.
    Phase,
}

/// A reason for playback to stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Breakpoint {
    /// In one cycle.
    Cycle {
        /// The cycle.
        cycle: usize,
    },
    /// Whenever an operation is issued.
    Operation {
        /// The routine's id.
        routine: String,
        /// The operation's id.
        operation: String,
    },
    /// Whenever a signal differs from the cycle before.
    Change {
        /// The signal's name.
        signal: String,
    },
}

/// Where playback stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stop {
    /// The cycle.
    pub cycle: usize,
    /// The index of the breakpoint that stops it.
    pub breakpoint: usize,
}

/// An operation as a run issues it.
struct Issue<'a> {
    cycle: usize,
    routine: &'a str,
    operation: &'a str,
}

/// The cycles from a span's start to the issue of its routine's operation `index`, if that one ran.
fn issue_offset(span: &Span, index: usize, operation: &OperationView) -> Option<usize> {
    if span.durations.is_empty() {
        return Some(operation.issue);
    }
    // Operations that take a time of their own run one after another, and the routine may end early.
    let has_run = index < span.durations.len();
    has_run.then(|| span.durations[..index].iter().sum())
}

/// Every issue of the run.
fn issues<'a>(spans: &'a [Span], program: &'a ProgramView) -> impl Iterator<Item = Issue<'a>> {
    let running = spans.iter().filter_map(|span| Some((span, &program.routines[span.routine?])));
    running.flat_map(|(span, routine)| {
        routine.operations.iter().enumerate().filter_map(move |(index, operation)| {
            let cycle = span.start + issue_offset(span, index, operation)?;
            Some(Issue { cycle, routine: routine.id, operation: &operation.id })
        })
    })
}

impl Run {
    /// The cycle that one step from `from` reaches. The run's two ends are always stops.
    pub fn step(&self, from: usize, stride: Stride, forward: bool) -> usize {
        let spans = self.spans();
        let stops: Vec<usize> = match stride {
            // A design without routines has no field operations to step by.
            Stride::Field if spans.iter().all(|span| span.routine.is_none()) => {
                return self.step(from, Stride::Cycle, forward);
            }
            Stride::Cycle => vec![from.saturating_sub(1), from.saturating_add(1)],
            Stride::Field => issues(spans, &self.hardware().program()).map(|issue| issue.cycle).collect(),
            Stride::Point => spans.iter().map(|span| span.start).collect(),
            Stride::Phase => spans.chunk_by(|a, b| a.phase == b.phase).map(|same| same[0].start).collect(),
        };
        let found = if forward {
            stops.into_iter().filter(|&stop| stop > from).min().unwrap_or(usize::MAX)
        } else {
            stops.into_iter().filter(|&stop| stop < from).max().unwrap_or(0)
        };
        found.min(self.cycles())
    }

    /// The first cycle after `from`, up to `until`, in which a signal changes.
    fn next_change(&self, name: &str, from: usize, until: usize) -> Result<Option<usize>> {
        let Some(signal) = self.hardware().signals().iter().position(|signal| signal.name == name) else {
            return Ok(None);
        };
        let mut cursor = self.seek(from)?;
        let before = cursor.machine().probe(signal);
        for cycle in from + 1..=until {
            cursor.advance(1);
            if cursor.machine().probe(signal) != before {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    }

    /// The first stop after cycle `from`, up to cycle `to`. A breakpoint on something that this hardware lacks never
    /// stops it.
    pub fn next_stop(&self, from: usize, to: usize, breakpoints: &[Breakpoint]) -> Result<Option<Stop>> {
        let program = self.hardware().program();
        let mut first: Option<Stop> = None;
        for (index, breakpoint) in breakpoints.iter().enumerate() {
            // Only an earlier stop can take the place of one that is found.
            let until = first.map_or(to.min(self.cycles()), |stop| stop.cycle - 1);
            let found = match breakpoint {
                Breakpoint::Cycle { cycle } => Some(*cycle),
                Breakpoint::Operation { routine, operation } => issues(self.spans(), &program)
                    .filter(|issue| issue.routine == routine && issue.operation == operation)
                    .map(|issue| issue.cycle)
                    .find(|&cycle| cycle > from),
                Breakpoint::Change { signal } => self.next_change(signal, from, until)?,
            };
            if let Some(cycle) = found.filter(|&cycle| from < cycle && cycle <= until) {
                first = Some(Stop { cycle, breakpoint: index });
            }
        }
        Ok(first)
    }
}
