//! The data of the coprocessor's own views.

use serde::Serialize;
use tauscope_arith::Bits;
use tsify::Tsify;

use super::form::Form;
use super::machine::Core;
use super::multiplier::Product;
use super::program::Code;
use crate::Job;
use crate::engine::Outcome;
use crate::view::{Axis, Cell, Chart, Fact, Mark, Origin, Series, Sheet};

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

pub(super) fn grid(core: &Core) -> Option<Grid> {
    let (form, product) = (core.form(), core.product?);
    let (words, blocks) = (form.words(), form.blocks());
    let done = core.busy(&[Code::Multiply]).map_or(form.partials(), |age| age.saturating_sub(2));
    // The window turns by pages, so that its cells stay where they are.
    let latest = done.min(form.partials() - 1);
    let page = |index: usize, size: usize, count: usize| {
        let first = (index / size * size).min(count.saturating_sub(size));
        first..count.min(first + size)
    };
    let (rows, columns) = (page(latest / blocks, ROWS, words), page(latest % blocks, COLUMNS, blocks));
    let row = |word: usize| {
        let partials = product.row(form, word);
        let cells = partials[columns.clone()]
            .iter()
            .map(|p| ((p.t >> form.word).hex(form.block), p.t.truncate(form.word).hex(form.word)));
        GridRow {
            b: partials[0].b.hex(form.word),
            e: partials[0].e.hex(form.word),
            cells: cells.collect(),
            r: (partials[blocks - 1].after >> form.shift()).hex(form.curve.degree()),
        }
    };
    Some(Grid {
        done,
        working: core.multiplier().working,
        first: (rows.start, columns.start),
        a: columns
            .clone()
            .map(|block| form.slice(&product.a, block * form.block, form.block).hex(form.block))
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

fn conversions(form: &Form, job: &Job, outcome: &Outcome) -> Vec<Conversion> {
    let stages = [0, form.twist(), form.steps()];
    let inward = |name, value: Bits| Conversion {
        name,
        back: false,
        values: stages.map(|steps| form.convert(&value, steps, false).hex(form.capacity)),
    };
    let outward = |name, value: Bits| Conversion {
        name,
        back: true,
        values: stages.map(|steps| form.restore(&value, steps).hex(form.capacity)),
    };
    let converted = |value: Bits| form.convert(&value, form.steps(), false);
    let (x, y) = job.point.coordinates();
    let product = Product { a: converted(x), b: converted(y) }.result(form);
    let result = outcome.point.filter(|point| *point != tauscope_arith::Point::Infinity);
    let result = result.map(|point| outward("x of kP", converted(point.coordinates().0)));
    [inward("x", x), inward("y", y), outward("x·y", product)].into_iter().chain(result).collect()
}

/// The paper weighs a partial product by w2, to which its path is proportional, against w2 = 8.
fn shapes(form: &Form) -> Chart {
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
    let own = Mark { chosen: true, ..mark((form.block, form.word), form.curve.degree()) };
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

fn gates(Form { block: w1, word: w2, .. }: &Form) -> Sheet {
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

pub(super) fn details(form: &Form, job: &Job, outcome: &Outcome) -> FoldedDetails {
    FoldedDetails {
        degree: form.curve.degree(),
        grid: (form.words(), form.blocks()),
        twist: form.twist(),
        shift: form.shift(),
        koblitz: form.trace().is_some(),
        conversions: conversions(form, job, outcome),
        shapes: shapes(form),
        gates: gates(form),
    }
}

pub(super) fn facts(form: &Form) -> Vec<Fact> {
    let text = format!(
        "A product takes {} × {} + 3 = {} cycles.",
        form.blocks(),
        form.words(),
        form.product_cycles()
    );
    vec![Fact { label: "Multiplier", text, origin: Origin::Simulated }]
}
