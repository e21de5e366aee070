//! The processor's parameters and its presets.

use tauscope_arith::Curve;
use tauscope_kit::{Choice, Config, Parameter, Preset, Setting};

use crate::shipped::{METHODS, Method};

/// The most point operations of a run that is let go on. Double-and-add needs 512 at most.
pub(crate) const OPERATION_LIMIT: usize = 10_000;
/// The watchdog's limit unless one is given, for each bit of k. No shipped program runs more than 12 for a digit.
const INSTRUCTIONS_PER_BIT: usize = 16;

/// The parameters.
#[derive(Clone, Copy)]
pub(crate) struct Parameters {
    /// The digits of the words that the Karatsuba pipeline multiplies.
    pub block: usize,
    /// The cycles from one pair of words to the next.
    pub interval: usize,
    /// The algorithm of the default program.
    pub method: &'static Method,
    /// Whether the default program adds with the doubling's operations.
    pub balanced: bool,
    /// Whether the load routine checks that the point is on the curve.
    pub validate: bool,
    /// The most instructions of a job, if a watchdog counts them.
    pub watchdog: Option<usize>,
}

impl Parameters {
    /// Those of a resolved configuration.
    pub fn read(config: &Config) -> Self {
        Self {
            block: config.integer("block"),
            interval: config.integer("interval"),
            method: method(config),
            balanced: config.is("balanced", "true"),
            validate: config.is("validate", "true"),
            watchdog: config.is("watchdog", "true").then(|| config.integer("limit")),
        }
    }

    /// The program that runs unless a user gives another.
    pub fn program(self) -> &'static str {
        self.method.text(self.balanced)
    }
}

fn method(config: &Config) -> &'static Method {
    METHODS.iter().find(|method| config.is("method", method.name)).unwrap_or(&METHODS[0])
}

/// The programs of a configuration's method with their titles, the default first.
pub(crate) fn programs(config: &Config) -> Vec<(&'static str, &'static str)> {
    method(config).programs(config.is("balanced", "true"))
}

/// The watchdog's limits that a sweep tries, from too few for any shipped program up to the default.
pub(crate) fn limits(curve: &Curve) -> Vec<usize> {
    (4..=INSTRUCTIONS_PER_BIT).step_by(4).map(|per_bit| per_bit * curve.degree()).collect()
}

pub(crate) fn presets() -> Vec<Preset> {
    let standard = Config::default;
    let on = |name| standard().with(name, Setting::Flag(true));
    let by = |method: &str| standard().with("method", method);
    let leaking = |id, title, parameters| Preset {
        focus: Some("leakage"),
        ..Preset::new(id, title, "P-192", parameters)
    };
    vec![
        Preset::new("p256-carry-free", "P-256", "P-256", standard()),
        Preset::new("p256-naf", "P-256 by the NAF", "P-256", by("naf")),
        Preset {
            focus: Some("stages"),
            operation: Some(("double", "F")),
            ..Preset::new(
                "p256-occupancy",
                "The occupancy of Fig. 7",
                "P-256",
                standard().with("interval", 3),
            )
        },
        Preset::new(
            "p224-validating",
            "P-224, small and validating",
            "P-224",
            on("validate").with("block", 16),
        ),
        leaking("p192-leaking", "What the plain program leaks", standard()),
        leaking("p192-balanced", "What XPA hides", on("balanced")),
        leaking("p192-ladder", "What a ladder hides", by("ladder")),
        Preset::new("toy-carry-free", "A toy, digit by digit", "P-16", standard()),
        Preset::new("toy-right-to-left", "A toy, from the right", "P-16", by("right-to-left")),
        Preset::new("toy-subtracting", "A toy that subtracts", "P-16", by("naf")),
        Preset::new("toy-exchanging", "A toy ladder in affine coordinates", "P-16", by("ladder")),
        Preset::new("toy-watchdog", "A toy with a watchdog", "P-16", on("watchdog")),
    ]
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    let sizes = ["8", "16", "32", "64", "128", "256"].map(|size| Choice::new(size, size));
    let mut block = Parameter::choice("block", "Block", sizes.into())
        .help("Digits of the words that the Karatsuba pipeline multiplies: the paper's 2k. Operands are padded with zeros.");
    let is_toy = curve.degree() <= 32;
    block.default = Setting::Integer(if is_toy { 8 } else { 32 });
    let methods = METHODS.iter().map(|method| Choice::new(method.name, method.label));
    let is_watched = given.is("watchdog", "true");
    vec![
        block,
        Parameter::choice("method", "Method", methods.collect())
            .help("The algorithm in the ROM: double-and-add from the left, as in the paper, or from the right; the NAF; or a ladder. None takes a fixed time. An edited program stays as it is."),
        Parameter::switch("balanced", "Balanced")
            .help("Runs the program with XPA and XPD, whose operations are the same. An edited program stays as it is."),
        Parameter::count("interval", "Interval", 1..=3, 1)
            .help("Cycles from one pair of words to the next. The paper takes 3.")
            .minor(given.peek("interval").is_none()),
        Parameter::validate(given),
        Parameter::switch("watchdog", "Watchdog")
            .help("Ends a job that passes a limit of instructions, and raises error_o.")
            .minor(!is_watched),
        // Each point operation is an instruction, so the watchdog ends a run before it is too long to simulate.
        Parameter::count("limit", "Limit", 1..=OPERATION_LIMIT, INSTRUCTIONS_PER_BIT * curve.degree())
            .help("The most instructions of a job, if the watchdog is on.")
            .minor(!is_watched),
    ]
}
