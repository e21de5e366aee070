//! The processor for a researcher.

use tauscope_arith::Point;

use super::{BALANCED, Built, PLAIN, Rsd, reader, rtl};
use crate::study::{Guess, Metric, Paper, PaperRow, PaperTable, Study, Terms, own, terms};
use crate::view::Tone;
use crate::{Config, Hardware, Rtl, Setting, Trial};

impl Study for Rsd {
    fn rtl(&self, hardware: &dyn Hardware, trials: &[Trial]) -> Rtl {
        rtl::generate(own(hardware), trials)
    }

    fn programs(&self, config: &Config) -> Vec<(&'static str, &'static str)> {
        let mut programs = vec![
            ("Table IV", PLAIN),
            ("Balanced", BALANCED),
            ("Balanced, with even pauses", include_str!("programs/padded.txt")),
            ("Table IV in hex", include_str!("programs/words.txt")),
        ];
        programs.swap(0, config.is("balanced", "true").into());
        programs
    }

    fn has_reader(&self) -> bool {
        true
    }

    fn read_key(&self, hardware: &dyn Hardware, point: &Point, toggles: &[u16]) -> Vec<Guess> {
        reader::read(&own::<Built>(hardware).form, point, toggles)
    }

    fn axes(&self) -> &'static [(&'static str, &'static str)] {
        &[("block", "8,16,32,64")]
    }

    fn terms(&self, hardware: &dyn Hardware, _config: &Config) -> Terms {
        let form = &own::<Built>(hardware).form;
        let leaves = 3usize.pow(form.block.ilog2() - 2);
        Terms {
            luts: terms([form.width(), form.width() * form.terms.len(), leaves, 1]),
            levels: terms([1, form.width().ilog2() as usize]),
            registers: 8,
        }
    }

    fn paper(&self) -> Paper {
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
                row("kP", 361_700, false, Metric::Cycles),
                row("kP with XPA and XPD", 391_834, true, Metric::Cycles),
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
}
