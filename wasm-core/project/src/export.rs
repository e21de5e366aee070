//! A session's bundle, and the jobs that its testbenches run.

use std::rc::Rc;

use tauscope_arith::{Bits, Point};
use tauscope_base::Result;
use tauscope_bundle::{Bundle, Library, Request};
use tauscope_kit::engine::Run;
use tauscope_kit::{Job, Trial};

use crate::session::Setup;
use crate::{Project, Session};

impl Session {
    /// The user's job, the boundary scalars, and on a core that checks, a point off the curve.
    fn trials(&self) -> Result<Vec<Trial>> {
        let (Setup { job, hardware, .. }, curve) = (&self.setup, self.curve());
        let mut scalars = vec![("Your own k", job.scalar), ("k = 0", Bits::ZERO), ("k = 1", Bits::ONE)];
        if (1..=curve.degree()).contains(&curve.order.bit_length()) {
            let before = Bits::from_natural(&(curve.order.to_natural() - 1u8)).unwrap_or_default();
            scalars.extend([("k = n − 1", before), ("k = n", curve.order)]);
        }
        scalars.push(("k = 2^m − 1", Bits::ones(curve.degree())));
        let mut jobs: Vec<_> =
            scalars.into_iter().map(|(title, scalar)| (title, Job { scalar, ..*job })).collect();
        // Of three values of y, at most two fit x.
        let (x, y) = job.point.coordinates();
        let stray = (1..4)
            .map(|change| Point::Affine(x, y ^ Bits::from(change)))
            .find(|point| !curve.contains(point));
        let stray = stray.filter(|_| hardware.validates());
        jobs.extend(
            stray.map(|point| ("A point off the curve", Job { scalar: curve.default_scalar(), point })),
        );

        let trial = |(title, job): (&'static str, Job)| {
            let outcome = Run::complete(Rc::clone(hardware), &[job])?.journal().outcomes[0].clone();
            let scalar = hardware.multiple(&job.scalar)?;
            Ok(Trial {
                title,
                job,
                expected: curve.contains(&job.point).then(|| self.expected(&Job { scalar, ..job })),
                outcome,
            })
        };
        jobs.into_iter().map(trial).collect()
    }

    /// The project with every input spelled one way and no view, so that equal hardware gets an equal link.
    fn canonical(&self) -> Result<Project> {
        let (Setup { design, config, job, prefix, edits, .. }, curve) = (&self.setup, self.curve());
        let (x, y) = job.point.coordinates();
        Ok(Project {
            curve: curve.id(),
            parameters: config.clone(),
            scalar: Some(format!("0x{}", curve.hex(&job.scalar))),
            point: (job.point != curve.generator).then(|| format!("{},{}", curve.hex(&x), curve.hex(&y))),
            prefix: prefix.custom().map(str::to_owned),
            edits: edits.clone(),
            ..Project::new(design.profile().name)?
        })
    }

    /// The Verilog, with testbenches for this scalar and point.
    pub fn bundle(&self, library: &Library) -> Result<Bundle> {
        let Setup { design, parameters, config, hardware, prefix, edits, .. } = &self.setup;
        let (trials, link) = (
            self.trials.get_or_init(|| self.trials()).as_ref().map_err(Clone::clone)?,
            &self.canonical()?.to_link()?,
        );
        Request {
            profile: design.profile(),
            parameters,
            config,
            hardware: &**hardware,
            rtl: hardware.rtl(trials),
            trials,
            prefix,
            link,
            edited: !edits.is_empty(),
        }
        .assemble(library)
    }
}
