//! A machine under a probe.

use std::ops::Range;

use tauscope_kit::{Hardware, Job, Journal, Machine, Storage};

use crate::campaign::Model;

/// The unit of what no block of the drawing holds.
pub(crate) const REST: &str = "rest";

/// A machine on one job, which knows its cycle.
pub(crate) struct Running {
    pub machine: Box<dyn Machine>,
    pub journal: Journal,
    cycle: usize,
}

impl Running {
    pub fn start(hardware: &dyn Hardware, job: Job) -> Self {
        let mut journal = Journal::default();
        Self { machine: hardware.start(&[job], &mut journal), journal, cycle: 0 }
    }

    /// A copy that goes its own way from here.
    pub fn fork(&self) -> Self {
        let lanes = vec![Vec::new(); self.journal.lanes.len()];
        Self {
            machine: self.machine.fork(),
            journal: Journal { lanes, outcomes: Vec::new() },
            cycle: self.cycle,
        }
    }

    /// Goes on to a cycle that has not passed yet. A machine that is done stays as it is.
    pub fn reach(&mut self, cycle: usize) {
        self.machine.advance(cycle - self.cycle, &mut self.journal);
        self.cycle = cycle;
    }
}

/// The signals that hold state, by their indexes, each with its unit.
pub(crate) fn state_of(hardware: &dyn Hardware) -> Vec<(usize, String)> {
    let signals = hardware.signals().iter().enumerate();
    let state = signals.filter(|(_, signal)| matches!(signal.storage, Storage::Register | Storage::Memory));
    state.map(|(index, signal)| (index, hardware.block_of(&signal.name).unwrap_or(REST.into()))).collect()
}

/// Counts the bits of some units.
pub(crate) struct Meter {
    pub signals: Vec<usize>,
    pub model: Model,
}

impl Meter {
    /// The count of each of these cycles, without noise. The machine must not be past the cycle before them.
    pub fn record(&self, running: &mut Running, cycles: Range<usize>) -> Vec<u32> {
        let mut before = Vec::new();
        let mut now = Vec::new();
        // Cycle 0 has no cycle before it to differ from, and is compared with itself.
        running.reach(cycles.start.saturating_sub(1));
        running.machine.gather(&self.signals, &mut before);

        let count = |cycle| {
            running.reach(cycle);
            now.clear();
            running.machine.gather(&self.signals, &mut now);
            let count = match self.model {
                Model::Distance => now.iter().zip(&before).map(|(new, old)| (new ^ old).count_ones()).sum(),
                Model::Weight => now.iter().map(|word| word.count_ones()).sum(),
            };
            std::mem::swap(&mut before, &mut now);
            count
        };
        cycles.map(count).collect()
    }
}
