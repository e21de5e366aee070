//! A core's clock on an FPGA: routed, or else estimated from the cores of its design that were.

use std::sync::OnceLock;

use serde::Serialize;
use tauscope_base::fit::{LinearFit, Sample};
use tauscope_kit::view::Origin;
use tauscope_kit::{Design, Routing, RoutingRun, Stored};
use tauscope_registry::{DESIGNS, index_of};
use tsify::Tsify;

use crate::measured::{Tables, rebuild};
use crate::session::Setup;

/// A period is fitted in picoseconds, since a fit gives whole numbers. This many make a period of 1 MHz.
const PICOSECONDS: f64 = 1e6;

/// The fastest clock of a core.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Clock {
    /// Its frequency.
    pub megahertz: f64,
    /// Routed or estimated.
    pub origin: Origin,
    /// The FPGA.
    pub part: String,
    /// The placer's seed, if this very core was routed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<usize>,
    /// Otherwise the worst error of its design's estimates, in percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
}

impl Clock {
    /// The time that some cycles take.
    pub fn microseconds(&self, cycles: f64) -> f64 {
        cycles / self.megahertz
    }

    /// Where the figure comes from, in words.
    pub fn source(&self) -> String {
        let part = &self.part;
        match self.seed {
            Some(seed) => format!("routed on {part} with seed {seed}"),
            None => {
                format!("estimated for {part}, with an error of up to {} %", self.error.unwrap_or_default())
            }
        }
    }
}

/// How good a design's estimated clocks are. Each routed core is predicted by a fit to the others.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ClockFit {
    /// The routed cores.
    pub runs: usize,
    /// The mean and the worst error of the frequency, in percent.
    pub errors: (f64, f64),
}

impl ClockFit {
    /// A design's own.
    pub fn of(design: &dyn Design) -> Self {
        Estimator::of(design).quality.clone()
    }
}

/// The fit of the period to one design's routed cores.
struct Estimator {
    period: LinearFit,
    quality: ClockFit,
    part: String,
}

impl Estimator {
    fn new(design: &dyn Design) -> Self {
        let runs = design.routing_runs();
        let sample = |run: &RoutingRun| Sample {
            terms: rebuild(design, run).expect("what was routed can be built").period_terms(),
            value: PICOSECONDS / run.figures.megahertz,
        };
        let period = LinearFit::new(runs.iter().map(sample).collect());
        // A frequency is off by the inverse of its period's ratio.
        let quality = ClockFit { runs: runs.len(), errors: period.errors_of(|ratio| 1.0 / ratio) };
        let part = runs.first().map(|run| run.figures.part.clone()).unwrap_or_default();
        Self { period, quality, part }
    }

    /// Fitting builds every core that was routed, so it is done once, when it is first needed.
    fn of(design: &dyn Design) -> &'static Self {
        static ESTIMATORS: [OnceLock<Estimator>; DESIGNS.len()] = [const { OnceLock::new() }; DESIGNS.len()];
        ESTIMATORS[index_of(design)].get_or_init(|| Self::new(design))
    }
}

impl Setup {
    /// What nextpnr made of this configuration. It is an estimate if the RTL has changed since.
    fn stored_routing(&self) -> Option<Stored<Routing>> {
        if !self.is_standard() {
            return None;
        }
        Tables::of(self.design).routing.find(&self.hardware.curve().id(), &self.config)
    }

    /// What nextpnr made of exactly this core, if it has been routed.
    pub fn routed(&self) -> Option<Routing> {
        let stored = self.stored_routing()?;
        (stored.origin == Origin::Routed).then_some(stored.figures)
    }

    /// Its routed clock, or else the estimate.
    pub fn clock(&self) -> Clock {
        if let Some(Routing { megahertz, part, seed, .. }) = self.routed() {
            return Clock { megahertz, origin: Origin::Routed, part, seed: Some(seed), error: None };
        }
        let Estimator { period, quality, part } = Estimator::of(self.design);
        let (_, worst_error) = quality.errors;
        let megahertz = PICOSECONDS / period.predict(&self.hardware.period_terms());
        Clock {
            // More digits would claim too much.
            megahertz: megahertz.round().max(1.0),
            origin: Origin::Estimated,
            part: part.clone(),
            seed: None,
            error: Some(worst_error.ceil()),
        }
    }
}
