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
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::Paper;
use tauscope_kit::{Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, SynthesisRun};
use tauscope_program::Task;

use crate::hardware::EcmHardware;
use crate::program::architecture::Architecture;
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
        let architecture = Rc::new(Architecture::new(curve, parameters::read(config), edits)?);
        let probes =
            Probes::new(model::signals::signals(&architecture), |core, _| scene::narrate::scene(core));
        Ok(Rc::new(EcmHardware { architecture, probes }))
    }

    fn tasks(&self, curve: &Curve, config: &Config, _edits: &Edits) -> Result<Vec<Task>> {
        Ok(vec![Architecture::standard(curve, parameters::read(config)).pipeline.task()])
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("stages", ""), ("threshold", "")]
    }

    /// Each threshold that gives the tree another depth.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let leaves =
            std::iter::successors(Some(curve.degree()), |&size| (size > 3).then(|| size.div_ceil(2)));
        (parameter == "threshold").then(|| leaves.collect::<Vec<_>>().into_iter().rev().collect())
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}
