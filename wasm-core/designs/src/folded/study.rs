//! The coprocessor for a researcher.

use tauscope_arith::{Curve, find_curve};

use super::parameters::shape;
use super::published::{Row, rows};
use super::{Built, Folded, rtl};
use crate::study::{Metric, Paper, PaperRow, PaperTable, Study, Terms, own, terms};
use crate::{Config, Hardware, Rtl, Trial};

impl Study for Folded {
    fn rtl(&self, hardware: &dyn Hardware, trials: &[Trial]) -> Rtl {
        rtl::generate(own(hardware), trials)
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("block", ""), ("word", "")]
    }

    /// The smallest blocks that fold the field 1, 2, 3, 4, 8 and 16 times, and words of a power of two.
    fn worthwhile(&self, curve: &Curve, parameter: &str) -> Option<Vec<usize>> {
        let mut blocks = [16, 8, 4, 3, 2, 1].map(|folds| curve.degree().div_ceil(folds)).to_vec();
        blocks.dedup();
        match parameter {
            "block" => Some(blocks),
            "word" => Some(vec![1, 2, 4, 8, 16, 32]),
            _ => Some(vec![curve.degree(), 163, 233, 283, 409, 571]),
        }
    }

    fn terms(&self, hardware: &dyn Hardware, _config: &Config) -> Terms {
        let Built { form, program, .. } = own(hardware);
        let (width, folded) = (form.capacity, form.capacity.saturating_sub(form.block));
        Terms {
            luts: terms([form.block * form.word, width, width * width.ilog2() as usize, folded, 1]),
            levels: terms([1, width.isqrt(), form.word]),
            registers: program.words,
        }
    }

    fn paper(&self) -> Paper {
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
}
