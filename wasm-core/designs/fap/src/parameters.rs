//! The FAP's parameters and presets.

use tauscope_arith::Curve;
use tauscope_kit::{Choice, Config, Parameter, Preset, Setting};
use tauscope_program::IssueRule;
use tauscope_program::sets::Method;

use crate::program::architecture::{MAX_PROCESSORS, Parameters, Split};

pub(crate) fn presets() -> Vec<Preset> {
    let (plain, blocking) = (Config::default, || Config::default().with("issue", "blocking"));
    let split = |processors: usize, how: &str| plain().with("processors", processors).with("split", how);
    let with_scalar = |scalar, preset| Preset { scalar: Some(scalar), ..preset };
    let table = Preset::new("The splitting of Table IV", "K-163", split(4, "cyclic"));
    let starved = split(4, "independent").with("divider", 16);
    let ecdh = |digit: usize, multipliers: usize| {
        plain()
            .with("method", "ladder")
            .with("validate", Setting::Flag(true))
            .with("digit", digit)
            .with("multipliers", multipliers)
    };
    vec![
        Preset::new("K-163, overlapped", "K-163", plain()),
        Preset::new("K-163 as in the paper", "K-163", blocking()),
        Preset::new("B-163 as in the paper", "B-163", blocking()),
        Preset::new("B-163, four multipliers", "B-163", plain().with("multipliers", 4)),
        Preset::new("K-163 on four processors", "K-163", split(4, "cyclic")),
        Preset::new("B-163 in four windows", "B-163", split(4, "window")),
        Preset { focus: Some("table"), ..with_scalar("0x84b7b7bad2b2da32", table) },
        Preset { jobs: Some(12), ..Preset::new("Independent jobs", "K-163", split(4, "independent")) },
        Preset { jobs: Some(16), ..Preset::new("A converter as bottleneck", "K-163", starved) },
        Preset::new("Small ECDH on K-233", "K-233", ecdh(3, 1)),
        Preset::new("Fast ECDH on K-233", "K-233", ecdh(26, 2)),
        Preset::new("Small ECDH on B-283", "B-283", ecdh(3, 1)),
        Preset::new("Fast ECDH on B-283", "B-283", ecdh(19, 2)),
        with_scalar("45", Preset::new("A toy τNAF, bit by bit", "K-7", plain().with("digit", 1))),
        with_scalar("45", Preset::new("A toy ladder", "B-7", plain().with("multipliers", 2))),
        Preset::new("A toy on three processors", "K-17", split(3, "cyclic")),
        with_scalar("60", Preset::new("An addition that is a doubling", "K-7", plain())),
    ]
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    const NO_CONVERTER: &str = "The ladder uses the bits of k, and has no converter.";
    let (m, koblitz) = (curve.degree(), curve.frobenius_trace().is_some());
    let (ladder, independent) = (!koblitz || given.is("method", "ladder"), given.is("split", "independent"));
    let processors = given.peek("processors").unwrap_or(1).clamp(1, MAX_PROCESSORS);
    let no_frobenius = format!("The τNAF needs a Koblitz curve, and {} is none.", curve.name);
    let no_gain =
        "A ladder works through zero bits too, so dealing the nonzero ones in turn would gain nothing.";
    let methods =
        vec![Choice::new("tnaf", "τNAF").refused(!koblitz, &no_frobenius), Choice::new("ladder", "Ladder")];
    let splits = vec![
        Choice::new("cyclic", "Cyclic").refused(ladder, no_gain),
        Choice::new("window", "Window"),
        Choice::new("independent", "Independent"),
    ];
    vec![
        Parameter::count("digit", "Digit size ν", 1..=m, m.div_ceil(4).min(11))
            .help("Bits of a product formed in one cycle. A product takes ⌈m/ν⌉ + 2 cycles."),
        Parameter::count("multipliers", "Multipliers μ", 1..=4, 1).help("Massey–Omura multipliers in each processor."),
        Parameter::choice("method", "Method", methods)
            .help("Frobenius maps and additions over the τNAF, or the Montgomery ladder in fixed time."),
        Parameter::choice("issue", "Issue rule", vec![Choice::new("overlap", "Overlap"), Choice::new("blocking", "Blocking")])
            .help("Overlap issues whenever data, ports and units allow. Blocking waits for earlier writes, as the paper's latencies imply."),
        Parameter::count("processors", "Processors φ", 1..=MAX_PROCESSORS, 1).help("Field arithmetic processors."),
        Parameter::choice("split", "Split", splits)
            .help("Whether the processors share one scalar, by turns or by windows, or each take jobs of their own.")
            .minor(processors == 1 && !independent),
        Parameter::count("converters", "Converters ψ", 1..=MAX_PROCESSORS, 1)
            .help("τNAF converters that serve the independent processors.")
            .at_most(processors, "A converter serves one processor at a time, so more than there are processors would idle.")
            .only_one(!independent, "One scalar needs one converter. Only split=independent can use more.")
            .only_one(ladder, NO_CONVERTER),
        Parameter::count("divider", "Clock divider", 1..=16, 1)
            .help("Cycles that a step of a converter takes. Its long adders are slower than the processors: about twice in the paper.")
            .only_one(ladder, NO_CONVERTER)
            .minor(!independent),
        Parameter::validate(given),
        Parameter::choice("clocks", "Clocks", vec![Choice::new("one", "One"), Choice::new("three", "Three")])
            .help("With three, the bundle also has the paper's top level: interface, processor and converter clocks, and dual-clock queues.")
            .minor(true),
    ]
}

pub(crate) fn read(config: &Config) -> Parameters {
    let splits = [("window", Split::Window), ("independent", Split::Independent)];
    Parameters {
        digit: config.integer("digit"),
        multipliers: config.integer("multipliers"),
        method: if config.is("method", "tnaf") { Method::Tnaf } else { Method::Ladder },
        issue: if config.is("issue", "blocking") { IssueRule::Blocking } else { IssueRule::Overlap },
        processors: config.integer("processors"),
        split: splits
            .into_iter()
            .find(|(word, _)| config.is("split", word))
            .map_or(Split::Cyclic, |(_, split)| split),
        converters: config.integer("converters"),
        divider: config.integer("divider"),
        wrapper: config.is("clocks", "three"),
        validate: config.is("validate", "true"),
    }
}
