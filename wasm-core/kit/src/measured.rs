//! Figures that a tool has measured on a core. Each is tied to the RTL that the tool was given.

use std::cell::OnceCell;

use crate::view::Origin;
use crate::{Config, Setting};

/// A core that has been measured.
#[derive(Clone, Debug)]
pub struct Measured<F> {
    /// Its curve.
    pub curve: String,
    /// Every parameter.
    pub config: Config,
    /// What came of it.
    pub figures: F,
    /// The hash of the RTL that the tool was given.
    pub rtl: String,
}

impl<F> Measured<F> {
    /// From the cells of a row. `parameters` is like `digit=11 issue=overlap`.
    pub(crate) fn new(curve: String, parameters: &str, figures: F, rtl: String) -> Self {
        let mut config = Config::default();
        for (name, value) in parameters.split_whitespace().filter_map(|setting| setting.split_once('=')) {
            config = config.with(name, Setting::typed(value));
        }
        Self { curve, config, figures, rtl }
    }
}

/// What is stored about one core.
#[derive(Clone, Copy, Debug)]
pub struct Stored<F> {
    /// What the tool made of it.
    pub figures: F,
    /// That of the table; or estimated, if the core's RTL has changed since.
    pub origin: Origin,
}

/// Tells whether a run's core still has the RTL on which it was measured.
type CurrencyCheck<F> = Box<dyn Fn(&Measured<F>) -> bool>;

/// A design's runs of one tool. Whoever shows one core's figures gets them here, and so learns whether they are stale.
pub struct MeasuredTable<F> {
    /// Beside each run is the check's answer, once it has been needed. The check generates the core's Verilog, which
    /// takes too long for every redraw.
    runs: Vec<(Measured<F>, OnceCell<bool>)>,
    origin: Origin,
    is_current: CurrencyCheck<F>,
}

impl<F: Clone> MeasuredTable<F> {
    /// The kit cannot hash a core, since it does not have the files of `hdl/`. So the check is given.
    pub fn new(
        runs: Vec<Measured<F>>,
        origin: Origin,
        is_current: impl Fn(&Measured<F>) -> bool + 'static,
    ) -> Self {
        let runs = runs.into_iter().map(|run| (run, OnceCell::new())).collect();
        Self { runs, origin, is_current: Box::new(is_current) }
    }

    /// The figures of exactly this configuration, if it is among the runs. `config` has every parameter.
    pub fn find(&self, curve: &str, config: &Config) -> Option<Stored<F>> {
        let (run, answer) = self.runs.iter().find(|(run, _)| run.curve == curve && run.config == *config)?;
        let is_current = *answer.get_or_init(|| (self.is_current)(run));
        let origin = if is_current { self.origin } else { Origin::Estimated };
        Some(Stored { figures: run.figures.clone(), origin })
    }
}
