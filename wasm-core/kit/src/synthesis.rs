//! What Yosys made of a core, and the terms from which that is estimated for any other.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Config, Setting, records};

/// A core mapped to 6-input LUTs, with its memories as flip-flops.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Synthesis {
    /// The LUTs.
    pub luts: usize,
    /// The flip-flops.
    pub flip_flops: usize,
    /// The most LUTs in series.
    pub levels: usize,
}

/// One configuration that has been synthesized.
#[derive(Clone, Debug)]
pub struct SynthesisRun {
    /// The curve's name, or its definition.
    pub curve: String,
    /// Every parameter.
    pub config: Config,
    /// What came of it.
    pub figures: Synthesis,
}

/// A row of `data/synthesis.csv`, which `npm run bench` writes.
#[derive(Deserialize)]
struct Row {
    curve: String,
    /// Like `digit=11 issue=overlap`.
    parameters: String,
    luts: usize,
    flip_flops: usize,
    levels: usize,
}

impl SynthesisRun {
    /// The runs in the text of a design's `data/synthesis.csv`.
    pub fn table(text: &str) -> Vec<Self> {
        let run = |Row { curve, parameters, luts, flip_flops, levels }| {
            let settings = parameters.split_whitespace().filter_map(|setting| setting.split_once('='));
            let config = settings
                .fold(Config::default(), |config, (name, value)| config.with(name, Setting::typed(value)));
            Self { curve, config, figures: Synthesis { luts, flip_flops, levels } }
        };
        records::read(text).into_iter().map(run).collect()
    }

    /// The figures of exactly this configuration, if it is among the runs.
    pub fn find(runs: &[Self], curve: &str, config: &Config) -> Option<Synthesis> {
        runs.iter().find(|run| run.curve == curve && run.config == *config).map(|run| run.figures)
    }
}

/// Quantities of which a core's size is about a weighted sum. The weights are fitted to the synthesis runs.
#[derive(Clone, Debug)]
pub struct SizeTerms {
    /// For its LUTs.
    pub luts: Vec<f64>,
    /// For its depth.
    pub levels: Vec<f64>,
    /// The field elements that its RAMs or its register bank hold. This one is exact.
    pub registers: usize,
}

impl SizeTerms {
    /// From terms that are all counts.
    pub fn new(luts: &[usize], levels: &[usize], registers: usize) -> Self {
        let as_terms = |counts: &[usize]| counts.iter().map(|&count| count as f64).collect();
        Self { luts: as_terms(luts), levels: as_terms(levels), registers }
    }
}
