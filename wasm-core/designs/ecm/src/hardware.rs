//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_base::Remark;
use tauscope_kit::harness::Probes;
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench, Trial,
    harness,
};

use crate::model::machine::EcmCore;
use crate::model::signals::signals;
use crate::program::architecture::Architecture;
use crate::scene::NAME;
use crate::{published, rtl, scene, size};

pub(crate) struct EcmHardware {
    architecture: Rc<Architecture>,
    probes: Rc<Probes<EcmCore>>,
}

impl EcmHardware {
    pub fn new(architecture: Architecture) -> Self {
        let probes = Probes::new(signals(&architecture), |core, _| scene::narrate::scene(core));
        Self { architecture: Rc::new(architecture), probes }
    }
}

impl Hardware for EcmHardware {
    fn curve(&self) -> &Curve {
        &self.architecture.curve
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(EcmCore::new(&self.architecture), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "polynomial"
    }

    fn validates(&self) -> bool {
        self.architecture.parameters.validate
    }

    fn key_lead(&self) -> Option<usize> {
        // The sequencer looks at the next bit too, and fetches a word a few cycles before it is issued.
        Some(self.architecture.interval() + 4)
    }

    fn fixed_time(&self) -> bool {
        true
    }

    fn remarks(&self) -> &[Remark] {
        &self.architecture.remarks
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw(&self.architecture)
    }

    fn program(&self) -> ProgramView {
        scene::program::view(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::formulas::figures(&self.architecture)
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.architecture)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome, synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture, synthesis))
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
        scene::drawing::block_of(&self.architecture, signal)
    }
}
