//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Remark, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Guess, Hardware, Job, Journal, KeyReader, Machine, Outcome, Rtl, Signal, SizeTerms, Testbench, Trial,
    harness,
};

use crate::model::machine::RsdCore;
use crate::program::architecture::Architecture;
use crate::program::assembly::Program;
use crate::scene::NAME;
use crate::{model, program, rtl, scene, size};

pub(crate) struct RsdHardware {
    pub architecture: Rc<Architecture>,
    pub program: Rc<Program>,
    pub balanced: bool,
    pub probes: Rc<Probes<RsdCore>>,
    pub remark: Option<Remark>,
}

impl Hardware for RsdHardware {
    fn curve(&self) -> &Curve {
        &self.architecture.curve
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(RsdCore::new(&self.architecture, &self.program), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "integer"
    }

    fn register_basis(&self) -> &'static str {
        "signed digits"
    }

    fn decode(&self, element: &Bits) -> Bits {
        let part = |offset| {
            (0..Bits::CAPACITY / 2)
                .map(|digit| element.bit(2 * digit + offset))
                .collect::<Bits>()
                .to_natural()
        };
        let p = self.architecture.curve.modulus().to_natural();
        Bits::from_natural(&((part(1) + &p - part(0) % &p) % &p)).unwrap_or_default()
    }

    fn multiple(&self, scalar: &Bits) -> Result<Bits> {
        model::outline::multiple(&self.program, &self.architecture.curve, scalar)
    }

    fn validates(&self) -> bool {
        self.architecture.validate
    }

    fn fixed_time(&self) -> bool {
        false
    }

    fn remarks(&self) -> &[Remark] {
        self.remark.as_slice()
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw()
    }

    fn program(&self) -> ProgramView {
        program::timing::view(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        scene::details::figures(&self.architecture, self.balanced)
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.architecture, journal)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture, &self.program))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.architecture, &self.program, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![core_testbench(self, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.architecture)
    }

    fn key_reader(&self) -> Option<&dyn KeyReader> {
        Some(self)
    }
}

impl KeyReader for RsdHardware {
    fn read(&self, point: &Point, toggles: &[u16]) -> Vec<Guess> {
        model::reader::read(&self.architecture, point, toggles)
    }
}
