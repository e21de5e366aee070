//! What a project keeps of the Explore pages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tauscope_kit::{Config, Edits};
use tsify::Tsify;

/// Hardware with a name: a row of a comparison, or a point of a sweep.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// Its name.
    pub name: String,
    /// Its design.
    pub design: String,
    /// Its curve.
    pub curve: String,
    /// The parameters that were set.
    #[serde(default)]
    #[tsify(type = "Config")]
    pub parameters: Config,
    /// Its formulas and schedules.
    #[serde(default, skip_serializing_if = "Edits::is_empty")]
    pub edits: Edits,
    /// The table and row of the design's paper, if it stands for that and is not run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub published: Option<String>,
}

/// What is to be least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// The LUTs, within a limit on the cycles or on the time.
    Smallest,
    /// The time, within a limit on the LUTs.
    Fastest,
}

/// A question across the designs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Question {
    /// What is to be least.
    pub goal: Goal,
    /// The most mean cycles or LUTs.
    pub limit: usize,
    /// Whether the limit is on the microseconds, where it would be on the cycles.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub microseconds: bool,
    /// Whether only cores count that take the same time for every scalar.
    #[serde(default)]
    pub fixed_time: bool,
    /// Whether cores count that have their base point built in.
    #[serde(default)]
    pub fixed_base: bool,
}

/// Comparisons, sweeps and assumptions. None of it changes the project's own hardware.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Exploration {
    /// The rows of the comparison.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    /// How many seeded scalars each variant is run on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scalars: Option<usize>,
    /// The parameters that are swept, with their values as they were typed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>")]
    pub axes: BTreeMap<String, String>,
    /// The question, if one is asked in place of a sweep.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// The quantities that are plotted: across and up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plot: Option<(String, String)>,
    /// The clock that times are given for, in MHz. Without one, each core has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub megahertz: Option<usize>,
    /// What is assumed in the analysis of the FAP.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumptions: Option<Config>,
}

impl Exploration {
    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
