//! A variant, run on seeded scalars.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_kit::engine::Run;
use tauscope_kit::view::{RoutineView, Tone};
use tauscope_kit::{Config, Journal};
use tauscope_project::{Checked, Clock, Project, Setup, Variant};
use tsify::Tsify;

use crate::area::{Area, area};

/// The most scalars that a variant is run on.
const SCALAR_LIMIT: usize = 10_000;
/// The kinds of unit whose uses are counted.
const COUNTED: [Tone; 3] = [Tone::Multiplier, Tone::Squarer, Tone::Adder];

/// What a variant comes to. Cycles and counts are simulated.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Measurement {
    /// Every parameter.
    pub config: Config,
    /// The scalars that it was run on.
    pub scalars: usize,
    /// The mean cycles of a job.
    pub mean: f64,
    /// Their standard deviation.
    pub spread: f64,
    /// The most.
    pub worst: usize,
    /// The mean of those that are spent waiting for digits.
    pub conversion: f64,
    /// The mean cycles from one result to the next, with all its processors fed.
    pub interval: f64,
    /// The mean products, uses of a squarer and uses of an adder in a job.
    pub operations: [f64; 3],
    /// The field elements that its RAMs or its register bank hold.
    pub registers: usize,
    /// Its size.
    pub area: Area,
    /// Its clock on an FPGA.
    pub clock: Clock,
    /// The mean time of a job at that clock.
    pub microseconds: f64,
    /// Whether it takes the same cycles for every scalar.
    pub fixed_time: bool,
    /// Whether its base point is built in.
    pub fixed_base: bool,
    /// Whether the first scalar gave the reference's point, and no formula has a warning.
    pub correct: bool,
}

pub(crate) fn setup(Variant { design, curve, parameters, edits, .. }: &Variant) -> Checked<Setup> {
    Setup::new(&Project {
        curve: curve.clone(),
        parameters: parameters.clone(),
        edits: edits.clone(),
        ..Project::new(design)?
    })
}

/// What the runs of a variant add up to.
#[derive(Default)]
struct Tally {
    /// Those of each job.
    cycles: Vec<usize>,
    conversion_cycles: usize,
    /// For each kind of unit in [`COUNTED`].
    operations: [usize; 3],
    processors: usize,
}

impl Tally {
    /// Adds the run of one job. `uses` has the operations of each routine.
    fn add(&mut self, journal: &Journal, uses: &[[usize; 3]]) {
        let outcome = &journal.outcomes[0];
        self.cycles.push(outcome.cycles);
        self.conversion_cycles += outcome.conversion_cycles;
        self.processors = journal.lanes.len();
        for routine in journal.lanes.iter().flatten().filter_map(|span| span.routine) {
            for (sum, count) in self.operations.iter_mut().zip(uses[routine]) {
                *sum += count;
            }
        }
    }

    fn per_job(&self, total: usize) -> f64 {
        total as f64 / self.cycles.len() as f64
    }

    /// The mean over the jobs of some function of their cycles.
    fn mean_of(&self, function: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 = self.cycles.iter().map(|&cycles| function(cycles as f64)).sum();
        sum / self.cycles.len() as f64
    }
}

/// The mean cycles from one result to the next, in a stream that gives each processor four jobs.
fn streamed_interval(setup: &Setup, processors: usize) -> Checked<f64> {
    let stream = setup.seeded(4 * processors);
    let run = Run::complete(Rc::clone(&setup.hardware), &stream)?;
    Ok(run.cycles() as f64 / stream.len() as f64)
}

/// Runs a variant on the first `scalars` seeded scalars below n, one at a time. If it is to be `quick`, a core
/// that takes a fixed time runs only one.
pub fn measure(variant: &Variant, scalars: usize, quick: bool) -> Checked<Measurement> {
    if !(1..=SCALAR_LIMIT).contains(&scalars) {
        let mend = format!("Give a whole number from 1 to {SCALAR_LIMIT}.");
        return Err(Problem::new("scalars", format!("{scalars} is out of range."), mend).into());
    }
    let setup = setup(variant)?;
    let hardware = &setup.hardware;
    let jobs = setup.seeded(if quick && hardware.fixed_time() { 1 } else { scalars });
    let uses_in = |routine: &RoutineView| COUNTED.map(|tone| routine.operations_on(tone).count());
    let uses: Vec<[usize; 3]> = hardware.program().routines.iter().map(uses_in).collect();

    let mut tally = Tally::default();
    let mut correct = hardware.remarks().iter().all(|remark| !remark.warning);
    for (index, job) in jobs.iter().enumerate() {
        let run = Run::complete(Rc::clone(hardware), &[*job])?;
        // The reference arithmetic is slow, so it checks only the first.
        if index == 0 {
            correct &= run.journal().outcomes[0].is_right(hardware.curve(), &job.scalar, &job.point);
        }
        tally.add(run.journal(), &uses);
    }

    let mean = tally.mean_of(|cycles| cycles);
    let variance = tally.mean_of(|cycles| (cycles - mean).powi(2));
    let interval = if hardware.streams() { streamed_interval(&setup, tally.processors)? } else { mean };
    let clock = setup.clock();
    Ok(Measurement {
        config: setup.config.clone(),
        scalars: jobs.len(),
        mean,
        spread: variance.sqrt(),
        worst: tally.cycles.iter().copied().max().unwrap_or_default(),
        conversion: tally.per_job(tally.conversion_cycles),
        interval,
        operations: tally.operations.map(|total| tally.per_job(total)),
        registers: hardware.size_terms().registers,
        area: area(&setup),
        microseconds: clock.microseconds(mean),
        clock,
        fixed_time: hardware.fixed_time(),
        fixed_base: hardware.fixed_base().is_some(),
        correct,
    })
}
