//! The processor of Marzouqi et al., "A High-Speed FPGA Implementation of an RSD-Based ECC Processor": affine
//! arithmetic over GF(p) in redundant signed digits, under a program.

mod hardware;
mod model;
mod parameters;
mod program;
mod published;
mod rtl;
mod scene;
mod shipped;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, CurveSpec, Point};
use tauscope_base::Result;
use tauscope_kit::paper::Paper;
use tauscope_kit::{
    Config, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, RoutingRun, SynthesisRun,
};

use crate::hardware::RsdHardware;
use crate::parameters::Parameters;
use crate::program::reduction;
use crate::scene::NAME;

/// The design `rsd`.
pub struct Rsd;

impl Design for Rsd {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Carry-free processor",
            paper: "Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis, \"A High-Speed FPGA Implementation of an RSD-Based \
                    ECC Processor\", IEEE Trans. VLSI Systems, 2016",
            curve: "P-256",
            multiplies: true,
            curves: &[CurveKind::NamedPrime],
            editable: &[Editable::Programs],
        }
    }

    fn has_curve(&self, spec: &CurveSpec) -> bool {
        reduction::terms(&Curve::new(spec)).is_ok()
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        // This refuses a prime that has no reduction.
        reduction::terms(curve)?;
        Ok(parameters::parameters(curve, given))
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let edited = edits.programs.get(NAME).map(String::as_str);
        Ok(Rc::new(RsdHardware::new(curve, Parameters::read(config), edited)?))
    }

    fn programs(&self, config: &Config) -> Vec<(&'static str, &'static str)> {
        parameters::programs(config)
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("block", "8,16,32,64"), ("method", "double-and-add,naf")]
    }

    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        (parameter == "limit").then(|| parameters::limits(curve))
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
