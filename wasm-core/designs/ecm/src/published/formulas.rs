//! What the paper says about cycles and time.

use tauscope_kit::view::{Figure, Origin};

use crate::program::architecture::Architecture;
use crate::program::chain::{addition_chain, increments};

/// Table 3, for m = 163 and L = 1 to 7: the cascade, whether it can forward, and all cycles.
pub(crate) const TABLE_3: [(usize, bool, usize); 7] = [
    (9, false, 1019),
    (4, false, 1047),
    (3, false, 1236),
    (2, true, 1429),
    (1, false, 1975),
    (1, true, 2157),
    (1, true, 2502),
];

/// Table 5: the LUT delay of the paper's critical path, for m = 163 and LUTs with this many inputs.
pub(crate) fn critical_path(lut: usize) -> usize {
    if lut == 4 { 23 } else { 17 }
}

/// The terms of equation (5): the ladder, the inversion by equation (2), and the rest of the conversion.
pub(crate) fn cycles(
    m: usize,
    stages: usize,
    forwarding: bool,
    squarings: usize,
    cascade: usize,
) -> [usize; 3] {
    let chain = addition_chain((m - 1) / squarings);
    let powers: usize = increments(&chain).map(|added| added.div_ceil(cascade)).sum();
    [m * (2 * stages + usize::from(!forwarding)).max(6), stages * (chain.len() + 1) + powers, 7 + 9 * stages]
}

pub(crate) fn figures(architecture: &Architecture) -> Vec<Figure> {
    let (m, parameters, inversion) =
        (architecture.curve.degree(), architecture.parameters, &architecture.inversion);
    let [ladder, invert, rest] =
        cycles(m, parameters.stages, parameters.forwarding, inversion.squarings, inversion.cascade);
    let estimate = Figure {
        label: "Paper's formula",
        cycles: ladder + invert + rest,
        origin: Origin::Estimated,
        source: format!("Eq. (5): {ladder} for the ladder, {invert} for the inversion, {rest} for the rest"),
    };
    let row = TABLE_3
        .get(parameters.stages - 1)
        .filter(|(_, forwarding, _)| (m, *forwarding) == (163, parameters.forwarding));
    let printed = row.map(|&(.., cycles)| Figure {
        label: "Paper's table",
        cycles,
        origin: Origin::Published,
        source: "Table 3, for 4-input LUTs".into(),
    });
    [estimate].into_iter().chain(printed).collect()
}
