//! The field arithmetic processor (FAP) of Järvinen and Skyttä, "On Parallelization of High-Speed Processors
//! for Elliptic Curve Cryptography".

mod hardware;
mod model;
mod parameters;
mod presets;
mod program;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::Result;
use tauscope_kit::paper::{Analysis, Paper};
use tauscope_kit::{
    Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, RoutingRun, SynthesisRun,
};
use tauscope_program::Task;

use crate::hardware::FapHardware;
use crate::parameters::Parameters;
use crate::program::architecture::Architecture;
use crate::program::compiled::{Compiled, built_in_set};
use crate::published::accelerator::feasible_digits;
use crate::scene::NAME;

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
        presets::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }

    fn family(&self, _curve: &Curve, config: &Config) -> &'static str {
        Parameters::read(config).method.name()
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let architecture = Architecture::new(curve, Parameters::read(config), base, edits)?;
        Ok(Rc::new(FapHardware::new(architecture)))
    }

    fn tasks(&self, curve: &Curve, config: &Config, edits: &Edits) -> Result<Vec<Task>> {
        let parameters = Parameters::read(config);
        let set = match built_in_set(parameters, edits) {
            Some(set) => set,
            None => edits.any_set(parameters.method.family(), curve)?,
        };
        Ok(Compiled::new(curve, parameters, &set)?.tasks())
    }

    fn formulas(&self, _curve: &Curve, config: &Config) -> Vec<(&'static str, &'static str)> {
        Parameters::read(config).sets()
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("method", ""), ("processors", "1,2,4,8"), ("multipliers", "1..3"), ("digit", ""), ("control", "")]
    }

    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        (parameter == "digit").then(|| feasible_digits(curve.degree()))
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn analysis(&self, assumptions: &Config) -> Option<Analysis> {
        Some(published::analysis::analysis(assumptions))
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }

    fn routing_runs(&self) -> Vec<RoutingRun> {
        RoutingRun::table(include_str!("../data/routing.csv"))
    }
}
