//! The coprocessor of Okada, Torii, Itoh and Takenaka, "Implementation of Elliptic Curve Cryptographic Coprocessor
//! over GF(2^m) on an FPGA": one folded multiplier for any polynomial of any length.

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

use crate::hardware::FoldedHardware;
use crate::program::folding::Folding;
use crate::program::sets::{self, NAME};
use crate::program::tasks::{EDITABLE, task};

fn folding(curve: Rc<Curve>, config: &Config) -> Folding {
    Folding::new(curve, config.integer("capacity"), config.integer("block"), config.integer("word"))
}

/// The design `folded`.
pub struct Folded;

impl Design for Folded {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Folded coprocessor",
            paper: "Okada, Torii, Itoh and Takenaka, \"Implementation of Elliptic Curve Cryptographic Coprocessor over \
                    GF(2^m) on an FPGA\", CHES 2000",
            curve: "B-163",
            multiplies: true,
            curves: &[CurveKind::NamedBinary, CurveKind::OwnBinary],
            editable: &[Editable::Formulas, Editable::Schedules],
        }
    }

    fn loads_curves(&self) -> bool {
        true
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
        Ok(Rc::new(FoldedHardware::new(folding(curve, config), config.is("loadable", "true"), edits)?))
    }

    fn tasks(&self, curve: &Curve, config: &Config, edits: &Edits) -> Result<Vec<Task>> {
        let routines = sets::any(edits, curve)?;
        let folding = folding(Rc::new(curve.clone()), config);
        Ok(EDITABLE.iter().map(|&state| task(&routines, routines.of(state), &folding)).collect())
    }

    fn formulas(&self, _curve: &Curve, _config: &Config) -> Vec<(&'static str, &'static str)> {
        sets::shipped()
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("block", ""), ("word", "")]
    }

    /// The smallest blocks that fold the field 1, 2, 3, 4, 8 and 16 times, words of a power of two, and the capacities
    /// of the standard fields.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let mut blocks = [16, 8, 4, 3, 2, 1].map(|folds| curve.degree().div_ceil(folds)).to_vec();
        blocks.dedup();
        match parameter {
            "block" => Some(blocks),
            "word" => Some(vec![1, 2, 4, 8, 16, 32]),
            "capacity" => Some(vec![curve.degree(), 163, 233, 283, 409, 571]),
            _ => None,
        }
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
