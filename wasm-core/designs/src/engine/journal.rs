//! What is kept of a whole run: its point operations, its digits and its results.

use serde::Serialize;
use tauscope_arith::Point;
use tsify::Tsify;

/// A stretch of a point multiplication. The timeline gives each its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Taking in the inputs.
    Load,
    /// Waiting for the scalar's digits.
    Conversion,
    /// The loop over the digits.
    Loop,
    /// Back to affine coordinates.
    Affine,
    /// Presenting the result.
    Output,
}

/// A point operation, or a wait. It lasts until the next span starts.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Span {
    /// Its first cycle.
    pub start: usize,
    /// Its phase.
    pub phase: Phase,
    /// What it does.
    pub label: String,
    /// The routine that runs, as an index into the program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routine: Option<usize>,
    /// The positions of the digits that it works on: the first, and one past the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<(usize, usize)>,
}

/// A digit of the scalar as the machine uses it.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Digit {
    /// −1, 0 or 1.
    pub value: i8,
    /// The cycle in which it becomes known.
    pub ready: usize,
}

/// What a job came to.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The point at the output ports, converted to polynomial basis.
    pub point: Point,
    /// The cycle in which `done_o` pulsed, counted from the job's start.
    pub cycles: usize,
    /// How many of those were spent waiting for the converter.
    pub conversion_cycles: usize,
    /// The digits, least significant first.
    pub digits: Vec<Digit>,
    /// Whether they are a τNAF, not the scalar's own bits.
    pub recoded: bool,
}

/// What a machine writes down as it goes.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// The spans, in order.
    pub spans: Vec<Span>,
    /// The finished jobs, in order.
    pub outcomes: Vec<Outcome>,
}
