//! A project that has been checked, with its run.

use std::rc::Rc;

use tauscope_arith::input::{read_point, read_scalar};
use tauscope_arith::{Curve, Point, Problem, Result, find_curve};
use tauscope_bundle::{Bundle, Library, Request};
use tauscope_designs::engine::{Outcome, Run};
use tauscope_designs::{Config, Design, Job, find_design};

use crate::Project;

/// A valid project and its run.
pub struct Session {
    pub(crate) design: &'static dyn Design,
    pub(crate) config: Config,
    pub(crate) job: Job,
    /// The base in which the scalar was read, if one was given.
    pub(crate) base: Option<&'static str>,
    /// kP by the reference arithmetic.
    pub(crate) expected: Point,
    /// The run, which starts in cycle 0.
    pub run: Run,
}

impl Session {
    /// Checks a project, and reports every field that is at fault.
    ///
    /// `further` scalars multiply the same point straight after the project's own, as a testbench would feed
    /// them. Results and bundles describe the first job only; traces cover them all.
    pub fn open(project: &Project, further: &[String]) -> std::result::Result<Self, Vec<Problem>> {
        let design = find_design(&project.design).map_err(|problem| vec![problem])?;
        let curve = Rc::new(Curve::new(find_curve(&project.curve).map_err(|problem| vec![problem])?));
        let read = |text: &str| read_scalar(text, curve.degree());
        let scalar = project.scalar.as_deref().map(read).transpose();
        let further: Result<Vec<_>> = further.iter().map(|text| read(text)).collect();
        let point = project.point.as_deref().map_or(Ok(curve.generator), |text| read_point(&curve, text));
        let (config, scalar, further, point) =
            match (project.parameters.resolve(&design.parameters(&curve)), scalar, further, point) {
                (Ok(config), Ok(scalar), Ok(further), Ok(point)) => (config, scalar, further, point),
                (config, scalar, further, point) => {
                    let inputs = [scalar.err(), further.err(), point.err()].into_iter().flatten();
                    return Err(config.err().into_iter().flatten().chain(inputs).collect());
                }
            };
        let job = Job { scalar: scalar.map_or_else(|| curve.default_scalar(), |(value, _)| value), point };
        let jobs: Vec<Job> = std::iter::once(job)
            .chain(further.into_iter().map(|(scalar, _)| Job { scalar, point }))
            .collect();
        let expected = curve.multiply(&job.scalar, &point);
        let hardware = design.build(curve, &config).map_err(|problem| vec![problem])?;
        Ok(Self {
            design,
            config,
            job,
            base: scalar.map(|(_, base)| base),
            expected,
            run: Run::new(hardware, &jobs),
        })
    }

    pub(crate) fn curve(&self) -> &Curve {
        self.run.hardware().curve()
    }

    pub(crate) fn outcome(&self) -> Result<&Outcome> {
        let unfinished = || Problem::new("run", "It has not finished.", "Compute it to its end first.");
        self.run.journal().outcomes.first().ok_or_else(unfinished)
    }

    /// The Verilog, with a testbench for this scalar and point.
    pub fn bundle(&self, library: &Library) -> Result<Bundle> {
        let request = Request {
            about: self.design.about(),
            parameters: &self.design.parameters(self.curve()),
            config: &self.config,
            hardware: self.run.hardware(),
            job: self.job,
            expected: self.expected,
            cycles: self.outcome()?.cycles,
        };
        request.assemble(library)
    }
}
