//! A project that has been checked, with its run.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::input::{read_curve, read_point, read_scalar};
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Problem, Result};
use tauscope_bundle::Prefix;
use tauscope_kit::engine::Run;
use tauscope_kit::{
    Config, Design, Edits, Hardware, Job, Outcome, Parameter, Synthesis, SynthesisRun, Trial,
};
use tauscope_registry::{find_design, parameters_on};

use crate::Project;

/// The most jobs that a project streams.
const JOB_LIMIT: usize = 64;
/// The seed of every sampled scalar.
const SEED: u64 = 1;

/// A result, or every problem with the input.
pub type Checked<T> = std::result::Result<T, Vec<Problem>>;

/// What a valid project comes to.
pub struct Setup {
    /// Its design.
    pub design: &'static dyn Design,
    pub(crate) parameters: Vec<Parameter>,
    /// Every parameter.
    pub config: Config,
    pub(crate) job: Job,
    /// The base in which the scalar was read, if one was given.
    pub(crate) base: Option<&'static str>,
    pub(crate) prefix: Prefix,
    /// The edits that this hardware uses.
    pub(crate) edits: Edits,
    /// The hardware.
    pub hardware: Rc<dyn Hardware>,
}

impl Project {
    /// Its curve and every parameter, whatever else may be wrong with it.
    pub fn resolve(&self) -> Checked<(Curve, Config)> {
        let curve = read_curve(&self.curve)?;
        let config =
            self.parameters.resolve(&parameters_on(find_design(&self.design)?, &curve, &self.parameters)?)?;
        Ok((curve, config))
    }
}

impl Setup {
    /// Checks a project, and reports every field that is at fault.
    pub fn new(project: &Project) -> Checked<Self> {
        let design = find_design(&project.design)?;
        let curve = Rc::new(read_curve(&project.curve)?);
        let parameters = parameters_on(design, &curve, &project.parameters)?;
        let scalar = project.scalar.as_deref().map(|text| read_scalar(text, curve.degree())).transpose();
        let point = match project.point.as_deref() {
            None => Ok(curve.generator),
            Some(text) if design.profile().multiplies => read_point(&curve, text),
            Some(_) => Err(Problem::new(
                "point",
                "This design converts a scalar, and takes no point.",
                "Leave it out.",
            )),
        };
        let jobs = project.jobs.filter(|jobs| !(1..=JOB_LIMIT).contains(jobs)).map(|jobs| {
            Problem::new(
                "jobs",
                format!("{jobs} is out of range."),
                format!("Give a whole number from 1 to {JOB_LIMIT}."),
            )
        });
        match (
            project.parameters.resolve(&parameters),
            scalar,
            point,
            jobs,
            Prefix::new(project.prefix.as_deref()),
        ) {
            (Ok(config), Ok(scalar), Ok(point), None, Ok(prefix)) => {
                let job =
                    Job { scalar: scalar.map_or_else(|| curve.default_scalar(), |(value, _)| value), point };
                let edits = project.edits.only(design.family(&config));
                let hardware = design.build(curve, &config, &point, &edits)?;
                Ok(Self {
                    design,
                    parameters,
                    config,
                    job,
                    base: scalar.map(|(_, base)| base),
                    prefix,
                    edits,
                    hardware,
                })
            }
            (config, scalar, point, jobs, prefix) => {
                let inputs = [scalar.err(), point.err(), jobs, prefix.err()].into_iter().flatten();
                Err(config.err().into_iter().flatten().chain(inputs).collect())
            }
        }
    }

    /// Its own scalar and point.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Its point with each of the first `count` seeded scalars below n.
    pub fn seeded(&self, count: usize) -> Vec<Job> {
        self.jobs(self.hardware.curve().scalars(SEED).take(count))
    }

    /// What Yosys made of exactly this core, if it has been synthesized.
    pub fn synthesized(&self) -> Option<Synthesis> {
        let curve = self.hardware.curve();
        let standard =
            self.edits.is_empty() && self.hardware.fixed_base().is_none_or(|base| base == curve.generator);
        SynthesisRun::find(&self.design.synthesis_runs(), &curve.id(), &self.config).filter(|_| standard)
    }

    fn jobs(&self, scalars: impl Iterator<Item = Bits>) -> Vec<Job> {
        scalars.map(|scalar| Job { scalar, ..self.job }).collect()
    }
}

/// The mean cycles for one result, over the first `count` seeded scalars below n. Waiting for the converter
/// is left out, except where jobs overlap: there it is the cycles of the whole stream over its jobs.
pub fn sample(project: &Project, count: usize) -> Checked<f64> {
    let setup = Setup::new(project)?;
    let (hardware, jobs) = (&setup.hardware, setup.seeded(count.max(1)));
    let cycles = |jobs: &[Job]| -> Result<f64> {
        let run = Run::complete(Rc::clone(hardware), jobs)?;
        let waited = if hardware.streams() { 0 } else { run.journal().outcomes[0].conversion_cycles };
        Ok((run.cycles() - waited) as f64)
    };
    let total: Result<f64> = jobs.chunks(if hardware.streams() { jobs.len() } else { 1 }).map(cycles).sum();
    Ok(total? / jobs.len() as f64)
}

/// A valid project and its run.
pub struct Session {
    pub(crate) setup: Setup,
    /// Every job of the run; the first is the project's own.
    pub(crate) jobs: Vec<Job>,
    /// The jobs of its testbenches, once a bundle has needed them.
    pub(crate) trials: OnceCell<Result<Vec<Trial>>>,
    /// The run, which starts in cycle 0.
    pub run: Run,
}

impl Session {
    /// Checks a project, and reports every field that is at fault.
    ///
    /// `further` scalars multiply the same point straight after the project's own, as a testbench would feed
    /// them. Results and bundles describe the first job only; traces cover them all.
    pub fn open(project: &Project, further: &[String]) -> Checked<Self> {
        let setup = Setup::new(project)?;
        let (hardware, curve) = (Rc::clone(&setup.hardware), setup.hardware.curve());
        let further: Result<Vec<Bits>> =
            further.iter().map(|text| Ok(read_scalar(text, curve.degree())?.0)).collect();
        let seeded =
            curve.scalars(SEED).take(project.jobs.filter(|_| hardware.streams()).map_or(0, |jobs| jobs - 1));
        let jobs = setup.jobs([setup.job.scalar].into_iter().chain(further?).chain(seeded));
        let mut run = Run::new(hardware, &jobs);
        run.follow(project.view.lane.unwrap_or_default());
        Ok(Self { setup, jobs, trials: OnceCell::new(), run })
    }

    /// A job's kP by the reference arithmetic.
    pub(crate) fn expected(&self, job: &Job) -> Point {
        self.curve().multiply(&job.scalar, &job.point)
    }

    pub(crate) fn curve(&self) -> &Curve {
        self.run.hardware().curve()
    }

    pub(crate) fn outcome(&self) -> Result<&Outcome> {
        match self.run.journal().outcomes.as_slice() {
            all @ [first, ..] if all.len() == self.jobs.len() => Ok(first),
            _ => Err(Problem::new("run", "It has not finished.", "Compute it to its end first.")),
        }
    }
}
