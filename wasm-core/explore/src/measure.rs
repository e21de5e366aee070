//! A variant, run on seeded scalars.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_kit::engine::Run;
use tauscope_kit::view::{RoutineView, Tone};
use tauscope_kit::{Config, Job};
use tauscope_project::{Checked, Project, Setup, Variant};
use tsify::Tsify;

use crate::area::{Area, area};

/// The most scalars that a variant is run on.
const SCALAR_LIMIT: usize = 10_000;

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

/// Runs a variant on the first `scalars` seeded scalars below n, one at a time. If it is to be `quick`, a core
/// that takes a fixed time runs only one.
pub fn measure(variant: &Variant, scalars: usize, quick: bool) -> Checked<Measurement> {
    if !(1..=SCALAR_LIMIT).contains(&scalars) {
        let mend = format!("Give a whole number from 1 to {SCALAR_LIMIT}.");
        return Err(Problem::new("scalars", format!("{scalars} is out of range."), mend).into());
    }
    let setup = setup(variant)?;
    let (hardware, curve) = (&setup.hardware, setup.hardware.curve());
    let jobs = setup.seeded(if quick && hardware.fixed_time() { 1 } else { scalars });
    let count = |routine: &RoutineView| {
        let uses = |tone| routine.operations.iter().filter(|operation| operation.tone == tone).count();
        [Tone::Multiplier, Tone::Squarer, Tone::Adder].map(uses)
    };
    let counts: Vec<[usize; 3]> = hardware.program().routines.iter().map(count).collect();

    let (mut cycles, mut conversion, mut operations, mut lanes) = (Vec::new(), 0, [0; 3], 1);
    let mut correct = hardware.remarks().iter().all(|remark| !remark.warning);
    for job @ Job { scalar, point } in &jobs {
        let run = Run::complete(Rc::clone(hardware), &[*job])?;
        let (journal, outcome) = (run.journal(), &run.journal().outcomes[0]);
        correct &= !cycles.is_empty() || outcome.product(curve, point) == Some(curve.multiply(scalar, point));
        cycles.push(outcome.cycles);
        (conversion, lanes) = (conversion + outcome.conversion_cycles, journal.lanes.len());
        for routine in journal.lanes.iter().flatten().filter_map(|span| span.routine) {
            operations.iter_mut().zip(counts[routine]).for_each(|(sum, count)| *sum += count);
        }
    }
    let per_job = |total: usize| total as f64 / jobs.len() as f64;
    let mean = cycles.iter().map(|&cycles| cycles as f64).sum::<f64>() / jobs.len() as f64;
    let variance =
        cycles.iter().map(|&cycles| (cycles as f64 - mean).powi(2)).sum::<f64>() / jobs.len() as f64;
    let interval = if hardware.streams() {
        let stream = setup.seeded(4 * lanes);
        Run::complete(Rc::clone(hardware), &stream)?.cycles() as f64 / stream.len() as f64
    } else {
        mean
    };
    Ok(Measurement {
        config: setup.config.clone(),
        scalars: jobs.len(),
        mean,
        spread: variance.sqrt(),
        worst: cycles.into_iter().max().unwrap_or_default(),
        conversion: per_job(conversion),
        interval,
        operations: operations.map(per_job),
        registers: setup.hardware.size_terms().registers,
        area: area(&setup),
        fixed_time: hardware.fixed_time(),
        fixed_base: hardware.fixed_base().is_some(),
        correct,
    })
}
