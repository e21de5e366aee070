//! What the paper says about cycles and time.

use tauscope_kit::view::{Figure, Origin};

use crate::program::architecture::Architecture;
use crate::program::chain::{addition_chain, increments};

/// The terms of equation (5).
#[derive(Clone, Copy)]
pub(crate) struct Cycles {
    pub ladder: usize,
    pub inversion: usize,
    /// The rest of the way back to affine coordinates.
    pub conversion: usize,
}

impl Cycles {
    pub fn by_formula(m: usize, stages: usize, forwarding: bool, squarings: usize, cascade: usize) -> Self {
        // Two products of a step wait for one another. But six must be issued in any case.
        let per_bit = (2 * stages + usize::from(!forwarding)).max(6);
        // Equation (2): each product passes the whole pipeline, and each pass through the powerblock takes a cycle.
        let chain = addition_chain((m - 1) / squarings);
        let passes: usize = increments(&chain).map(|added| added.div_ceil(cascade)).sum();
        Self {
            ladder: m * per_bit,
            inversion: stages * (chain.len() + 1) + passes,
            conversion: 7 + 9 * stages,
        }
    }

    pub fn total(self) -> usize {
        self.ladder + self.inversion + self.conversion
    }
}

/// A row of Table 3, which is for m = 163 and 4-input LUTs.
#[derive(Clone, Copy)]
pub(crate) struct PublishedPipeline {
    pub stages: usize,
    pub cascade: usize,
    pub forwarding: bool,
    pub cycles: Cycles,
}

#[rustfmt::skip]
pub(crate) const TABLE_3: [PublishedPipeline; 7] = [
    PublishedPipeline { stages: 1, cascade: 9, forwarding: false, cycles: Cycles { ladder:  978, inversion:  25, conversion: 16 } },
    PublishedPipeline { stages: 2, cascade: 4, forwarding: false, cycles: Cycles { ladder:  978, inversion:  44, conversion: 25 } },
    PublishedPipeline { stages: 3, cascade: 3, forwarding: false, cycles: Cycles { ladder: 1141, inversion:  61, conversion: 34 } },
    PublishedPipeline { stages: 4, cascade: 2, forwarding: true,  cycles: Cycles { ladder: 1304, inversion:  82, conversion: 43 } },
    PublishedPipeline { stages: 5, cascade: 1, forwarding: false, cycles: Cycles { ladder: 1793, inversion: 130, conversion: 52 } },
    PublishedPipeline { stages: 6, cascade: 1, forwarding: true,  cycles: Cycles { ladder: 1956, inversion: 140, conversion: 61 } },
    PublishedPipeline { stages: 7, cascade: 1, forwarding: true,  cycles: Cycles { ladder: 2282, inversion: 150, conversion: 70 } },
];

/// Table 5: the LUT delay of the paper's critical path, for m = 163 and LUTs with this many inputs.
pub(crate) fn critical_path(lut: usize) -> usize {
    if lut == 4 { 23 } else { 17 }
}

/// Table 5: the circuits in the cascade of its four-stage pipeline, likewise.
pub(crate) fn cascade(lut: usize) -> usize {
    if lut == 4 { 2 } else { 1 }
}

pub(crate) fn figures(architecture: &Architecture) -> Vec<Figure> {
    let m = architecture.curve.degree();
    let stages = architecture.parameters.stages;
    let forwarding = architecture.parameters.forwarding;
    let powerblock = &architecture.inversion;
    let cycles = Cycles::by_formula(m, stages, forwarding, powerblock.squarings, powerblock.cascade);
    let Cycles { ladder, inversion, conversion } = cycles;
    let mut figures = vec![Figure {
        label: "Paper's formula",
        cycles: cycles.total(),
        origin: Origin::Estimated,
        source: format!(
            "Eq. (5): {ladder} for the ladder, {inversion} for the inversion, {conversion} for the rest"
        ),
    }];
    if let Some(row) =
        TABLE_3.iter().find(|row| m == 163 && row.stages == stages && row.forwarding == forwarding)
    {
        figures.push(Figure {
            label: "Paper's table",
            cycles: row.cycles.total(),
            origin: Origin::Published,
            source: "Table 3, for 4-input LUTs".into(),
        });
    }
    figures
}
