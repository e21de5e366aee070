//! The FAP's parameters.

use tauscope_arith::Curve;
use tauscope_base::Order;
use tauscope_converter::Architecture as ConverterArchitecture;
use tauscope_kit::{Choice, Config, Parameter};
use tauscope_program::IssueRule;
use tauscope_program::sets::{Method, SEVEN_PRODUCTS};

pub(crate) const MAX_PROCESSORS: usize = 8;
/// The width of the plain τNAF, which needs no table.
pub(crate) const PLAIN_WIDTH: usize = 2;

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    /// The bits of a product formed in one cycle, ν.
    pub digit: usize,
    /// The number of multipliers in each processor.
    pub multipliers: usize,
    /// The pipeline stages of a multiplier's F-function, c.
    pub stages: usize,
    /// Whether a multiplier takes its next operands while it finishes.
    pub streaming: bool,
    /// How kP is computed.
    pub method: Method,
    /// The width w of the τNAF.
    pub width: usize,
    /// Whether the τNAF's built-in addition is the one with seven products.
    pub seven_products: bool,
    /// The rule that the schedules obey.
    pub issue: IssueRule,
    /// The number of processors, φ.
    pub processors: usize,
    /// How they share the work.
    pub split: Split,
    /// Whether they add their parts in projective coordinates.
    pub projective: bool,
    /// Whether a job's scalar is converted before a processor is free for it.
    pub ahead: bool,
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
            stages: config.integer("stages"),
            streaming: config.is("streaming", "true"),
            width: config.integer("width"),
            seven_products: config.is("addition", "seven"),
            projective: config.is("merge", "projective"),
            ahead: config.is("conversion", "ahead"),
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

    /// The formula sets that ship for it, the built-in one first.
    pub(crate) fn sets(&self) -> Vec<(&'static str, &'static str)> {
        let mut sets = self.method.shipped().to_vec();
        if self.seven_products {
            sets.order_by_key(|&set| set != SEVEN_PRODUCTS);
        }
        sets
    }

    /// Whether the digits name points of a table, and are worked through from the top.
    pub(crate) fn has_table(&self) -> bool {
        self.width > PLAIN_WIDTH
    }

    /// The points ±P, ±α₃P … among which a digit chooses.
    pub(crate) fn entries(&self) -> usize {
        1 << (self.width - PLAIN_WIDTH)
    }

    /// The cycles from a product's issue to its write, on a field of degree m.
    pub(crate) fn product_latency(&self, m: usize) -> usize {
        // The paper's M, eq. 5: one cycle loads the operands, one forms each digit, and c fill the pipeline.
        let in_the_multiplier = 1 + m.div_ceil(self.digit) + self.stages;
        // A streaming multiplier's last digit goes to the RAM as it shifts in, and not a cycle later.
        in_the_multiplier + usize::from(!self.streaming)
    }

    /// The cycles from one product's issue to that of the next on the same multiplier.
    pub(crate) fn product_interval(&self, m: usize) -> usize {
        if self.streaming { m.div_ceil(self.digit) } else { self.product_latency(m) - 1 }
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

    /// Whether they stay projective until they have been.
    pub(crate) fn merges_projectively(&self) -> bool {
        self.merges() && self.projective
    }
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
    let additions = vec![
        Choice::new("paper", "8M"),
        Choice::new("seven", "7M").refused(ladder, "The ladder has no mixed addition."),
    ];
    let merges = vec![
        Choice::new("affine", "Affine"),
        Choice::new("projective", "Projective").refused(independent, "Independent processors merge nothing."),
    ];
    let ahead = Choice::new("ahead", "Ahead")
        .refused(ladder, NO_CONVERTER)
        .refused(!independent, "Only split=independent takes a job while another runs.");
    let widest = if ladder { PLAIN_WIDTH } else { 6 };
    vec![
        Parameter::count("digit", "Digit size ν", 1..=m, m.div_ceil(4).min(11))
            .help("Bits of a product formed in one cycle. A product takes ⌈m/ν⌉ + c + 1 cycles."),
        Parameter::count("multipliers", "Multipliers μ", 1..=4, 1).help("Massey–Omura multipliers in each processor."),
        Parameter::switch("streaming", "Streaming")
            .help("A multiplier loads its next operands while it finishes, so that a product can start every ⌈m/ν⌉ cycles.")
            .minor(!given.is("streaming", "true")),
        Parameter::count("stages", "F stages c", 0..=3, 1)
            .help("Pipeline stages in a multiplier's F-function. Each makes its paths shorter, and a product a cycle later.")
            .minor(true),
        Parameter::choice("method", "Method", methods)
            .help("Frobenius maps and additions over the τNAF, or the Montgomery ladder in fixed time."),
        Parameter::count("width", "Width w", PLAIN_WIDTH..=6, PLAIN_WIDTH)
            .help("Only one digit in w + 1 needs an addition. But above 2, the processor must first build a table of 2^(w−2) points.")
            .at_most(widest, NO_CONVERTER)
            .minor(ladder),
        Parameter::choice("addition", "Addition", additions)
            .help("The built-in formula set: the paper's mixed addition of eight products, or one of seven that shares a product with the next. A set of your own replaces either.")
            .minor(!given.is("addition", "seven")),
        Parameter::choice("issue", "Issue rule", vec![Choice::new("overlap", "Overlap"), Choice::new("blocking", "Blocking")])
            .help("Overlap issues whenever data, ports and units allow. Blocking waits for earlier writes, as the paper's latencies imply."),
        Parameter::count("processors", "Processors φ", 1..=MAX_PROCESSORS, 1).help("Field arithmetic processors."),
        Parameter::choice("split", "Split", splits)
            .help("Whether the processors share one scalar, by turns or by windows, or each take jobs of their own.")
            .minor(processors == 1 && !independent),
        Parameter::choice("merge", "Merge", merges)
            .help("How the processors' parts are added. In affine coordinates each part and each sum costs an inversion. In projective ones only the result does.")
            .minor(processors == 1 || independent),
        Parameter::choice("conversion", "Conversion", vec![Choice::new("on-demand", "On demand"), ahead])
            .help("Whether a scalar is converted once a processor is free for it, or ahead, while the processors still work.")
            .minor(!independent || ladder),
        Parameter::count("converters", "Converters ψ", 1..=MAX_PROCESSORS, 1)
            .help("τNAF converters that serve the independent processors.")
            .at_most(processors, "A converter serves one processor at a time, so more than there are processors would idle.")
            .only_one(!independent, "One scalar needs one converter. Only split=independent can use more.")
            .only_one(ladder, NO_CONVERTER),
        Parameter::count("converter-stages", "τNAF stages", 1..=most_stages, default_stages)
            .help("Pipeline stages of a converter. Each one more shortens its carry chains, and costs a cycle for the scalar.")
            .only_one(ladder, NO_CONVERTER)
            .minor(true),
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
