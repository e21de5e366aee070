//! The pipelined elliptic-curve multiplier (ECM) of Rebeiro, Sinha Roy and Mukhopadhyay, "Pushing the Limits of
//! High-Speed GF(2^m) Elliptic Curve Scalar Multiplication on FPGAs".

mod chain;
mod control;
mod delay;
mod details;
mod drawing;
mod generated;
mod instruction;
mod karatsuba;
mod machine;
mod narrate;
mod parameters;
mod path;
mod plan;
mod program;
mod published;
mod routines;
mod rtl;
mod signals;
mod stalls;
mod study;
mod timing;

use std::rc::Rc;

pub use details::EcmDetails;
use machine::Core;
use plan::Plan;
use tauscope_arith::{Curve, Point, Result};

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Details, Drawing, Fact, Figure, ProgramView};
use crate::{About, Config, Design, Edits, Hardware, Job, Machine, Model, Parameter, Preset, Remark, Signal};

/// The design `ecm`.
pub struct Ecm;

impl Design for Ecm {
    fn about(&self) -> About {
        About {
            name: "ecm",
            title: "Pipelined ladder",
            paper: "Rebeiro, Sinha Roy and Mukhopadhyay, \"Pushing the Limits of High-Speed GF(2^m) Elliptic Curve \
                    Scalar Multiplication on FPGAs\", CHES 2012",
            curve: "B-163",
            multiplies: true,
            any_curve: false,
            prime: false,
        }
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }
}

impl Model for Ecm {
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let plan = Plan::new(curve, parameters::shape(config), edits)?;
        Ok(Rc::new(Built { table: signals::signals(&plan), plan }))
    }
}

/// A plan with its signal table.
struct Built {
    plan: Plan,
    table: Table<Core>,
}

impl Hardware for Built {
    fn curve(&self) -> &Curve {
        &self.plan.curve
    }

    fn signals(&self) -> &[Signal] {
        &self.table.signals
    }

    fn start(self: Rc<Self>, jobs: Rc<[Job]>, journal: &mut Journal) -> Box<dyn Machine> {
        Box::new(Core::start(self, jobs, journal))
    }

    fn basis(&self) -> &'static str {
        "polynomial"
    }

    fn validates(&self) -> bool {
        self.plan.shape.validate
    }

    fn fixed_time(&self) -> bool {
        true
    }

    fn remarks(&self) -> &[Remark] {
        &self.plan.remarks
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        drawing::draw(&self.plan)
    }

    fn program(&self) -> ProgramView {
        details::program(&self.plan)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::figures(&self.plan)
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        details::facts(&self.plan)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome) -> Details {
        Details::Ecm(details::details(&self.plan))
    }
}
