//! The paper's model of latency and area (eq. 5 to 19), for any field and any areas of the blocks.

use tauscope_base::Problem;
use tauscope_kit::{Choice, Config, Parameter};
use tauscope_program::sets::Method;

use crate::published::results::{Row, Variant, assumed_digits};

/// The digit sizes that are the smallest for their latency.
pub(crate) fn feasible_digits(degree: usize) -> Vec<usize> {
    (1..=degree).filter(|&digit| digit == 1 || degree.div_ceil(digit) < degree.div_ceil(digit - 1)).collect()
}

/// Eq. 6: the products of an inversion.
pub(crate) fn inversion(degree: usize) -> usize {
    ((degree - 1).ilog2() + (degree - 1).count_ones() - 1) as usize
}

/// An accelerator as the paper describes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub method: Method,
    pub degree: usize,
    /// The multiplier's pipeline stages, c.
    pub stages: usize,
    pub digit: usize,
    pub multipliers: usize,
    pub processors: usize,
    pub converters: usize,
    /// Whether each processor has a job of its own.
    pub independent: bool,
    /// Of the processors and of the converters, in MHz.
    pub clocks: [usize; 2],
    /// Table III, in ALMs: an F-function, the rest of a multiplier, the rest of a FAP, the interface, a converter.
    pub areas: [usize; 5],
}

const AREAS: [(&str, &str); 5] = [
    ("function", "F-function A_F"),
    ("multiplier", "Multiplier A_c"),
    ("processor", "FAP A_p"),
    ("interface", "Interface A_i"),
    ("converter", "Converter A_τ"),
];

impl Row {
    pub fn label(&self) -> String {
        let jobs = if self.jobs > 1 { ", independent" } else { "" };
        format!("φ = {}, μ = {}, ν = {}{jobs}", self.processors, self.multipliers, self.digit)
    }
}

impl Model {
    /// The paper's smallest processor, at about its clocks.
    pub fn paper(method: Method) -> Self {
        Self {
            method,
            degree: 163,
            stages: 1,
            digit: 11,
            multipliers: 1,
            processors: 1,
            converters: 1,
            independent: false,
            clocks: [168, 88],
            areas: [177, 407, 730, 233, 928],
        }
    }

    pub fn of(Row { method, processors, jobs, multipliers, digit, .. }: Row) -> Self {
        Self { processors, multipliers, digit, independent: jobs > 1, ..Self::paper(method) }
    }

    pub fn parameters(given: &Config) -> Vec<Parameter> {
        let (paper, degree) = (Self::paper(Method::Tnaf), given.peek("degree").unwrap_or(163).clamp(5, 571));
        let choice = |name, label, choices: [(&'static str, &'static str); 2]| {
            Parameter::choice(name, label, choices.map(|(value, label)| Choice::new(value, label)).into())
        };
        let parameters = [
            choice("curve", "Curve", [("koblitz", "Koblitz"), ("generic", "Generic")]),
            Parameter::count("degree", "Degree m", 5..=571, paper.degree),
            Parameter::count("digit", "Digit size ν", 1..=degree, paper.digit.min(degree)),
            Parameter::count("multipliers", "Multipliers μ", 1..=4, 1),
            Parameter::count("processors", "Processors φ", 1..=64, 1),
            choice("jobs", "They take", [("one", "One job"), ("many", "A job each")]),
            Parameter::count("converters", "Converters ψ", 1..=64, 1),
            Parameter::count("stages", "Stages c", 0..=16, paper.stages),
            Parameter::count("clock", "FAP, MHz", 1..=2000, paper.clocks[0]),
            Parameter::count("converter_clock", "Converter, MHz", 1..=2000, paper.clocks[1]),
        ];
        let areas = AREAS
            .iter()
            .zip(paper.areas)
            .map(|(&(name, label), alms)| Parameter::count(name, label, 1..=20_000, alms));
        parameters.into_iter().chain(areas).collect()
    }

    pub fn new(given: &Config) -> Result<Self, Vec<Problem>> {
        let config = given.resolve(&Self::parameters(given))?;
        Ok(Self {
            method: if config.is("curve", "koblitz") { Method::Tnaf } else { Method::Ladder },
            degree: config.integer("degree"),
            stages: config.integer("stages"),
            digit: config.integer("digit"),
            multipliers: config.integer("multipliers"),
            processors: config.integer("processors"),
            converters: config.integer("converters"),
            independent: config.is("jobs", "many"),
            clocks: ["clock", "converter_clock"].map(|name| config.integer(name)),
            areas: AREAS.map(|(name, _)| config.integer(name)),
        })
    }

    /// Eq. 5 and 16.
    pub fn product(&self) -> usize {
        self.degree.div_ceil(self.digit) + self.stages + 1
    }

    /// Table II's formula, with a product of so many cycles, and with or without its constants. Terms of ten
    /// products or more hold an inversion, which has 9 in the paper's field.
    fn total(&self, product: usize, constants: usize) -> f64 {
        let cost = |(times, constant): (usize, usize)| {
            (if times > 9 { times - 9 + inversion(self.degree) } else { times }) * product
                + constants * constant
        };
        let sharing = if self.independent { 1 } else { self.processors };
        Variant::of(self.method, self.multipliers).latency(
            assumed_digits(self.method, self.degree),
            sharing,
            cost,
        )
    }

    /// The mean cycles of a point multiplication.
    pub fn latency(&self) -> f64 {
        self.total(self.product(), 1)
    }

    /// Tables V and VI: the products on the critical path of one job.
    pub fn products(&self, processors: usize, multipliers: usize) -> f64 {
        Self { processors, multipliers, independent: false, ..*self }.total(1, 0).round()
    }

    /// The cycles of a point addition or a ladder step.
    pub fn iteration(&self) -> f64 {
        let (times, constant) = Variant::of(self.method, self.multipliers).iteration;
        (times * self.product() + constant) as f64
    }

    /// Eq. 17.
    pub fn multiplier_area(&self) -> f64 {
        (self.digit * self.areas[0] + self.areas[1]) as f64
    }

    /// Eq. 18.
    pub fn processor_area(&self) -> f64 {
        self.multipliers as f64 * self.multiplier_area() + self.areas[2] as f64
    }

    /// Eq. 7.
    pub fn area(&self) -> f64 {
        let converters = if self.method == Method::Tnaf { self.converters } else { 0 };
        self.processors as f64 * self.processor_area() + (converters * self.areas[4] + self.areas[3]) as f64
    }

    /// Eq. 8, in µs.
    pub fn time(&self) -> f64 {
        self.latency() / self.clocks[0] as f64
    }

    /// Eq. 9, a second.
    pub fn throughput(&self) -> f64 {
        (if self.independent { self.processors } else { 1 }) as f64 * 1e6 / self.time()
    }

    /// Eq. 19: the converters that keep independent processors busy. A conversion takes 3m + 2 cycles.
    pub fn converters_needed(&self) -> f64 {
        let conversion = (3 * self.degree + 2) as f64 / self.clocks[1] as f64;
        self.processors as f64 * conversion / Self { independent: true, ..*self }.time()
    }
}
