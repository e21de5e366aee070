//! The pipelined elliptic-curve multiplier (ECM) of Rebeiro, Sinha Roy and Mukhopadhyay, "Pushing the Limits of
//! High-Speed GF(2^m) Elliptic Curve Scalar Multiplication on FPGAs".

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
use tauscope_kit::paper::Paper;
use tauscope_kit::{
    Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, RoutingRun, SynthesisRun,
};
use tauscope_program::Task;

use crate::hardware::EcmHardware;
use crate::parameters::Parameters;
use crate::program::architecture::Architecture;
use crate::program::path::level_sizes;
use crate::scene::NAME;

/// The design `ecm`.
pub struct Ecm;

impl Design for Ecm {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Pipelined ladder",
            paper: "Rebeiro, Sinha Roy and Mukhopadhyay, \"Pushing the Limits of High-Speed GF(2^m) Elliptic Curve \
                    Scalar Multiplication on FPGAs\", CHES 2012",
            curve: "B-163",
            multiplies: true,
            curves: &[CurveKind::NamedBinary],
            editable: &[Editable::Schedules],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let architecture = Architecture::new(curve, Parameters::read(config), edits)?;
        Ok(Rc::new(EcmHardware::new(architecture)))
    }

    fn tasks(&self, curve: &Curve, config: &Config, _edits: &Edits) -> Result<Vec<Task>> {
        Ok(vec![Architecture::standard(curve, Parameters::read(config)).pipeline.task()])
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("stages", ""), ("threshold", "")]
    }

    /// Each threshold that gives the tree another depth.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let mut leaves = level_sizes(curve.degree(), 3);
        leaves.reverse();
        (parameter == "threshold").then_some(leaves)
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }

    fn routing_runs(&self) -> Vec<RoutingRun> {
        RoutingRun::table(include_str!("../data/routing.csv"))
    }
}
