//! The paper's analysis, for the assumptions that a user gives.

use tauscope_kit::paper::Analysis;
use tauscope_kit::{Choice, Config, Parameter};
use tauscope_program::sets::Method;

use crate::published::accelerator::{Accelerator, Areas};
use crate::published::{charts, sheets};

/// What can be assumed. The defaults are the paper's.
fn assumptions(given: &Config) -> Vec<Parameter> {
    let paper = Accelerator::paper(Method::Tnaf);
    let degree = given.peek("degree").unwrap_or(paper.degree).clamp(5, 571);
    let curves = vec![Choice::new("koblitz", "Koblitz"), Choice::new("generic", "Generic")];
    let jobs = vec![Choice::new("one", "One job"), Choice::new("many", "A job each")];
    let area = |name, label, alms| Parameter::count(name, label, 1..=20_000, alms);
    vec![
        Parameter::choice("curve", "Curve", curves),
        Parameter::count("degree", "Degree m", 5..=571, paper.degree),
        Parameter::count("digit", "Digit size ν", 1..=degree, paper.digit.min(degree)),
        Parameter::count("multipliers", "Multipliers μ", 1..=4, 1),
        Parameter::count("processors", "Processors φ", 1..=64, 1),
        Parameter::choice("jobs", "They take", jobs),
        Parameter::count("converters", "Converters ψ", 1..=64, 1),
        Parameter::count("stages", "Stages c", 0..=16, paper.stages),
        Parameter::count("clock", "FAP, MHz", 1..=2000, paper.clock),
        Parameter::count("converter_clock", "Converter, MHz", 1..=2000, paper.converter_clock),
        area("function", "F-function A_F", paper.areas.function),
        area("multiplier", "Multiplier A_c", paper.areas.multiplier),
        area("processor", "FAP A_p", paper.areas.processor),
        area("interface", "Interface A_i", paper.areas.interface),
        area("converter", "Converter A_τ", paper.areas.converter),
    ]
}

/// The accelerator that resolved assumptions describe.
fn assumed(config: &Config) -> Accelerator {
    Accelerator {
        method: if config.is("curve", "koblitz") { Method::Tnaf } else { Method::Ladder },
        degree: config.integer("degree"),
        stages: config.integer("stages"),
        digit: config.integer("digit"),
        multipliers: config.integer("multipliers"),
        processors: config.integer("processors"),
        converters: config.integer("converters"),
        independent: config.is("jobs", "many"),
        clock: config.integer("clock"),
        converter_clock: config.integer("converter_clock"),
        areas: Areas {
            function: config.integer("function"),
            multiplier: config.integer("multiplier"),
            processor: config.integer("processor"),
            interface: config.integer("interface"),
            converter: config.integer("converter"),
        },
    }
}

/// The analysis under some assumptions; those of the paper where none is given.
pub(crate) fn analysis(given: &Config) -> Analysis {
    let parameters = assumptions(given);
    let accelerator = match given.resolve(&parameters) {
        Ok(config) => assumed(&config),
        Err(problems) => return Analysis { parameters, problems, sheets: Vec::new(), charts: Vec::new() },
    };
    Analysis {
        parameters,
        problems: Vec::new(),
        sheets: vec![sheets::equations(accelerator), sheets::parallelism(accelerator)],
        charts: vec![
            charts::multiplier(accelerator),
            charts::processor(accelerator),
            charts::fast_against_several(accelerator),
            charts::implementations(accelerator),
            charts::area_error(accelerator),
        ],
    }
}
