//! The paper's estimates for a multiplier of any size: Fig. 4 and Table 1.

use tauscope_kit::view::{Axis, Cell, Chart, Mark, Origin, Series, Sheet};

use crate::program::folding::Folding;

/// The blocks and words of Fig. 4, whose products are equal.
const EQUAL_AREAS: [(usize, usize); 5] = [(288, 8), (144, 16), (96, 24), (72, 32), (48, 48)];

/// The paper weighs a partial product by w2, to which its path is proportional, against w2 = 8.
fn product_time(block: usize, word: usize, m: usize) -> Mark {
    let partials = m.div_ceil(block) * m.div_ceil(word);
    Mark { x: m as f64, y: (partials * word) as f64 / 8.0, label: String::new(), chosen: false }
}

fn staircase((block, word): (usize, usize)) -> Series {
    // Every size is a multiple of 8, so the time is level between those. Both ends of each level are drawn.
    let degrees = (8..=576).step_by(8).flat_map(|m| [m - 7, m]);
    let marks = degrees.map(|m| product_time(block, word, m)).collect();
    Series {
        name: format!("{block} × {word}"),
        origin: Origin::Estimated,
        joined: true,
        dotted: false,
        marks,
    }
}

pub(crate) fn product_times(&Folding { block, word, ref curve, .. }: &Folding) -> Chart {
    let m = curve.degree();
    let own =
        Mark { label: format!("{block} × {word}, m = {m}"), chosen: true, ..product_time(block, word, m) };
    let mut series = Vec::from(EQUAL_AREAS.map(staircase));
    series.push(Series {
        name: "yours".into(),
        origin: Origin::Estimated,
        joined: false,
        dotted: true,
        marks: vec![own],
    });
    Chart {
        title: "Time of a product against m".into(),
        note: "Estimated, as in Fig. 4, for shapes of equal area: partial products × w2/8, since the path grows with w2.".into(),
        x: Axis { label: "degree m", logarithmic: false },
        y: Axis { label: "cycles at w2 = 8", logarithmic: false },
        series,
    }
}

fn row(name: &str, counts: [usize; 4]) -> Vec<Cell> {
    let mut cells = vec![Cell::Text(name.into())];
    cells.extend(counts.map(|count| Cell::Number(count as f64)));
    cells
}

pub(crate) fn gates(&Folding { block: w1, word: w2, .. }: &Folding) -> Sheet {
    // The first three multipliers differ only in their XORs in series.
    let alike = |name, of_three: usize, of_ssm: usize| row(name, [of_three, of_three, of_three, of_ssm]);
    Sheet {
        title: "Gates and depth".into(),
        note: format!(
            "Estimated by Table 1, for {w1} × {w2} bits; the SSM has {w1} × 1. Without the external registers."
        ),
        columns: vec!["Multiplier", "Folded", "Laws", "Im", "SSM"],
        rows: vec![
            alike("XOR", 2 * w1 * w2, 2 * w1),
            alike("AND", 2 * w1 * w2, 2 * w1),
            alike("Selectors", w2, 0),
            alike("Demultiplexers", w2, 0),
            alike("Flip-flops", 3 * (w1 + w2), 3 * w1 + 3),
            row("XORs in series", [w2 + 2, 2 * w2 + 1, w2 + 1, 2]),
            alike("ANDs in series", w2, 1),
            alike("Selectors in series", w2, 0),
        ],
    }
}
