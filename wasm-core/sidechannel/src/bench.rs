//! A campaign on one project's hardware, with everything settled that its settings leave open.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tauscope_base::{Problem, Result};
use tauscope_kit::Hardware;
use tauscope_kit::engine::Run;
use tauscope_project::{Checked, Project, Setup};
use tsify::Tsify;

use crate::campaign::{Campaign, Test, Vary};
use crate::draw::Draw;
use crate::meter::{Meter, Running, state_of};
use crate::offer::{obstacle, takes_points, units};

/// The most cycles of a trace. A t-test keeps four sums for each.
const MOST_CYCLES: usize = 1_000_000;
/// About the most cycles that a batch simulates, so that progress shows often.
const BATCH_CYCLES: usize = 300_000;

/// Some traces, by their numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
pub struct Batch {
    /// The first.
    pub first: usize,
    /// How many.
    pub count: usize,
}

impl Batch {
    pub(crate) fn traces(self) -> Range<usize> {
        self.first..self.first + self.count
    }
}

/// The stretch of a run that works on one bit of the key.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub position: usize,
    pub cycles: Range<usize>,
}

/// The steps of a run, in its order. Those on the bits that blinding adds above the key's own are left out.
fn steps(run: &Run) -> Vec<Step> {
    let key_bits = run.hardware().curve().degree();
    let mut steps: Vec<Step> = Vec::new();
    for (span, length) in run.timed_spans() {
        let (lowest, end) = span.digits.unwrap_or_default();
        let cycles = span.start..span.start + length;
        for position in (lowest..end.min(key_bits)).rev() {
            match steps.iter_mut().rfind(|step| step.position == position) {
                Some(step) => step.cycles.end = cycles.end,
                None => steps.push(Step { position, cycles: cycles.clone() }),
            }
        }
    }
    steps
}

fn meter(setup: &Setup, campaign: &Campaign) -> Result<Meter> {
    let hardware = &*setup.hardware;
    let ids: Vec<String> = units(hardware).into_iter().map(|unit| unit.id).collect();
    if let Some(unknown) = campaign.units.iter().find(|id| !ids.contains(id)) {
        let cause = format!("This core has no unit {}.", Problem::quote(unknown));
        return Err(Problem::new("units", cause, format!("Choose among {}.", ids.join(", "))));
    }
    let countermeasures = setup.design.countermeasures(hardware.curve());
    let is_measured = |unit: &String| match &countermeasures {
        Some(known) if campaign.test == Test::Address => unit == known.addressing_unit,
        _ => campaign.units.is_empty() || campaign.units.contains(unit),
    };
    let measured = state_of(hardware).into_iter().filter(|(_, unit)| is_measured(unit));
    Ok(Meter { signals: measured.map(|(signal, _)| signal).collect(), model: campaign.model })
}

/// The cycles of a t-test. `usual_end` is one past the last, unless the campaign names that.
fn window(campaign: &Campaign, usual_end: usize) -> Result<Range<usize>> {
    let end = campaign.to.map_or(usual_end, |last| last.saturating_add(1));
    if campaign.from >= end {
        let cause = format!("It lies after the last cycle, {}.", end - 1);
        return Err(Problem::new("from", cause, "Begin earlier, or end later."));
    }
    if end - campaign.from > MOST_CYCLES {
        return Err(Problem::new(
            "to",
            "A trace has a million cycles at most.",
            "Take fewer cycles or key bits.",
        ));
    }
    Ok(campaign.from..end)
}

/// What makes the traces of a campaign.
pub struct Bench {
    pub(crate) setup: Setup,
    pub(crate) campaign: Campaign,
    /// The project's own job, without a fault or noise.
    pub(crate) run: Run,
    pub(crate) meter: Meter,
    pub(crate) noise: f64,
    /// The steps on the key bits that the campaign is about.
    pub(crate) steps: Vec<Step>,
    /// The cycles of a trace.
    pub(crate) window: Range<usize>,
    /// What the attack on addresses expects of a 0 and of a 1, once it has been worked out.
    pub(crate) addresses: OnceCell<[Vec<u32>; 2]>,
}

impl Bench {
    /// Checks a campaign against a project.
    pub fn new(project: &Project, campaign: Campaign) -> Checked<Self> {
        campaign.check()?;
        let setup = Setup::new(project)?;
        if let Some(cause) = obstacle(&setup, campaign.test) {
            return Err(Problem::new("test", cause, "Choose another test, or other hardware.").into());
        }
        if campaign.test == Test::Tvla && campaign.vary == Vary::Point && !takes_points(&setup) {
            return Err(Problem::new("vary", "This core takes no point.", "Vary the key.").into());
        }
        let meter = meter(&setup, &campaign)?;
        let measured_bits: usize =
            meter.signals.iter().map(|&signal| setup.hardware.signals()[signal].width).sum();
        let noise = campaign.noise.unwrap_or(campaign.test.usual_noise(measured_bits));

        let run = Run::complete(Rc::clone(&setup.hardware), &[*setup.job()])?;
        let all_steps = steps(&run);
        if campaign.skip > 0 && campaign.skip >= all_steps.len() {
            let cause = format!("The run works on only {} bits.", all_steps.len());
            return Err(Problem::new("skip", cause, "Pass over fewer.").into());
        }
        let steps: Vec<Step> = all_steps.iter().skip(campaign.skip).take(campaign.bits).cloned().collect();
        // Once it has all steps, a trace goes on to the result.
        let has_last_step = campaign.skip + steps.len() == all_steps.len();
        let end = steps.last().filter(|_| !has_last_step).map_or(run.cycles() + 1, |step| step.cycles.end);
        let window = match campaign.test {
            Test::Tvla => window(&campaign, end)?,
            Test::Cpa | Test::Address => steps.first().map_or(0, |step| step.cycles.start)..end,
            Test::Timing | Test::Faults => 0..run.cycles() + 1,
        };
        Ok(Self { setup, campaign, run, meter, noise, steps, window, addresses: OnceCell::new() })
    }

    pub(crate) fn hardware(&self) -> &dyn Hardware {
        &*self.setup.hardware
    }

    /// The batch that begins with a trace, unless the campaign is over by then. The first batches are small, since an
    /// attack may need only a few traces. Each has as many traces of one group as of the other.
    pub fn batch(&self, first: usize) -> Option<Batch> {
        let most_pairs = (BATCH_CYCLES / self.window.end / 2).max(1);
        let pairs = (first / 16).clamp(1, most_pairs);
        let left = self.campaign.traces.saturating_sub(first);
        (left > 0).then(|| Batch { first, count: left.min(2 * pairs) })
    }

    pub(crate) fn draw(&self, trace: usize) -> Draw {
        Draw::new(&self.setup, &self.campaign, trace)
    }

    /// What a probe shows in some cycles of a trace's machine.
    pub(crate) fn observe(&self, draw: &Draw, running: &mut Running, cycles: Range<usize>) -> Vec<f32> {
        let counts = self.meter.record(running, cycles.clone());
        draw.add_noise(&counts, cycles.start, self.noise)
    }

    pub(crate) fn trace(&self, draw: &Draw) -> Vec<f32> {
        self.observe(draw, &mut Running::start(self.hardware(), draw.job), self.window.clone())
    }

    /// The traces of a batch, one after the other.
    pub fn samples(&self, batch: Batch) -> Vec<f32> {
        batch.traces().flat_map(|trace| self.trace(&self.draw(trace))).collect()
    }
}
