//! The data of the coprocessor's own views.

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_kit::view::{Axis, Cell, Chart, Fact, Mark, Origin, Series, Sheet};
use tauscope_kit::{Job, Outcome};
use tsify::Tsify;

use crate::model::machine::FoldedCore;
use crate::model::multiplier::Product;
use crate::program::folding::Folding;
use crate::program::microcode::Code;

/// The most words and blocks whose values a grid holds.
const ROWS: usize = 6;
const COLUMNS: usize = 4;

/// The partial products of one word of B. All values are hex.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct GridRow {
    /// The word.
    b: String,
    /// The quotient.
    e: String,
    /// For each block that is shown: the result above its low word, and that word, which is carried.
    cells: Vec<(String, String)>,
    /// The top m bits of R after it.
    r: String,
}

/// The latest product, and a window on its partial products. Words and blocks count from the top.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Grid {
    /// The partial products that are done.
    done: usize,
    /// Whether the next is being computed.
    working: bool,
    /// The first word and block of the window.
    first: (usize, usize),
    /// The window's blocks of A.
    a: Vec<String>,
    rows: Vec<GridRow>,
}

pub(crate) fn grid(core: &FoldedCore) -> Option<Grid> {
    let (folding, product) = (core.folding(), core.product?);
    let (words, blocks) = (folding.words(), folding.blocks());
    let done = core.busy(&[Code::Multiply]).map_or(folding.partials(), |age| age.saturating_sub(2));
    // The window turns by pages, so that its cells stay where they are.
    let latest = done.min(folding.partials() - 1);
    let page = |index: usize, size: usize, count: usize| {
        let first = (index / size * size).min(count.saturating_sub(size));
        first..count.min(first + size)
    };
    let (rows, columns) = (page(latest / blocks, ROWS, words), page(latest % blocks, COLUMNS, blocks));
    let row = |word: usize| {
        let partials = product.row(folding, word);
        let cells = partials[columns.clone()].iter().map(|p| {
            ((p.t >> folding.word).hex(folding.block), p.t.truncate(folding.word).hex(folding.word))
        });
        GridRow {
            b: partials[0].b.hex(folding.word),
            e: partials[0].e.hex(folding.word),
            cells: cells.collect(),
            r: (partials[blocks - 1].after >> folding.shift()).hex(folding.curve.degree()),
        }
    };
    Some(Grid {
        done,
        working: core.multiplier().working,
        first: (rows.start, columns.start),
        a: columns
            .clone()
            .map(|block| folding.slice(&product.a, block * folding.block, folding.block).hex(folding.block))
            .collect(),
        rows: rows.map(row).collect(),
    })
}

/// A value on its way into the converted form, or out of it. All are hex.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Conversion {
    name: &'static str,
    /// Whether it goes out.
    back: bool,
    /// As it starts, between the two parts of the conversion, and as it ends.
    values: [String; 3],
}

/// The data of the views that only the coprocessor has.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FoldedDetails {
    degree: usize,
    /// The words of B and the blocks of A.
    grid: (usize, usize),
    /// The powers of x by which the conversion divides, and then shifts.
    twist: usize,
    shift: usize,
    /// Whether the digits are in base τ.
    koblitz: bool,
    conversions: Vec<Conversion>,
    /// Fig. 4 and Table 1 of the paper.
    shapes: Chart,
    gates: Sheet,
}

fn conversions(folding: &Folding, job: &Job, outcome: &Outcome) -> Vec<Conversion> {
    let stages = [0, folding.twist(), folding.steps()];
    let inward = |name, value: Bits| Conversion {
        name,
        back: false,
        values: stages.map(|steps| folding.convert(&value, steps, false).hex(folding.capacity)),
    };
    let outward = |name, value: Bits| Conversion {
        name,
        back: true,
        values: stages.map(|steps| folding.restore(&value, steps).hex(folding.capacity)),
    };
    let converted = |value: Bits| folding.convert(&value, folding.steps(), false);
    let (x, y) = job.point.coordinates();
    let product = Product { a: converted(x), b: converted(y) }.result(folding);
    let result = outcome.point.filter(|point| *point != tauscope_arith::Point::Infinity);
    let result = result.map(|point| outward("x of kP", converted(point.coordinates().0)));
    [inward("x", x), inward("y", y), outward("x·y", product)].into_iter().chain(result).collect()
}

/// The paper weighs a partial product by w2, to which its path is proportional, against w2 = 8.
fn shapes(folding: &Folding) -> Chart {
    let time =
        |(block, word): (usize, usize), m: usize| (m.div_ceil(block) * m.div_ceil(word) * word) as f64 / 8.0;
    let mark = |shape: (usize, usize), m: usize| Mark {
        x: m as f64,
        y: time(shape, m),
        label: format!("{} × {}, m = {m}", shape.0, shape.1),
        chosen: false,
    };
    let line = |shape: (usize, usize)| Series {
        name: format!("{} × {}", shape.0, shape.1),
        origin: Origin::Estimated,
        joined: true,
        dotted: false,
        marks: (8..=576)
            .step_by(8)
            .flat_map(|m| [m - 7, m])
            .map(|m| Mark { label: String::new(), ..mark(shape, m) })
            .collect(),
    };
    let own = Mark { chosen: true, ..mark((folding.block, folding.word), folding.curve.degree()) };
    let own = Series {
        name: "yours".into(),
        origin: Origin::Estimated,
        joined: false,
        dotted: true,
        marks: vec![own],
    };
    Chart {
        title: "Time of a product against m".into(),
        note: "Estimated, as in Fig. 4, for shapes of equal area: partial products × w2/8, since the path grows with w2.".into(),
        x: Axis { label: "degree m", logarithmic: false },
        y: Axis { label: "cycles at w2 = 8", logarithmic: false },
        series: [(288, 8), (144, 16), (96, 24), (72, 32), (48, 48)].map(line).into_iter().chain([own]).collect(),
    }
}

fn gates(Folding { block: w1, word: w2, .. }: &Folding) -> Sheet {
    let folded = |depth: usize| [2 * w1 * w2, 2 * w1 * w2, *w2, *w2, 3 * (w1 + w2), depth, *w2, *w2];
    let designs =
        [folded(w2 + 2), folded(2 * w2 + 1), folded(w2 + 1), [2 * w1, 2 * w1, 0, 0, 3 * w1 + 3, 2, 1, 0]];
    let names = [
        "XOR",
        "AND",
        "Selectors",
        "Demultiplexers",
        "Flip-flops",
        "XORs in series",
        "ANDs in series",
        "Selectors in series",
    ];
    let row = |(index, name): (usize, &str)| {
        [Cell::Text(name.into())]
            .into_iter()
            .chain(designs.map(|counts| Cell::Number(counts[index] as f64)))
            .collect()
    };
    Sheet {
        title: "Gates and depth".into(),
        note: format!(
            "Estimated by Table 1, for {w1} × {w2} bits; the SSM has {w1} × 1. Without the external registers."
        ),
        columns: vec!["Multiplier", "Folded", "Laws", "Im", "SSM"],
        rows: names.into_iter().enumerate().map(row).collect(),
    }
}

pub(crate) fn details(folding: &Folding, job: &Job, outcome: &Outcome) -> FoldedDetails {
    FoldedDetails {
        degree: folding.curve.degree(),
        grid: (folding.words(), folding.blocks()),
        twist: folding.twist(),
        shift: folding.shift(),
        koblitz: folding.trace().is_some(),
        conversions: conversions(folding, job, outcome),
        shapes: shapes(folding),
        gates: gates(folding),
    }
}

pub(crate) fn facts(folding: &Folding) -> Vec<Fact> {
    let text = format!(
        "A product takes {} × {} + 3 = {} cycles.",
        folding.blocks(),
        folding.words(),
        folding.product_cycles()
    );
    vec![Fact { label: "Multiplier", text, origin: Origin::Simulated }]
}
