//! The integer to τNAF converters of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for
//! Koblitz Curve Cryptoprocessors on Hardware Platforms": a design of their own, and a part of `fap`.

mod hardware;
mod model;
mod published;
mod rtl;
mod scene;
mod size;

use std::rc::Rc;

use tauscope_arith::tau::Ring;
use tauscope_arith::{Curve, CurveKind, Point};
use tauscope_base::{Problem, Result};
use tauscope_kit::harness::Probes;
use tauscope_kit::paper::Paper;
use tauscope_kit::{Choice, Config, Design, Edits, Hardware, Parameter, Preset, Profile, SynthesisRun};

use crate::hardware::ConverterHardware;
use crate::model::machine::ConverterCore;
use crate::scene::NAME;

pub use model::datapath::{Algorithm, Architecture, Step};
pub use model::token::Token;
pub use model::unit::Unit;
pub use rtl::accelerated_sources;

const ALGORITHMS: [(&str, &str, Algorithm); 3] = [
    ("accelerated", "Accelerated", Algorithm::Accelerated),
    ("double-lazy", "Double lazy", Algorithm::DoubleLazy),
    ("lazy", "Lazy", Algorithm::Lazy),
];

impl Algorithm {
    fn named(name: &str) -> Option<Self> {
        ALGORITHMS.iter().find(|(word, ..)| *word == name).map(|(.., algorithm)| *algorithm)
    }
}

fn ring(curve: &Curve) -> Result<Ring> {
    let trace = curve.frobenius_trace().ok_or_else(|| {
        let cause = format!(
            "{} is not a Koblitz curve: it has no Frobenius map τ, so there is no τNAF to convert to.",
            curve.name
        );
        Problem::new("curve", cause, "Choose a K curve.")
    })?;
    Ok(Ring { trace, degree: curve.degree() })
}

/// The design `converter`.
pub struct Converter;

impl Design for Converter {
    fn profile(&self) -> Profile {
        Profile {
            name: NAME,
            title: "τNAF converter",
            paper: "Sinha Roy, Fan and Verbauwhede, \"Accelerating Scalar Conversion for Koblitz Curve \
                    Cryptoprocessors on Hardware Platforms\"",
            curve: "K-233",
            multiplies: false,
            curves: &[CurveKind::NamedBinary],
            editable: &[],
        }
    }

    fn presets(&self) -> Vec<Preset> {
        let with = |name, value: tauscope_kit::Setting| Config::default().with(name, value);
        vec![
            Preset::new("K-233, accelerated", "K-233", Config::default()),
            Preset::new("K-233, two stages", "K-233", with("stages", 2.into())),
            Preset::new("K-283, three stages", "K-283", with("stages", 3.into())),
            Preset::new("K-233, double lazy", "K-233", with("algorithm", "double-lazy".into())),
            Preset {
                scalar: Some("2001"),
                ..Preset::new("A toy, two stages", "K-13", with("stages", 2.into()))
            },
            Preset {
                scalar: Some("1931"),
                ..Preset::new("A toy with m + 5 digits", "K-11", with("algorithm", "lazy".into()))
            },
        ]
    }

    fn parameters(&self, curve: &Curve, given: &Config) -> Result<Vec<Parameter>> {
        ring(curve)?;
        let plain = given.is("algorithm", "lazy") || given.is("algorithm", "double-lazy");
        let algorithms = ALGORITHMS.iter().map(|(word, label, _)| Choice::new(word, label)).collect();
        let adders = vec![Choice::new("inferred", "Inferred"), Choice::new("ripple", "Ripple")];
        Ok(vec![
            Parameter::choice("algorithm", "Algorithm", algorithms)
                .help("Lazy divides by τ, double lazy by τ². Accelerated does so with one long adder on its critical path."),
            Parameter::count("stages", "Stages", 1..=3, 1)
                .help("Pipeline stages. Each has a slice of every adder, and runs one cycle behind the one before.")
                .only_one(plain, "Only the accelerated form is pipelined."),
            Parameter::choice("adders", "Adders", adders)
                .help("Whether the Verilog leaves its adders to the synthesis tool or spells out a ripple carry."),
        ])
    }

    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        _edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let chosen = ALGORITHMS.iter().find(|(word, ..)| config.is("algorithm", word));
        let algorithm = chosen.map_or(Algorithm::Accelerated, |(.., algorithm)| *algorithm);
        let architecture =
            Architecture { ring: ring(&curve)?, algorithm, stages: config.integer("stages"), divider: 1 };
        let probes =
            Probes::new(ConverterCore::signals(architecture), |core, _| scene::narrate::scene(&core.unit));
        Ok(Rc::new(ConverterHardware { curve, architecture, ripple: config.is("adders", "ripple"), probes }))
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("algorithm", ""), ("stages", "")]
    }

    fn paper(&self) -> Paper {
        published::paper::paper()
    }

    fn synthesis_runs(&self) -> Vec<SynthesisRun> {
        SynthesisRun::table(include_str!("../data/synthesis.csv"))
    }
}
