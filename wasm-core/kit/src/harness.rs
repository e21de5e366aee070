//! The testbench around every cycle model: it feeds a core its jobs, and keeps the time.
//!
//! Jobs go in through `start_i`, each in the cycle in which the one before is done. Several jobs for a core that
//! works on several at once go in through its stream ports instead, whose results are always taken at once.

use std::rc::Rc;

use tauscope_arith::{Bits, Point};

use crate::view::Scene;
use crate::{Digit, Hardware, Job, Journal, Machine, Outcome, Signal, Table};

/// The bits of a streamed job's tag.
pub const TAG_BITS: usize = 8;

/// What a core's input ports carry in one cycle.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// `start_i`.
    pub start: bool,
    /// Whether this run uses the stream ports. Then they carry the scalar and the point.
    pub streaming: bool,
    /// The tag of the job that is offered there.
    pub offer: Option<usize>,
    /// The k of the running job, until the next one can be offered.
    pub scalar: Bits,
    /// Its P, in the basis of the ports.
    pub point: Point,
    /// `random_i`.
    pub random: Bits,
}

impl Inputs {
    /// Before the first job.
    pub const IDLE: Self = Self {
        start: false,
        streaming: false,
        offer: None,
        scalar: Bits::ZERO,
        point: Point::Infinity,
        random: Bits::ZERO,
    };
}

/// Where a run stands. The hardware does not know this; the journal needs it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// The cycle. During a clock edge, it is the one that the edge begins.
    pub cycle: usize,
    /// The cycle 0 of the latest job.
    pub job_start: usize,
}

impl Time {
    /// The outcome of a job that is done now, as yet without its point and its digits.
    pub fn outcome(self) -> Outcome {
        Outcome { start: self.job_start, cycles: self.cycle - self.job_start, ..Outcome::default() }
    }

    /// The lowest `width` bits of a scalar, as the digits of a job that uses them as they are.
    pub fn bits_of(self, scalar: &Bits, width: usize) -> Vec<Digit> {
        let digit = |position| Digit { value: scalar.bit(position).into(), ready: self.job_start, lane: 0 };
        (0..width).map(digit).collect()
    }
}

/// The model of a design's top module: every register, in one cycle. It is used as a Verilated model is: set the
/// inputs, clock it, read the outputs.
pub trait Core: Clone + 'static {
    /// How the names of some signals start that [`Self::skip`] never changes. Counting toggles is faster for it.
    const RESTING: &[&str] = &[];

    /// What its input ports carry.
    fn inputs(&self) -> &Inputs;
    /// The same, for the harness to drive.
    fn inputs_mut(&mut self) -> &mut Inputs;
    /// `busy_o`.
    fn busy(&self) -> bool;
    /// `done_o`.
    fn done(&self) -> bool;

    /// `job_ready_o`, if it has stream ports.
    fn job_ready(&self) -> bool {
        false
    }

    /// Drives the ports that only it has, to get ready for a job while it is idle. Says whether the job can start.
    fn prepare(&mut self, _job: usize) -> bool {
        true
    }

    /// One rising edge of the clock. It writes down the spans that begin, and returns the outcome of a job that ends.
    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome>;

    /// Passes over up to `most` cycles in which nothing is decided, faster than by clocking, and says how many.
    fn skip(&mut self, _time: Time, _most: usize) -> usize {
        0
    }

    /// Makes the registers that hold what is left of k agree with `k_i`, which has just been changed.
    fn rekey(&mut self) {}

    /// Inverts a bit of a signal that its hardware [can flip](Hardware::can_flip).
    fn flip(&mut self, _signal: &str, _bit: usize) {}

    /// Gives each processor its span in cycle 0, if the first edge does not start them all.
    fn open_lanes(&self, _journal: &mut Journal) {}
}

/// The two ways to look into a core.
pub struct Probes<C> {
    table: Table<C>,
    scene: fn(&C, usize) -> Scene,
    /// For each signal, whether it is among [`Core::RESTING`].
    resting: Vec<bool>,
}

impl<C: Core> Probes<C> {
    /// Its signals, and what tells of one processor's cycle in words.
    pub fn new(table: Table<C>, scene: fn(&C, usize) -> Scene) -> Rc<Self> {
        let rests = |signal: &Signal| C::RESTING.iter().any(|start| signal.name.starts_with(start));
        Rc::new(Self { resting: table.signals.iter().map(rests).collect(), table, scene })
    }

    /// The signals.
    pub fn signals(&self) -> &[Signal] {
        &self.table.signals
    }
}

#[derive(Clone)]
struct Harness<C> {
    core: C,
    probes: Rc<Probes<C>>,
    /// With their points in the basis of the ports.
    jobs: Rc<[Job]>,
    /// How many jobs the core has taken, and how many it has finished.
    started: usize,
    finished: usize,
    time: Time,
    /// Whether the latest cycle was passed over, and not clocked.
    skipped: bool,
}

/// Puts a core, fresh from its reset, into a harness, and brings it to cycle 0 of the first job.
pub fn start<C: Core>(
    mut core: C,
    probes: &Rc<Probes<C>>,
    hardware: &dyn Hardware,
    jobs: &[Job],
    journal: &mut Journal,
) -> Box<dyn Machine> {
    let streaming = hardware.streams() && jobs.len() > 1;
    core.inputs_mut().streaming = streaming;
    let at_ports = |job: &Job| Job { point: job.point.map(|value| hardware.encode(value)), ..*job };
    let jobs = jobs.iter().map(at_ports).collect();
    let mut harness = Harness {
        core,
        probes: Rc::clone(probes),
        jobs,
        started: 0,
        finished: 0,
        time: Time::default(),
        skipped: false,
    };
    harness.drive();
    // Cycle 0 is the state after the edge that takes `start_i`. In a stream, it is that of the first offer.
    if !streaming {
        harness.clock(journal);
    }
    harness.core.open_lanes(journal);
    Box::new(harness)
}

impl<C: Core> Harness<C> {
    /// Sets the inputs for this cycle: the next job, as soon as it can be offered.
    fn drive(&mut self) {
        let streaming = self.core.inputs().streaming;
        let next = self.jobs.get(self.started);
        let offered = next.filter(|_| streaming || !self.core.busy() && self.core.prepare(self.started));
        let inputs = self.core.inputs_mut();
        inputs.start = offered.is_some() && !streaming;
        inputs.offer = (offered.is_some() && streaming).then_some(self.started % (1 << TAG_BITS));
        if let Some(job) = offered {
            inputs.scalar = job.scalar;
            inputs.point = job.point;
            inputs.random = job.random;
        }
    }

    /// The edge into `self.time.cycle`.
    fn clock(&mut self, journal: &mut Journal) {
        let inputs = self.core.inputs();
        let takes_job = inputs.start || inputs.offer.is_some() && self.core.job_ready();
        if takes_job {
            self.started += 1;
            self.time.job_start = self.time.cycle;
        }
        if let Some(outcome) = self.core.clock(self.time, journal) {
            journal.finish(outcome);
            self.finished += 1;
        }
        self.drive();
    }
}

impl<C: Core> Machine for Harness<C> {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let mut taken = 0;
        while taken < budget && !self.finished() {
            let skipped = self.core.skip(self.time, budget - taken);
            let cycles = skipped.max(1);
            self.time.cycle += cycles;
            taken += cycles;
            self.skipped = skipped > 0;
            if skipped == 0 {
                self.clock(journal);
            }
        }
        taken
    }

    fn finished(&self) -> bool {
        self.finished == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<Bits> {
        self.probes.table.read(&self.core, signal)
    }

    fn has_rested(&self, signal: usize) -> bool {
        self.skipped && self.probes.resting[signal]
    }

    fn gather(&self, signals: &[usize], words: &mut Vec<u64>) {
        self.probes.table.gather(&self.core, signals, words);
    }

    fn rekey(&mut self, scalar: &Bits) {
        self.core.inputs_mut().scalar = *scalar;
        self.core.rekey();
    }

    fn flip(&mut self, signal: usize, bit: usize) {
        self.core.flip(&self.probes.signals()[signal].name, bit);
    }

    fn scene(&self, lane: usize) -> Scene {
        (self.probes.scene)(&self.core, lane)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
