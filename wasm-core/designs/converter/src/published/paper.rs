//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::Config;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::view::{Figure, Origin};

use crate::architecture::Architecture;
use crate::parameters::Algorithm::{self, Accelerated, DoubleLazy, Lazy};

/// A row of Table III, with our nearest algorithm.
struct Implementation {
    work: &'static str,
    degree: usize,
    algorithm: Algorithm,
    stages: usize,
    megahertz: f64,
    microseconds: f64,
}

#[rustfmt::skip]
const TABLE_3: [Implementation; 9] = [
    Implementation { work: "Brumley and Järvinen", degree: 233, algorithm: Lazy,        stages: 1, megahertz: 76.0,  microseconds: 6.0 },
    Implementation { work: "Adikari et al.",       degree: 233, algorithm: DoubleLazy,  stages: 1, megahertz: 75.3,  microseconds: 3.1 },
    Implementation { work: "Not pipelined",        degree: 233, algorithm: Accelerated, stages: 1, megahertz: 81.5,  microseconds: 2.8 },
    Implementation { work: "Two stages",           degree: 233, algorithm: Accelerated, stages: 2, megahertz: 119.0, microseconds: 2.0 },
    Implementation { work: "Brumley and Järvinen", degree: 283, algorithm: Lazy,        stages: 1, megahertz: 65.9,  microseconds: 8.6 },
    Implementation { work: "Adikari et al.",       degree: 283, algorithm: DoubleLazy,  stages: 1, megahertz: 65.1,  microseconds: 4.4 },
    Implementation { work: "Not pipelined",        degree: 283, algorithm: Accelerated, stages: 1, megahertz: 70.2,  microseconds: 4.1 },
    Implementation { work: "Two stages",           degree: 283, algorithm: Accelerated, stages: 2, megahertz: 107.0, microseconds: 2.6 },
    Implementation { work: "Three stages",         degree: 283, algorithm: Accelerated, stages: 3, megahertz: 122.6, microseconds: 2.32 },
];

/// The cycles by Sect. VII, and its formula for them. It has none of its own for three stages.
fn cycles(algorithm: Algorithm, stages: usize, m: usize) -> (usize, &'static str) {
    match (algorithm, stages) {
        (Lazy, _) => (2 * m + 7, "2m + 7"),
        (_, 1) => (m + 6, "m + 6"),
        _ => (m + 8, "m + 8"),
    }
}

/// What the paper says about the cycles of this converter.
pub(crate) fn figures(architecture: &Architecture) -> Vec<Figure> {
    if architecture.stages > 2 {
        return Vec::new();
    }
    let (cycles, formula) = cycles(architecture.algorithm, architecture.stages, architecture.ring.degree);
    let source = format!("Sect. VII: {formula}, which counts the load and the last cycle too");
    vec![Figure { label: "Paper, with load", cycles, origin: Origin::Estimated, source }]
}

fn row(
    Implementation { work, degree, algorithm, stages, megahertz, microseconds }: Implementation,
) -> PaperRow {
    let (cycles, _) = cycles(algorithm, stages, degree);
    let curve = if degree == 233 { "K-233" } else { "K-283" };
    let config = Config::default().with("algorithm", algorithm.word()).with("stages", stages);
    PaperRow::new(format!("{work}, {curve}, {megahertz} MHz"), microseconds)
        .formula(cycles as f64 / megahertz)
        .ours(curve, config, Metric::Microseconds(megahertz))
}

pub(crate) fn paper() -> Paper {
    let note = "The paper's 2m + 7, m + 6 or m + 8 cycles, and our simulated ones, each at the published clock. We have not \
                shown that our cores reach those clocks.";
    let rows = TABLE_3.map(row).into();
    Paper {
        tables: vec![PaperTable { name: "Table III", title: "conversion time in µs", note, rows }],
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
