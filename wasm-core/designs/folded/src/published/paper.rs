//! The paper's tables, with what of ours to set beside each row.

use tauscope_arith::find_curve;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};

use crate::parameters::shape;
use crate::published::results::{Row, rows};

pub(crate) fn paper() -> Paper {
    let table = |name, title, capacity: usize, area: &str| {
        let row = |Row { curve, shape: (block, word), milliseconds, cycles, .. }| {
            let config = shape(block, word).with("capacity", capacity);
            let row = PaperRow::new(format!("{curve}, {milliseconds} ms"), cycles as f64);
            let ours = row.ours(find_curve(&curve).map_or("", |spec| spec.name), config, Metric::Cycles);
            PaperRow { area: Some(area.into()), ..ours }
        };
        let note = "The published time, of one to three digits, times the published clock. The paper has no formula for it. \
                        Neither figure includes the recoding.";
        PaperTable { name, title, note, rows: rows().filter(|row| row.table == name).map(row).collect() }
    };
    Paper {
        tables: vec![
            table("Table 2", "cycles with 82 × 4 bits", 163, "one EPF10K250A"),
            table("Table 3", "cycles with 288 × 8 bits", 571, "165 kgates"),
        ],
        corrections: vec![
            ("Sect. 2.4", "Step 6 divides by f, not by f*."),
            (
                "Sect. 2.6",
                "With α of a word or more, the conversion needs more words of b than C(m) counts. We divide by a smaller power of x.",
            ),
            ("Sect. 2.7", "\"a = 3\" means α = 3."),
            (
                "Proc. 10",
                "It divides the result of Proc. 9 by x^w1 plus the top block of F, and adds nothing again.",
            ),
        ],
    }
}
