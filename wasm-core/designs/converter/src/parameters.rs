//! The converter's parameters and presets.

use tauscope_arith::Curve;
use tauscope_arith::tau::Ring;
use tauscope_base::{Problem, Result};
use tauscope_kit::{Choice, Config, Parameter, Preset};

/// How a scalar is converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    /// Divides by τ in each step.
    Lazy,
    /// Divides by τ².
    DoubleLazy,
    /// Divides by τ², with only one long adder on the critical path.
    Accelerated,
}

impl Algorithm {
    /// The default first.
    const ALL: [Self; 3] = [Self::Accelerated, Self::DoubleLazy, Self::Lazy];

    /// Its word in projects and on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Lazy => "lazy",
            Self::DoubleLazy => "double-lazy",
            Self::Accelerated => "accelerated",
        }
    }

    /// Its name for a reader.
    pub fn label(self) -> &'static str {
        match self {
            Self::Lazy => "Lazy",
            Self::DoubleLazy => "Double lazy",
            Self::Accelerated => "Accelerated",
        }
    }

    /// The one that a configuration names, or else the default.
    pub fn of(config: &Config) -> Self {
        let named = Self::ALL.into_iter().find(|algorithm| config.is("algorithm", algorithm.word()));
        named.unwrap_or(Self::Accelerated)
    }
}

/// Z\[τ\] for a curve, if it is a Koblitz curve.
pub(crate) fn ring(curve: &Curve) -> Result<Ring> {
    let Some(trace) = curve.frobenius_trace() else {
        let cause = format!(
            "{} is not a Koblitz curve: it has no Frobenius map τ, so there is no τNAF to convert to.",
            curve.name
        );
        return Err(Problem::new("curve", cause, "Choose a K curve."));
    };
    Ok(Ring { trace, degree: curve.degree() })
}

pub(crate) fn presets() -> Vec<Preset> {
    let stages = |count: usize| Config::default().with("stages", count);
    let algorithm = |word: &str| Config::default().with("algorithm", word);
    vec![
        Preset::new("k233-converter", "K-233, accelerated", "K-233", Config::default()),
        Preset::new("k233-converter-2", "K-233, two stages", "K-233", stages(2)),
        Preset::new("k283-converter-3", "K-283, three stages", "K-283", stages(3)),
        Preset::new("k233-double-lazy", "K-233, double lazy", "K-233", algorithm("double-lazy")),
        Preset {
            scalar: Some("2001"),
            ..Preset::new("toy-converter", "A toy, two stages", "K-13", stages(2))
        },
        Preset {
            scalar: Some("1931"),
            ..Preset::new("toy-long-tnaf", "A toy with m + 5 digits", "K-11", algorithm("lazy"))
        },
    ]
}

pub(crate) fn parameters(given: &Config, most_stages: usize) -> Vec<Parameter> {
    let is_lazy = Algorithm::of(given) != Algorithm::Accelerated;
    let algorithms = Algorithm::ALL.map(|algorithm| Choice::new(algorithm.word(), algorithm.label()));
    let adders = vec![Choice::new("inferred", "Inferred"), Choice::new("ripple", "Ripple")];
    vec![
        Parameter::choice("algorithm", "Algorithm", algorithms.into())
            .help("Lazy divides by τ, double lazy by τ². Accelerated does so with one long adder on its critical path."),
        Parameter::count("stages", "Stages", 1..=most_stages, 1)
            .help("Pipeline stages. Each has a slice of every adder, and runs one cycle behind the one before.")
            .only_one(is_lazy, "Only the accelerated form is pipelined."),
        Parameter::choice("adders", "Adders", adders)
            .help("Whether the Verilog leaves its adders to the synthesis tool or spells out a ripple carry."),
    ]
}
