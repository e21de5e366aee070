//! What Yosys made of the presets.

use serde::Serialize;
use tsify::Tsify;

use crate::Config;

/// Written by `npm run bench`. Each line is a design, a curve and all parameters, a colon, and the figures.
const RESULTS: &str = include_str!("synthesis.txt");

/// A core mapped to 6-input LUTs, with its memories as flip-flops.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Synthesis {
    luts: usize,
    flip_flops: usize,
    /// The most LUTs in series.
    pub(crate) levels: usize,
}

/// The figures of exactly this configuration, if it has been synthesized.
pub fn synthesized(design: &str, curve: &str, config: &Config) -> Option<Synthesis> {
    let settings: String = config.0.iter().map(|(name, value)| format!(" {name}={value}")).collect();
    let key = format!("{design} {curve}{settings}:");
    let mut figures =
        RESULTS.lines().find_map(|line| line.strip_prefix(&key))?.split_whitespace().map(str::parse);
    let mut next = || figures.next()?.ok();
    Some(Synthesis { luts: next()?, flip_flops: next()?, levels: next()? })
}
