//! The field arithmetic processor (FAP) of Järvinen and Skyttä, "On Parallelization of High-Speed Processors
//! for Elliptic Curve Cryptography".

mod hardware;
mod model;
mod parameters;
mod program;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::Result;
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::{Analysis, Paper};
use tauscope_kit::{Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, SynthesisRun};
use tauscope_program::Task;

use crate::hardware::FapHardware;
use crate::program::architecture::Compiled;
use crate::published::analysis::feasible_digits;
use crate::scene::NAME;

pub use program::architecture::{Architecture, Parameters, Split};

/// The design `fap`.
pub struct Fap;

impl Design for Fap {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Field arithmetic processor",
            paper: "Järvinen and Skyttä, \"On Parallelization of High-Speed Processors for Elliptic Curve \
                    Cryptography\", IEEE Transactions on VLSI Systems 16(9), 2008",
            curve: "K-163",
            multiplies: true,
            curves: &[CurveKind::NamedBinary],
            editable: &[Editable::Formulas, Editable::Schedules],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }

    fn family(&self, config: &Config) -> &'static str {
        parameters::read(config).method.name()
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let architecture = Rc::new(Architecture::new(curve, parameters::read(config), base, edits)?);
        let probes = Probes::new(model::signals::signals(&architecture), scene::narrate::scene);
        Ok(Rc::new(FapHardware { architecture, probes }))
    }

    fn tasks(&self, curve: &Curve, config: &Config, edits: &Edits) -> Result<Vec<Task>> {
        let compiled = Compiled::new(curve, parameters::read(config), edits)?;
        let specs = compiled.program.specs.iter().filter(|spec| spec.graph.operations.len() > 1);
        Ok(specs.map(|spec| compiled.task(spec)).collect())
    }

    fn formulas(&self, config: &Config) -> Vec<(&'static str, &'static str)> {
        parameters::read(config).method.shipped().to_vec()
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("method", ""), ("processors", "1,2,4,8"), ("multipliers", "1..3"), ("digit", "")]
    }

    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        (parameter == "digit").then(|| feasible_digits(curve.degree()))
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn analysis(&self, assumptions: &Config) -> Option<Analysis> {
        Some(published::figures::analysis(assumptions))
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}
