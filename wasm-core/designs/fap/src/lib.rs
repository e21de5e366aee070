//! The field arithmetic processor (FAP) of Järvinen and Skyttä, "On Parallelization of High-Speed Processors
//! for Elliptic Curve Cryptography".

mod model;
mod parameters;
mod program;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Bits, Curve, CurveKind, Point};
use tauscope_base::{Remark, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::{Analysis, Paper};
use tauscope_kit::view::{Details, Drawing, Fact, Figure, LaneView, ProgramView, RoutineView};
use tauscope_kit::{
    Config, Design, Editable, Edits, Hardware, Job, Journal, Machine, Outcome, Parameter, Preset, Profile,
    Rtl, Signal, SizeTerms, SynthesisRun, Trial, declare_views, harness,
};
use tauscope_program::Task;
use tauscope_program::sets::Method;

use crate::model::machine::FapCore;
use crate::program::architecture::Compiled;
use crate::published::analysis::feasible_digits;

pub use program::architecture::{Architecture, Parameters, Split};

const NAME: &str = "fap";
declare_views!("fap", details: FapDetails);

/// The design `fap`.
pub struct Fap;

impl Design for Fap {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Field arithmetic processor",
            paper: "Järvinen and Skyttä, \"On Parallelization of High-Speed Processors for Elliptic Curve \
                    Cryptography\", IEEE Transactions on VLSI Systems 16(9), 2008",
            curve: "K-163",
            multiplies: true,
            curves: &[CurveKind::NamedBinary],
            editable: &[Editable::Formulas, Editable::Schedules],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }

    fn family(&self, config: &Config) -> &'static str {
        parameters::read(config).method.name()
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let architecture = Rc::new(Architecture::new(curve, parameters::read(config), base, edits)?);
        let probes = Probes::new(model::signals::signals(&architecture), scene::narrate::scene);
        Ok(Rc::new(FapHardware { architecture, probes }))
    }

    fn tasks(&self, curve: &Curve, config: &Config, edits: &Edits) -> Result<Vec<Task>> {
        let compiled = Compiled::new(curve, parameters::read(config), edits)?;
        let specs = compiled.program.specs.iter().filter(|spec| spec.graph.operations.len() > 1);
        Ok(specs.map(|spec| compiled.task(spec)).collect())
    }

    fn formulas(&self, config: &Config) -> Vec<(&'static str, &'static str)> {
        parameters::read(config).method.shipped().to_vec()
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("method", ""), ("processors", "1,2,4,8"), ("multipliers", "1..3"), ("digit", "")]
    }

    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        (parameter == "digit").then(|| feasible_digits(curve.degree()))
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn analysis(&self, assumptions: &Config) -> Option<Analysis> {
        Some(published::figures::analysis(assumptions))
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}

struct FapHardware {
    architecture: Rc<Architecture>,
    probes: Rc<Probes<FapCore>>,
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
        let routines =
            self.architecture.entries.iter().map(|program::architecture::Entry { spec, routine, .. }| {
                RoutineView::new(
                    spec.id,
                    spec.title,
                    &spec.formula,
                    &routine.graph,
                    &routine.places,
                    routine.length,
                    resources,
                )
            });
        ProgramView { lanes: lanes.collect(), routines: routines.collect() }
    }

    fn figures(&self, outcome: &Outcome) -> Vec<Figure> {
        published::results::figures(&self.architecture, outcome)
    }

    fn facts(&self, journal: &Journal) -> Vec<Fact> {
        scene::parallel::facts(&self.architecture, journal)
    }

    fn details(&self, Job { scalar, .. }: &Job, _outcome: &Outcome) -> Details {
        Details::new(NAME, &scene::parallel::details(&self.architecture, scalar))
    }

    fn rtl(&self, trials: &[Trial]) -> Rtl {
        rtl::generate(&self.architecture, self, trials)
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(self)
    }
}
