//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::Config;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};

/// Table III: the work, the curve's m, our nearest form and its stages, the MHz and the µs.
const TABLE_3: [(&str, usize, &str, usize, f64, f64); 9] = [
    ("Brumley and Järvinen", 233, "lazy", 1, 76.0, 6.0),
    ("Adikari et al.", 233, "double-lazy", 1, 75.3, 3.1),
    ("Not pipelined", 233, "accelerated", 1, 81.5, 2.8),
    ("Two stages", 233, "accelerated", 2, 119.0, 2.0),
    ("Brumley and Järvinen", 283, "lazy", 1, 65.9, 8.6),
    ("Adikari et al.", 283, "double-lazy", 1, 65.1, 4.4),
    ("Not pipelined", 283, "accelerated", 1, 70.2, 4.1),
    ("Two stages", 283, "accelerated", 2, 107.0, 2.6),
    ("Three stages", 283, "accelerated", 3, 122.6, 2.32),
];

pub(crate) fn paper() -> Paper {
    let row = |(work, m, algorithm, stages, clock, time): (&str, usize, &str, usize, f64, f64)| {
        let cycles = match (algorithm, stages) {
            ("lazy", _) => 2 * m + 7,
            (_, 1) => m + 6,
            _ => m + 8,
        };
        let config = Config::default().with("algorithm", algorithm).with("stages", stages);
        PaperRow::new(format!("{work}, K-{m}, {clock} MHz"), time).formula(cycles as f64 / clock).ours(
            if m == 233 { "K-233" } else { "K-283" },
            config,
            Metric::Microseconds(clock),
        )
    };
    let note = "The paper's 2m + 7, m + 6 or m + 8 cycles, and our simulated ones, each at the published clock. We have not \
                    shown that our cores reach those clocks.";
    Paper {
        tables: vec![PaperTable {
            name: "Table III",
            title: "conversion time in µs",
            note,
            rows: TABLE_3.map(row).into(),
        }],
        corrections: vec![
            ("Length", "Up to m + 5 digits occur, not m + 4. An example on K-233 is k = 200·2^225."),
            (
                "Appendix",
                "Eq. 11 and 12, for τ² = τ − 2, do not give k back. We run the other datapath in base −τ.",
            ),
            ("Table III", "The printed times are up to 4.5 % below cycles over frequency."),
        ],
    }
}
