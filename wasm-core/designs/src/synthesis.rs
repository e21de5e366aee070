//! What Yosys made of the presets, and of the samples that the area estimates are fitted to.

use serde::Serialize;
use tsify::Tsify;

use crate::Config;

/// Written by `npm run bench`. Each line is a design, a curve and all parameters, a colon, and the figures.
const RESULTS: &str = include_str!("synthesis.txt");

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

fn figures(text: &str) -> Option<Synthesis> {
    let mut figures = text.split_whitespace().map(str::parse);
    let mut next = || figures.next()?.ok();
    Some(Synthesis { luts: next()?, flip_flops: next()?, levels: next()? })
}

/// The figures of exactly this configuration, if it has been synthesized.
pub fn synthesized(design: &str, curve: &str, config: &Config) -> Option<Synthesis> {
    let settings: String = config.0.iter().map(|(name, value)| format!(" {name}={value}")).collect();
    let key = format!("{design} {curve}{settings}:");
    figures(RESULTS.lines().find_map(|line| line.strip_prefix(&key))?)
}

/// Every run of a design: the curve, the parameters and the figures.
pub fn synthesis_runs(design: &str) -> Vec<(&'static str, Config, Synthesis)> {
    let run = |line: &'static str| {
        let (key, text) = line.strip_prefix(design)?.split_once(':')?;
        let mut words = key.split_whitespace();
        let curve = words.next()?;
        let settings = words.filter_map(|word| word.split_once('='));
        Some((
            curve,
            settings.fold(Config::default(), |config, (name, value)| config.with(name, value)),
            figures(text)?,
        ))
    };
    RESULTS.lines().filter_map(run).collect()
}
