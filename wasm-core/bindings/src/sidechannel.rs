//! Campaigns of traces, and faults.

use serde::Serialize;
use tauscope_project::{Project, Setup};
use tauscope_sidechannel as core;
use tauscope_sidechannel::{Batch, Campaign, Comparison, Fault, Findings, Offer, Spread, Suspect, Tally};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::refusal::Result;

/// What can be measured on a project's hardware.
#[wasm_bindgen(js_name = campaignOffer)]
pub fn campaign_offer(project: Ts<Project>) -> Result<Ts<Offer>> {
    Ok(core::offer(&Setup::new(&project.read()?)?).into_ts()?)
}

/// The rows and columns of a table of attack against countermeasure.
#[wasm_bindgen(js_name = planComparison)]
pub fn plan_comparison(project: Ts<Project>, campaign: Ts<Campaign>) -> Result<Ts<Comparison>> {
    Ok(core::comparison(&project.read()?, &campaign.read()?)?.into_ts()?)
}

/// Puts a fault into a project's job, and follows it for `span` cycles.
#[wasm_bindgen(js_name = injectFault)]
pub fn inject_fault(project: Ts<Project>, fault: Ts<Fault>, span: usize) -> Result<Ts<Spread>> {
    Ok(core::spread(&Setup::new(&project.read()?)?, &fault.read()?, span)?.into_ts()?)
}

/// Signals, from the one that differs most.
#[derive(Serialize, Tsify)]
pub struct Suspects(Vec<Suspect>);

/// A campaign on a project's hardware. Several threads can have one each, and `measure` different batches; one of them
/// is then given all of those to `add`. Call `free` when done with it.
#[wasm_bindgen]
pub struct Bench {
    bench: core::Bench,
    tally: Tally,
}

#[wasm_bindgen]
impl Bench {
    /// With no trace made yet.
    #[wasm_bindgen(constructor)]
    pub fn new(project: Ts<Project>, campaign: Ts<Campaign>) -> Result<Self> {
        Ok(Self { bench: core::Bench::new(&project.read()?, campaign.read()?)?, tally: Tally::default() })
    }

    /// The batch that begins with a trace, unless the campaign is over by then.
    pub fn batch(&self, first: usize) -> Result<Option<Ts<Batch>>> {
        Ok(self.bench.batch(first).map(|batch| batch.into_ts()).transpose()?)
    }

    /// Makes a batch's traces, and gives their sums.
    pub fn measure(&self, batch: Ts<Batch>) -> Result<Vec<f64>> {
        Ok(core::measure(&self.bench, batch.read()?)?)
    }

    /// Takes in the sums of the next batch.
    pub fn add(&mut self, batch: Ts<Batch>, sums: &[f64]) -> Result<()> {
        self.tally.add(&self.bench, batch.read()?, sums);
        Ok(())
    }

    /// What the batches so far show.
    pub fn findings(&self) -> Result<Ts<Findings>> {
        Ok(self.tally.findings(&self.bench).into_ts()?)
    }

    /// For a t-test, the t of each cycle of its window.
    pub fn statistics(&self) -> Vec<f64> {
        self.tally.statistics(&self.bench)
    }

    /// The signals whose counts differ between the groups of a t-test in a cycle.
    pub fn suspects(&self, cycle: usize) -> Result<Ts<Suspects>> {
        Ok(Suspects(core::suspects(&self.bench, cycle)).into_ts()?)
    }

    /// Refuses a campaign whose traces cannot be exported.
    #[wasm_bindgen(js_name = checkExport)]
    pub fn check_export(&self) -> Result<()> {
        Ok(self.bench.check_export()?)
    }

    /// A batch's traces, one after the other.
    pub fn samples(&self, batch: Ts<Batch>) -> Result<Vec<f32>> {
        Ok(self.bench.samples(batch.read()?))
    }

    /// The samples of the first traces, with their inputs, as a file for NumPy.
    pub fn npz(&self, samples: Vec<f32>) -> Vec<u8> {
        core::npz(&self.bench, samples)
    }
}
