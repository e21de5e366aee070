//! What the paper says about time.

use tauscope_kit::view::{Figure, Origin};

use crate::program::folding::Folding;

/// A published point multiplication.
pub(crate) struct Row {
    pub table: &'static str,
    pub curve: String,
    pub shape: (usize, usize),
    pub milliseconds: f64,
    /// Those times the clock.
    pub cycles: usize,
}

/// A table, the multiplier, the MHz, m, and the µs on a pseudo-random and on a Koblitz curve.
type Times = (&'static str, (usize, usize), usize, usize, [usize; 2]);

const TIMES: [Times; 6] = [
    ("Table 2", (82, 4), 3, 163, [80_300, 45_600]),
    ("Table 3", (288, 8), 66, 163, [1_100, 650]),
    ("Table 3", (288, 8), 66, 233, [1_900, 1_100]),
    ("Table 3", (288, 8), 66, 283, [3_000, 1_700]),
    ("Table 3", (288, 8), 66, 409, [11_000, 6_600]),
    ("Table 3", (288, 8), 66, 571, [22_000, 13_000]),
];

pub(crate) fn rows() -> impl Iterator<Item = Row> {
    TIMES.into_iter().flat_map(|(table, shape, clock, m, times)| {
        ['B', 'K'].into_iter().zip(times).map(move |(kind, time)| Row {
            table,
            curve: format!("{kind}-{m}"),
            shape,
            milliseconds: time as f64 / 1000.0,
            cycles: time * clock,
        })
    })
}

pub(crate) fn figures(folding: &Folding) -> Vec<Figure> {
    let own =
        rows().filter(|row| row.curve == folding.curve.name && row.shape == (folding.block, folding.word));
    own.map(|Row { table, cycles, .. }| Figure {
        label: "Paper",
        cycles,
        origin: Origin::Published,
        source: format!("{table}: its time, times its clock"),
    })
    .collect()
}
