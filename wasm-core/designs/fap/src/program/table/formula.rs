//! A table's plan as a formula.

use std::ops::Range;

use tauscope_arith::Curve;
use tauscope_arith::window::DigitSet;
use tauscope_base::Result;
use tauscope_base::text::{subscript, superscript};
use tauscope_program::formula::Interface;
use tauscope_program::sets::{FormulaSet, tnaf};

use super::{Addresses, Plan, Recipe, Term};

/// What the names of an entry end in: `_5` for α₅P.
fn suffix(entry: usize) -> String {
    format!("_{}", DigitSet::digit_of(entry))
}

/// The names of an entry's affine coordinates.
fn affine_names(entry: usize) -> [String; 2] {
    ["x", "y"].map(|name| format!("{name}{}", suffix(entry)))
}

/// What the views call its three words.
pub(crate) fn entry_names(set: &FormulaSet, entry: usize) -> Vec<String> {
    set.base.iter().map(|name| format!("{name}{}", suffix(entry))).collect()
}

impl Term {
    /// Its coordinates as expressions.
    fn coordinates(self) -> [String; 2] {
        let mapped = |name: String| if self.maps == 0 { name } else { format!("{name}^{}", 1 << self.maps) };
        let [x, y] = affine_names(self.entry).map(mapped);
        let signed_y = if self.negative { format!("({x} + {y})") } else { y };
        [x, signed_y]
    }

    /// For a reader: "−τ²α₅P".
    pub fn describe(self) -> String {
        let sign = if self.negative { "−" } else { "" };
        let maps = match self.maps {
            0 => String::new(),
            1 => "τ".into(),
            maps => format!("τ{}", superscript(maps)),
        };
        let alpha = match self.entry {
            0 => String::new(),
            entry => format!("α{}", subscript(2 * entry + 1)),
        };
        format!("{sign}{maps}{alpha}P")
    }
}

/// Lines that leave 1/`Dn` in `In` for each of some numbers n, with one inversion (Montgomery's trick).
fn invert_together(numbers: Range<usize>) -> String {
    let first = numbers.start;
    let last = numbers.end - 1;
    // Mn is the product of the denominators up to Dn, and Jn its inverse. For the first, those are D and I themselves.
    let product = |number: usize| if number == first { format!("D{number}") } else { format!("M{number}") };
    let inverse = |number: usize| if number == first { format!("I{number}") } else { format!("J{number}") };
    let mut lines = String::new();
    for number in first + 1..=last {
        lines += &format!("M{number} = {}*D{number}\n", product(number - 1));
    }
    lines += &format!("{} = 1/{}\n", inverse(last), product(last));
    for number in (first + 1..=last).rev() {
        lines += &format!("{} = J{number}*D{number}\n", inverse(number - 1));
        lines += &format!("I{number} = J{number}*{}\n", product(number - 1));
    }
    lines
}

/// The affine sums of one round. `denominators` has those of the rounds before, and gains this one's.
fn round_lines(sums: &[(usize, [Term; 2])], denominators: &mut Vec<String>) -> String {
    let first = denominators.len() + 1;
    let mut lines = String::new();
    let mut additions = String::new();
    for &(entry, [left, right]) in sums {
        let [left_x, left_y] = left.coordinates();
        let [right_x, right_y] = right.coordinates();
        let denominator = format!("{left_x} + {right_x}");
        // A sum and its difference stand one after the other.
        if denominators.last() != Some(&denominator) {
            lines += &format!("D{} = {denominator}\n", denominators.len() + 1);
            denominators.push(denominator);
        }
        let number = denominators.len();
        let [x, y] = affine_names(entry);
        let slope = format!("L{}", suffix(entry));
        additions += &format!("{slope} = ({left_y} + {right_y})*I{number}\n");
        additions += &format!("{x} = {slope}^2 + ({slope} + (D{number} + a))\n");
        additions += &format!("{y} = {slope}*({right_x} + {x}) + ({x} + {right_y})\n");
    }
    lines + &invert_together(first..denominators.len() + 1) + &additions
}

/// From P in `x_1` and `y_1` to the words of every entry, and how that meets the other routines.
pub(crate) fn formula(plan: &Plan, set: &FormulaSet, curve: &Curve) -> Result<(String, Interface)> {
    let round_of = |&(_, recipe): &(usize, Recipe)| match recipe {
        Recipe::Sum { round, .. } => Some(round),
        _ => None,
    };
    let mut text = String::new();
    let mut denominators = Vec::new();
    for steps in plan.steps.chunk_by(|left, right| round_of(left) == round_of(right)) {
        let mut sums = Vec::new();
        for &(entry, recipe) in steps {
            match recipe {
                Recipe::Given | Recipe::Infinity => {}
                Recipe::Sum { terms, .. } => sums.push((entry, terms)),
                Recipe::Image(term) => {
                    let [x, y] = affine_names(entry);
                    let [image_x, image_y] = term.coordinates();
                    text += &format!(
                        "# On this curve no addition is needed here.\n{x} = {image_x}\n{y} = {image_y}\n"
                    );
                }
            }
        }
        if let Some(round) = round_of(&steps[0]) {
            text += &format!("# Round {round}: its sums share one inversion.\n");
            text += &round_lines(&sums, &mut denominators);
        }
    }
    text += "# Each point as the formula set stores it.\n";
    let addresses = Addresses { entries: plan.digits.alphas.len() };
    let fetched = addresses.relocated(tnaf::SUM)..;
    let mut interface = tnaf::constants(curve).reads(&affine_names(0).join(" "), fetched);
    for entry in plan.finite_entries() {
        let [x, y] = affine_names(entry);
        let (lines, words) = tnaf::entry_lines(set, [&x, &y], &suffix(entry), entry > 0)?;
        text += &lines;
        interface = interface.writes(&words.join(" "), addresses.of(entry));
    }
    Ok((text, interface))
}
