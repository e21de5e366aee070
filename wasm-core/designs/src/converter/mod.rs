//! The integer to τNAF converters of Sinha Roy, Fan and Verbauwhede, "Accelerating Scalar Conversion for
//! Koblitz Curve Cryptoprocessors on Hardware Platforms": a design of their own, and a part of `fap`.

mod details;
mod drawing;
mod machine;
mod model;
mod narrate;
mod rtl;
mod study;
mod tables;
mod token;
mod unit;

use std::rc::Rc;

pub use details::ConverterDetails;
use machine::Core;
pub(crate) use model::{Algorithm, Form, Step};
pub(crate) use rtl::accelerated_sources;
use tauscope_arith::tau::Ring;
use tauscope_arith::{Curve, Point, Problem, Result};
pub(crate) use token::Token;
pub(crate) use unit::Unit;

use crate::engine::{Journal, Outcome};
use crate::signal::Table;
use crate::view::{Details, Drawing, Figure, Origin};
use crate::{About, Choice, Config, Design, Edits, Hardware, Job, Machine, Model, Parameter, Preset, Signal};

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
    fn about(&self) -> About {
        About {
            name: "converter",
            title: "τNAF converter",
            paper: "Sinha Roy, Fan and Verbauwhede, \"Accelerating Scalar Conversion for Koblitz Curve \
                    Cryptoprocessors on Hardware Platforms\"",
            curve: "K-233",
            multiplies: false,
            any_curve: false,
            prime: false,
        }
    }

    fn presets(&self) -> Vec<Preset> {
        let with = |name, value: crate::Setting| Config::default().with(name, value);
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
}

impl Model for Converter {
    fn build(
        &self,
        curve: Rc<Curve>,
        config: &Config,
        _base: &Point,
        _edits: &Edits,
    ) -> Result<Rc<dyn Hardware>> {
        let chosen = ALGORITHMS.iter().find(|(word, ..)| config.is("algorithm", word));
        let algorithm = chosen.map_or(Algorithm::Accelerated, |(.., algorithm)| *algorithm);
        let form = Form { ring: ring(&curve)?, algorithm, stages: config.integer("stages"), divider: 1 };
        Ok(Rc::new(Built { curve, form, ripple: config.is("adders", "ripple"), table: Core::signals(form) }))
    }
}

struct Built {
    curve: Rc<Curve>,
    form: Form,
    ripple: bool,
    table: Table<Core>,
}

impl Hardware for Built {
    fn curve(&self) -> &Curve {
        &self.curve
    }

    fn signals(&self) -> &[Signal] {
        &self.table.signals
    }

    fn start(self: Rc<Self>, jobs: Rc<[Job]>, journal: &mut Journal) -> Box<dyn Machine> {
        Box::new(Core::start(self, jobs, journal))
    }

    fn basis(&self) -> &'static str {
        "integer"
    }

    fn fixed_time(&self) -> bool {
        true
    }

    fn drawing(&self, _lane: usize) -> Drawing {
        drawing::draw(&self.form)
    }

    fn figures(&self, _outcome: &Outcome) -> Vec<Figure> {
        let m = self.curve.degree();
        let (cycles, formula) = match (self.form.algorithm, self.form.stages) {
            (Algorithm::Lazy, _) => (2 * m + 7, "2m + 7"),
            (_, 1) => (m + 6, "m + 6"),
            (_, 2) => (m + 8, "m + 8"),
            _ => return Vec::new(),
        };
        let source = format!("Sect. VII: {formula}, which counts the load and the last cycle too");
        vec![Figure { label: "Paper, with load", cycles, origin: Origin::Estimated, source }]
    }

    fn details(&self, Job { scalar, .. }: &Job, outcome: &Outcome) -> Details {
        Details::Converter(details::details(&self.form, scalar, outcome))
    }
}
