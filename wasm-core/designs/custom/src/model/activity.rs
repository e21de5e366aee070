//! What the registers and the units of a core are used for. The hardware does not know this; the views need it.

use tauscope_kit::{Digit, Journal, Phase, Span};

use super::sequencer::Offsets;
use crate::program::architecture::Architecture;
use crate::program::instruction::{Mark, Origin, Word};

/// An operation that is under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    pub unit: usize,
    pub origin: Origin,
    /// The cycle of its issue.
    pub issued: usize,
}

/// The value that a register holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub origin: Origin,
    /// The cycle in which it was written.
    pub written: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Activity {
    pub cycle: usize,
    pub works: Vec<Work>,
    /// By address.
    pub holdings: Vec<Option<Holding>>,
    /// The present span and its first cycle.
    pub span: Option<(Mark, usize)>,
    /// The modes as the span found them.
    pub offsets: Offsets,
    /// The job's digits, least significant first.
    pub digits: Vec<Digit>,
}

impl Activity {
    pub fn new(architecture: &Architecture) -> Self {
        Self { holdings: vec![None; architecture.addresses.names.len()], ..Self::default() }
    }

    pub fn begin_job(&mut self, architecture: &Architecture, journal: &mut Journal) {
        let positions = architecture.digits * architecture.parameters.window;
        self.digits = vec![Digit { value: 0, ready: self.cycle, lane: 0 }; positions];
        self.span = None;
        journal.begin(0, Span::new(self.cycle, Phase::Load, "Start".into()));
    }

    /// Notes the writes of the word that has just been executed.
    pub fn note_writes(&mut self, word: &Word, offsets: &Offsets) {
        for write in &word.instruction.writes {
            let holding = write.origin.map(|origin| Holding { origin, written: self.cycle });
            self.holdings[offsets.resolve(write.access)] = holding;
        }
    }

    fn begin_span(&mut self, mark: &Mark, offsets: &Offsets, window: usize, journal: &mut Journal) {
        let lowest = offsets.position * window;
        if mark.on_digit {
            let sign = if offsets.negative { -1 } else { 1 };
            for (bit, digit) in self.digits[lowest..lowest + window].iter_mut().enumerate() {
                digit.value = if offsets.plain_digit >> bit & 1 == 1 { sign } else { 0 };
            }
        }
        let digits = mark.on_digit.then_some((lowest, lowest + window));
        journal.begin(
            0,
            Span { routine: mark.routine, digits, ..Span::new(self.cycle, mark.phase, mark.label.into()) },
        );
        self.span = Some((mark.clone(), self.cycle));
        self.offsets = *offsets;
    }

    /// Goes on to the present cycle, in which `word` is executed.
    pub fn note_issues(
        &mut self,
        word: Option<&Word>,
        offsets: &Offsets,
        architecture: &Architecture,
        journal: &mut Journal,
    ) {
        let cycle = self.cycle;
        let latency = |work: &Work| architecture.latencies.of(architecture.resources.units[work.unit].class);
        self.works.retain(|work| cycle <= work.issued + latency(work));
        let Some(word) = word else { return };
        for (unit, control) in word.instruction.controls.iter().enumerate() {
            self.works.extend(control.origin.map(|origin| Work { unit, origin, issued: cycle }));
        }
        if let Some(mark) = &word.mark {
            self.begin_span(mark, offsets, architecture.parameters.window, journal);
        }
    }
}
