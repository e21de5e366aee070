//! What Yosys made of a core, and the terms from which that is estimated for any other.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::measured::{Measured, MeasuredTable};
use crate::records;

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
pub type SynthesisRun = Measured<Synthesis>;
/// All those of a design.
pub type SynthesisTable = MeasuredTable<Synthesis>;

/// A row of `data/synthesis.csv`. Its figures are empty until `npm run bench` has measured them.
#[derive(Deserialize)]
struct Row {
    curve: String,
    /// Like `digit=11 issue=overlap`.
    parameters: String,
    luts: Option<usize>,
    flip_flops: Option<usize>,
    levels: Option<usize>,
    rtl: String,
}

impl Row {
    fn into_run(self) -> Option<SynthesisRun> {
        let figures = Synthesis { luts: self.luts?, flip_flops: self.flip_flops?, levels: self.levels? };
        Some(Measured::new(self.curve, &self.parameters, figures, self.rtl))
    }
}

impl SynthesisRun {
    /// The runs in the text of a design's `data/synthesis.csv`, stale or not.
    pub fn table(text: &str) -> Vec<Self> {
        records::read(text).into_iter().filter_map(Row::into_run).collect()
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;
    use crate::Config;
    use crate::view::Origin;

    #[test]
    fn a_core_is_checked_once_and_only_if_it_has_figures() {
        let text = "curve,parameters,luts,flip_flops,levels,rtl\nK-5,a=1,3,2,1,new\nK-7,a=1,6,5,4,old\nK-11,a=1,,,,\n";
        let checks = Rc::new(Cell::new(0));
        let counter = Rc::clone(&checks);
        let table = SynthesisTable::new(SynthesisRun::table(text), Origin::Synthesized, move |run| {
            counter.set(counter.get() + 1);
            run.rtl == "new"
        });
        let find = |curve| table.find(curve, &Config::default().with("a", 1)).map(|found| found.origin);
        assert_eq!([find("K-11"), find("K-13")], [None, None]);
        assert_eq!(checks.get(), 0);
        assert_eq!([find("K-5"), find("K-5")], [Some(Origin::Synthesized); 2]);
        assert_eq!(checks.get(), 1);
        assert_eq!(find("K-7"), Some(Origin::Estimated));
    }
}
