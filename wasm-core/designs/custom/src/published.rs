//! This design follows no one paper. These are the records that it is set beside.

use tauscope_arith::Curve;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::view::{Figure, Origin};

use crate::presets::presets;

/// A published cycle count of one kP.
struct Record {
    curve: &'static str,
    label: &'static str,
    source: &'static str,
    cycles: usize,
    /// Our preset that is nearest to it.
    preset: &'static str,
}

const RECORDS: [Record; 3] = [
    Record {
        curve: "B-163",
        label: "Khan and Benaissa",
        source: "Khan and Benaissa, 2017, with three multipliers",
        cycles: 450,
        preset: "b163-fastest",
    },
    Record {
        curve: "P-256",
        label: "Guillermin",
        source: "Guillermin, 2010, on 96 DSP blocks: 0.68 ms at 157.2 MHz",
        cycles: 107_000,
        preset: "p256",
    },
    Record {
        curve: "Curve25519",
        label: "An open core",
        source: "andres-erbsen/curve25519-verilog, on 15 DSP blocks",
        cycles: 69_378,
        preset: "x25519",
    },
];

pub(crate) fn figures(curve: &Curve) -> Vec<Figure> {
    let figure = |record: &Record| Figure {
        label: record.label,
        cycles: record.cycles,
        origin: Origin::Published,
        source: record.source.into(),
    };
    RECORDS.iter().filter(|record| record.curve == curve.name).map(figure).collect()
}

pub(crate) fn paper() -> Paper {
    let row = |record: &Record| {
        let ours =
            presets().into_iter().find(|preset| preset.id == record.preset).expect("it names a preset");
        let label = format!("{}: {}", record.curve, record.source);
        PaperRow::new(label, record.cycles as f64).ours(ours.curve, ours.parameters, Metric::Cycles)
    };
    let records = PaperTable {
        name: "Records",
        title: "Cycles of kP",
        note: "Each is on other hardware than ours, which are the presets b163-fastest, p256 and x25519.",
        rows: RECORDS.iter().map(row).collect(),
    };
    Paper { tables: vec![records], corrections: Vec::new() }
}
