//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Remark, Result};
use tauscope_kit::engine::Run;
use tauscope_kit::harness::Probes;
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench, Trial,
    harness,
};

use crate::model::fault::Target;
use crate::model::machine::CustomCore;
use crate::model::signals::signals;
use crate::parameters::Method;
use crate::program::architecture::Architecture;
use crate::program::instruction::KeyAction;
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

/// The group law was checked on coordinates that start at Z = 1. This tries a user's set on multiples of those.
pub(crate) fn check_scaling(hardware: &Rc<dyn Hardware>) -> Result<()> {
    let curve = hardware.curve();
    let job = Job {
        random: Bits::ones(hardware.random_width()),
        ..Job::new(curve.default_scalar(), curve.generator)
    };
    let run = Run::complete(Rc::clone(hardware), &[job])?;
    if run.journal().outcomes[0].is_right(curve, &job.scalar, &job.point) {
        return Ok(());
    }
    let cause = "With your formulas, multiplying X and Z by one factor changes the point.";
    Err(Problem::new("coordinates", cause, "Use coordinates with x = X/Z, or leave them fixed."))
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

    fn random_width(&self) -> usize {
        self.architecture.random_width()
    }

    fn key_lead(&self) -> Option<usize> {
        // A digit leaves the scalar's register as the word before its step is resolved, and that word may pause.
        let pauses =
            self.architecture.rom.iter().filter(|word| word.key == KeyAction::Advance).map(|word| word.pause);
        pauses.max().map(|pause| pause + 4).filter(|_| self.architecture.parameters.method == Method::Ladder)
    }

    fn can_flip(&self, signal: &str) -> bool {
        Target::named(signal).is_some()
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
