//! The paper's tables, with what of ours to set beside each row.

use tauscope_arith::Curve;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::{Config, Phase, Setting};

use crate::parameters;
use crate::program::architecture::Architecture;
use crate::published::formulas::{TABLE_3, critical_path, cycles};

pub(crate) fn paper() -> Paper {
    Paper {
        tables: vec![depths(), times(), areas(), design(), blocks()],
        corrections: vec![
            (
                "Table 3",
                "Its times leave out the ceiling on the period. With it L = 4 still wins among its rows, but L = 8 would be faster.",
            ),
            ("Table 3", "Eq. 3 gives cascades of 10 and 2 for L = 1 and 3, where the table has 9 and 3."),
            ("Table 1", "The powerblock's own formula gives a delay of 5, not 4."),
            ("Table 5", "The chain for 6-input LUTs reaches 160. One more product completes the inversion."),
            ("Conversion", "The usual y-recovery takes 10 products, not 9."),
            (
                "Control",
                "The state machine starts at the top set bit, which shows the key's length. Ours takes all m bits.",
            ),
        ],
    }
}

fn depths() -> PaperTable {
    const CELLS: [[usize; 3]; 7] = [
        [978, 25, 16],
        [978, 44, 25],
        [1141, 61, 34],
        [1304, 82, 43],
        [1793, 130, 52],
        [1956, 140, 61],
        [2282, 150, 70],
    ];
    let mut rows = Vec::new();
    for ((stages, (cascade, forwarding, total)), printed) in (1..).zip(TABLE_3).zip(CELLS) {
        let config = Config::default()
            .with("stages", stages)
            .with("forwarding", Setting::Flag(forwarding))
            .with("lut", 4);
        let computed = cycles(163, stages, forwarding, 2, cascade);
        let row = |name, published: usize, formula: usize| {
            PaperRow::new(format!("L = {stages}, {name}"), published as f64).formula(formula as f64)
        };
        let area = (stages == 4).then(|| "14265 4-input LUTs".into());
        rows.extend([
            row("ladder", printed[0], computed[0]).ours("B-163", config.clone(), Metric::Phase(Phase::Loop)),
            row("inversion", printed[1], computed[1]),
            row("conversion", printed[2], computed[2]),
            PaperRow {
                area,
                ..row("in all", total, computed.iter().sum()).ours("B-163", config, Metric::Cycles)
            },
        ]);
    }
    let note = "By eq. 2 and 5, with the printed cascades. Our inversion overlaps the rest of the conversion, so only the sum compares.";
    PaperTable { name: "Table 3", title: "cycles for m = 163", note, rows }
}

/// Table 4: the device, its LUTs' inputs, m, the LUTs, the MHz and the µs.
const TABLE_4: [(&str, usize, usize, f64, f64, f64); 6] = [
    ("XC4VLX80", 4, 163, 14265.0, 147.0, 9.7),
    ("XC4V200", 4, 163, 14507.0, 132.0, 10.7),
    ("XC4VLX100", 4, 233, 23147.0, 154.0, 12.5),
    ("XC5VLX85t", 6, 163, 10176.0, 167.0, 8.6),
    ("XC5VSX240", 6, 163, 10195.0, 148.0, 9.5),
    ("XC5VLX85t", 6, 233, 18097.0, 156.0, 12.3),
];

fn curve(m: usize) -> &'static str {
    if m == 163 { "B-163" } else { "B-233" }
}

fn times() -> PaperTable {
    let row = |(device, lut, m, _, clock, time): (&str, usize, usize, f64, f64, f64)| {
        let (squarings, cascade) = if lut == 4 { (2, 2) } else { (4, 1) };
        PaperRow::new(format!("{device}, m = {m}, {clock} MHz"), time)
            .formula(cycles(m, 4, true, squarings, cascade).iter().sum::<usize>() as f64 / clock)
            .ours(curve(m), Config::default().with("lut", lut), Metric::Microseconds(clock))
    };
    let note = "Eq. 5, and our simulated cycles, each at the published clock. We have not shown that our core reaches that clock.";
    PaperTable { name: "Table 4", title: "time in µs", note, rows: TABLE_4.map(row).into() }
}

fn areas() -> PaperTable {
    let row = |(device, lut, m, luts, ..): (&str, usize, usize, f64, f64, f64)| {
        let row = PaperRow::new(format!("{device}, m = {m}"), luts);
        if lut == 6 { row.ours(curve(m), Config::default(), Metric::Luts) } else { row }
    };
    let note = "The published figures are from the vendor's tools. Ours are of 6-input LUTs, and so only beside the Virtex 5.";
    PaperTable { name: "Table 4", title: "LUTs", note, rows: TABLE_4.map(row).into() }
}

fn design() -> PaperTable {
    let path: fn(&Curve, &Config) -> usize =
        |curve, config| Architecture::standard(curve, parameters::read(config)).path.total();
    let cascade: fn(&Curve, &Config) -> usize =
        |curve, config| Architecture::standard(curve, parameters::read(config)).inversion.cascade;
    let rows = [(4, 2), (6, 1)].into_iter().flat_map(|(lut, circuits)| {
        [("critical path", critical_path(lut), path), ("cascade", circuits, cascade)].map(
            |(name, published, model)| {
                let row = PaperRow::new(format!("{lut}-input LUTs, {name}"), published as f64);
                row.ours("B-163", Config::default().with("lut", lut), Metric::Modelled(model))
            },
        )
    });
    PaperTable {
        name: "Table 5",
        title: "LUT delays and circuits",
        note: "Ours is the paper's delay model on our datapath.",
        rows: rows.collect(),
    }
}

fn blocks() -> PaperTable {
    // The adder, the squarer, the two merged, the quad circuits, the two kinds of multiplexer, and the multiplier.
    let sum =
        |parts: [(usize, usize); 7]| parts.iter().map(|(count, luts)| count * luts).sum::<usize>() as f64;
    let four = sum([(1, 163), (1, 163), (1, 163), (4, 315), (5, 163), (8, 326), (1, 9092)]);
    let six = sum([(1, 163), (1, 163), (1, 163), (4, 249), (4, 163), (8, 163), (1, 6313)]);
    let rows = vec![
        PaperRow::new("Virtex 4", 14264.0).formula(four),
        PaperRow::new("Virtex 5", 9754.0).formula(six).ours("B-163", Config::default(), Metric::Luts),
    ];
    PaperTable {
        name: "Table 6",
        title: "estimated LUTs for m = 163",
        note: "The formula is the sum over the table's primitives.",
        rows,
    }
}
