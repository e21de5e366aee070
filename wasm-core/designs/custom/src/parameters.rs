//! The description of a machine.

use tauscope_arith::{Bits, Curve, Point};
use tauscope_kit::{Choice, Config, Parameter, Setting};
use tauscope_program::sets::{Family, SetKind};

use crate::number::radix_for;
use crate::protection::{self, Protection};

/// The most units of one kind.
pub(crate) const MOST_UNITS: usize = 4;
pub(crate) const MOST_STAGES: usize = 8;
pub(crate) const MOST_SLOTS: usize = 6;
/// The most squarings in one operation.
const MOST_POWER: usize = 16;

/// How kP is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Ladder,
    Window,
    DoubleAndAdd,
    Naf,
}

impl Method {
    /// The default first.
    const ALL: [Self; 4] = [Self::Ladder, Self::Window, Self::DoubleAndAdd, Self::Naf];

    fn choice(self) -> Choice {
        match self {
            Self::Ladder => Choice::new("ladder", "Ladder"),
            Self::Window => Choice::new("window", "Window"),
            Self::DoubleAndAdd => Choice::new("double-and-add", "Double-and-add"),
            Self::Naf => Choice::new("naf", "NAF"),
        }
    }

    fn of(config: &Config) -> Self {
        let named = Self::ALL.into_iter().find(|method| config.is("method", method.choice().value));
        named.unwrap_or(Self::Ladder)
    }

    /// The kind of formula set that it runs.
    pub fn kind(self) -> SetKind {
        match self {
            Self::Ladder => SetKind::Ladder,
            Self::Window => SetKind::Complete,
            Self::DoubleAndAdd | Self::Naf => SetKind::DoubleAndAdd,
        }
    }

    /// Whether the program's way depends on k.
    pub fn branches(self) -> bool {
        self.kind() == SetKind::DoubleAndAdd
    }

    /// Why it cannot run on a curve, if it cannot.
    fn obstacle(self, curve: &Curve) -> Option<&'static str> {
        if self != Self::Ladder && curve.is_x_only() {
            Some(
                "A point of a Montgomery curve is its u alone, and only the ladder can do without the other coordinate.",
            )
        } else if self == Self::Window && !curve.is_prime() {
            Some("The fixed window needs complete formulas, and those that we have are for prime curves.")
        } else if self == Self::Window && !has_odd_order(curve) {
            Some(
                "Complete formulas hold only for points of odd order, and the order n of G is even or not given.",
            )
        } else {
            None
        }
    }
}

/// Whether the points that a curve is used on are known to have odd order.
fn has_odd_order(curve: &Curve) -> bool {
    const MOST_BITS_SEARCHED: usize = 10;
    if !curve.order.is_zero() || curve.degree() > MOST_BITS_SEARCHED {
        return curve.order.bit(0);
    }
    // A group of even order has a point of order 2, and that has y = 0.
    let mut elements = (0..1 << curve.degree()).map(Bits::from).filter(|x| curve.field().contains(x));
    !elements.any(|x| curve.contains(&Point::Affine(x, Bits::ZERO)))
}

/// The parameters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameters {
    pub multipliers: usize,
    /// The bits of one operand that a multiplier takes in a cycle.
    pub digit: usize,
    /// A multiplier's pipeline stages.
    pub stages: usize,
    pub adders: usize,
    /// A prime field has none.
    pub squarers: usize,
    /// The most squarings in one operation.
    pub power: usize,
    /// The operations that can be issued in a cycle.
    pub slots: usize,
    /// The ports of the register file.
    pub reads: usize,
    pub writes: usize,
    /// Whether a word can be read in the cycle in which it is written.
    pub forwarding: bool,
    /// Whether an adder or a squarer can take an operand straight from another unit.
    pub chaining: bool,
    pub method: Method,
    /// The bits of k that are taken at a time.
    pub window: usize,
    pub validate: bool,
    pub protection: Protection,
}

impl Parameters {
    /// Those of a resolved configuration.
    pub fn read(config: &Config) -> Self {
        let method = Method::of(config);
        Self {
            multipliers: config.integer("multipliers"),
            digit: config.integer("digit"),
            stages: config.integer("stages"),
            adders: config.integer("adders"),
            squarers: config.peek("squarers").unwrap_or(0),
            power: config.peek("power").unwrap_or(0),
            slots: config.integer("slots"),
            reads: config.integer("reads"),
            writes: config.integer("writes"),
            forwarding: config.is("forwarding", "true"),
            chaining: config.is("chaining", "true"),
            method,
            window: if method == Method::Window { config.integer("window") } else { 1 },
            validate: config.is("validate", "true"),
            protection: Protection::read(config),
        }
    }

    /// The family of its formula sets on a curve.
    pub fn family(&self, curve: &Curve) -> Family {
        Family::portable(self.method.kind(), curve).expect("a method without formulas cannot be chosen")
    }

    /// The units that compute: the multipliers, then the adders, then the squarers.
    pub fn computing_units(&self) -> usize {
        self.multipliers + self.adders + self.squarers
    }
}

fn multiplier_parameters(curve: &Curve) -> Vec<Parameter> {
    let m = curve.degree();
    // On a prime curve the default is one row of DSP blocks, with a register after each part of the multiplier.
    let (digit, stages) =
        if curve.is_prime() { (radix_for(m).min(m), 4) } else { (m.div_ceil(8).max(2).min(m), 1) };
    vec![
        Parameter::count("multipliers", "Multipliers", 1..=MOST_UNITS, 1).help("They work side by side, each on a product of its own."),
        Parameter::count("digit", "Bits a cycle", 1..=m, digit)
            .help("The bits of one operand that a multiplier takes in a cycle. On a prime curve it is rounded up to whole limbs of 17 bits, or of 8 on a toy."),
        Parameter::count("stages", "Stages", 1..=MOST_STAGES, stages)
            .help("A multiplier's pipeline stages. More of them allow a faster clock, and make each product take longer to arrive."),
    ]
}

fn squarer_parameters(m: usize) -> Vec<Parameter> {
    // An inversion squares m − 1 times, and a routine has room for only so many operations.
    let least_power = m.div_ceil(256);
    let power = if m > 32 { 4 } else { 2 };
    vec![
        Parameter::count("squarers", "Squarers", 1..=MOST_UNITS, 1).help("Each squares, or raises to a higher power of 2, in one cycle."),
        Parameter::count("power", "Squarings", least_power..=MOST_POWER, power)
            .floor("With fewer, the inversion would be too long for one routine.")
            .help("How many squaring circuits a squarer has in a row. More of them shorten the inversion, and lengthen the clock period."),
    ]
}

fn issue_parameters(given: &Config) -> Vec<Parameter> {
    let slots = given.peek("slots").unwrap_or(1).clamp(1, MOST_SLOTS);
    vec![
        Parameter::count("slots", "Issue slots", 1..=MOST_SLOTS, 1).help("The operations that can start in one cycle."),
        Parameter::count("reads", "Read ports", 2..=2 * MOST_SLOTS, 2 * slots)
            .floor("A product reads two words at once.")
            .help("The words that the register file can give in one cycle. Each port costs a copy of it, or a multiplexer.")
            .minor(given.peek("reads").is_none()),
        Parameter::count("writes", "Write ports", 1..=MOST_SLOTS, slots)
            .help("The results that it can take in one cycle. With one, an FPGA keeps it in RAM; with more, in flip-flops.")
            .minor(given.peek("writes").is_none()),
        Parameter::switch("forwarding", "Forwarding")
            .help("A result can be read in the cycle in which it is written. It saves a cycle after each operation, and lengthens the clock period."),
        Parameter::switch("chaining", "Chaining")
            .help("An adder takes a product, and a squarer a product or a sum, straight from its unit. It saves one more cycle there."),
    ]
}

fn method_parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    let choice = |method: Method| {
        let obstacle = method.obstacle(curve);
        method.choice().refused(obstacle.is_some(), obstacle.unwrap_or_default())
    };
    let mut parameters = vec![
        Parameter::choice("method", "Method", Method::ALL.map(choice).into())
            .help("The ladder and the fixed window take a fixed time. The other two are to teach with, and give k away."),
    ];
    if curve.is_x_only() {
        // Every u is on the curve or on its twist, so there is nothing to validate.
        return parameters;
    }
    if curve.is_prime() {
        let window = Parameter::count("window", "Window", 1..=4, if curve.degree() > 32 { 4 } else { 2 })
            .help("The bits of k that the fixed window takes at a time. Its table has a point for each of their values.");
        parameters.push(window.minor(Method::of(given) != Method::Window));
    }
    parameters.push(Parameter::validate(given));
    parameters
}

pub(crate) fn parameters(curve: &Curve, given: &Config) -> Vec<Parameter> {
    let mut parameters = multiplier_parameters(curve);
    parameters.push(
        Parameter::count("adders", "Adders", 1..=MOST_UNITS, 1)
            .help("Each takes a sum, a difference or a copy in every cycle."),
    );
    if !curve.is_prime() {
        parameters.extend(squarer_parameters(curve.degree()));
    }
    parameters.extend(issue_parameters(given));
    parameters.extend(method_parameters(curve, given));
    parameters.extend(protection::parameters(curve, given, Method::of(given) == Method::Ladder));
    parameters
}

/// The machines that differ from a resolved one in a single respect, each with that change in words.
pub(crate) fn neighbours(curve: &Curve, config: &Config) -> Vec<(String, Config)> {
    let own = Parameters::read(config);
    let wider_digit = (2 * own.digit).min(curve.degree());
    let changes = [
        ("Another multiplier", "multipliers", own.multipliers + 1),
        ("Twice the bits a cycle", "digit", wider_digit),
        ("One stage fewer", "stages", own.stages - 1),
        ("Another adder", "adders", own.adders + 1),
        ("Another squarer", "squarers", own.squarers + 1),
        ("Another issue slot", "slots", own.slots + 1),
        ("Another read port", "reads", own.reads + 1),
        ("Another write port", "writes", own.writes + 1),
    ];
    let counts = changes.map(|(text, name, value)| (text, name, Setting::Integer(value)));
    let switches = [("Forwarding", "forwarding"), ("Chaining", "chaining")]
        .map(|(text, name)| (text, name, Setting::Flag(true)));

    let changed = counts
        .into_iter()
        .chain(switches)
        .map(|(text, name, value)| (text.to_owned(), config.clone().with(name, value)));
    let is_possible = |other: &Config| other != config && other.resolve(&parameters(curve, other)).is_ok();
    changed.filter(|(_, other)| is_possible(other)).collect()
}
