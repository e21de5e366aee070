//! What the paper says about cycles. It treats m = 163 only, and leaves the conversion out.

use std::sync::LazyLock;

use serde::Deserialize;
use tauscope_kit::view::{Figure, Origin};
use tauscope_kit::{Outcome, records};
use tauscope_program::sets::Method;

use crate::program::architecture::{Architecture, Split};

/// One architecture of Table II. Cycles are given as (multiples of M, constant).
pub(crate) struct Variant {
    pub method: Method,
    pub multipliers: usize,
    /// A point addition or a ladder step.
    pub iteration: (usize, usize),
    /// The way back to affine coordinates.
    pub map: (usize, usize),
}

#[rustfmt::skip]
pub(crate) const VARIANTS: [Variant; 6] = [
    Variant { method: Method::Ladder, multipliers: 1, iteration: (6, 29), map: (19, 75) },
    Variant { method: Method::Ladder, multipliers: 2, iteration: (3, 27), map: (15, 74) },
    Variant { method: Method::Ladder, multipliers: 4, iteration: (2, 26), map: (13, 72) },
    Variant { method: Method::Tnaf, multipliers: 1, iteration: (8, 40), map: (11, 48) },
    Variant { method: Method::Tnaf, multipliers: 2, iteration: (5, 43), map: (10, 48) },
    Variant { method: Method::Tnaf, multipliers: 3, iteration: (4, 42), map: (10, 48) },
];

/// Table II: an affine addition.
pub(crate) const MERGE: (usize, usize) = (11, 71);

impl Variant {
    /// The architecture with the most multipliers up to a number.
    pub fn of(method: Method, multipliers: usize) -> &'static Self {
        let fits = |variant: &&Self| variant.method == method && variant.multipliers <= multipliers;
        VARIANTS.iter().rfind(fits).expect("each method has a variant with one multiplier")
    }

    /// An iteration with its Frobenius maps; and all else: the interface, the first addition and the map.
    pub fn terms(&self) -> [(usize, usize); 2] {
        let (frobenius, outside) = if self.method == Method::Tnaf { (7, 23) } else { (0, 25) };
        [(self.iteration.0, self.iteration.1 + frobenius), (self.map.0, self.map.1 + outside)]
    }

    /// The latency for `count` bits or nonzero digits that some processors share. `cost` turns a term into cycles.
    pub fn latency(&self, count: f64, processors: usize, cost: impl Fn((usize, usize)) -> usize) -> f64 {
        let [iteration, rest] = self.terms().map(&cost);
        let own = if processors == 1 { count } else { (count / processors as f64).ceil() };
        let rounds = processors.next_power_of_two().ilog2() as usize;
        (own - 1.0) * iteration as f64 + (rest + rounds * cost(MERGE)) as f64
    }
}

/// The curve on which the paper uses a method, and its table of results.
pub(crate) fn curve_and_table(method: Method) -> (&'static str, &'static str) {
    if method == Method::Tnaf { ("K-163", "Table VIII") } else { ("B-163", "Table VII") }
}

/// The bits, or the mean nonzero digits, that the paper assumes.
pub(crate) fn assumed_digits(method: Method, degree: usize) -> f64 {
    degree as f64 / if method == Method::Tnaf { 3.0 } else { 1.0 }
}

/// A row of Table VII or VIII.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Row {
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

pub(crate) fn rows() -> impl Iterator<Item = Row> {
    static ROWS: LazyLock<Vec<Row>> =
        LazyLock::new(|| records::read(include_str!("../../data/published.csv")));
    ROWS.iter().copied()
}

/// Table V or VI, which count multiplications: the speed-up of 2 to 6 processors.
pub(crate) fn speed_up_table(method: Method) -> (&'static str, [f64; 5]) {
    match method {
        Method::Tnaf => ("Table V", [1.840, 2.475, 3.197, 3.532, 3.776]),
        Method::Ladder => ("Table VI", [1.921, 2.715, 3.527, 4.061, 4.631]),
    }
}

/// The same, if it is about this hardware.
pub(crate) fn speed_ups(architecture: &Architecture) -> Option<(&'static str, Vec<(usize, f64)>)> {
    let (parameters, (table, ratios)) =
        (architecture.parameters, speed_up_table(architecture.parameters.method));
    let applies = architecture.curve.name == curve_and_table(parameters.method).0
        && !parameters.independent()
        && parameters.multipliers == 1;
    applies.then(|| (table, (2..).zip(ratios).collect()))
}

pub(crate) fn figures(architecture: &Architecture, outcome: &Outcome) -> Vec<Figure> {
    let (parameters, product) = (architecture.parameters, architecture.steps() + 2);
    let ((curve, table), variant) =
        (curve_and_table(parameters.method), Variant::of(parameters.method, parameters.multipliers));
    let sharing = if parameters.independent() { 1 } else { parameters.processors };
    // The paper builds only the cyclic splitting, with one multiplier.
    let built = sharing == 1 || (parameters.split, parameters.multipliers) == (Split::Cyclic, 1);
    if architecture.curve.name != curve || variant.multipliers != parameters.multipliers || !built {
        return Vec::new();
    }
    let mut nonzero = outcome.digits.iter().map(|digit| digit.value != 0);
    let (symbol, count) = match parameters.method {
        Method::Tnaf => ("H(k)", nonzero.filter(|&nonzero| nonzero).count()),
        Method::Ladder => ("ℓ", nonzero.rposition(|nonzero| nonzero).map_or(0, |top| top + 1)),
    };
    let [iteration, rest] = variant.terms().map(|(times, constant)| format!("{times}M + {constant}"));
    let formula = if sharing == 1 {
        format!("({symbol} − 1)({iteration}) + {rest}")
    } else {
        format!("(⌈{symbol}/φ⌉ − 1)({iteration}) + ({rest})(1 + ⌈log₂ φ⌉)")
    };
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a small whole number")]
    let estimate = (count > 0).then(|| Figure {
        label: "Paper, this k",
        cycles: variant.latency(count as f64, sharing, |(times, constant)| times * product + constant)
            as usize,
        origin: Origin::Estimated,
        source: format!("Table II: {formula}, with {symbol} = {count} and M = {product}"),
    });
    let own = (parameters.method, sharing, 1, parameters.multipliers, parameters.digit);
    let row = rows().find(|row| (row.method, row.processors, row.jobs, row.multipliers, row.digit) == own);
    let mean = row.map(|row| Figure {
        label: "Paper, mean",
        cycles: row.latency,
        origin: Origin::Published,
        source: table.into(),
    });
    estimate.into_iter().chain(mean).collect()
}
