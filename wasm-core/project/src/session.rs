//! A project that has been checked, with its run.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::input::{read_curve, read_point, read_scalar};
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Problem, Result};
use tauscope_bundle::{LoadedTrial, Prefix};
use tauscope_kit::engine::Run;
use tauscope_kit::view::Origin;
use tauscope_kit::{Config, Design, Edits, Hardware, Job, Outcome, Parameter, Stored, Synthesis, Trial};
use tauscope_registry::{find_design, parameters_on};

use crate::Project;
use crate::measured::Tables;
use crate::reload::{LoadedJob, read_jobs, reloading};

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
    /// The jobs that follow it, each on a curve that is loaded for it.
    pub(crate) loaded: Vec<LoadedJob>,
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
        let parameters = parameters_on(find_design(&self.design)?, &curve, &self.parameters)?;
        let config = self.parameters.resolve(&parameters)?;
        Ok((curve, config))
    }

    /// Its scalar, and the base in which that was read if it was given.
    fn read_scalar(&self, curve: &Curve) -> Result<(Bits, Option<&'static str>)> {
        let Some(text) = &self.scalar else { return Ok((curve.default_scalar(), None)) };
        let (scalar, base) = read_scalar(text, curve.degree())?;
        Ok((scalar, Some(base)))
    }

    fn read_point(&self, design: &dyn Design, curve: &Curve) -> Result<Point> {
        let Some(text) = &self.point else { return Ok(curve.generator) };
        if !design.profile().multiplies {
            return Err(Problem::new(
                "point",
                "This design converts a scalar, and takes no point.",
                "Leave it out.",
            ));
        }
        read_point(curve, text)
    }

    fn read_random(&self) -> Result<Bits> {
        let Some(text) = &self.random else { return Ok(Bits::ZERO) };
        let (random, _) = read_scalar(text, Bits::CAPACITY)
            .map_err(|problem| Problem { field: "random".into(), ..problem })?;
        Ok(random)
    }

    fn check_jobs(&self) -> Result<()> {
        match self.jobs {
            Some(jobs) if !(1..=JOB_LIMIT).contains(&jobs) => {
                let mend = format!("Give a whole number from 1 to {JOB_LIMIT}.");
                Err(Problem::new("jobs", format!("{jobs} is out of range."), mend))
            }
            _ => Ok(()),
        }
    }
}

impl Setup {
    /// Checks a project, and reports every field that is at fault.
    pub fn new(project: &Project) -> Checked<Self> {
        // Nothing else can be judged without the design and the curve.
        let design = find_design(&project.design)?;
        let curve = Rc::new(read_curve(&project.curve)?);
        let parameters = parameters_on(design, &curve, &project.parameters)?;

        // The other fields are independent, so a user learns of all their faults at once.
        let config = project.parameters.resolve(&parameters);
        let scalar = project.read_scalar(&curve);
        let point = project.read_point(design, &curve);
        let random = project.read_random();
        let loaded = read_jobs(&project.reload);
        let prefix = Prefix::new(project.prefix.as_deref().map(str::trim));
        let mut problems = config.as_ref().err().cloned().unwrap_or_default();
        problems.extend(scalar.as_ref().err().cloned());
        problems.extend(point.as_ref().err().cloned());
        problems.extend(random.as_ref().err().cloned());
        problems.extend(project.check_jobs().err());
        problems.extend(loaded.as_ref().err().cloned());
        problems.extend(prefix.as_ref().err().cloned());
        if !problems.is_empty() {
            return Err(problems);
        }

        let config = config?;
        let (scalar, base) = scalar?;
        let point = point?;
        let edits = project.edits.only(design.family(&curve, &config));
        let hardware = design.build(curve, &config, &point, &edits)?;
        let job = Job { scalar, point, random: random?.truncate(hardware.random_width()) };
        Ok(Self { design, parameters, config, job, loaded: loaded?, base, prefix: prefix?, edits, hardware })
    }

    /// Refuses a project whose `random` has bits for which its core has no port. Running it passes them over, so that a
    /// countermeasure can be switched off and on again.
    pub fn check_random(project: &Project) -> Checked<()> {
        let width = Self::new(project)?.hardware.random_width();
        let given = project.read_random()?.bit_length();
        let (cause, mend) = match width {
            _ if given <= width => return Ok(()),
            0 => ("This core has no countermeasure, and so no port for it.".into(), "Leave it out."),
            _ => (format!("It has {given} bits, and random_i has {width}."), "Give a smaller number."),
        };
        Err(Problem::new("random", cause, mend).into())
    }

    /// Its own scalar and point.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Its point with each of the first `count` seeded scalars below n.
    pub fn seeded(&self, count: usize) -> Vec<Job> {
        self.jobs(self.hardware.curve().scalars(SEED).take(count))
    }

    /// Whether the curve and the parameters say all about its RTL: nothing is edited, and no point but G is built in.
    pub(crate) fn is_standard(&self) -> bool {
        let generator = self.hardware.curve().generator;
        self.edits.is_empty() && self.hardware.fixed_base().is_none_or(|base| base == generator)
    }

    /// What Yosys made of this configuration. It is an estimate if the RTL has changed since.
    pub fn stored_figures(&self) -> Option<Stored<Synthesis>> {
        if !self.is_standard() {
            return None;
        }
        Tables::of(self.design).synthesis.find(&self.hardware.curve().id(), &self.config)
    }

    /// What Yosys made of exactly this core, if it has been synthesized.
    pub fn synthesized(&self) -> Option<Synthesis> {
        let stored = self.stored_figures()?;
        (stored.origin == Origin::Synthesized).then_some(stored.figures)
    }

    fn jobs(&self, scalars: impl Iterator<Item = Bits>) -> Vec<Job> {
        scalars.map(|scalar| Job { scalar, ..self.job }).collect()
    }
}

/// A valid project and its run.
pub struct Session {
    pub(crate) setup: Setup,
    /// Every job of the run; the first is the project's own.
    pub(crate) jobs: Vec<Job>,
    /// The jobs of its testbenches, once a bundle has needed them.
    pub(crate) trials: OnceCell<Result<Vec<Trial>>>,
    /// Those on other curves, for the testbench of an AXI wrapper that loads them.
    pub(crate) loaded_trials: OnceCell<Result<Vec<LoadedTrial>>>,
    /// The run, which starts in cycle 0.
    pub run: Run,
}

impl Session {
    /// Checks a project, and reports every field that is at fault.
    ///
    /// `further` scalars multiply the same point straight after the project's own, as a testbench would feed
    /// them. Results and bundles describe the first job only; traces cover them all. The project's other curves come last.
    pub fn open(project: &Project, further: &[String]) -> Checked<Self> {
        let setup = Setup::new(project)?;
        let curve = setup.hardware.curve();
        let mut scalars = vec![setup.job.scalar];
        for text in further {
            let (scalar, _) = read_scalar(text, curve.degree())?;
            scalars.push(scalar);
        }
        if setup.hardware.streams() {
            let seeded = project.jobs.map_or(0, |jobs| jobs - 1);
            scalars.extend(curve.scalars(SEED).take(seeded));
        }
        let mut jobs = setup.jobs(scalars.into_iter());
        let hardware = reloading(&setup.hardware, &setup.loaded, jobs.len())?;
        jobs.extend(setup.loaded.iter().map(|loaded| loaded.job));
        let mut run = Run::new(hardware, &jobs);
        run.follow(project.view.lane.unwrap_or_default());
        Ok(Self { setup, jobs, trials: OnceCell::new(), loaded_trials: OnceCell::new(), run })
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
