//! The curves that a project loads during its run.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_arith::input::{read_curve, read_scalar};
use tauscope_base::{Problem, Result};
use tauscope_kit::loading::Reload;
use tauscope_kit::{Hardware, Job};
use tauscope_registry::DESIGNS;

use crate::LaterCurve;

/// The most curves that a run loads.
const RELOAD_LIMIT: usize = 16;

/// A job on a curve that is loaded for it.
#[derive(Clone)]
pub(crate) struct LoadedJob {
    pub curve: Rc<Curve>,
    pub job: Job,
}

impl LoadedJob {
    /// The base point of a curve, times its default scalar.
    pub fn example(curve: Curve) -> Self {
        Self { job: Job::new(curve.default_scalar(), curve.generator), curve: Rc::new(curve) }
    }

    fn read(LaterCurve { curve, scalar }: &LaterCurve) -> Result<Self> {
        let mut loaded = Self::example(read_curve(curve)?);
        if let Some(text) = scalar {
            (loaded.job.scalar, _) = read_scalar(text, loaded.curve.degree())?;
        }
        Ok(loaded)
    }
}

/// Reads a project's list of curves. A problem says which of them it is about.
pub(crate) fn read_jobs(listed: &[LaterCurve]) -> Result<Vec<LoadedJob>> {
    if listed.len() > RELOAD_LIMIT {
        let cause = format!("It loads {} curves.", listed.len());
        return Err(Problem::new("reload", cause, format!("Give at most {RELOAD_LIMIT}.")));
    }
    let read = |(number, later): (usize, &LaterCurve)| {
        LoadedJob::read(later).map_err(|Problem { field, cause, mend, .. }| {
            Problem::new("reload", format!("The {field} of load {number}: {cause}"), mend)
        })
    };
    (1..).zip(listed).map(read).collect()
}

/// Some hardware with a host that loads the curves of these jobs, which are those from number `first` on.
pub(crate) fn reloading(
    hardware: &Rc<dyn Hardware>,
    jobs: &[LoadedJob],
    first: usize,
) -> Result<Rc<dyn Hardware>> {
    if jobs.is_empty() {
        return Ok(Rc::clone(hardware));
    }
    let Some(loader) = hardware.loader() else {
        let able = DESIGNS.iter().filter(|design| design.loads_curves());
        let names: Vec<&str> = able.map(|design| design.profile().name).collect();
        let mend = format!("Leave it out, or choose the design {}.", names.join(" or "));
        return Err(Problem::new("reload", "This design has its curve built in.", mend));
    };
    let reload = |(job, loaded): (usize, &LoadedJob)| Reload { job, curve: Rc::clone(&loaded.curve) };
    loader.reloading(&(first..).zip(jobs).map(reload).collect::<Vec<_>>())
}
