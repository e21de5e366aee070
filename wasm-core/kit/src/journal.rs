//! What is kept of a whole run: its point operations, its digits and its results.

use serde::Serialize;
use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::Latest;
use tsify::Tsify;

/// A stretch of a run. The timeline gives each its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Taking in the inputs.
    Load,
    /// Building a table of points.
    Table,
    /// Waiting for the scalar's digits.
    Conversion,
    /// A converter shortening the scalar.
    Reduction,
    /// A converter giving out digits.
    Generation,
    /// The loop over the digits.
    Loop,
    /// Back to affine coordinates.
    Affine,
    /// Adding another processor's point.
    Merge,
    /// Presenting the result.
    Output,
    /// Having nothing to do while other processors work.
    Idle,
    /// Taking in another curve between two jobs.
    Reload,
}

/// A point operation, or a wait. It lasts until the next span of its lane starts.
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
    /// The lane whose result it takes in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peer: Option<usize>,
    /// Where operations take a time of their own: the cycles of each one that ran.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub durations: Vec<usize>,
}

impl Span {
    /// A span that runs no routine.
    pub fn new(start: usize, phase: Phase, label: String) -> Self {
        Self { start, phase, label, routine: None, digits: None, peer: None, durations: Vec::new() }
    }
}

/// A digit of the scalar as the machine uses it.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Digit {
    /// −1, 0 or 1; in a τNAF with a table, the odd number that names a point of it.
    pub value: i8,
    /// The cycle in which it becomes known.
    pub ready: usize,
    /// The processor that gets it.
    pub lane: usize,
}

/// What a job came to.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// The point at the output ports, converted to polynomial basis. A converter gives none, and neither
    /// does a core that raises `error_o`.
    pub point: Option<Point>,
    /// Why the core raised `error_o`, as a clause, if its model tells.
    pub error: Option<&'static str>,
    /// The job's cycle 0 within the run.
    pub start: usize,
    /// The cycle in which it was done, counted from its start.
    pub cycles: usize,
    /// In how many of those every processor of the job was waiting for the converter.
    pub conversion_cycles: usize,
    /// The digits, least significant first.
    pub digits: Vec<Digit>,
    /// Whether they are a τNAF, not the scalar's own bits.
    pub recoded: bool,
    /// The processor that gave the result.
    pub lane: usize,
    /// The converter that served it, and for how many cycles.
    pub converter: Option<(usize, usize)>,
    /// The cycles by which that began before the job's start.
    pub head_start: usize,
}

impl Outcome {
    /// The digits' values.
    pub fn values(&self) -> Vec<i8> {
        self.digits.iter().map(|digit| digit.value).collect()
    }

    /// How many digits there are up to the highest that is not 0.
    pub fn length(&self) -> usize {
        self.digits.iter().rposition(|digit| digit.value != 0).map_or(0, |top| top + 1)
    }

    /// How many digits are not 0.
    pub fn weight(&self) -> usize {
        self.digits.iter().filter(|digit| digit.value != 0).count()
    }

    /// Whether it is the kP of the reference arithmetic.
    pub fn is_right(&self, curve: &Curve, scalar: &Bits, point: &Point) -> bool {
        self.product(curve, point) == Some(reference(curve, scalar, point))
    }

    /// kP as the machine has it: its point, or where it gives only a τNAF, what that multiplies `point` to.
    pub fn product(&self, curve: &Curve, point: &Point) -> Option<Point> {
        let gives_only_digits = self.point.is_none() && self.error.is_none() && self.recoded;
        if gives_only_digits { Some(curve.multiply_by_expansion(&self.values(), point)) } else { self.point }
    }
}

/// kP by the reference arithmetic. It stays the same while the user changes the hardware.
fn reference(curve: &Curve, scalar: &Bits, point: &Point) -> Point {
    thread_local! {
        static PRODUCT: Latest<(String, Bits, Point), Point> = Latest::default();
    }
    let question = (curve.id(), *scalar, *point);
    PRODUCT.with(|product| product.answer(question, || curve.multiply(scalar, point)))
}

/// What a machine writes down as it goes.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// Each processor's spans, in order.
    pub lanes: Vec<Vec<Span>>,
    /// The finished jobs, in the order of their start.
    pub outcomes: Vec<Outcome>,
}

impl Journal {
    /// Ends a lane's latest span, and begins the next.
    pub fn begin(&mut self, lane: usize, span: Span) {
        self.lanes.resize(self.lanes.len().max(lane + 1), Vec::new());
        self.lanes[lane].push(span);
    }

    /// Notes the cycles of an operation of a lane's latest span.
    pub fn time(&mut self, lane: usize, cycles: usize) {
        if let Some(span) = self.lanes.get_mut(lane).and_then(|spans| spans.last_mut()) {
            span.durations.push(cycles);
        }
    }

    pub(crate) fn finish(&mut self, outcome: Outcome) {
        // A streamed job may overtake one that started before it.
        let place = self.outcomes.partition_point(|other| other.start < outcome.start);
        self.outcomes.insert(place, outcome);
    }
}
