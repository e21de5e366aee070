//! A machine of the user's own design: so many multipliers, adders and squarers around a register file, over a prime
//! or a binary field. Any formula set is scheduled on it.

mod hardware;
mod model;
mod number;
mod parameters;
mod presets;
mod program;
mod protection;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::Result;
use tauscope_kit::paper::Paper;
use tauscope_kit::{
    Config, Countermeasures, Design, Editable, Edits, Hardware, Parameter, Preset, Profile, RoutingRun,
    SynthesisRun,
};
use tauscope_program::Task;

use crate::hardware::{CustomHardware, check_scaling};
use crate::parameters::Parameters;
use crate::program::architecture::{Architecture, Draft};
use crate::scene::NAME;

/// The design `custom`.
pub struct Custom;

impl Design for Custom {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Your own machine",
            paper: "Montgomery, \"Modular Multiplication Without Trial Division\", 1985, and Rau, \"Iterative Modulo \
                    Scheduling\", 1994",
            curve: "P-256",
            multiplies: true,
            curves: &[
                CurveKind::NamedPrime,
                CurveKind::Montgomery,
                CurveKind::OwnPrime,
                CurveKind::NamedBinary,
                CurveKind::OwnBinary,
            ],
            editable: &[Editable::Formulas, Editable::Schedules],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        presets::presets()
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
        let scales_own_formulas = architecture.parameters.protection.scales && !edits.formulas.is_empty();
        let hardware: Rc<dyn Hardware> = Rc::new(CustomHardware::new(architecture));
        if scales_own_formulas {
            check_scaling(&hardware)?;
        }
        Ok(hardware)
    }

    fn family(&self, curve: &Curve, config: &Config) -> &'static str {
        Parameters::read(config).family(curve).name()
    }

    fn tasks(&self, curve: &Curve, config: &Config, edits: &Edits) -> Result<Vec<Task>> {
        let parameters = Parameters::read(config);
        let set = edits.any_set(parameters.family(curve), curve)?;
        Ok(Draft::new(&set, curve, parameters)?.tasks())
    }

    fn formulas(&self, curve: &Curve, config: &Config) -> Vec<(&'static str, &'static str)> {
        Parameters::read(config).family(curve).shipped().into()
    }

    fn neighbours(&self, curve: &Curve, config: &Config) -> Vec<(String, Config)> {
        parameters::neighbours(curve, config)
    }

    fn countermeasures(&self, curve: &Curve) -> Option<Countermeasures> {
        Some(protection::compared(curve))
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("multipliers", "1..3"), ("digit", "")]
    }

    /// Doublings of the least digit: of one limb on a prime curve, where more than four would fit no FPGA.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let m = curve.degree();
        let limb = number::radix_for(m);
        let (least, count) = if curve.is_prime() { (limb, 3) } else { (m.div_ceil(16), 5) };
        let mut digits: Vec<usize> = (0..count).map(|doublings| (least << doublings).min(m)).collect();
        digits.dedup();
        (parameter == "digit").then_some(digits)
    }

    fn paper(&self) -> Paper {
        published::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }

    fn routing_runs(&self) -> Vec<RoutingRun> {
        RoutingRun::table(include_str!("../data/routing.csv"))
    }
}
