//! The paper's tables, with what of ours to set beside each row.

use tauscope_arith::Curve;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::{Config, Phase, Setting};

use crate::parameters::Parameters;
use crate::program::architecture::Architecture;
use crate::program::inversion::squarings_for;
use crate::published::formulas::{Cycles, PublishedPipeline, TABLE_3, cascade, critical_path};

pub(crate) fn paper() -> Paper {
    Paper {
        tables: vec![depths(), times(), areas(), delays(), blocks()],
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

/// The four figures of one row of Table 3.
fn depth_rows(
    PublishedPipeline { stages, cascade, forwarding, cycles: printed }: PublishedPipeline,
) -> [PaperRow; 4] {
    let computed = Cycles::by_formula(163, stages, forwarding, squarings_for(4), cascade);
    let row = |name, published: usize, formula: usize| {
        PaperRow::new(format!("L = {stages}, {name}"), published as f64).formula(formula as f64)
    };
    let config =
        Config::default().with("stages", stages).with("forwarding", Setting::Flag(forwarding)).with("lut", 4);
    let ladder = row("ladder", printed.ladder, computed.ladder).ours(
        "B-163",
        config.clone(),
        Metric::Phase(Phase::Loop),
    );
    let mut total = row("in all", printed.total(), computed.total()).ours("B-163", config, Metric::Cycles);
    // The paper builds only this one.
    total.area = (stages == 4).then(|| "14265 4-input LUTs".into());
    [
        ladder,
        row("inversion", printed.inversion, computed.inversion),
        row("conversion", printed.conversion, computed.conversion),
        total,
    ]
}

fn depths() -> PaperTable {
    let rows = TABLE_3.into_iter().flat_map(depth_rows).collect();
    let note = "By eq. 2 and 5, with the printed cascades. Our inversion overlaps the rest of the conversion, so only the sum compares.";
    PaperTable { name: "Table 3", title: "cycles for m = 163", note, rows }
}

/// A row of Table 4. Each has four stages and forwarding.
struct Implementation {
    device: &'static str,
    /// The inputs of its LUTs.
    lut: usize,
    m: usize,
    luts: f64,
    megahertz: f64,
    microseconds: f64,
}

#[rustfmt::skip]
const TABLE_4: [Implementation; 6] = [
    Implementation { device: "XC4VLX80",  lut: 4, m: 163, luts: 14265.0, megahertz: 147.0, microseconds:  9.7 },
    Implementation { device: "XC4V200",   lut: 4, m: 163, luts: 14507.0, megahertz: 132.0, microseconds: 10.7 },
    Implementation { device: "XC4VLX100", lut: 4, m: 233, luts: 23147.0, megahertz: 154.0, microseconds: 12.5 },
    Implementation { device: "XC5VLX85t", lut: 6, m: 163, luts: 10176.0, megahertz: 167.0, microseconds:  8.6 },
    Implementation { device: "XC5VSX240", lut: 6, m: 163, luts: 10195.0, megahertz: 148.0, microseconds:  9.5 },
    Implementation { device: "XC5VLX85t", lut: 6, m: 233, luts: 18097.0, megahertz: 156.0, microseconds: 12.3 },
];

fn curve(m: usize) -> &'static str {
    if m == 163 { "B-163" } else { "B-233" }
}

fn times() -> PaperTable {
    let row = |Implementation { device, lut, m, megahertz, microseconds, .. }| {
        let cycles = Cycles::by_formula(m, 4, true, squarings_for(lut), cascade(lut)).total();
        PaperRow::new(format!("{device}, m = {m}, {megahertz} MHz"), microseconds)
            .formula(cycles as f64 / megahertz)
            .ours(curve(m), Config::default().with("lut", lut), Metric::Microseconds(megahertz))
    };
    let note = "Eq. 5, and our simulated cycles, each at the published clock. We have not shown that our core reaches that clock.";
    PaperTable { name: "Table 4", title: "time in µs", note, rows: TABLE_4.map(row).into() }
}

fn areas() -> PaperTable {
    let row = |Implementation { device, lut, m, luts, .. }| {
        let row = PaperRow::new(format!("{device}, m = {m}"), luts);
        if lut == 6 { row.ours(curve(m), Config::default(), Metric::Luts) } else { row }
    };
    let note = "The published figures are from the vendor's tools. Ours are of 6-input LUTs, and so only beside the Virtex 5.";
    PaperTable { name: "Table 4", title: "LUTs", note, rows: TABLE_4.map(row).into() }
}

fn modelled_path(curve: &Curve, config: &Config) -> usize {
    Architecture::standard(curve, Parameters::read(config)).path.total()
}

fn modelled_cascade(curve: &Curve, config: &Config) -> usize {
    Architecture::standard(curve, Parameters::read(config)).inversion.cascade
}

fn delays() -> PaperTable {
    let mut rows = Vec::new();
    for lut in [4, 6] {
        let row = |name: &str, published: usize, metric| {
            let row = PaperRow::new(format!("{lut}-input LUTs, {name}"), published as f64);
            row.ours("B-163", Config::default().with("lut", lut), metric)
        };
        rows.push(row("critical path", critical_path(lut), Metric::Modelled(modelled_path)));
        rows.push(row("cascade", cascade(lut), Metric::Modelled(modelled_cascade)));
    }
    PaperTable {
        name: "Table 5",
        title: "LUT delays and circuits",
        note: "Ours is the paper's delay model on our datapath.",
        rows,
    }
}

fn blocks() -> PaperTable {
    // How many there are, and the LUTs of each, for: the adder, the squarer, the two merged, the quad circuits, the two
    // kinds of multiplexer, and the multiplier.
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
