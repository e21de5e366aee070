//! The latest product as a grid of partial products: a row for each word of B, and a column for each block of A.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::model::machine::FoldedCore;
use crate::model::multiplier::{Partial, Product};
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

/// The `size` of `count` indices that are shown with `index`. It turns by pages, so that cells stay where they are.
fn page(index: usize, size: usize, count: usize) -> Range<usize> {
    let last_start = count.saturating_sub(size);
    let start = (index / size * size).min(last_start);
    start..count.min(start + size)
}

fn row(folding: &Folding, product: &Product, word: usize, columns: Range<usize>) -> GridRow {
    let partials = product.row(folding, word);
    let cell = |Partial { t, .. }: &Partial| {
        let kept = *t >> folding.word;
        let carried = t.truncate(folding.word);
        (kept.hex(folding.block), carried.hex(folding.word))
    };
    let Partial { b, e, after, .. } = partials[folding.blocks() - 1];
    GridRow {
        b: b.hex(folding.word),
        e: e.hex(folding.word),
        cells: partials[columns].iter().map(cell).collect(),
        r: (after >> folding.shift()).hex(folding.curve.degree()),
    }
}

pub(crate) fn grid(core: &FoldedCore) -> Option<Grid> {
    let issued = core.issued_product();
    // A product on the curve before has a grid of another shape.
    let latest = core.product.filter(|_| core.product_stage == core.stage);
    let product = issued.or(latest)?;
    let folding = core.folding();
    let done = match core.age_of(&[Code::Multiply]) {
        Some(age) => age.saturating_sub(2),
        None if issued.is_some() => 0,
        None => folding.partials(),
    };
    let latest = done.min(folding.partials() - 1);
    let rows = page(latest / folding.blocks(), ROWS, folding.words());
    let columns = page(latest % folding.blocks(), COLUMNS, folding.blocks());
    let block_of_a =
        |block| folding.slice(&product.a, block * folding.block, folding.block).hex(folding.block);
    Some(Grid {
        done,
        working: core.multiplier().working,
        first: (rows.start, columns.start),
        a: columns.clone().map(block_of_a).collect(),
        rows: rows.map(|word| row(folding, &product, word, columns.clone())).collect(),
    })
}
