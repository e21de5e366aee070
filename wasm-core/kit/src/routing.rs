//! What nextpnr made of a core on a real FPGA.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::measured::{Measured, MeasuredTable};
use crate::records;

/// A core with its AXI wrapper, as `make route` has placed and routed it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Routing {
    /// The FPGA.
    pub part: String,
    /// The placer's seed.
    pub seed: usize,
    /// The fastest clock.
    pub megahertz: f64,
    /// Its LUT4s, with those that serve as RAM.
    pub luts: usize,
    /// Its flip-flops.
    pub flip_flops: usize,
    /// Its block RAMs.
    pub rams: usize,
    /// Its DSP blocks.
    pub dsps: usize,
    /// The signals that the nets of its critical path are named after, in order.
    pub path: Vec<String>,
}

/// A core that has been routed.
pub type RoutingRun = Measured<Routing>;
/// All those of a design.
pub type RoutingTable = MeasuredTable<Routing>;

/// A row of `data/routing.csv`. Its figures are empty until `npm run bench` has measured them.
#[derive(Deserialize)]
struct Row {
    curve: String,
    parameters: String,
    part: String,
    seed: Option<usize>,
    megahertz: Option<f64>,
    luts: Option<usize>,
    flip_flops: Option<usize>,
    rams: Option<usize>,
    dsps: Option<usize>,
    path: String,
    rtl: String,
}

impl Row {
    fn into_run(self) -> Option<RoutingRun> {
        let figures = Routing {
            part: self.part,
            seed: self.seed?,
            megahertz: self.megahertz?,
            luts: self.luts?,
            flip_flops: self.flip_flops?,
            rams: self.rams?,
            dsps: self.dsps?,
            path: self.path.split_whitespace().map(str::to_owned).collect(),
        };
        Some(Measured::new(self.curve, &self.parameters, figures, self.rtl))
    }
}

impl RoutingRun {
    /// The runs in the text of a design's `data/routing.csv`, stale or not.
    pub fn table(text: &str) -> Vec<Self> {
        records::read(text).into_iter().filter_map(Row::into_run).collect()
    }
}
