//! The data that the app draws. It holds no colour, font or markup.

mod drawing;
mod program;
mod scene;

pub use drawing::{Block, Drawing, Label, Readout, Rect, Tone, Wire};
pub use program::{LaneView, OperationView, ProgramView, RoutineView};
pub(crate) use scene::list;
pub use scene::{Content, Frame, Part, Scene};
use serde::Serialize;
use tsify::Tsify;

/// Where a figure that was not simulated here comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// Printed in the paper.
    Published,
    /// Computed with the paper's formula.
    Estimated,
}

/// A cycle count to set beside the simulated one.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Figure {
    /// What it counts.
    pub label: &'static str,
    /// The cycles, without conversion.
    pub cycles: usize,
    /// Where it comes from.
    pub origin: Origin,
    /// The table or formula.
    pub source: String,
}
