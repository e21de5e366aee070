//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve, Point};
use tauscope_base::{Remark, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Guess, Hardware, Job, Journal, KeyReader, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable,
    Testbench, Trial, harness,
};

use crate::model::machine::RsdCore;
use crate::parameters::Parameters;
use crate::program::architecture::Architecture;
use crate::program::assembly::Program;
use crate::scene::NAME;
use crate::{model, program, published, rtl, scene, size};

pub(crate) struct RsdHardware {
    architecture: Rc<Architecture>,
    program: Rc<Program>,
    balanced: bool,
    probes: Rc<Probes<RsdCore>>,
    remark: Option<Remark>,
}

impl RsdHardware {
    /// With a user's program if there is an `edited` one.
    pub fn new(curve: Rc<Curve>, parameters: Parameters, edited: Option<&str>) -> Result<Self> {
        let program = Program::assemble(edited.unwrap_or(parameters.program()))?;
        let architecture = Architecture::new(curve, parameters)?;
        // A shipped program can fail too, if the watchdog's limit is too low for it.
        let may_fail = edited.is_some() || parameters.watchdog.is_some();
        let warning = if may_fail { model::outline::warning(&program, &architecture) } else { None };
        let remark = warning.or_else(|| edited.map(|_| Remark::note("The ROM holds an edited program.")));
        let signals = model::signals::signals(&architecture, &program);
        Ok(Self {
            architecture: Rc::new(architecture),
            program: Rc::new(program),
            balanced: parameters.balanced,
            probes: Probes::new(signals, |core, _| scene::narrate::scene(core)),
            remark,
        })
    }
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
        // Each digit has two bits: the upper for 1, and the lower for −1.
        let every_other_bit =
            |from: usize| (from..Bits::CAPACITY).step_by(2).map(|bit| element.bit(bit)).collect::<Bits>();
        let plus = every_other_bit(1).to_natural();
        let minus = every_other_bit(0).to_natural();
        let p = self.architecture.curve.modulus().to_natural();
        let residue = (plus + &p - minus % &p) % &p;
        Bits::from_natural(&residue).unwrap_or_default()
    }

    fn multiple(&self, scalar: &Bits) -> Result<Bits> {
        let multiple = model::outline::multiple(&self.program, &self.architecture, scalar)?;
        Ok(multiple.unwrap_or_default())
    }

    fn gives_up(&self, scalar: &Bits) -> bool {
        matches!(model::outline::multiple(&self.program, &self.architecture, scalar), Ok(None))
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
        scene::drawing::draw(self.architecture.watchdog.is_some())
    }

    fn program(&self) -> ProgramView {
        program::timing::view(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        let figure = published::paper::figure(&self.architecture, self.balanced);
        figure.into_iter().filter(|_| !self.program.is_extended()).collect()
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.architecture, journal)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome, _synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture, &self.program))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.architecture, &self.program, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![core_testbench(self, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.architecture, &self.program)
    }

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.architecture, &self.program)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }

    fn key_reader(&self) -> Option<&dyn KeyReader> {
        Some(self)
    }
}

impl KeyReader for RsdHardware {
    fn read(&self, point: &Point, toggles: &[u16]) -> Vec<Guess> {
        if self.program.is_extended() {
            model::follower::read(RsdCore::new(&self.architecture, &self.program), point, toggles)
        } else {
            model::reader::read(&self.architecture, point, toggles)
        }
    }
}
