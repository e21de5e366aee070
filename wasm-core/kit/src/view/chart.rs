//! Charts and tables of figures, for one renderer each.

use serde::Serialize;
use tsify::Tsify;

use super::Origin;

/// A point of a chart.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Mark {
    /// Across.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// What it is of.
    pub label: String,
    /// Whether it is singled out, with its label shown.
    pub chosen: bool,
}

/// Points that belong together.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Series {
    /// Its name in the key.
    pub name: String,
    /// Where its figures come from.
    pub origin: Origin,
    /// Whether a line joins them.
    pub joined: bool,
    /// Whether each is drawn.
    pub dotted: bool,
    /// The points.
    pub marks: Vec<Mark>,
}

/// An axis.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Axis {
    /// The quantity, with its unit.
    pub label: &'static str,
    /// Whether its scale is logarithmic.
    pub logarithmic: bool,
}

/// A chart.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// What to see in it.
    pub note: String,
    /// Across.
    pub x: Axis,
    /// Up.
    pub y: Axis,
    /// Its points.
    pub series: Vec<Series>,
}

/// A cell of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Cell {
    /// A figure.
    Number(f64),
    /// Words.
    Text(String),
}

/// A table.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sheet {
    /// What it shows.
    pub title: String,
    /// Where its figures come from.
    pub note: String,
    /// The headings.
    pub columns: Vec<&'static str>,
    /// The cells.
    pub rows: Vec<Vec<Cell>>,
}
