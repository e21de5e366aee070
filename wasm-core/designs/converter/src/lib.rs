//! The integer to τNAF converters of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for
//! Koblitz Curve Cryptoprocessors on Hardware Platforms": a design of their own, and a part of `fap`.

mod architecture;
mod hardware;
mod model;
mod parameters;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, CurveSpec, Point};
use tauscope_base::Result;
use tauscope_kit::paper::Paper;
use tauscope_kit::{Config, Design, Edits, Hardware, Parameter, Preset, Profile, RoutingRun, SynthesisRun};

use crate::hardware::ConverterHardware;
use crate::scene::NAME;

pub use architecture::Architecture;
pub use model::token::Token;
pub use model::unit::Unit;
pub use rtl::{accelerated_sources, multicycles};
pub use scene::narrate::Activity;

/// The design `converter`.
pub struct Converter;

impl Design for Converter {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "τNAF converter",
            paper: "Sinha Roy, Fan and Verbauwhede, \"Accelerating Scalar Conversion for Koblitz Curve \
                    Cryptoprocessors on Hardware Platforms\"",
            curve: "K-233",
            multiplies: false,
            curves: &[CurveKind::NamedBinary],
            editable: &[],
        }
    }

    fn has_curve(&self, spec: &CurveSpec) -> bool {
        spec.is_koblitz()
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        // Only a Koblitz curve has the ring, so this refuses the others.
        parameters::ring(curve)?;
        Ok(parameters::parameters(given, Architecture::most_stages(curve.degree())))
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        _edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        Ok(Rc::new(ConverterHardware::new(curve, config)?))
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("algorithm", ""), ("stages", "")]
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
