//! The field arithmetic processor (FAP) of Järvinen and Skyttä, "On Parallelization of High-Speed Processors
//! for Elliptic Curve Cryptography".

mod activity;
mod analysis;
mod control;
mod dispatcher;
mod drawing;
mod figures;
mod generated;
mod law;
mod machine;
mod microcode;
mod multiplier;
mod narrate;
mod orders;
mod parallel;
mod parameters;
mod plan;
mod published;
mod routines;
mod rtl;
mod sequencer;
mod set;
mod signals;
mod study;
mod unit;

use std::rc::Rc;

pub use figures::{Analysis, analysis};
use machine::Core;
pub use parallel::FapDetails;
pub use plan::{Plan, Shape, Split};
pub use routines::Method;
pub(crate) use set::standard_formula;
use tauscope_arith::{Bits, Curve, Point, Result};

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Details, Drawing, Fact, Figure, LaneView, ProgramView, RoutineView};
use crate::{About, Config, Design, Edits, Hardware, Job, Machine, Model, Parameter, Preset, Remark, Signal};

/// The design `fap`.
pub struct Fap;

impl Design for Fap {
    fn about(&self) -> About {
        About {
            name: "fap",
            title: "Field arithmetic processor",
            paper: "Järvinen and Skyttä, \"On Parallelization of High-Speed Processors for Elliptic Curve \
                    Cryptography\", IEEE Transactions on VLSI Systems 16(9), 2008",
            curve: "K-163",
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

    fn family(&self, config: &Config) -> &'static str {
        parameters::shape(config).method.name()
    }
}

impl Model for Fap {
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let plan = Rc::new(Plan::new(curve, parameters::shape(config), base, edits)?);
        Ok(Rc::new(Built { table: signals::signals(&plan), plan }))
    }
}

/// A plan with its signal table.
struct Built {
    plan: Rc<Plan>,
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
        "normal"
    }

    fn encode(&self, element: &Bits) -> Bits {
        self.plan.curve.normal().to_normal(element)
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.plan.curve.normal().to_polynomial(element)
    }

    fn fixed_base(&self) -> Option<Point> {
        self.plan.bases.first().map(|(x, y)| Point::Affine(self.decode(x), self.decode(y)))
    }

    fn validates(&self) -> bool {
        self.plan.shape.validate || !self.plan.bases.is_empty()
    }

    fn streams(&self) -> bool {
        self.plan.shape.independent()
    }

    fn fixed_time(&self) -> bool {
        self.plan.shape.method == Method::Ladder
    }

    fn remarks(&self) -> &[Remark] {
        &self.plan.remarks
    }

    fn drawing(&self, lane: usize) -> Drawing {
        drawing::draw(&self.plan, lane)
    }

    fn program(&self) -> ProgramView {
        let resources = &self.plan.resources;
        let lanes = resources.units.iter().map(LaneView::from);
        let routines = self.plan.entries.iter().map(|plan::Entry { spec, routine, .. }| {
            RoutineView::new(
                spec.id,
                spec.title,
                &spec.formula,
                &routine.graph,
                &routine.places,
                routine.length,
                resources,
            )
        });
        ProgramView { lanes: lanes.collect(), routines: routines.collect() }
    }

    fn figures(&self, outcome: &Outcome) -> Vec<Figure> {
        published::figures(&self.plan, outcome)
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        parallel::facts(&self.plan, journal)
    }

    fn details(&self, Job { scalar, .. }: &Job, _outcome: &Outcome) -> Details {
        Details::Fap(parallel::details(&self.plan, scalar))
    }
}
