//! This design follows no one paper. These are the records that it is set beside.

use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};

use crate::presets::presets;

/// A published cycle count beside one of our presets.
fn record(label: &str, cycles: f64, preset: &str) -> PaperRow {
    let ours = presets().into_iter().find(|other| other.id == preset).expect("it names a preset");
    PaperRow::new(label, cycles).ours(ours.curve, ours.parameters, Metric::Cycles)
}

pub(crate) fn paper() -> Paper {
    let records = PaperTable {
        name: "Records",
        title: "Cycles of kP",
        note: "Each is on other hardware than ours, which are the presets b163-fastest, p256 and x25519. Guillermin's figure is \
               0.68 ms at 157.2 MHz, on 96 DSP blocks. OTBN is a general processor for long integers.",
        rows: vec![
            record("B-163 with three multipliers: Khan and Benaissa, 2017", 450.0, "b163-fastest"),
            record("P-256: Guillermin, 2010", 107_000.0, "p256"),
            record("P-256: OpenTitan's OTBN", 670_089.0, "p256"),
            record("X25519: the open core andres-erbsen/curve25519-verilog", 69_378.0, "x25519"),
            record("X25519: OpenTitan's OTBN", 114_488.0, "x25519"),
        ],
    };
    Paper { tables: vec![records], corrections: Vec::new() }
}
