//! A finished run as JSON: for the command line, and in full for the app.

use std::collections::BTreeMap;

use serde::Serialize;
use tauscope_arith::{Curve, Point, Result};
use tauscope_designs::engine::{Digit, Span};
use tauscope_designs::view::{Drawing, Figure, ProgramView};
use tauscope_designs::{Config, Signal, Storage};
use tsify::Tsify;

use crate::Session;

/// A point in lower-case hex, padded to the field's bytes, in polynomial basis.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum PointText {
    Affine { x: String, y: String },
    Infinity(#[tsify(type = "\"infinity\"")] &'static str),
}

impl PointText {
    fn new(curve: &Curve, point: &Point) -> Self {
        match point {
            Point::Affine(x, y) => Self::Affine { x: curve.hex(x), y: curve.hex(y) },
            Point::Infinity => Self::Infinity("infinity"),
        }
    }
}

/// What `tauscope run --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    design: &'static str,
    curve: String,
    config: Config,
    scalar: String,
    point: PointText,
    /// Read from the machine's output ports.
    result: PointText,
    /// Whether the reference arithmetic gives the same point.
    matches_reference: bool,
    cycles: usize,
    conversion_cycles: usize,
    /// Least significant first, where the scalar is recoded.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<i8>>,
    figures: Vec<Figure>,
}

/// What `tauscope state --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct State {
    cycle: usize,
    #[tsify(type = "Record<string, string | null>")]
    signals: BTreeMap<String, Option<String>>,
    sentence: String,
}

/// Everything about a run that does not change from cycle to cycle.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    summary: Summary,
    /// The base in which the scalar was read, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    scalar_base: Option<&'static str>,
    scalar_bits: usize,
    /// The basis of the registers.
    basis: &'static str,
    digits: Vec<Digit>,
    spans: Vec<Span>,
    signals: Vec<Signal>,
    drawing: Drawing,
    program: ProgramView,
}

impl Session {
    /// The result and the cycles.
    pub fn summary(&self) -> Result<Summary> {
        let (curve, outcome) = (self.curve(), self.outcome()?);
        Ok(Summary {
            design: self.design.about().name,
            curve: curve.name.clone(),
            config: self.config.clone(),
            scalar: curve.hex(&self.job.scalar),
            point: PointText::new(curve, &self.job.point),
            result: PointText::new(curve, &outcome.point),
            matches_reference: outcome.point == self.expected,
            cycles: outcome.cycles,
            conversion_cycles: outcome.conversion_cycles,
            digits: outcome.recoded.then(|| outcome.digits.iter().map(|digit| digit.value).collect()),
            figures: self.run.hardware().figures(outcome),
        })
    }

    /// Every signal that the core drives, in one cycle.
    pub fn state(&self, cycle: usize) -> Result<State> {
        let frame = self.run.frame(cycle)?;
        let named = self.run.hardware().signals().iter().zip(frame.values);
        let signals = named
            .filter(|(signal, _)| signal.storage != Storage::Input)
            .map(|(signal, value)| (signal.name.clone(), value));
        Ok(State { cycle, signals: signals.collect(), sentence: frame.scene.sentence })
    }

    /// What the views need before they can show a frame.
    pub fn report(&self) -> Result<Report> {
        let hardware = self.run.hardware();
        Ok(Report {
            summary: self.summary()?,
            scalar_base: self.base,
            scalar_bits: self.job.scalar.bit_length(),
            basis: hardware.basis(),
            digits: self.outcome()?.digits.clone(),
            spans: self.run.journal().spans.clone(),
            signals: hardware.signals().to_vec(),
            drawing: hardware.drawing(),
            program: hardware.program(),
        })
    }
}
