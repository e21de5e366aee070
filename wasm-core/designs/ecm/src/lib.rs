//! The pipelined elliptic-curve multiplier (ECM) of Rebeiro, Sinha Roy and Mukhopadhyay, "Pushing the Limits of
//! High-Speed GF(2^m) Elliptic Curve Scalar Multiplication on FPGAs".

mod model;
mod parameters;
mod program;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::{Remark, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::Paper;
use tauscope_kit::view::{Details, Drawing, Fact, Figure, ProgramView};
use tauscope_kit::{
    Config, Design, Editable, Edits, Hardware, Job, Journal, Machine, Outcome, Parameter, Preset, Profile,
    Rtl, Signal, SizeTerms, SynthesisRun, Trial, declare_views, harness,
};
use tauscope_program::Task;

use crate::model::machine::EcmCore;
use crate::program::architecture::Architecture;

const NAME: &str = "ecm";
declare_views!("ecm", details: EcmDetails);

/// The design `ecm`.
pub struct Ecm;

impl Design for Ecm {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "Pipelined ladder",
            paper: "Rebeiro, Sinha Roy and Mukhopadhyay, \"Pushing the Limits of High-Speed GF(2^m) Elliptic Curve \
                    Scalar Multiplication on FPGAs\", CHES 2012",
            curve: "B-163",
            multiplies: true,
            curves: &[CurveKind::NamedBinary],
            editable: &[Editable::Schedules],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        parameters::presets()
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        Ok(parameters::parameters(curve, given))
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let architecture = Rc::new(Architecture::new(curve, parameters::read(config), edits)?);
        let probes =
            Probes::new(model::signals::signals(&architecture), |core, _| scene::narrate::scene(core));
        Ok(Rc::new(EcmHardware { architecture, probes }))
    }

    fn tasks(&self, curve: &Curve, config: &Config, _edits: &Edits) -> Result<Vec<Task>> {
        Ok(vec![Architecture::standard(curve, parameters::read(config)).pipeline.task()])
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("stages", ""), ("threshold", "")]
    }

    /// Each threshold that gives the tree another depth.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let leaves =
            std::iter::successors(Some(curve.degree()), |&size| (size > 3).then(|| size.div_ceil(2)));
        (parameter == "threshold").then(|| leaves.collect::<Vec<_>>().into_iter().rev().collect())
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}

struct EcmHardware {
    architecture: Rc<Architecture>,
    probes: Rc<Probes<EcmCore>>,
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
        scene::details::program(&self.architecture)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        published::formulas::figures(&self.architecture)
    }

    fn facts(&self, _journal: &Journal) -> Vec<Fact> {
        scene::details::facts(&self.architecture)
    }

    fn details(&self, _job: &Job, _outcome: &Outcome) -> Details {
        Details::new(NAME, &scene::details::details(&self.architecture))
    }

    fn rtl(&self, trials: &[Trial]) -> Rtl {
        rtl::generate(&self.architecture, self, trials)
    }

    fn size_terms(&self) -> SizeTerms {
        size::terms(self)
    }
}
