//! The data of the coprocessor's own views.

use serde::Serialize;
use tauscope_arith::{Bits, Point};
use tauscope_base::text::list;
use tauscope_kit::view::{Chart, Fact, Origin, Sheet};
use tauscope_kit::{Job, Outcome};
use tsify::Tsify;

use crate::model::curve::{DEGREE, PARTS, Write};
use crate::model::multiplier::Product;
use crate::program::folding::Folding;
use crate::program::microcode::{Program, StoredRoutine};
use crate::published::estimates::{gates, product_times};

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
#[serde(rename_all = "camelCase")]
pub struct FoldedDetails {
    degree: usize,
    product_cycles: usize,
    /// What a host writes to load the curve: each part's name and its value, by address. All but m are in hex.
    parts: Vec<(&'static str, String)>,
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
    let mut conversions = vec![inward("x", x), inward("y", y), outward("x·y", product)];
    if let Some(Point::Affine(result, _)) = outcome.point {
        conversions.push(outward("x of kP", converted(result)));
    }
    conversions
}

pub(crate) fn details(folding: &Folding, job: &Job, outcome: &Outcome) -> FoldedDetails {
    let part = |(address, name)| {
        let value = Write::of(&folding.curve, address).data;
        (
            name,
            if address == DEGREE {
                folding.curve.degree().to_string()
            } else {
                value.hex(value.bit_length().max(1))
            },
        )
    };
    FoldedDetails {
        degree: folding.curve.degree(),
        product_cycles: folding.product_cycles(),
        parts: PARTS.into_iter().enumerate().map(part).collect(),
        grid: (folding.words(), folding.blocks()),
        twist: folding.twist(),
        shift: folding.shift(),
        koblitz: folding.trace().is_some(),
        conversions: conversions(folding, job, outcome),
        shapes: product_times(folding),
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

/// The size of the storage, and the routines whose order decides it.
pub(crate) fn storage_fact(program: &Program) -> Fact {
    let needs_all =
        |stored: &&StoredRoutine| program.storage_for(program.words_of(stored)) == program.storage();
    let names: Vec<String> =
        program.routines.iter().filter(needs_all).map(|stored| stored.id.into()).collect();
    let text = format!("It has {} words, as many as are needed in {}.", program.storage(), list(&names));
    Fact { label: "Storage", text, origin: Origin::Simulated }
}
