//! The FAP's parameters and presets.

use tauscope_arith::Curve;
use tauscope_converter::Architecture as ConverterArchitecture;
use tauscope_kit::{Choice, Config, Parameter, Preset, Setting};
use tauscope_program::IssueRule;
use tauscope_program::sets::Method;

pub(crate) const MAX_PROCESSORS: usize = 8;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    /// The bits of a product formed in one cycle, ν.
    pub digit: usize,
    /// The number of multipliers in each processor.
    pub multipliers: usize,
    /// How kP is computed.
    pub method: Method,
    /// The rule that the schedules obey.
    pub issue: IssueRule,
    /// The number of processors, φ.
    pub processors: usize,
    /// How they share the work.
    pub split: Split,
    /// The number of converters, ψ.
    pub converters: usize,
    /// The pipeline stages of a converter.
    pub converter_stages: usize,
    /// The cycles that a step of a converter takes.
    pub divider: usize,
    /// Whether the bundle also has the top level with three clocks.
    pub wrapper: bool,
    /// Whether the load routine checks that the point is on the curve.
    pub validate: bool,
    /// Whether the control is pipelined, which costs cycles and buys a faster clock.
    pub registered: bool,
}

/// How several processors share the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// One scalar's nonzero digits, in turn.
    Cyclic,
    /// One scalar's positions, in windows.
    Window,
    /// Whole multiplications.
    Independent,
}

impl Parameters {
    /// One processor.
    pub fn single(digit: usize, multipliers: usize, method: Method, issue: IssueRule) -> Self {
        Self {
            digit,
            multipliers,
            method,
            issue,
            processors: 1,
            split: Split::Cyclic,
            converters: 1,
            converter_stages: 1,
            divider: 1,
            wrapper: false,
            validate: false,
            registered: false,
        }
    }

    /// Those of a resolved configuration.
    pub(crate) fn read(config: &Config) -> Self {
        let split = if config.is("split", "window") {
            Split::Window
        } else if config.is("split", "independent") {
            Split::Independent
        } else {
            Split::Cyclic
        };
        Self {
            digit: config.integer("digit"),
            multipliers: config.integer("multipliers"),
            method: if config.is("method", "tnaf") { Method::Tnaf } else { Method::Ladder },
            issue: if config.is("issue", "blocking") { IssueRule::Blocking } else { IssueRule::Overlap },
            processors: config.integer("processors"),
            split,
            converters: config.integer("converters"),
            converter_stages: config.integer("converter-stages"),
            divider: config.integer("divider"),
            wrapper: config.is("clocks", "three"),
            validate: config.is("validate", "true"),
            registered: config.is("control", "registered"),
        }
    }

    /// The most squarings in one pass through the squarer.
    pub(crate) fn max_shift(&self) -> usize {
        if self.registered { 7 } else { 31 }
    }

    /// The cycles at the start of each routine in which its first word is on its way.
    pub(crate) fn lead_in(&self) -> usize {
        if self.registered { 3 } else { 0 }
    }

    pub(crate) fn independent(&self) -> bool {
        self.split == Split::Independent
    }

    /// The processors that work on one job.
    pub(crate) fn sharing(&self) -> usize {
        if self.independent() { 1 } else { self.processors }
    }

    /// Whether partial results are added.
    pub(crate) fn merges(&self) -> bool {
        self.sharing() > 1
    }
}

pub(crate) fn presets() -> Vec<Preset> {
    let plain = Config::default;
    let blocking = || plain().with("issue", "blocking");
    let registered = || plain().with("control", "registered");
    let split = |processors: usize, how: &str| plain().with("processors", processors).with("split", how);
    let with_scalar = |scalar, preset| Preset { scalar: Some(scalar), ..preset };
    let table = Preset::new("k163-table-iv", "The splitting of Table IV", "K-163", split(4, "cyclic"));
    let starved = split(4, "independent").with("divider", 16);
    let ecdh = |digit: usize, multipliers: usize| {
        plain()
            .with("method", "ladder")
            .with("validate", Setting::Flag(true))
            .with("digit", digit)
            .with("multipliers", multipliers)
    };
    vec![
        Preset::new("k163-overlapped", "K-163, overlapped", "K-163", plain()),
        Preset::new("k163-routed", "K-163 at the highest clock", "K-163", registered()),
        Preset::new("b163-routed", "B-163 at the highest clock", "B-163", registered()),
        Preset::new("k163-paper", "K-163 as in the paper", "K-163", blocking()),
        Preset::new("b163-paper", "B-163 as in the paper", "B-163", blocking()),
        Preset::new("b163-multipliers-4", "B-163, four multipliers", "B-163", plain().with("multipliers", 4)),
        Preset::new("k163-processors-4", "K-163 on four processors", "K-163", split(4, "cyclic")),
        Preset::new("b163-processors-4", "B-163 in four windows", "B-163", split(4, "window")),
        Preset { focus: Some("table"), ..with_scalar("0x84b7b7bad2b2da32", table) },
        Preset {
            jobs: Some(12),
            ..Preset::new("k163-jobs", "Independent jobs", "K-163", split(4, "independent"))
        },
        Preset {
            jobs: Some(16),
            ..Preset::new("k163-bottleneck", "A converter as bottleneck", "K-163", starved)
        },
        Preset::new("b163-small", "B-163 for an iCE40 HX8K", "B-163", plain().with("digit", 1)),
        Preset::new("k233-ecdh-small", "Small ECDH on K-233", "K-233", ecdh(3, 1)),
        Preset::new("k233-ecdh-fast", "Fast ECDH on K-233", "K-233", ecdh(26, 2)),
        Preset::new("b283-ecdh-small", "Small ECDH on B-283", "B-283", ecdh(3, 1)),
        Preset::new("b283-ecdh-fast", "Fast ECDH on B-283", "B-283", ecdh(19, 2)),
        with_scalar("45", Preset::new("toy-tnaf", "A toy τNAF, bit by bit", "K-7", plain().with("digit", 1))),
        with_scalar("45", Preset::new("toy-ladder", "A toy ladder", "B-7", plain().with("multipliers", 2))),
        Preset::new("toy-processors", "A toy on three processors", "K-17", split(3, "cyclic")),
        with_scalar("60", Preset::new("toy-doubling", "An addition that is a doubling", "K-7", plain())),
    ]
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    const NO_CONVERTER: &str = "The ladder uses the bits of k, and has no converter.";
    let m = curve.degree();
    let koblitz = curve.frobenius_trace().is_some();
    // What was given may yet be refused. Here it only narrows the other ranges.
    let ladder = !koblitz || given.is("method", "ladder");
    let independent = given.is("split", "independent");
    let processors = given.peek("processors").unwrap_or(1).clamp(1, MAX_PROCESSORS);

    let registered = given.is("control", "registered");
    // With registered control, the converter's carry chains would be the longest paths that are left.
    let most_stages = ConverterArchitecture::most_stages(m);
    // A slice of only a few bits gains nothing: what it looks up in the one above then passes through them all.
    let worthwhile_stages = (m / 8).clamp(1, most_stages);
    let default_stages = if registered && !ladder { worthwhile_stages } else { 1 };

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
        Parameter::count("converter-stages", "τNAF stages", 1..=most_stages, default_stages)
            .help("Pipeline stages of a converter. Each one more shortens its carry chains, and costs a cycle for the scalar.")
            .only_one(ladder, NO_CONVERTER)
            .minor(!registered),
        Parameter::count("divider", "Clock divider", 1..=16, 1)
            .help("Cycles that a step of a converter takes. Its long adders are slower than the processors: about twice in the paper.")
            .only_one(ladder, NO_CONVERTER)
            .minor(!independent),
        Parameter::choice("control", "Control", vec![Choice::new("direct", "Direct"), Choice::new("registered", "Registered")])
            .help("Direct goes from one routine to the next without a gap. Registered loses three cycles there, and allows a much faster clock.")
            .minor(!registered),
        Parameter::validate(given),
        Parameter::choice("clocks", "Clocks", vec![Choice::new("one", "One"), Choice::new("three", "Three")])
            .help("With three, the bundle also has the paper's top level: interface, processor and converter clocks, and dual-clock queues.")
            .minor(true),
    ]
}
