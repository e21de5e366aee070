//! Means over seeded scalars, from the simulated machine.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_kit::engine::Run;
use tauscope_kit::{Job, Phase};
use tsify::Tsify;

use crate::{Checked, Project, Setup};

/// The most scalars of a sample.
const SAMPLE_LIMIT: usize = 100_000;

/// A project's hardware, with the jobs of its first `count` seeded scalars below n.
fn seeded(project: &Project, count: usize) -> Checked<(Setup, Vec<Job>)> {
    if count > SAMPLE_LIMIT {
        return Err(Problem::new("count", "It is too many scalars.", "Give at most 100,000.").into());
    }
    let setup = Setup::new(project)?;
    let jobs = setup.seeded(count.max(1));
    Ok((setup, jobs))
}

/// The mean cycles for one result, over the first `count` seeded scalars below n. Waiting for the converter
/// is left out, except where jobs overlap: there it is the cycles of the whole stream over its jobs.
pub fn sample(project: &Project, count: usize) -> Checked<f64> {
    let (setup, jobs) = seeded(project, count)?;
    let run = |jobs: &[Job]| Run::complete(Rc::clone(&setup.hardware), jobs);
    if setup.hardware.streams() {
        return Ok(run(&jobs)?.cycles() as f64 / jobs.len() as f64);
    }
    let mut total = 0.0;
    for &job in &jobs {
        let alone = run(&[job])?;
        total += (alone.cycles() - alone.journal().outcomes[0].conversion_cycles) as f64;
    }
    Ok(total / jobs.len() as f64)
}

/// Where the time of a job goes, on average.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Breakdown {
    /// The cycles that the processor which gives the result spends in each phase.
    phases: Vec<(Phase, f64)>,
    /// The digits that are not 0.
    weight: f64,
}

/// The mean over the same scalars as [`sample`] takes, each run alone. Nothing is left out.
pub fn breakdown(project: &Project, count: usize) -> Checked<Breakdown> {
    let (setup, jobs) = seeded(project, count)?;
    let share = 1.0 / jobs.len() as f64;
    let mut mean = Breakdown { phases: Vec::new(), weight: 0.0 };
    for job in jobs {
        let run = Run::complete(Rc::clone(&setup.hardware), &[job])?;
        mean.weight += share * run.journal().outcomes[0].weight() as f64;
        let spans = run.spans();
        let ends = spans.iter().skip(1).map(|next| next.start).chain([run.cycles()]);
        for (span, end) in spans.iter().zip(ends) {
            let cycles = share * (end - span.start) as f64;
            match mean.phases.iter_mut().find(|(phase, _)| *phase == span.phase) {
                Some((_, total)) => *total += cycles,
                None => mean.phases.push((span.phase, cycles)),
            }
        }
    }
    Ok(mean)
}
