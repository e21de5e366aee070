//! A session's bundle, and the jobs that its testbenches run.

use std::rc::Rc;

use tauscope_arith::{Bits, CURVES, Curve, Point};
use tauscope_base::Result;
use tauscope_bundle::{Bundle, Library, LoadedTrial, Request, routed_hash, rtl_hash};
use tauscope_kit::engine::Run;
use tauscope_kit::loading::bus_loader;
use tauscope_kit::{Job, Trial};

use crate::reload::{LoadedJob, reloading};
use crate::{LaterCurve, Project, Session};

/// The scalars at which a multiplier meets its exceptional cases, with their titles.
fn boundary_scalars(curve: &Curve) -> Vec<(&'static str, Bits)> {
    let mut scalars = vec![("k = 0", Bits::ZERO), ("k = 1", Bits::ONE)];
    // On a user's curve the order may be unknown, or too wide for the port.
    let order_fits = (1..=curve.degree()).contains(&curve.order.bit_length());
    if order_fits {
        let below_order = Bits::from_natural(&(curve.order.to_natural() - 1u8)).unwrap_or_default();
        scalars.push(("k = n − 1", below_order));
        scalars.push(("k = n", curve.order));
    }
    scalars.push(("k = 2^m − 1", Bits::ones(curve.degree())));
    scalars
}

/// A point with the same x that is off the curve. Of three values of y, at most two fit x.
fn off_curve(curve: &Curve, point: &Point) -> Option<Point> {
    let (x, y) = point.coordinates();
    let mut neighbours = (1..=3).map(|change| Point::Affine(x, y ^ Bits::from(change)));
    neighbours.find(|neighbour| !curve.contains(neighbour))
}

impl Session {
    /// Runs a job on the model, and works out what must come of it.
    fn trial(&self, title: &'static str, job: Job) -> Result<Trial> {
        let hardware = &self.setup.hardware;
        let run = Run::complete(Rc::clone(hardware), &[job])?;
        let outcome = run.journal().outcomes[0].clone();
        // A user's program may compute another multiple than k.
        let multiple = hardware.multiple(&job.scalar)?;
        let is_on_curve = self.curve().contains(&job.point);
        let gives_point = is_on_curve && !hardware.gives_up(&job.scalar);
        let expected = gives_point.then(|| self.expected(&Job { scalar: multiple, ..job }));
        Ok(Trial { title, job, expected, off_curve: !is_on_curve, outcome })
    }

    /// The user's job, the boundary scalars, and on a core that checks, a point off the curve.
    fn trials(&self) -> Result<Vec<Trial>> {
        let curve = self.curve();
        let own = self.setup.job;
        let mut trials = vec![self.trial("Your own k", own)?];
        for (title, scalar) in boundary_scalars(curve) {
            trials.push(self.trial(title, Job { scalar, ..own })?);
        }
        if let Some(point) = off_curve(curve, &own.point).filter(|_| self.setup.hardware.validates()) {
            trials.push(self.trial("A point off the curve", Job::new(curve.default_scalar(), point))?);
        }
        Ok(trials)
    }

    /// The project's other curves, if its AXI wrapper can load them.
    fn loaded_by_bus(&self) -> &[LoadedJob] {
        if bus_loader(&*self.setup.hardware).is_some() { &self.setup.loaded } else { &[] }
    }

    /// A job on each of those. If there are none, such a wrapper is still tried: on the smallest other curve that it takes.
    fn loaded_trials(&self) -> Result<Vec<LoadedTrial>> {
        let hardware = &self.setup.hardware;
        let mut jobs = self.loaded_by_bus().to_vec();
        if let Some(loader) = bus_loader(&**hardware).filter(|_| jobs.is_empty()) {
            let fitting = CURVES.iter().filter(|spec| spec.degree() <= hardware.width()).map(Curve::new);
            let others =
                fitting.filter(|curve| curve.name != self.curve().name && loader.classes().contains(curve));
            let other = others.min_by_key(Curve::degree);
            jobs.push(LoadedJob::example(other.unwrap_or_else(|| self.curve().clone())));
        }
        let trial = |loaded: LoadedJob| {
            // The curve is loaded between two jobs, so one with k = 0 goes first.
            let LoadedJob { curve, job } = loaded.clone();
            let opening = Job { scalar: Bits::ZERO, ..self.setup.job };
            let run = Run::complete(reloading(hardware, &[loaded], 1)?, &[opening, job])?;
            let cycles = run.journal().outcomes[1].cycles;
            Ok(LoadedTrial { product: curve.multiply(&job.scalar, &job.point), curve, job, cycles })
        };
        jobs.into_iter().map(trial).collect()
    }

    /// The project with every input spelled one way and no view, so that equal hardware gets an equal link.
    fn canonical(&self) -> Result<Project> {
        let setup = &self.setup;
        let curve = self.curve();
        let is_generator = setup.job.point == curve.generator;
        let spelled = |LoadedJob { curve, job }: &LoadedJob| LaterCurve {
            curve: curve.id(),
            scalar: Some(format!("0x{}", curve.hex(&job.scalar))),
        };
        Ok(Project {
            curve: curve.id(),
            parameters: setup.config.clone(),
            scalar: Some(format!("0x{}", curve.hex(&setup.job.scalar))),
            point: (!is_generator).then(|| curve.point_text(&setup.job.point)),
            reload: self.loaded_by_bus().iter().map(spelled).collect(),
            prefix: setup.prefix.custom().map(str::to_owned),
            edits: setup.edits.clone(),
            ..Project::new(setup.design.profile().name)?
        })
    }

    /// The Verilog, with testbenches for this scalar and point.
    pub fn bundle(&self, library: &Library) -> Result<Bundle> {
        let setup = &self.setup;
        let trials = self.trials.get_or_init(|| self.trials()).as_ref().map_err(Clone::clone)?;
        let loaded =
            self.loaded_trials.get_or_init(|| self.loaded_trials()).as_ref().map_err(Clone::clone)?;
        let clock = setup.clock();
        let request = Request {
            profile: setup.design.profile(),
            parameters: &setup.parameters,
            config: &setup.config,
            hardware: &*setup.hardware,
            trials,
            loaded,
            megahertz: clock.megahertz,
            clock_source: &clock.source(),
            prefix: &setup.prefix,
            link: &self.canonical()?.to_link()?,
            edited: !setup.edits.is_empty() || !self.loaded_by_bus().is_empty(),
        };
        request.assemble(library)
    }

    /// The hash of its core's Verilog, which a synthesized figure is stored with.
    pub fn rtl_hash(&self, library: &Library) -> Result<String> {
        rtl_hash(&self.setup.hardware.rtl(), library)
    }

    /// The same with its AXI wrapper, for a routed figure.
    pub fn routed_hash(&self, library: &Library) -> Result<String> {
        routed_hash(&*self.setup.hardware, self.setup.design.profile().multiplies, library)
    }
}
