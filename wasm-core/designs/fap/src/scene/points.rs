//! The table of points, as its view shows it.

use serde::Serialize;
use tauscope_arith::long::ShortElement;
use tauscope_arith::window::DigitSet;
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::state::State;
use crate::program::table::{Addresses, Recipe, Term};

/// One point of the table.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct TablePoint {
    /// The positive digit that names it.
    digit: i8,
    /// Its name: `α₃P`.
    name: String,
    /// The multiple of P that it is: `τ − 3`.
    alpha: String,
    /// How it is made: `τ²P − P`.
    recipe: String,
    /// The round of additions that makes it, if one does. Each round has one inversion.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<usize>,
    /// Its words in the RAM. Infinity has none.
    words: Vec<usize>,
    /// The cycles from the start of the table's routine until they hold it.
    ready: usize,
}

/// Terms with signs, as a sum.
fn sum_of(left: &str, right: &str) -> String {
    match right.strip_prefix('−') {
        Some(subtrahend) => format!("{left} − {subtrahend}"),
        None => format!("{left} + {right}"),
    }
}

fn describe(ShortElement { r0, r1 }: ShortElement) -> String {
    let integer = |value: i64| value.to_string().replace('-', "−");
    match r1 {
        0 => integer(r0),
        1 => sum_of("τ", &integer(r0)),
        -1 => sum_of("−τ", &integer(r0)),
        _ => sum_of(&format!("{}τ", integer(r1)), &integer(r0)),
    }
}

/// None for the plain τNAF, whose only point is P.
pub(crate) fn points(architecture: &Architecture) -> Vec<TablePoint> {
    let Some((plan, stored)) = architecture.table.as_ref().zip(architecture.routine_in(State::Table)) else {
        return Vec::new();
    };
    let addresses = Addresses { entries: architecture.parameters.entries() };
    let written = |word: usize| {
        let mut lines = architecture.rom[stored.addresses.clone()].iter();
        let writing = lines.rfind(|line| line.writes.is_some() && line.word.instruction.address_a == word);
        writing.map(|line| line.cycle + 1)
    };
    let point = |entry: usize| {
        let (recipe, round) = match plan.recipe(entry) {
            Recipe::Given => ("given".into(), None),
            Recipe::Infinity => ("infinity".into(), None),
            Recipe::Image(term) => (term.describe(), None),
            Recipe::Sum { round, terms: [left, right] } => {
                (sum_of(&left.describe(), &right.describe()), Some(round))
            }
        };
        let words: Vec<usize> =
            addresses.of(entry).into_iter().filter(|&word| written(word).is_some()).collect();
        TablePoint {
            digit: DigitSet::digit_of(entry),
            name: Term { entry, maps: 0, negative: false }.describe(),
            alpha: describe(plan.digits.alphas[entry]),
            recipe,
            round,
            ready: words.iter().filter_map(|&word| written(word)).max().unwrap_or(0),
            words,
        }
    };
    (0..addresses.entries).map(point).collect()
}
