//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::Remark;
use tauscope_kit::harness::Probes;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, LaneView, ProgramView, RoutineView};
use tauscope_kit::{
    Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench, Trial,
    harness,
};
use tauscope_program::Routine;
use tauscope_program::sets::Method;

use crate::model::machine::FapCore;
use crate::model::signals::signals;
use crate::model::unit::ram_word;
use crate::program::architecture::{Architecture, StoredRoutine};
use crate::scene::NAME;
use crate::{published, rtl, scene, size};

pub(crate) struct FapHardware {
    architecture: Rc<Architecture>,
    probes: Rc<Probes<FapCore>>,
}

impl FapHardware {
    pub fn new(architecture: Architecture) -> Self {
        let probes = Probes::new(signals(&architecture), scene::narrate::scene);
        Self { architecture: Rc::new(architecture), probes }
    }
}

impl Hardware for FapHardware {
    fn curve(&self) -> &Curve {
        &self.architecture.curve
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(FapCore::new(&self.architecture), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "normal"
    }

    fn encode(&self, element: &Bits) -> Bits {
        self.architecture.curve.normal().to_normal(element)
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.architecture.curve.normal().to_polynomial(element)
    }

    fn fixed_base(&self) -> Option<Point> {
        self.architecture.bases.first().map(|(x, y)| Point::Affine(self.decode(x), self.decode(y)))
    }

    fn validates(&self) -> bool {
        self.architecture.parameters.validate || !self.architecture.bases.is_empty()
    }

    fn streams(&self) -> bool {
        self.architecture.parameters.independent()
    }

    fn key_lead(&self) -> Option<usize> {
        // Registered control chooses the bit over two cycles.
        (self.fixed_time() && !self.architecture.parameters.merges()).then_some(3)
    }

    fn can_flip(&self, signal: &str) -> bool {
        ram_word(signal).is_some()
    }

    fn fixed_time(&self) -> bool {
        self.architecture.parameters.method == Method::Ladder
    }

    fn remarks(&self) -> &[Remark] {
        &self.architecture.remarks
    }

    fn drawing(&self, lane: usize) -> Drawing {
        scene::drawing::draw(&self.architecture, lane)
    }

    fn program(&self) -> ProgramView {
        let resources = &self.architecture.resources;
        let lanes = resources.units.iter().map(LaneView::from);
        let routines = self.architecture.routines.iter().map(|StoredRoutine { source, routine, .. }| {
            let Routine { graph, places, length, .. } = routine;
            RoutineView::new(source.id, source.title, &source.formula, graph, places, *length, resources)
        });
        ProgramView { lanes: lanes.collect(), routines: routines.collect() }
    }

    fn figures(&self, outcome: &Outcome) -> Vec<Figure> {
        published::results::figures(&self.architecture, outcome)
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        scene::parallel::facts(&self.architecture, journal)
    }

    fn details(&self, Job { scalar, .. }: &Job, _outcome: &Outcome, _synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::parallel::details(&self.architecture, scalar))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.architecture, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        rtl::testbenches(&self.architecture, self, trials)
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.architecture, self.signals())
    }

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.architecture)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }
}
