//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::view::{Figure, Origin, Tone};
use tauscope_kit::{Config, Setting};

use crate::program::architecture::Architecture;

/// The mean cycles of kP, on P-256 with blocks of 32 digits.
const PLAIN_CYCLES: usize = 361_700;
const BALANCED_CYCLES: usize = 391_834;

/// The paper's cycles, if it has built this very hardware.
pub(crate) fn figure(architecture: &Architecture, balanced: bool) -> Option<Figure> {
    let is_built = architecture.curve.name == "P-256" && architecture.block == 32;
    let (cycles, source) = if balanced { (BALANCED_CYCLES, "Sect. V-C") } else { (PLAIN_CYCLES, "Table VI") };
    is_built.then(|| Figure { label: "Paper", cycles, origin: Origin::Published, source: source.into() })
}

pub(crate) fn paper() -> Paper {
    let row = |label: &str, published: usize, balanced, metric| {
        let config = Config::default().with("balanced", Setting::Flag(balanced));
        let area = matches!(metric, Metric::Cycles).then(|| "34612 LUTs of a Virtex 5".into());
        PaperRow { area, ..PaperRow::new(label, published as f64).ours("P-256", config, metric) }
    };
    let cycles = PaperTable {
        name: "Table VI",
        title: "cycles on P-256",
        note: "Ours are means; the paper's 3 for an addition is its most. Its multiplier takes a pair of words every third \
               cycle, and ours in every cycle, which interval=3 undoes.",
        rows: vec![
            row("Addition", 3, false, Metric::Operation(Tone::Adder)),
            row("Product", 212, false, Metric::Operation(Tone::Multiplier)),
            row("Division", 315, false, Metric::Operation(Tone::Divider)),
            row("Point addition", 790, false, Metric::Routine("add")),
            row("Point doubling", 1000, false, Metric::Routine("double")),
            row("kP", PLAIN_CYCLES, false, Metric::Cycles),
            row("kP with XPA and XPD", BALANCED_CYCLES, true, Metric::Cycles),
        ],
    };
    let area = PaperTable {
        name: "Table VIII",
        title: "LUTs on P-256",
        note: "The paper's are of a Virtex 5. Ours are 6-input LUTs from Yosys.",
        rows: vec![row("The processor", 34_612, false, Metric::Luts)],
    };
    Paper {
        tables: vec![cycles, area],
        corrections: vec![
            (
                "Algorithm 2",
                "As printed it stops early or never. Ours takes a step in each cycle until A is 0.",
            ),
            (
                "Algorithm 3",
                "It gives wrong sums for some redundant operands, unless the top two digits are folded before each test.",
            ),
            ("Sect. IV-A", "A sum is only below 2^n in size, not below p, and 0 may be held as ±p."),
            ("Table II", "Its last row is SxSy − 2^n(Sx + Sy) + 2^2n."),
            ("Algorithm 4", "Line 11 must subtract the low and the high product from the middle one."),
            (
                "Algorithm 5",
                "i and j step by 2, the middle product takes Y_j + Y_j+1, and PP is shifted by (i + j)k.",
            ),
            (
                "Table IV",
                "Its words run if V is bit 4 and an address is bits 3 to 0. It also needs a flag for infinity, and the cases P + P and P − P.",
            ),
        ],
    }
}
