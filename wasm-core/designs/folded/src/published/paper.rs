//! The paper's tables, with what of ours to set beside each row.

use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};

use crate::parameters::multiplier;
use crate::published::results::{IMPLEMENTATIONS, Implementation, PublishedTime};

fn table(built: &Implementation) -> PaperTable {
    let config = multiplier(built.block, built.word).with("capacity", built.capacity);
    let row = |PublishedTime { curve, milliseconds, cycles }| {
        let mut row = PaperRow::new(format!("{curve}, {milliseconds} ms"), cycles as f64);
        row.area = Some(built.area.into());
        row.omits = Some("recoding");
        row.ours(curve, config.clone(), Metric::Cycles)
    };
    let note = "The published time, of one to three digits, times the published clock. The paper has no formula for it. \
                Neither figure includes the recoding.";
    PaperTable { name: built.table, title: built.title, note, rows: built.times().map(row).collect() }
}

pub(crate) fn paper() -> Paper {
    Paper {
        tables: IMPLEMENTATIONS.iter().map(table).collect(),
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
