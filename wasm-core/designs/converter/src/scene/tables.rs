//! The tables of remainders, written out from the very function that the model uses.

use serde::Serialize;
use tsify::Tsify;

use crate::model::datapath::{Architecture, State, Step};
use crate::scene::narrate::remainder_text;

/// A case: its name in the paper, the modulus of its residues, and d0 and 2·d1 modulo that.
type Case = (&'static str, u8, u8, u8);

#[rustfmt::skip]
const COARSE: &[Case] = &[
    ("1", 4, 0, 0), ("2", 4, 1, 0), ("3", 4, 2, 0), ("4", 4, 3, 0),
    ("5", 4, 0, 2), ("6", 4, 1, 2), ("7", 4, 2, 2), ("8", 4, 3, 2),
];

#[rustfmt::skip]
const FINE: &[Case] = &[
    ("1", 4, 0, 0), ("2", 4, 1, 0), ("3.A", 8, 2, 0), ("3.B", 8, 6, 0), ("3.C", 8, 2, 4), ("3.D", 8, 6, 4),
    ("4", 4, 3, 0), ("5.A", 8, 0, 2), ("5.B", 8, 4, 2), ("5.C", 8, 0, 6), ("5.D", 8, 4, 6),
    ("6", 4, 1, 2), ("7", 4, 2, 2), ("8", 4, 3, 2),
];

/// The steps that use a table, in the order of [`tables`].
const STEPS: [Step; 2] = [Step::Reduce, Step::Digits];

/// A row of a table of remainders.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RemainderRow {
    name: &'static str,
    modulus: u8,
    d0: u8,
    /// 2·d1.
    d1: u8,
    remainder: &'static str,
}

/// A table of remainders.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RemainderTable {
    title: &'static str,
    rows: Vec<RemainderRow>,
}

fn cases(architecture: &Architecture, step: Step) -> &'static [Case] {
    if step == Step::Digits && architecture.stride() == 2 { FINE } else { COARSE }
}

pub(crate) fn tables(architecture: &Architecture) -> [RemainderTable; 2] {
    STEPS.map(|step| {
        let title = match (step, architecture.stride(), architecture.datapath().trace) {
            (Step::Reduce, ..) if architecture.accelerated() => "Table I: signed remainders",
            (Step::Reduce, ..) => "Plain remainders",
            (_, 1, _) => "One digit a step",
            (_, _, 1) => "Table IV: two digits a step",
            _ => "Table II: two digits a step",
        };
        let row = |&(name, modulus, d0, d1): &Case| RemainderRow {
            name,
            modulus,
            d0,
            d1,
            remainder: remainder_text(architecture.remainder(step, (d0, d1 / 2))),
        };
        RemainderTable { title, rows: cases(architecture, step).iter().map(row).collect() }
    })
}

/// The table and row that fire in a step, and the row's name.
pub(crate) fn fired(architecture: &Architecture, state: &State) -> Option<(usize, usize, &'static str)> {
    let (table, cases, (d0, d1)) = (
        STEPS.iter().position(|&step| step == state.step)?,
        cases(architecture, state.step),
        state.residues(),
    );
    let row = cases
        .iter()
        .position(|&(_, modulus, low, twice)| (d0 % modulus, 2 * d1 % modulus) == (low, twice))?;
    Some((table, row, cases[row].0))
}

#[cfg(test)]
mod tests {
    use tauscope_arith::tau::Ring;

    use super::*;
    use crate::Algorithm;

    #[test]
    fn the_rows_are_those_of_the_paper() {
        let column = |algorithm, trace, table: usize| {
            let architecture =
                Architecture { ring: Ring { trace, degree: 7 }, algorithm, stages: 1, divider: 1 };
            tables(&architecture)[table].rows.iter().map(|row| row.remainder).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(column(Algorithm::Accelerated, -1, 0), "0 1 −τ −1 τ −1 0 1");
        assert_eq!(column(Algorithm::Accelerated, -1, 1), "0 1 τ −τ −τ τ −1 τ −τ −τ τ −1 0 1");
        assert_eq!(column(Algorithm::DoubleLazy, 1, 1), "0 1 −τ τ τ −τ −1 τ −τ −τ τ −1 0 1");
    }
}
