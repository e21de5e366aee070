//! What the paper says about time.

use tauscope_kit::view::{Figure, Origin};

use crate::program::folding::Folding;

/// One of the paper's two implementations.
pub(crate) struct Implementation {
    /// Where its times stand.
    pub table: &'static str,
    pub title: &'static str,
    pub area: &'static str,
    pub block: usize,
    pub word: usize,
    pub capacity: usize,
    megahertz: usize,
    /// For each curve, the µs of a point multiplication.
    times: &'static [(&'static str, usize)],
}

const FPGA: Implementation = Implementation {
    table: "Table 2",
    title: "cycles with 82 × 4 bits",
    area: "one EPF10K250A",
    block: 82,
    word: 4,
    capacity: 163,
    megahertz: 3,
    times: &[("B-163", 80_300), ("K-163", 45_600)],
};

#[rustfmt::skip]
const ASIC: Implementation = Implementation {
    table: "Table 3",
    title: "cycles with 288 × 8 bits",
    area: "165 kgates",
    block: 288,
    word: 8,
    capacity: 571,
    megahertz: 66,
    times: &[
        ("B-163",  1_100), ("K-163",    650),
        ("B-233",  1_900), ("K-233",  1_100),
        ("B-283",  3_000), ("K-283",  1_700),
        ("B-409", 11_000), ("K-409",  6_600),
        ("B-571", 22_000), ("K-571", 13_000),
    ],
};

pub(crate) const IMPLEMENTATIONS: [Implementation; 2] = [FPGA, ASIC];

/// A published point multiplication.
pub(crate) struct PublishedTime {
    pub curve: &'static str,
    pub milliseconds: f64,
    /// Those times the clock.
    pub cycles: usize,
}

impl Implementation {
    pub fn times(&self) -> impl Iterator<Item = PublishedTime> {
        self.times.iter().map(|&(curve, microseconds)| PublishedTime {
            curve,
            milliseconds: microseconds as f64 / 1000.0,
            cycles: microseconds * self.megahertz,
        })
    }
}

/// The paper's cycles, if it has this multiplier on this curve.
pub(crate) fn figure(folding: &Folding) -> Option<Figure> {
    let built =
        IMPLEMENTATIONS.iter().find(|built| built.block == folding.block && built.word == folding.word)?;
    let time = built.times().find(|time| time.curve == folding.curve.name)?;
    let source = format!("{}: its time, times its clock", built.table);
    Some(Figure { label: "Paper", cycles: time.cycles, origin: Origin::Published, source })
}
