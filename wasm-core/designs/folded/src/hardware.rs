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

use crate::model::machine::FoldedCore;
use crate::program::folding::Folding;
use crate::program::microcode::Program;
use crate::scene::NAME;
use crate::{model, published, rtl, scene, size};

pub(crate) struct FoldedHardware {
    folding: Rc<Folding>,
    program: Rc<Program>,
    probes: Rc<Probes<FoldedCore>>,
    remark: Option<Remark>,
}

impl FoldedHardware {
    pub fn new(folding: Folding) -> Self {
        let unchecked = "The curve has no order n, so it cannot be checked that P is in the subgroup of G.";
        let remark = folding.curve.order.is_zero().then(|| Remark::note(unchecked));
        let program = Program::new(&folding);
        let probes =
            Probes::new(model::signals::signals(&folding, &program), |core, _| scene::narrate::scene(core));
        Self { folding: Rc::new(folding), program: Rc::new(program), probes, remark }
    }
}

impl Hardware for FoldedHardware {
    fn curve(&self) -> &Curve {
        &self.folding.curve
    }

    fn width(&self) -> usize {
        self.folding.capacity
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(FoldedCore::new(&self.folding, &self.program), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "polynomial"
    }

    fn register_basis(&self) -> &'static str {
        "converted"
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.folding.restore(element, self.folding.steps())
    }

    fn least_cycles(&self, scalar: &Bits) -> usize {
        model::control::least_cycles(&self.folding, &self.program, scalar)
    }

    fn validates(&self) -> bool {
        true
    }

    fn fixed_time(&self) -> bool {
        false
    }

    fn remarks(&self) -> &[Remark] {
        self.remark.as_slice()
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw(&self.folding, &self.program)
    }

    fn program(&self) -> ProgramView {
        self.program.view()
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::results::figure(&self.folding).into_iter().collect()
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.folding)
    }

    fn details(&self, job: &Job, outcome: &Outcome, _synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.folding, job, outcome))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.folding, &self.program, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![core_testbench(self, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.folding, &self.program)
    }

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.folding)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }
}
