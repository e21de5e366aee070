//! The tables of remainders, written out from the very function that the model uses.

use serde::Serialize;
use tsify::Tsify;

use crate::architecture::Architecture;
use crate::model::state::{Residues, State, Step};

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

fn table(architecture: &Architecture, step: Step) -> RemainderTable {
    let title = match step {
        Step::Reduce if architecture.accelerated() => "Table I: signed remainders",
        Step::Reduce => "Plain remainders",
        _ if architecture.stride() == 1 => "One digit a step",
        _ if architecture.datapath().trace == 1 => "Table IV: two digits a step",
        _ => "Table II: two digits a step",
    };
    let row = |&(name, modulus, d0, twice_d1): &Case| {
        let remainder = architecture.remainder(step, Residues { d0, d1: twice_d1 / 2 });
        RemainderRow { name, modulus, d0, d1: twice_d1, remainder: remainder.text() }
    };
    RemainderTable { title, rows: cases(architecture, step).iter().map(row).collect() }
}

pub(crate) fn tables(architecture: &Architecture) -> [RemainderTable; 2] {
    STEPS.map(|step| table(architecture, step))
}

/// Where the case of a step stands in the [`tables`].
pub(crate) struct FiredCase {
    pub table: usize,
    pub row: usize,
    pub name: &'static str,
}

/// The case that fires in a step, if that uses a table.
pub(crate) fn fired(architecture: &Architecture, state: &State) -> Option<FiredCase> {
    let table = STEPS.iter().position(|&step| step == state.step)?;
    let cases = cases(architecture, state.step);
    let found = state.residues();
    let applies =
        |&(_, modulus, d0, twice_d1): &Case| found.d0 % modulus == d0 && 2 * found.d1 % modulus == twice_d1;
    let row = cases.iter().position(applies)?;
    let (name, ..) = cases[row];
    Some(FiredCase { table, row, name })
}

#[cfg(test)]
mod tests {
    use tauscope_arith::tau::Ring;

    use super::*;
    use crate::parameters::Algorithm;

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
