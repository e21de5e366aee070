//! A paper's tables, and how to set our own figures beside them.

use serde::Serialize;
use tauscope_arith::Curve;
use tauscope_base::Problem;
use tsify::Tsify;

use crate::view::{Chart, Sheet, Tone};
use crate::{Config, Parameter, Phase};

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
    /// The part of a kP that such a latency leaves out, if any.
    #[serde(skip)]
    pub omits: Option<&'static str>,
}

impl PaperRow {
    /// A figure with nothing beside it.
    pub fn new(label: impl Into<String>, published: f64) -> Self {
        Self {
            label: label.into(),
            published,
            formula: None,
            ours: None,
            metric: Metric::Cycles,
            area: None,
            omits: None,
        }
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

/// A paper's own model of area and time, worked out under some assumptions.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Analysis {
    /// What can be assumed.
    pub parameters: Vec<Parameter>,
    /// What is wrong with the assumptions. If there is anything, there are no figures.
    pub problems: Vec<Problem>,
    /// Its tables.
    pub sheets: Vec<Sheet>,
    /// Its figures.
    pub charts: Vec<Chart>,
}
