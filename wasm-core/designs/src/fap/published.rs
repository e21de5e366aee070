//! What the paper says about cycles. It treats m = 163 only, and leaves the conversion out.

use super::plan::{Plan, Split};
use super::routines::Method;
use crate::engine::Outcome;
use crate::view::{Figure, Origin};

/// The digit sizes of the rows of Tables VII and VIII.
const DIGITS: [usize; 15] = [8, 9, 10, 11, 12, 13, 14, 15, 17, 19, 21, 24, 28, 33, 41];

/// One architecture of the paper.
struct Variant {
    method: Method,
    multipliers: usize,
    /// Table II: a loop's cycles, and those of everything else, each as (multiples of M, constant).
    iteration: (usize, usize),
    rest: (usize, usize),
    /// Table VII or VIII: the mean latency for the first digit sizes of [`DIGITS`].
    latencies: &'static [usize],
}

#[rustfmt::skip]
const VARIANTS: [Variant; 6] = [
    Variant { method: Method::Ladder, multipliers: 1, iteration: (6, 29), rest: (19, 100), latencies: &[
        27591, 25609, 23627, 21645, 20654, 19663, 18672, 17681, 16690, 15699, 14708, 13717, 12726, 11735, 10744] },
    Variant { method: Method::Ladder, multipliers: 2, iteration: (3, 27), rest: (15, 99), latencies: &[
        15996, 14994, 13992, 12990, 12489, 11988, 11487, 10986, 10485, 9984, 9483, 8982, 8481, 7980, 7479] },
    Variant { method: Method::Ladder, multipliers: 4, iteration: (2, 26), rest: (13, 97), latencies: &[
        12060, 11386, 10712, 10038, 9701, 9364, 9027, 8690, 8353, 8016, 7679, 7342] },
    Variant { method: Method::Tnaf, multipliers: 1, iteration: (8, 47), rest: (11, 71), latencies: &[
        12644, 11769, 10893, 10018, 9580, 9143, 8705, 8267, 7830, 7392, 6954, 6517, 6079, 5641, 5204] },
    Variant { method: Method::Tnaf, multipliers: 2, iteration: (5, 50), rest: (10, 71), latencies: &[
        9101, 8548, 7994, 7441, 7164, 6888, 6611, 6334, 6058, 5781, 5504, 5228, 4951, 4674, 4398] },
    Variant { method: Method::Tnaf, multipliers: 3, iteration: (4, 49), rest: (10, 71), latencies: &[
        7821, 7374, 6928, 6481, 6258, 6034, 5811, 5588, 5364, 5141, 4918, 4694, 4471, 4248] },
];

/// The paper builds only the cyclic splitting with one multiplier.
fn split_figures(plan: &Plan, outcome: &Outcome) -> Vec<Figure> {
    let (shape, latency) = (plan.shape, plan.steps() + 2);
    if (shape.split, shape.multipliers) != (Split::Cyclic, 1) {
        return Vec::new();
    }
    let weight = outcome.digits.iter().filter(|digit| digit.value != 0).count();
    let rounds = shape.processors.next_power_of_two().ilog2() as usize;
    let estimate = weight.div_ceil(shape.processors).checked_sub(1).map(|additions| Figure {
        label: "Paper, this k",
        cycles: additions * (8 * latency + 47) + (11 * latency + 71) * (1 + rounds),
        origin: Origin::Estimated,
        source: format!("Table II: (⌈H(k)/φ⌉ − 1)(8M + 47) + (11M + 71)(1 + ⌈log₂ φ⌉), with H(k) = {weight} and M = {latency}"),
    });
    let row = [(2, 5457), (4, 3153)]
        .into_iter()
        .find(|(processors, _)| (*processors, 11) == (shape.processors, shape.digit));
    estimate.into_iter().chain(row.map(|(_, cycles)| mean(cycles, "Table VIII"))).collect()
}

fn mean(cycles: usize, table: &str) -> Figure {
    Figure { label: "Paper, mean", cycles, origin: Origin::Published, source: table.into() }
}

/// The speed-ups that the paper estimates by counting multiplications, for 2 to 6 processors.
pub(super) fn speed_ups(plan: &Plan) -> Option<(&'static str, Vec<(usize, f64)>)> {
    let (table, ratios) = match (plan.curve.name.as_str(), plan.shape.method) {
        _ if plan.shape.independent() || plan.shape.multipliers > 1 => return None,
        ("K-163", Method::Tnaf) => ("Table V", [1.840, 2.475, 3.197, 3.532, 3.776]),
        ("B-163", Method::Ladder) => ("Table VI", [1.921, 2.715, 3.527, 4.061, 4.631]),
        _ => return None,
    };
    Some((table, (2..).zip(ratios).collect()))
}

pub(super) fn figures(plan: &Plan, outcome: &Outcome) -> Vec<Figure> {
    let shape = plan.shape;
    let (curve, table, symbol) = match shape.method {
        Method::Tnaf => ("K-163", "Table VIII", "H(k)"),
        Method::Ladder => ("B-163", "Table VII", "ℓ"),
    };
    let found = VARIANTS
        .iter()
        .find(|variant| (variant.method, variant.multipliers) == (shape.method, shape.multipliers));
    let Some(variant) = found.filter(|_| plan.curve.name == curve) else { return Vec::new() };

    if shape.processors > 1 && !shape.independent() {
        return split_figures(plan, outcome);
    }

    let mut nonzero = outcome.digits.iter().map(|digit| digit.value != 0);
    let count = match shape.method {
        Method::Tnaf => nonzero.filter(|&nonzero| nonzero).count(),
        Method::Ladder => nonzero.rposition(|nonzero| nonzero).map_or(0, |top| top + 1),
    };
    let (latency, (loop_m, loop_c), (rest_m, rest_c)) = (plan.steps() + 2, variant.iteration, variant.rest);
    let estimate = count.checked_sub(1).map(|iterations| Figure {
        label: "Paper, this k",
        cycles: iterations * (loop_m * latency + loop_c) + rest_m * latency + rest_c,
        origin: Origin::Estimated,
        source: format!(
            "Table II: ({symbol} − 1)({loop_m}M + {loop_c}) + {rest_m}M + {rest_c}, with {symbol} = {count} and M = {latency}"
        ),
    });
    let row = DIGITS.iter().zip(variant.latencies).find(|(digit, _)| **digit == shape.digit);
    estimate.into_iter().chain(row.map(|(_, &cycles)| mean(cycles, table))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tables use ℓ = 163 and H(k) = 163/3.
    #[test]
    fn the_tables_follow_from_the_formulas() {
        for Variant { method, iteration, rest, latencies, .. } in VARIANTS {
            let thirds = if method == Method::Tnaf { 160 } else { 3 * 162 };
            for (digit, &printed) in DIGITS.iter().zip(latencies) {
                let latency = 163usize.div_ceil(*digit) + 2;
                let looped = (thirds * (iteration.0 * latency + iteration.1) + 1) / 3;
                assert_eq!(looped + rest.0 * latency + rest.1, printed);
            }
        }
    }
}
