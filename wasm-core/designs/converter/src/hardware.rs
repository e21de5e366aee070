//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_base::Result;
use tauscope_kit::harness::Probes;
use tauscope_kit::view::{Details, Drawing, Figure};
use tauscope_kit::{
    Config, Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench,
    Trial, harness,
};

use crate::architecture::Architecture;
use crate::model::machine::ConverterCore;
use crate::model::signals::signals;
use crate::parameters::{Algorithm, ring};
use crate::scene::NAME;
use crate::{published, rtl, scene, size};

pub(crate) struct ConverterHardware {
    curve: Rc<Curve>,
    architecture: Architecture,
    /// Whether the Verilog spells out its adders.
    ripple: bool,
    probes: Rc<Probes<ConverterCore>>,
}

impl ConverterHardware {
    pub fn new(curve: Rc<Curve>, config: &Config) -> Result<Self> {
        let architecture = Architecture {
            ring: ring(&curve)?,
            algorithm: Algorithm::of(config),
            stages: config.integer("stages"),
            divider: 1,
        };
        let probes = Probes::new(signals(architecture), |core, _| scene::narrate::scene(&core.unit));
        Ok(Self { curve, architecture, ripple: config.is("adders", "ripple"), probes })
    }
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
        published::paper::figures(&self.architecture)
    }

    fn details(&self, Job { scalar, .. }: &Job, outcome: &Outcome, synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture, scalar, outcome, synthesis))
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

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.architecture, self.ripple)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }
}
