//! The mathematics that a run serves, for the views that any design can have. Each part is tied to the run's cycles or
//! digits, so that it moves with the cursor.

mod chain;
mod division;
mod hops;
mod plot;
mod race;
mod reals;

use serde::Serialize;
use tauscope_kit::engine::Run;
use tauscope_kit::view::ProgramView;
use tauscope_kit::{Job, Outcome};
use tsify::Tsify;

pub use plot::squares;
pub(crate) use plot::{CurvePlot, plot};
pub use race::Race;
pub use reals::{RealSum, real_sum};

/// What there is to show of it. A part that does not apply is empty.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Maths {
    /// Whether P is the curve's base point, so that kP is a public key.
    is_on_base: bool,
    /// The point operations on a toy curve, if the machine goes through k from the top by doublings.
    hops: Vec<hops::Hop>,
    /// Four textbook methods on the same scalar.
    race: Vec<Race>,
    /// How a short τNAF comes about.
    divisions: Vec<division::Division>,
    /// The addition chain of an inversion by Itoh and Tsujii's method.
    chain: Vec<chain::Rung>,
}

impl Maths {
    pub(crate) fn new(
        run: &Run,
        program: &ProgramView,
        job: &Job,
        outcome: &Outcome,
        plot: Option<&CurvePlot>,
    ) -> Self {
        let curve = run.hardware().curve();
        let gives_point = outcome.point.is_some();
        Self {
            is_on_base: job.point == curve.generator,
            hops: plot.and_then(|plot| hops::hops(run, program, job, outcome, plot)).unwrap_or_default(),
            race: if gives_point { Race::all(&job.scalar) } else { Vec::new() },
            divisions: division::divisions(curve, outcome).unwrap_or_default(),
            chain: chain::rungs(run, program),
        }
    }
}
