//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_kit::harness::Probes;
use tauscope_kit::view::{Details, Drawing, Figure, Origin};
use tauscope_kit::{
    Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, Testbench, Trial, harness,
};

use crate::model::datapath::{Algorithm, Architecture};
use crate::model::machine::ConverterCore;
use crate::scene::NAME;
use crate::{rtl, scene, size};

pub(crate) struct ConverterHardware {
    pub curve: Rc<Curve>,
    pub architecture: Architecture,
    pub ripple: bool,
    pub probes: Rc<Probes<ConverterCore>>,
}

impl Hardware for ConverterHardware {
    fn curve(&self) -> &Curve {
        &self.curve
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        harness::start(ConverterCore::new(self.architecture), &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "integer"
    }

    fn fixed_time(&self) -> bool {
        true
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        let m = self.curve.degree();
        let (cycles, formula) = match (self.architecture.algorithm, self.architecture.stages) {
            (Algorithm::Lazy, _) => (2 * m + 7, "2m + 7"),
            (_, 1) => (m + 6, "m + 6"),
            (_, 2) => (m + 8, "m + 8"),
            _ => return Vec::new(),
        };
        let source = format!("Sect. VII: {formula}, which counts the load and the last cycle too");
        vec![Figure { label: "Paper, with load", cycles, origin: Origin::Estimated, source }]
    }

    fn details(&self, Job { scalar, .. }: &Job, outcome: &Outcome) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture, scalar, outcome))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.architecture, self.ripple)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![rtl::testbench(&self.architecture, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.architecture, self.ripple)
    }
}
