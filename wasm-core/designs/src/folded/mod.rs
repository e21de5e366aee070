//! The coprocessor of Okada, Torii, Itoh and Takenaka, "Implementation of Elliptic Curve Cryptographic Coprocessor
//! over GF(2^m) on an FPGA": one folded multiplier for any polynomial of any length.

mod control;
mod details;
mod drawing;
mod form;
mod machine;
mod multiplier;
mod narrate;
mod parameters;
mod program;
mod published;
mod recoder;
mod rtl;
mod signals;
mod study;

use std::rc::Rc;

pub use details::{FoldedDetails, Grid};
use form::Form;
use machine::Core;
use program::Program;
use tauscope_arith::{Bits, Curve, Point, Result};

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Details, Drawing, Fact, Figure, ProgramView};
use crate::{About, Config, Design, Edits, Hardware, Job, Machine, Model, Parameter, Preset, Remark, Signal};

/// The design `folded`.
pub struct Folded;

impl Design for Folded {
    fn about(&self) -> About {
        About {
            name: "folded",
            title: "Folded coprocessor",
            paper: "Okada, Torii, Itoh and Takenaka, \"Implementation of Elliptic Curve Cryptographic Coprocessor over \
                    GF(2^m) on an FPGA\", CHES 2000",
            curve: "B-163",
            multiplies: true,
            any_curve: true,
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

impl Model for Folded {
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        _edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let unchecked = "The curve has no order n, so it cannot be checked that P is in the subgroup of G.";
        let remarks = curve.order.is_zero().then(|| Remark { text: unchecked.into(), warning: false });
        let form =
            Form::new(curve, config.integer("capacity"), config.integer("block"), config.integer("word"));
        let program = Program::new(&form);
        Ok(Rc::new(Built { table: signals::signals(&form, &program), form, program, remarks }))
    }
}

struct Built {
    form: Form,
    program: Program,
    table: Table<Core>,
    remarks: Option<Remark>,
}

impl Hardware for Built {
    fn curve(&self) -> &Curve {
        &self.form.curve
    }

    fn width(&self) -> usize {
        self.form.capacity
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

    fn register_basis(&self) -> &'static str {
        "converted"
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.form.restore(element, self.form.steps())
    }

    fn least_cycles(&self, scalar: &Bits) -> usize {
        control::least_cycles(&self.form, &self.program, scalar)
    }

    fn validates(&self) -> bool {
        true
    }

    fn fixed_time(&self) -> bool {
        false
    }

    fn remarks(&self) -> &[Remark] {
        self.remarks.as_slice()
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        drawing::draw(&self.form, &self.program)
    }

    fn program(&self) -> ProgramView {
        self.program.view()
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::figures(&self.form)
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        details::facts(&self.form)
    }

    fn details(&self, job: &Job, outcome: &Outcome) -> Details {
        Details::Folded(details::details(&self.form, job, outcome))
    }
}
