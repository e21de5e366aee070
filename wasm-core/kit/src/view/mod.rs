//! The data that the app draws. It holds no colour, font or markup.

mod chart;
mod drawing;
mod own;
mod program;
mod scene;

pub use chart::{Axis, Cell, Chart, Mark, Series, Sheet};
pub use drawing::{Block, Drawing, Knob, Label, Readout, Rect, Tone, Wire, block_by_name};
pub use own::{Details, Live};
pub use program::{LaneView, OperationView, ProgramView, RoutineView};
pub use scene::{Content, Frame, Part, Scene};
use serde::Serialize;
use tsify::Tsify;

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// Printed in the paper.
    Published,
    /// Computed with the paper's formula.
    Estimated,
    /// Counted on the cycle model.
    Simulated,
    /// Measured by Yosys.
    Synthesized,
    /// Measured by nextpnr, after placing and routing.
    Routed,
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

/// Something to know about a run, besides its cycles.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fact {
    /// Its subject.
    pub label: &'static str,
    /// A sentence or two.
    pub text: String,
    /// Where its figures come from.
    pub origin: Origin,
}
