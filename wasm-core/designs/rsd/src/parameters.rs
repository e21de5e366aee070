//! The processor's parameters, its presets and the programs that ship with it.

use tauscope_arith::Curve;
use tauscope_kit::{Choice, Config, Parameter, Preset, Setting};

const PLAIN: &str = include_str!("program/programs/plain.txt");
const BALANCED: &str = include_str!("program/programs/balanced.txt");

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameters {
    /// The digits of the words that the Karatsuba pipeline multiplies.
    pub block: usize,
    /// The cycles from one pair of words to the next.
    pub interval: usize,
    /// Whether the default program adds with the doubling's operations.
    pub balanced: bool,
    /// Whether the load routine checks that the point is on the curve.
    pub validate: bool,
}

impl Parameters {
    /// Those of a resolved configuration.
    pub fn read(config: &Config) -> Self {
        Self {
            block: config.integer("block"),
            interval: config.integer("interval"),
            balanced: config.is("balanced", "true"),
            validate: config.is("validate", "true"),
        }
    }

    /// The program that runs unless a user gives another.
    pub fn program(self) -> &'static str {
        if self.balanced { BALANCED } else { PLAIN }
    }
}

/// Every program with its title, the default first.
pub(crate) fn programs(config: &Config) -> Vec<(&'static str, &'static str)> {
    let mut programs = vec![
        ("Table IV", PLAIN),
        ("Balanced", BALANCED),
        ("Table IV in hex", include_str!("program/programs/words.txt")),
    ];
    if config.is("balanced", "true") {
        programs.swap(0, 1);
    }
    programs
}

pub(crate) fn presets() -> Vec<Preset> {
    let standard = Config::default;
    let on = |name| standard().with(name, Setting::Flag(true));
    let leaking = |id, title, parameters| Preset {
        focus: Some("leakage"),
        ..Preset::new(id, title, "P-192", parameters)
    };
    vec![
        Preset::new("p256-carry-free", "P-256", "P-256", standard()),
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
        Preset::new("toy-carry-free", "A toy, digit by digit", "P-16", standard()),
    ]
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    let sizes = ["8", "16", "32", "64", "128", "256"].map(|size| Choice::new(size, size));
    let mut block = Parameter::choice("block", "Block", sizes.into())
        .help("Digits of the words that the Karatsuba pipeline multiplies: the paper's 2k. Operands are padded with zeros.");
    let is_toy = curve.degree() <= 32;
    block.default = Setting::Integer(if is_toy { 8 } else { 32 });
    vec![
        block,
        Parameter::switch("balanced", "Balanced")
            .help("Runs the program with XPA and XPD, whose operations are the same. An edited program stays as it is."),
        Parameter::count("interval", "Interval", 1..=3, 1)
            .help("Cycles from one pair of words to the next. The paper takes 3.")
            .minor(given.peek("interval").is_none()),
        Parameter::validate(given),
    ]
}
