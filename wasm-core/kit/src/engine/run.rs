//! A run: computed once in slices, and then revisited by checkpoint and replay.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_base::{Problem, Result};

use crate::loading::during;
use crate::view::Frame;
use crate::{Format, Hardware, Job, Journal, Machine, Signal, Span};

/// The most cycles that a run may take.
pub const CYCLE_LIMIT: usize = 200_000_000;
/// The cycles between checkpoints at first, and so the most that a seek replays.
const CHECKPOINT_INTERVAL: usize = 1024;
/// The most checkpoints. A run that needs more keeps every other one, and takes them half as often from then on.
const CHECKPOINT_LIMIT: usize = 8192;

fn too_long() -> Problem {
    Problem::new(
        "run",
        "It takes more than 200 million cycles.",
        "Choose faster hardware or a smaller curve.",
    )
}

/// Why the jobs would never end, or not within the limit, if that can be told without running them.
fn foresee_failure(hardware: &dyn Hardware, jobs: &[Job]) -> Option<Problem> {
    if let Some(endless) = jobs.iter().find_map(|job| hardware.multiple(&job.scalar).err()) {
        return Some(endless);
    }
    let least_of = |(index, job): (usize, &Job)| during(hardware, index).least_cycles(&job.scalar);
    let least_cycles = jobs.iter().enumerate().map(least_of).fold(0, usize::saturating_add);
    (least_cycles > CYCLE_LIMIT).then(too_long)
}

/// A list of jobs on one piece of hardware.
pub struct Run {
    hardware: Rc<dyn Hardware>,
    /// The machine in the last cycle computed.
    head: Cursor,
    /// A copy of it from every `interval` cycles.
    checkpoints: Vec<Box<dyn Machine>>,
    interval: usize,
    journal: Journal,
    lane: usize,
    /// Why a job would never end, or not within the limit.
    endless: Option<Problem>,
}

/// A machine at a known cycle.
pub struct Cursor {
    machine: Box<dyn Machine>,
    cycle: usize,
}

impl Cursor {
    /// The cycle that it is in.
    pub fn cycle(&self) -> usize {
        self.cycle
    }

    /// The machine.
    pub fn machine(&self) -> &dyn Machine {
        &*self.machine
    }

    /// Moves on by `cycles`, or to the run's end.
    pub fn advance(&mut self, cycles: usize) {
        // The run has its journal already, so what a replay writes down is dropped.
        self.cycle += self.machine.advance(cycles, &mut Journal::default());
    }

    /// The first `count` signals.
    pub fn probe(&self, count: usize) -> Vec<Option<Bits>> {
        (0..count).map(|signal| self.machine.probe(signal)).collect()
    }
}

impl Run {
    /// A run in cycle 0. There must be at least one job.
    pub fn new(hardware: Rc<dyn Hardware>, jobs: &[Job]) -> Self {
        let mut journal = Journal::default();
        let machine = hardware.start(jobs, &mut journal);
        Self {
            endless: foresee_failure(&*hardware, jobs),
            hardware,
            checkpoints: vec![machine.fork()],
            interval: CHECKPOINT_INTERVAL,
            head: Cursor { machine, cycle: 0 },
            journal,
            lane: 0,
        }
    }

    /// A run computed to its end.
    pub fn complete(hardware: Rc<dyn Hardware>, jobs: &[Job]) -> Result<Self> {
        let mut run = Self::new(hardware, jobs);
        while !run.compute(CYCLE_LIMIT)? {}
        Ok(run)
    }

    /// Computes up to `budget` more cycles, and says whether the run is complete.
    pub fn compute(&mut self, budget: usize) -> Result<bool> {
        if let Some(problem) = &self.endless {
            return Err(problem.clone());
        }
        let head = &mut self.head;
        let goal = head.cycle.saturating_add(budget);
        while !head.machine.finished() && head.cycle < goal {
            if head.cycle >= CYCLE_LIMIT {
                return Err(too_long());
            }
            let checkpoint = self.checkpoints.len() * self.interval;
            let stop = checkpoint.min(goal);
            head.cycle += head.machine.advance(stop - head.cycle, &mut self.journal);
            if head.cycle == checkpoint {
                self.checkpoints.push(head.machine.fork());
            }
            if self.checkpoints.len() > CHECKPOINT_LIMIT {
                self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
                self.interval *= 2;
            }
        }
        Ok(head.machine.finished())
    }

    /// The hardware that it runs on.
    pub fn hardware(&self) -> &dyn Hardware {
        &*self.hardware
    }

    /// The last cycle computed.
    pub fn cycles(&self) -> usize {
        self.head.cycle
    }

    /// Its spans and results so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Chooses the processor that frames, steps and breakpoints follow; the last one if there are fewer.
    pub fn follow(&mut self, lane: usize) {
        self.lane = lane.min(self.journal.lanes.len() - 1);
    }

    /// The processor that is followed.
    pub fn lane(&self) -> usize {
        self.lane
    }

    /// Its spans.
    pub fn spans(&self) -> &[Span] {
        &self.journal.lanes[self.lane]
    }

    /// Each of those that has ended, with its cycles.
    pub fn timed_spans(&self) -> impl Iterator<Item = (&Span, usize)> {
        self.spans().windows(2).map(|pair| (&pair[0], pair[1].start - pair[0].start))
    }

    /// The machine in any cycle computed so far.
    pub fn seek(&self, cycle: usize) -> Result<Cursor> {
        if cycle > self.cycles() {
            let mend = format!("Give a cycle from 0 to {}.", self.cycles());
            return Err(Problem::new("cycle", format!("The run ends before cycle {cycle}."), mend));
        }
        let index = cycle / self.interval;
        let mut cursor = Cursor { machine: self.checkpoints[index].fork(), cycle: index * self.interval };
        cursor.advance(cycle - cursor.cycle);
        Ok(cursor)
    }

    /// A signal's value in polynomial basis or below p, in hex, if it is a field element.
    fn decoded(&self, job: usize, signal: &Signal, value: &Bits) -> Option<String> {
        let width = match signal.format {
            // A redundant word is wider than the element that it stands for.
            Format::Element if self.hardware.curve().is_prime() => self.hardware.width(),
            Format::Element => signal.width,
            // Signed digits take two bits each. Fewer than an element has are only a part of one.
            Format::Digits if signal.width / 2 >= self.hardware.width() => self.hardware.width(),
            _ => return None,
        };
        Some(during(self.hardware(), job).decode(value).hex(width))
    }

    /// Everything that the views show of one cycle.
    pub fn frame(&self, cycle: usize) -> Result<Frame> {
        let cursor = self.seek(cycle)?;
        let signals = self.hardware.signals();
        // Until the next job starts, the registers hold elements of the field of the one before.
        let job = self.journal.outcomes.iter().rposition(|outcome| outcome.start <= cycle).unwrap_or(0);
        let mut values = Vec::with_capacity(signals.len());
        let mut polynomial = Vec::with_capacity(signals.len());
        for (signal, value) in signals.iter().zip(cursor.probe(signals.len())) {
            values.push(value.map(|value| value.hex(signal.width)));
            polynomial.push(value.and_then(|value| self.decoded(job, signal, &value)));
        }
        Ok(Frame { cycle, values, polynomial, scene: cursor.machine.scene(self.lane) })
    }
}
