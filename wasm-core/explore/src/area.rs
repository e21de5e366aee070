//! Area and depth of any configuration: a weighted sum of the design's terms, fitted to the synthesis runs.

use std::sync::OnceLock;

use serde::Serialize;
use tauscope_base::fit::{LinearFit, Sample};
use tauscope_kit::view::Origin;
use tauscope_kit::{Design, Format, Hardware, Signal, Storage, Synthesis};
use tauscope_project::{ClockFit, Setup, rebuild};
use tauscope_registry::{DESIGNS, index_of};
use tsify::Tsify;

/// A core's size.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Area {
    /// 6-input LUTs.
    pub luts: f64,
    /// Flip-flops, memories included.
    pub flip_flops: f64,
    /// Those of them that belong to memories, which an FPGA keeps in RAM.
    pub memory_bits: usize,
    /// The most LUTs in series.
    pub levels: f64,
    /// Synthesized, or estimated by the fit.
    pub origin: Origin,
}

/// How good a design's estimates are. Each run is predicted by a fit to the others.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fit {
    /// The design.
    pub design: &'static str,
    /// The synthesis runs.
    pub runs: usize,
    /// For LUTs, flip-flops and levels: the mean and the worst error, in percent.
    pub errors: [(f64, f64); 3],
    /// The same for its clock.
    pub clock: ClockFit,
}

/// The terms for the flip-flops. The signal table lists every one, but Yosys removes a few that are constant.
fn flip_flop_terms(signals: &[Signal]) -> Vec<f64> {
    let mut control_bits = 0;
    let mut element_bits = 0;
    let mut memory_bits = 0;
    for signal in signals {
        match (signal.storage, signal.format) {
            (Storage::Register, Format::Element | Format::Digits) => element_bits += signal.width,
            (Storage::Register, _) => control_bits += signal.width,
            (Storage::Memory, _) => memory_bits += signal.width,
            _ => {}
        }
    }
    // The last term stands for those few. It is negative, since no weight is.
    vec![control_bits as f64, element_bits as f64, memory_bits as f64, -1.0]
}

/// The fits to one design's synthesis runs.
struct Estimator {
    luts: LinearFit,
    flip_flops: LinearFit,
    levels: LinearFit,
}

impl Estimator {
    fn new(design: &dyn Design) -> Self {
        let mut luts = Vec::new();
        let mut flip_flops = Vec::new();
        let mut levels = Vec::new();
        for run in design.synthesis_runs() {
            let hardware = rebuild(design, &run).expect("what was synthesized can be built");
            let figures = run.figures;
            let terms = hardware.size_terms();
            luts.push(Sample { terms: terms.luts, value: figures.luts as f64 });
            flip_flops.push(Sample {
                terms: flip_flop_terms(hardware.signals()),
                value: figures.flip_flops as f64,
            });
            levels.push(Sample { terms: terms.levels, value: figures.levels as f64 });
        }
        Self {
            luts: LinearFit::new(luts),
            flip_flops: LinearFit::new(flip_flops),
            levels: LinearFit::new(levels),
        }
    }

    /// A design's own. Fitting builds every core that was synthesized, so it is done once, when it is first needed.
    fn of(design: &dyn Design) -> &'static Self {
        static ESTIMATORS: [OnceLock<Estimator>; DESIGNS.len()] = [const { OnceLock::new() }; DESIGNS.len()];
        ESTIMATORS[index_of(design)].get_or_init(|| Self::new(design))
    }

    fn estimate(&self, hardware: &dyn Hardware) -> Area {
        let terms = hardware.size_terms();
        Area {
            luts: self.luts.predict(&terms.luts),
            flip_flops: self.flip_flops.predict(&flip_flop_terms(hardware.signals())),
            memory_bits: hardware.memory_bits(),
            levels: self.levels.predict(&terms.levels),
            origin: Origin::Estimated,
        }
    }
}

/// What Yosys made of this core, or else the estimate. A stale figure is a better estimate than the fit.
pub fn area(setup: &Setup) -> Area {
    let Some(stored) = setup.stored_figures() else {
        return Estimator::of(setup.design).estimate(&*setup.hardware);
    };
    let Synthesis { luts, flip_flops, levels } = stored.figures;
    Area {
        luts: luts as f64,
        flip_flops: flip_flops as f64,
        memory_bits: setup.hardware.memory_bits(),
        levels: levels as f64,
        origin: stored.origin,
    }
}

/// Every design's errors.
pub fn fits() -> Vec<Fit> {
    let fit = |&design: &&dyn Design| {
        let Estimator { luts, flip_flops, levels } = Estimator::of(design);
        let errors = [luts.errors(), flip_flops.errors(), levels.errors()];
        Fit { design: design.profile().name, runs: luts.samples.len(), errors, clock: ClockFit::of(design) }
    };
    DESIGNS.iter().map(fit).collect()
}
