//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};
use tauscope_base::Remark;
use tauscope_kit::harness::Probes;
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench, Trial,
    harness,
};

use crate::model::machine::CustomCore;
use crate::model::signals::signals;
use crate::program::architecture::Architecture;
use crate::scene::NAME;
use crate::{published, rtl, scene, size};

pub(crate) struct CustomHardware {
    architecture: Rc<Architecture>,
    probes: Rc<Probes<CustomCore>>,
}

impl CustomHardware {
    pub fn new(architecture: Architecture) -> Self {
        let architecture = Rc::new(architecture);
        let probes = Probes::new(signals(&architecture), |core, _| scene::narrate::scene(core));
        Self { architecture, probes }
    }
}

impl Hardware for CustomHardware {
    fn curve(&self) -> &Curve {
        &self.architecture.curve
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(CustomCore::new(&self.architecture), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        if self.curve().is_prime() { "integer" } else { "polynomial" }
    }

    fn register_basis(&self) -> &'static str {
        if self.curve().is_prime() { "Montgomery" } else { "polynomial" }
    }

    fn decode(&self, word: &Bits) -> Bits {
        self.architecture.system().map_or(*word, |system| system.decode(word))
    }

    fn validates(&self) -> bool {
        self.architecture.parameters.validate
    }

    fn fixed_time(&self) -> bool {
        !self.architecture.parameters.method.branches()
    }

    fn remarks(&self) -> &[Remark] {
        &self.architecture.remarks
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw(&self.architecture)
    }

    fn program(&self) -> ProgramView {
        scene::details::program(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::figures(self.curve())
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.architecture)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome, _synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.architecture, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![core_testbench(self, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.architecture)
    }

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.architecture)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }
}
