//! What a design adds for exporting and exploring it: its Verilog, its routines to schedule, its area model and its paper's tables.
//!
//! It stands apart from [`Model`], so that the first screen's WASM file can leave it out.

use std::any::Any;

use serde::Serialize;
use tauscope_arith::{Curve, Point, Result};
use tauscope_program::Task;
use tsify::Tsify;

use crate::engine::Phase;
use crate::view::Tone;
use crate::{Config, Edits, Hardware, Model, Rtl, Trial, converter, ecm, fap, find_design, folded, rsd};

/// Every design's study, in the order of [`crate::DESIGNS`].
pub const STUDIES: &[&dyn Study] = &[&fap::Fap, &converter::Converter, &ecm::Ecm, &folded::Folded, &rsd::Rsd];

/// Finds a design's study by its name, in any letter case.
pub fn find_study(name: &str) -> Result<&'static dyn Study> {
    let name = find_design(name)?.about().name;
    Ok(*STUDIES.iter().find(|study| study.about().name == name).expect("every design has a study"))
}

/// A design, as an engineer and a researcher see it. Each `config` is resolved, and each `hardware` its own.
pub trait Study: Model {
    /// The Verilog of its hardware, with testbenches for the trials, of which the first is the user's own.
    fn rtl(&self, hardware: &dyn Hardware, trials: &[Trial]) -> Rtl;

    /// The routines that a user may schedule. The formulas need only compile.
    fn tasks(&self, _curve: &Curve, _config: &Config, _edits: &Edits) -> Result<Vec<Task>> {
        Ok(Vec::new())
    }

    /// The formula sets that ship for a configuration, with their titles; the default first.
    fn formulas(&self, _config: &Config) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The programs that ship for a configuration, with their titles; the default first.
    fn programs(&self, _config: &Config) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Whether its steps vary in length, so that templates do not fit them and it has readers of its own.
    fn has_reader(&self) -> bool {
        false
    }

    /// What those make of the bits that toggle in each cycle.
    fn read_key(&self, _hardware: &dyn Hardware, _point: &Point, _toggles: &[u16]) -> Vec<Guess> {
        Vec::new()
    }

    /// The parameters that a question across designs varies, with their values as a sweep takes them.
    fn axes(&self) -> &'static [(&'static str, &'static str)];

    /// The values of a parameter that are worth trying, if that is fewer than all.
    fn worthwhile(&self, _curve: &Curve, _parameter: &str) -> Option<Vec<usize>> {
        None
    }

    /// What the size of a configuration's hardware is made of.
    fn terms(&self, hardware: &dyn Hardware, config: &Config) -> Terms;

    /// Its paper's results.
    fn paper(&self) -> Paper;
}

/// The digits of a scalar, as one method reads them from a trace.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Guess {
    /// What it goes by.
    pub title: &'static str,
    /// How it works.
    pub method: &'static str,
    /// The digits, least significant first.
    pub digits: Vec<GuessedDigit>,
}

/// A digit, with the stretch of the trace that it was read from.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct GuessedDigit {
    /// −1, 0 or 1.
    pub value: i8,
    /// The first cycle.
    pub start: usize,
    /// One past the last.
    pub end: usize,
}

/// Quantities of which a core's size is about a weighted sum. The weights are fitted to synthesis runs.
#[derive(Clone, Debug)]
pub struct Terms {
    /// For its LUTs.
    pub luts: Vec<f64>,
    /// For its depth.
    pub levels: Vec<f64>,
    /// The field elements that its RAMs or its register bank hold. This one is exact.
    pub registers: usize,
}

/// What to find out about one configuration, to set it beside a published figure.
#[derive(Clone, Copy, Debug)]
pub enum Metric {
    /// The mean cycles, without those spent waiting for digits.
    Cycles,
    /// Those of one phase.
    Phase(Phase),
    /// The cycles of some routines.
    Routines(&'static [&'static str]),
    /// The mean cycles of a routine whose time varies.
    Routine(&'static str),
    /// The mean cycles of the operations on one kind of unit.
    Operation(Tone),
    /// How many times faster it is than with one processor and one multiplier.
    SpeedUp,
    /// The mean time at a clock of so many MHz.
    Microseconds(f64),
    /// Its LUTs.
    Luts,
    /// A figure of the design's own delay model.
    Modelled(fn(&Curve, &Config) -> usize),
}

/// A published figure.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PaperRow {
    /// What it is of.
    pub label: String,
    /// As it is printed.
    pub published: f64,
    /// As the paper's own formula gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<f64>,
    /// The nearest hardware of ours: its curve and parameters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ours: Option<(&'static str, Config)>,
    /// What to measure on that.
    #[serde(skip)]
    pub metric: Metric,
    /// The published area, if this is a whole implementation's latency.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
}

impl PaperRow {
    /// A figure with nothing beside it.
    pub fn new(label: impl Into<String>, published: f64) -> Self {
        Self { label: label.into(), published, formula: None, ours: None, metric: Metric::Cycles, area: None }
    }

    /// The same with the formula's value.
    #[must_use]
    pub fn formula(self, value: f64) -> Self {
        Self { formula: Some(value), ..self }
    }

    /// The same with something of ours to measure.
    #[must_use]
    pub fn ours(self, curve: &'static str, config: Config, metric: Metric) -> Self {
        Self { ours: Some((curve, config)), metric, ..self }
    }
}

/// One quantity of one of a paper's tables.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PaperTable {
    /// Its number in the paper.
    pub name: &'static str,
    /// The quantity, with its unit.
    pub title: &'static str,
    /// How the formula's figure and ours come about.
    pub note: &'static str,
    /// Its rows.
    pub rows: Vec<PaperRow>,
}

/// A paper's results.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Paper {
    /// Its tables.
    pub tables: Vec<PaperTable>,
    /// Where our copy of it needed a correction, and which.
    pub corrections: Vec<(&'static str, &'static str)>,
}

/// Hardware as the design that built it knows it.
pub(crate) fn own<T: Hardware>(hardware: &dyn Hardware) -> &T {
    (hardware as &dyn Any).downcast_ref().expect("a study is given its own design's hardware")
}

/// Counts as the terms of a fit.
pub(crate) fn terms<const N: usize>(counts: [usize; N]) -> Vec<f64> {
    counts.iter().map(|&count| count as f64).collect()
}
