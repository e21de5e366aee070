//! What Yosys made of a core, and the terms from which that is estimated for any other.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::view::Origin;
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
    /// The hash of the RTL that Yosys was given.
    pub rtl: String,
}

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
        let mut config = Config::default();
        for (name, value) in self.parameters.split_whitespace().filter_map(|setting| setting.split_once('='))
        {
            config = config.with(name, Setting::typed(value));
        }
        Some(SynthesisRun { curve: self.curve, config, figures, rtl: self.rtl })
    }
}

impl SynthesisRun {
    /// The runs in the text of a design's `data/synthesis.csv`, stale or not.
    pub fn table(text: &str) -> Vec<Self> {
        records::read(text).into_iter().filter_map(Row::into_run).collect()
    }
}

/// What is stored about one core.
#[derive(Clone, Copy, Debug)]
pub struct StoredFigures {
    /// What Yosys made of it.
    pub figures: Synthesis,
    /// Synthesized; or estimated, if the core's RTL has changed since.
    pub origin: Origin,
}

/// Tells whether a run's core still has the RTL on which it was measured.
type CurrencyCheck = Box<dyn Fn(&SynthesisRun) -> bool>;

/// A design's runs. Whoever shows one core's figures gets them here, and so learns whether they are stale.
pub struct SynthesisTable {
    /// Beside each run is the check's answer, once it has been needed. The check generates the core's Verilog, which
    /// takes too long for every redraw.
    runs: Vec<(SynthesisRun, OnceCell<bool>)>,
    is_current: CurrencyCheck,
}

impl SynthesisTable {
    /// The kit cannot hash a core, since it does not have the files of `hdl/`. So the check is given.
    pub fn new(runs: Vec<SynthesisRun>, is_current: impl Fn(&SynthesisRun) -> bool + 'static) -> Self {
        let runs = runs.into_iter().map(|run| (run, OnceCell::new())).collect();
        Self { runs, is_current: Box::new(is_current) }
    }

    /// The figures of exactly this configuration, if it is among the runs. `config` has every parameter.
    pub fn find(&self, curve: &str, config: &Config) -> Option<StoredFigures> {
        let (run, answer) = self.runs.iter().find(|(run, _)| run.curve == curve && run.config == *config)?;
        let is_current = *answer.get_or_init(|| (self.is_current)(run));
        let origin = if is_current { Origin::Synthesized } else { Origin::Estimated };
        Some(StoredFigures { figures: run.figures, origin })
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

    #[test]
    fn a_core_is_checked_once_and_only_if_it_has_figures() {
        let text = "curve,parameters,luts,flip_flops,levels,rtl\nK-5,a=1,3,2,1,new\nK-7,a=1,6,5,4,old\nK-11,a=1,,,,\n";
        let checks = Rc::new(Cell::new(0));
        let counter = Rc::clone(&checks);
        let table = SynthesisTable::new(SynthesisRun::table(text), move |run| {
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
