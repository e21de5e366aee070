//! One configuration of the design, as the kit asks for it.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};
use tauscope_base::{Problem, Remark, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::loading::{CurveClasses, Loader, Reload};
use tauscope_kit::testbench::core_testbench;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Edits, Hardware, Job, Journal, Machine, Outcome, Rtl, Signal, SizeTerms, SynthesisTable, Testbench,
    Trial, harness,
};

use crate::model::machine::FoldedCore;
use crate::model::stage::Stage;
use crate::program::classes::condition;
use crate::program::folding::Folding;
use crate::program::microcode::{Code, Program, Word};
use crate::program::sets::{self, Lawful, NAME};
use crate::{model, published, rtl, scene, size};

#[derive(Clone)]
pub(crate) struct FoldedHardware {
    /// Its curve, and its ROM.
    own: Rc<Stage>,
    /// The same hardware with each curve that its host loads in a run.
    later: Vec<Self>,
    probes: Rc<Probes<FoldedCore>>,
    classes: CurveClasses,
    loads_by_bus: bool,
    is_edited: bool,
    remarks: Vec<Remark>,
}

impl FoldedHardware {
    pub fn new(folding: Folding, loads_by_bus: bool, edits: &Edits) -> Result<Self> {
        let Lawful { routines, classes, mut remarks } = sets::lawful(edits, &folding.curve)?;
        let program = Program::new(&routines, &folding, edits, &mut remarks)?;
        let is_edited = !remarks.is_empty();
        let unchecked = "The curve has no order n, so it cannot be checked that P is in the subgroup of G.";
        remarks.extend(folding.curve.order.is_zero().then(|| Remark::note(unchecked)));
        let probes =
            Probes::new(model::signals::signals(&folding, &program), |core, _| scene::narrate::scene(core));
        let own = Rc::new(Stage::new(0, folding, program));
        Ok(Self { own, later: Vec::new(), probes, classes, loads_by_bus, is_edited, remarks })
    }

    fn stages(&self) -> impl Iterator<Item = &Rc<Stage>> {
        [self].into_iter().chain(&self.later).map(|hardware| &hardware.own)
    }

    /// Refuses a curve that the core cannot hold, or on which its ROM is wrong.
    fn check_fit(&self, curve: &Curve) -> Result<()> {
        let name = &curve.name;
        let m = curve.degree();
        let capacity = self.width();
        let (cause, mend) = if curve.is_prime() {
            (format!("{name} is over GF(p)."), "Choose a binary curve.".into())
        } else if m > capacity {
            (
                format!("{name} has m = {m}, above the capacity of {capacity}."),
                format!("Set capacity to {m} or more."),
            )
        } else if !self.classes.contains(curve) {
            let cause = format!(
                "The formulas hold only on curves with {}, and {name} is none.",
                condition(self.classes)
            );
            (cause, "Load another curve, or use formulas that read a and b.".into())
        } else {
            return Ok(());
        };
        Err(Problem::new("reload", cause, mend))
    }
}

impl Loader for FoldedHardware {
    fn reloading(&self, reloads: &[Reload]) -> Result<Rc<dyn Hardware>> {
        let mut later = Vec::new();
        for Reload { job, curve } in reloads {
            self.check_fit(curve)?;
            let Folding { capacity, block, word, .. } = self.own.folding;
            let folding = Folding::new(Rc::clone(curve), capacity, block, word);
            let program = self.own.program.on(&folding);
            later.push(Self {
                own: Rc::new(Stage::new(*job, folding, program)),
                later: Vec::new(),
                ..self.clone()
            });
        }
        Ok(Rc::new(Self { later, ..self.clone() }))
    }

    fn during(&self, job: usize) -> &dyn Hardware {
        self.later.iter().rfind(|hardware| hardware.own.job <= job).unwrap_or(self)
    }

    fn classes(&self) -> CurveClasses {
        self.classes
    }

    fn loads_by_bus(&self) -> bool {
        self.loads_by_bus
    }

    /// As if each digit ran the whole ROM, with the products of the largest field and the conversions of the smallest.
    fn most_cycles(&self) -> u64 {
        let Folding { capacity, block, word, .. } = self.own.folding;
        let cycles = |instruction: &Word| match instruction.code {
            Code::Multiply => capacity.div_ceil(block) * capacity.div_ceil(word) + 3,
            Code::Convert | Code::Output => capacity + word + 2,
            Code::Nothing | Code::Copy | Code::Add => 1,
        };
        let whole_rom: u64 = self.own.program.rom.iter().map(|word| cycles(word) as u64).sum();
        let most_digits = capacity as u64 + 5;
        most_digits * whole_rom
    }
}

impl Hardware for FoldedHardware {
    fn curve(&self) -> &Curve {
        &self.own.folding.curve
    }

    fn width(&self) -> usize {
        self.own.folding.capacity
    }

    fn signals(&self) -> &[Signal] {
        self.probes.signals()
    }

    fn start(&self, jobs: &[Job], journal: &mut Journal) -> Box<dyn Machine> {
        let core = FoldedCore::new(self.stages().cloned().collect());
        harness::start(core, &self.probes, self, jobs, journal)
    }

    fn basis(&self) -> &'static str {
        "polynomial"
    }

    fn register_basis(&self) -> &'static str {
        "converted"
    }

    fn decode(&self, element: &Bits) -> Bits {
        self.own.folding.restore(element, self.own.folding.steps())
    }

    fn least_cycles(&self, scalar: &Bits) -> usize {
        model::control::least_cycles(&self.own.folding, &self.own.program, scalar)
    }

    fn validates(&self) -> bool {
        true
    }

    fn fixed_time(&self) -> bool {
        false
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    fn loader(&self) -> Option<&dyn Loader> {
        Some(self)
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        scene::drawing::draw(&self.own.folding, &self.own.program)
    }

    fn program(&self) -> ProgramView {
        let mut view = self.own.program.view();
        view.routines.extend(self.later.iter().flat_map(|hardware| hardware.own.program.view().routines));
        view
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::results::figure(&self.own.folding).into_iter().collect()
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        let mut facts = scene::details::facts(&self.own.folding);
        facts.extend(self.is_edited.then(|| scene::details::storage_fact(&self.own.program)));
        facts
    }

    fn details(&self, job: &Job, outcome: &Outcome, _synthesis: &SynthesisTable) -> Details {
        Details::new(NAME, &scene::details::details(&self.own.folding, job, outcome))
    }

    fn rtl(&self) -> Rtl {
        rtl::generate(&self.own.folding, &self.own.program, self)
    }

    fn testbenches(&self, trials: &[Trial]) -> Vec<Testbench> {
        vec![core_testbench(self, trials)]
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(&self.own.folding, &self.own.program)
    }

    fn period_terms(&self) -> Vec<f64> {
        size::period_terms(&self.own.folding)
    }

    fn block_of(&self, signal: &str) -> Option<String> {
        scene::drawing::block_of(signal)
    }
}
