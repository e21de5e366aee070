//! What the paper says about cycles. It treats m = 163 only, and leaves the conversion out.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;
use tauscope_kit::view::{Figure, Origin};
use tauscope_kit::{Outcome, records};
use tauscope_program::sets::Method;

use crate::parameters::Split;
use crate::program::architecture::Architecture;

/// Cycles as Table II gives them: so many products of M cycles each, and a constant.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub products: usize,
    pub constant: usize,
}

impl Cost {
    pub const fn new(products: usize, constant: usize) -> Self {
        Self { products, constant }
    }

    fn plus(self, cycles: usize) -> Self {
        Self { constant: self.constant + cycles, ..self }
    }

    pub fn cycles(self, product_cycles: usize) -> usize {
        self.products * product_cycles + self.constant
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}M + {}", self.products, self.constant)
    }
}

/// One architecture of Table II.
pub(crate) struct Variant {
    pub method: Method,
    pub multipliers: usize,
    /// A point addition or a ladder step.
    pub iteration: Cost,
    /// The way back to affine coordinates.
    pub map: Cost,
}

#[rustfmt::skip]
pub(crate) const VARIANTS: [Variant; 6] = [
    Variant { method: Method::Ladder, multipliers: 1, iteration: Cost::new(6, 29), map: Cost::new(19, 75) },
    Variant { method: Method::Ladder, multipliers: 2, iteration: Cost::new(3, 27), map: Cost::new(15, 74) },
    Variant { method: Method::Ladder, multipliers: 4, iteration: Cost::new(2, 26), map: Cost::new(13, 72) },
    Variant { method: Method::Tnaf, multipliers: 1, iteration: Cost::new(8, 40), map: Cost::new(11, 48) },
    Variant { method: Method::Tnaf, multipliers: 2, iteration: Cost::new(5, 43), map: Cost::new(10, 48) },
    Variant { method: Method::Tnaf, multipliers: 3, iteration: Cost::new(4, 42), map: Cost::new(10, 48) },
];

/// Table II: an affine addition.
pub(crate) const MERGE: Cost = Cost::new(11, 71);

impl Variant {
    /// Those of a method, from the fewest multipliers to the most.
    pub fn all_of(method: Method) -> impl DoubleEndedIterator<Item = &'static Self> {
        VARIANTS.iter().filter(move |variant| variant.method == method)
    }

    /// The architecture with the most multipliers up to a number.
    pub fn of(method: Method, multipliers: usize) -> &'static Self {
        let fitting = Self::all_of(method).rfind(|variant| variant.multipliers <= multipliers);
        fitting.expect("each method has a variant with one multiplier")
    }

    /// An iteration with its Frobenius maps.
    fn per_digit(&self) -> Cost {
        self.iteration.plus(if self.method == Method::Tnaf { 7 } else { 0 })
    }

    /// All else: the interface, the first addition and the map.
    fn per_job(&self) -> Cost {
        self.map.plus(if self.method == Method::Tnaf { 23 } else { 25 })
    }

    /// The latency for `count` bits or nonzero digits that some processors share, with each cost as `measure` has it.
    pub fn latency(&self, count: f64, processors: usize, measure: impl Fn(Cost) -> usize) -> f64 {
        // The paper's mean count is a fraction, which it rounds up only where it is shared.
        let own_count = if processors == 1 { count } else { (count / processors as f64).ceil() };
        let rounds = processors.next_power_of_two().ilog2() as usize;
        let outside_the_loop = measure(self.per_job()) + rounds * measure(MERGE);
        // The first digit only loads the point.
        (own_count - 1.0) * measure(self.per_digit()) as f64 + outside_the_loop as f64
    }
}

/// The curve on which the paper uses a method.
pub(crate) fn curve_of(method: Method) -> &'static str {
    if method == Method::Tnaf { "K-163" } else { "B-163" }
}

/// Where the paper lists its implementations of a method.
pub(crate) fn results_table(method: Method) -> &'static str {
    if method == Method::Tnaf { "Table VIII" } else { "Table VII" }
}

/// The bits, or the mean nonzero digits, that the paper assumes.
pub(crate) fn assumed_digits(method: Method, degree: usize) -> f64 {
    if method == Method::Tnaf { degree as f64 / 3.0 } else { degree as f64 }
}

/// A row of Table VII or VIII.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Implementation {
    pub method: Method,
    pub processors: usize,
    /// The multiplications that it computes at once.
    pub jobs: usize,
    pub multipliers: usize,
    pub digit: usize,
    pub alms: usize,
    pub latency: usize,
    pub nanoseconds: usize,
}

impl Implementation {
    pub fn label(&self) -> String {
        let jobs = if self.jobs > 1 { ", independent" } else { "" };
        format!("φ = {}, μ = {}, ν = {}{jobs}", self.processors, self.multipliers, self.digit)
    }
}

pub(crate) fn implementations() -> impl Iterator<Item = Implementation> {
    static ROWS: LazyLock<Vec<Implementation>> =
        LazyLock::new(|| records::read(include_str!("../../data/published.csv")));
    ROWS.iter().copied()
}

/// Table V or VI, which count multiplications.
pub(crate) struct SpeedUpTable {
    pub name: &'static str,
    /// The speed-up of one processor, for each number of multipliers.
    pub by_multipliers: [(usize, f64); 2],
    /// The speed-up with one multiplier each, for each number of processors.
    pub by_processors: [(usize, f64); 5],
}

pub(crate) fn speed_up_table(method: Method) -> SpeedUpTable {
    match method {
        Method::Tnaf => SpeedUpTable {
            name: "Table V",
            by_multipliers: [(2, 1.581), (3, 1.964)],
            by_processors: [(2, 1.840), (3, 2.475), (4, 3.197), (5, 3.532), (6, 3.776)],
        },
        Method::Ladder => SpeedUpTable {
            name: "Table VI",
            by_multipliers: [(2, 1.978), (4, 2.941)],
            by_processors: [(2, 1.921), (3, 2.715), (4, 3.527), (5, 4.061), (6, 4.631)],
        },
    }
}

/// The same, if its figures for several processors are about this hardware.
pub(crate) fn speed_ups(architecture: &Architecture) -> Option<SpeedUpTable> {
    let parameters = architecture.parameters;
    let has_the_curve = architecture.curve.name == curve_of(parameters.method);
    let has_the_algorithm = !parameters.has_table() && !parameters.seven_products && !parameters.projective;
    let applies =
        has_the_curve && has_the_algorithm && !parameters.independent() && parameters.multipliers == 1;
    applies.then(|| speed_up_table(parameters.method))
}

/// Table II's formula for the digits of one job, if it has any such.
fn estimate(architecture: &Architecture, variant: &Variant, outcome: &Outcome) -> Option<Figure> {
    let (symbol, count) = match variant.method {
        Method::Tnaf => ("H(k)", outcome.weight()),
        Method::Ladder => ("ℓ", outcome.length()),
    };
    // A table's digits are not those that the paper would have had.
    if count == 0 || architecture.parameters.has_table() {
        return None;
    }
    let sharing = architecture.parameters.sharing();
    let product = architecture.steps() + 2;
    let per_digit = variant.per_digit();
    let per_job = variant.per_job();
    let formula = if sharing == 1 {
        format!("({symbol} − 1)({per_digit}) + {per_job}")
    } else {
        format!("(⌈{symbol}/φ⌉ − 1)({per_digit}) + ({per_job})(1 + ⌈log₂ φ⌉)")
    };
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a small whole number")]
    let cycles = variant.latency(count as f64, sharing, |cost| cost.cycles(product)) as usize;
    let source = format!("Table II: {formula}, with {symbol} = {count} and M = {product}");
    Some(Figure { label: "Paper, this k", cycles, origin: Origin::Estimated, source })
}

/// The published mean, if the paper has built this very configuration.
fn published_mean(architecture: &Architecture) -> Option<Figure> {
    let parameters = architecture.parameters;
    let row = implementations().find(|row| {
        row.method == parameters.method
            && row.processors == parameters.sharing()
            && row.jobs == 1
            && row.multipliers == parameters.multipliers
            && row.digit == parameters.digit
    })?;
    let source = results_table(parameters.method).into();
    Some(Figure { label: "Paper, mean", cycles: row.latency, origin: Origin::Published, source })
}

pub(crate) fn figures(architecture: &Architecture, outcome: &Outcome) -> Vec<Figure> {
    let parameters = architecture.parameters;
    let variant = Variant::of(parameters.method, parameters.multipliers);
    let has_the_curve = architecture.curve.name == curve_of(parameters.method);
    let has_the_multipliers = variant.multipliers == parameters.multipliers;
    // The paper builds only the cyclic splitting, with one multiplier.
    let has_the_split =
        parameters.sharing() == 1 || parameters.split == Split::Cyclic && parameters.multipliers == 1;
    if !(has_the_curve && has_the_multipliers && has_the_split) {
        return Vec::new();
    }
    estimate(architecture, variant, outcome).into_iter().chain(published_mean(architecture)).collect()
}
