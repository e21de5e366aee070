//! A finished run as JSON: for the command line, and in full for the app.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use tauscope_arith::{Curve, Point};
use tauscope_base::{Remark, Result};
use tauscope_kit::loading::during;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{Config, Digit, Outcome, Routing, Signal, Span, Storage, Synthesis};
use tsify::Tsify;

use crate::Session;
use crate::clock::Clock;
use crate::maths::{CurvePlot, Maths, plot, squares};
use crate::measured::Tables;

/// A point in lower-case hex, padded to the field's bytes, in polynomial basis.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum PointText {
    Affine {
        x: String,
        /// A point of a Montgomery curve has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        y: Option<String>,
    },
    Infinity(#[tsify(type = "\"infinity\"")] &'static str),
}

impl PointText {
    fn new(curve: &Curve, point: &Point) -> Self {
        match point {
            Point::Affine(x, y) => {
                Self::Affine { x: curve.hex(x), y: (!curve.is_x_only()).then(|| curve.hex(y)) }
            }
            Point::Infinity => Self::Infinity("infinity"),
        }
    }
}

/// A job on a curve that was loaded for it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LoadedResult {
    curve: String,
    scalar: String,
    /// Read from the machine's output ports.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<PointText>,
    matches_reference: bool,
    /// The cycle of the run in which loading the curve begins, and that which is the job's cycle 0.
    load: usize,
    start: usize,
    cycles: usize,
}

/// What the views need of such a job, in place of what the report has for the first.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct LoadedView {
    digits: Vec<Digit>,
    details: Details,
    facts: Vec<Fact>,
}

/// What `tauscope run --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    design: &'static str,
    curve: String,
    /// The definition of a user's own curve.
    #[serde(skip_serializing_if = "Option::is_none")]
    definition: Option<String>,
    config: Config,
    scalar: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<PointText>,
    /// What `random_i` carries, if the core has that port.
    #[serde(skip_serializing_if = "Option::is_none")]
    random: Option<String>,
    /// The bits of that port.
    #[serde(skip_serializing_if = "Option::is_none")]
    random_width: Option<usize>,
    /// Read from the machine's output ports.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<PointText>,
    /// Why there is no result, if the core raised `error_o`.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// Whether the reference arithmetic gives the same point, for every job. Digits alone are applied to G.
    matches_reference: bool,
    cycles: usize,
    conversion_cycles: usize,
    /// Least significant first, where the scalar is recoded.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<i8>>,
    figures: Vec<Figure>,
    facts: Vec<Fact>,
    /// What Yosys made of exactly this core, if it has been synthesized.
    #[serde(skip_serializing_if = "Option::is_none")]
    synthesized: Option<Synthesis>,
    /// The bits of its memories. `synthesized` counts them among the flip-flops.
    memory_bits: usize,
    /// What nextpnr made of exactly this core, if it has been routed.
    #[serde(skip_serializing_if = "Option::is_none")]
    routed: Option<Routing>,
    clock: Clock,
    /// The cycles at that clock.
    microseconds: f64,
    /// What is to be said about the user's edits.
    remarks: Vec<Remark>,
    /// The jobs on the curves that were loaded afterwards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    reload: Vec<LoadedResult>,
}

/// What `tauscope state --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct State {
    cycle: usize,
    #[tsify(type = "Record<string, string | null>")]
    signals: BTreeMap<String, Option<String>>,
    sentence: String,
}

/// When and where a job ran.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JobView {
    start: usize,
    cycles: usize,
    lane: usize,
    /// The converter that served it, and for how many cycles.
    #[serde(skip_serializing_if = "Option::is_none")]
    converter: Option<(usize, usize)>,
    /// The cycles by which that began before `start`.
    head_start: usize,
}

impl From<&Outcome> for JobView {
    fn from(&Outcome { start, cycles, lane, converter, head_start, .. }: &Outcome) -> Self {
        Self { start, cycles, lane, converter, head_start }
    }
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
    /// The run's last cycle. With several jobs that is later than the first one's end.
    last: usize,
    /// Each processor's spans.
    lanes: Vec<Vec<Span>>,
    /// The processor that the drawing and the frames show.
    lane: usize,
    jobs: Vec<JobView>,
    details: Details,
    /// One for each curve that was loaded.
    loaded: Vec<LoadedView>,
    /// The points of a toy curve.
    #[serde(skip_serializing_if = "Option::is_none")]
    plot: Option<CurvePlot>,
    maths: Maths,
    /// Where the hardware has a normal basis: x of P and its squares, in polynomial and in normal basis.
    squares: Vec<[String; 2]>,
    signals: Vec<Signal>,
    drawing: Drawing,
    /// The blocks of the drawing that its critical path passes, in order, if it has been routed.
    critical_path: Vec<String>,
    program: ProgramView,
}

impl Session {
    /// Whether a job of the finished run gave the kP of the reference arithmetic.
    fn is_right(&self, index: usize) -> bool {
        let job = &self.jobs[index];
        let curve = during(self.run.hardware(), index).curve();
        self.run.journal().outcomes[index].is_right(curve, &job.scalar, &job.point)
    }

    /// The numbers of the jobs on curves that were loaded.
    fn loaded_jobs(&self) -> Range<usize> {
        self.jobs.len() - self.setup.loaded.len()..self.jobs.len()
    }

    fn loaded_result(&self, index: usize, matches_reference: bool) -> LoadedResult {
        let curve = during(self.run.hardware(), index).curve();
        let outcomes = &self.run.journal().outcomes;
        let Outcome { point, start, cycles, .. } = outcomes[index];
        let previous = &outcomes[index - 1];
        LoadedResult {
            curve: curve.name.clone(),
            scalar: curve.hex(&self.jobs[index].scalar),
            result: point.map(|point| PointText::new(curve, &point)),
            matches_reference,
            load: previous.start + previous.cycles + 1,
            start,
            cycles,
        }
    }

    fn loaded_view(&self, index: usize) -> LoadedView {
        let hardware = during(self.run.hardware(), index);
        let journal = self.run.journal();
        let outcome = &journal.outcomes[index];
        LoadedView {
            digits: outcome.digits.clone(),
            details: hardware.details(&self.jobs[index], outcome, &Tables::of(self.setup.design).synthesis),
            facts: hardware.facts(journal),
        }
    }

    /// The result and the cycles.
    pub fn summary(&self) -> Result<Summary> {
        let curve = self.curve();
        let outcome = self.outcome()?;
        let journal = self.run.journal();
        let verdicts: Vec<bool> = (0..self.jobs.len()).map(|index| self.is_right(index)).collect();
        let random_width = Some(self.run.hardware().random_width()).filter(|&bits| bits > 0);
        let takes_point = outcome.point.is_some() || outcome.error.is_some();
        let clock = self.setup.clock();
        Ok(Summary {
            design: self.setup.design.profile().name,
            curve: curve.name.clone(),
            definition: curve.definition(),
            config: self.setup.config.clone(),
            scalar: curve.hex(&self.setup.job.scalar),
            random: random_width.map(|bits| self.setup.job.random.hex(bits)),
            random_width,
            point: takes_point.then(|| PointText::new(curve, &self.setup.job.point)),
            result: outcome.point.map(|point| PointText::new(curve, &point)),
            error: outcome.error.map(|cause| format!("The core raised error_o: {cause}.")),
            matches_reference: !verdicts.contains(&false),
            cycles: outcome.cycles,
            conversion_cycles: outcome.conversion_cycles,
            digits: outcome.recoded.then(|| outcome.values()),
            figures: self.run.hardware().figures(outcome),
            facts: self.run.hardware().facts(journal),
            synthesized: self.setup.synthesized(),
            memory_bits: self.run.hardware().memory_bits(),
            routed: self.setup.routed(),
            microseconds: clock.microseconds(outcome.cycles as f64),
            clock,
            remarks: self.run.hardware().remarks().to_vec(),
            reload: self.loaded_jobs().map(|index| self.loaded_result(index, verdicts[index])).collect(),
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

    fn critical_path(&self) -> Vec<String> {
        let signals = self.setup.routed().map(|routing| routing.path).unwrap_or_default();
        let mut blocks: Vec<String> =
            signals.iter().filter_map(|name| self.setup.hardware.block_of(name)).collect();
        blocks.dedup();
        blocks
    }

    /// What the views need before they can show a frame.
    pub fn report(&self) -> Result<Report> {
        let hardware = self.run.hardware();
        let curve = self.curve();
        let job = &self.setup.job;
        let squares = if hardware.basis() == "normal" { squares(curve, &job.point) } else { Vec::new() };
        let plot = if self.setup.design.profile().multiplies { plot(curve, job) } else { None };
        let program = hardware.program();
        Ok(Report {
            maths: Maths::new(&self.run, &program, job, self.outcome()?, plot.as_ref()),
            plot,
            squares: squares.iter().map(|pair| pair.map(|value| value.hex(curve.degree()))).collect(),
            summary: self.summary()?,
            scalar_base: self.setup.base,
            scalar_bits: job.scalar.bit_length(),
            basis: hardware.register_basis(),
            digits: self.outcome()?.digits.clone(),
            last: self.run.cycles(),
            lanes: self.run.journal().lanes.clone(),
            lane: self.run.lane(),
            jobs: self.run.journal().outcomes.iter().map(JobView::from).collect(),
            details: hardware.details(job, self.outcome()?, &Tables::of(self.setup.design).synthesis),
            loaded: self.loaded_jobs().map(|index| self.loaded_view(index)).collect(),
            signals: hardware.signals().to_vec(),
            drawing: hardware.drawing(self.run.lane()),
            critical_path: self.critical_path(),
            program,
        })
    }
}
