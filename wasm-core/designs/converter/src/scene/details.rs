//! What the converter's own views draw: each step, four recodings, and the critical paths.

use num_traits::ToPrimitive;
use serde::Serialize;
use tauscope_arith::tau::Element;
use tauscope_arith::{Bits, recode};
use tauscope_kit::{Outcome, SynthesisTable};
use tsify::Tsify;

use crate::architecture::Architecture;
use crate::model::state::{State, Step};
use crate::scene::paths::{CriticalPaths, critical_paths};
use crate::scene::tables::{RemainderTable, fired, tables};

/// One cycle of stage 1.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ConverterStep {
    /// Its short name: `R7` is the seventh division of the reduction, and `D7` of the generation.
    name: String,
    /// Whether it belongs to the generation.
    generates: bool,
    /// The table and row that fire.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<(usize, usize)>,
    /// What remains to be divided, as a complex number: its real and imaginary part.
    place: (f64, f64),
    /// The same in the ring, if it is short enough to read.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

/// One way to write the scalar.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Recoding {
    name: &'static str,
    /// Least significant first.
    digits: Vec<i8>,
}

/// The data of the converter's own views.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ConverterDetails {
    tables: Vec<RemainderTable>,
    steps: Vec<ConverterStep>,
    /// Each stage's lowest and highest bit of d.
    slices: Vec<(usize, usize)>,
    recodings: Vec<Recoding>,
    paths: CriticalPaths,
}

/// What remains of k or γ in the curve's own ring, with the accelerated form's changes of sign undone.
fn remaining(architecture: &Architecture, state: &State) -> Element {
    let Element(d0, d1) = state.d.exact();
    if !architecture.accelerated() {
        return Element(d0, d1);
    }
    let negated = match state.step {
        Step::Reduce | Step::Halve => state.count / 2 % 2 == 1,
        Step::Settle | Step::Gamma => architecture.gamma_negated(),
        _ => state.sign,
    };
    let sign = if negated { -1 } else { 1 };
    // The last division of the reduction leaves d1 alone negated once more.
    let is_halved = matches!(state.step, Step::Settle | Step::Gamma);
    let d1_sign = if is_halved { -sign } else { sign };
    Element(d0 * sign, d1 * d1_sign * architecture.base_sign())
}

/// An element's real and imaginary part. As a complex number, τ = (trace + √−7)/2.
fn complex(Element(r0, r1): &Element, trace: i8) -> (f64, f64) {
    let r0 = r0.to_f64().unwrap_or_default();
    let r1 = r1.to_f64().unwrap_or_default();
    (r0 + r1 * f64::from(trace) / 2.0, r1 * 7f64.sqrt() / 2.0)
}

/// An element as text, if it is short enough to read.
fn readable(Element(r0, r1): &Element) -> Option<String> {
    let is_short = r0.bits().max(r1.bits()) <= 20;
    is_short.then(|| format!("{r0} + {r1}τ").replace("+ -", "− ").replace('-', "−"))
}

fn step(architecture: &Architecture, state: &State) -> ConverterStep {
    let number = state.count / architecture.stride() + 1;
    let name = match state.step {
        Step::Reduce | Step::Halve => format!("R{number}"),
        Step::Gamma => "γ".into(),
        Step::Digits => format!("D{number}"),
        _ => String::new(),
    };
    let rest = remaining(architecture, state);
    ConverterStep {
        name,
        generates: matches!(state.step, Step::Digits | Step::Done),
        case: fired(architecture, state).map(|case| (case.table, case.row)),
        place: complex(&rest, architecture.ring.trace),
        text: readable(&rest),
    }
}

pub(crate) fn details(
    architecture: &Architecture,
    k: &Bits,
    outcome: &Outcome,
    synthesis: &SynthesisTable,
) -> ConverterDetails {
    let states = architecture.states(k);
    let slices = (0..architecture.stages).map(|stage| architecture.long_slice(stage));
    let unreduced = architecture.ring.naf(&Element::integer(k.to_integer()));
    ConverterDetails {
        tables: tables(architecture).into(),
        steps: states.iter().map(|state| step(architecture, state)).collect(),
        slices: slices.map(|bits| (bits.start, bits.end - 1)).collect(),
        recodings: vec![
            Recoding { name: "Binary", digits: recode::binary(k) },
            Recoding { name: "NAF", digits: recode::naf(k) },
            Recoding { name: "τNAF of k", digits: unreduced },
            Recoding { name: "Reduced τNAF", digits: outcome.values() },
        ],
        paths: critical_paths(architecture, synthesis),
    }
}

#[cfg(test)]
mod tests {
    use tauscope_arith::tau::Ring;

    use super::*;
    use crate::parameters::Algorithm;

    /// What the plane view shows is the curve's own number: each digit pair divides it by τ².
    #[test]
    fn the_remainder_is_shown_without_the_changes_of_sign() {
        for (trace, degree) in [(1, 11), (-1, 13)] {
            let architecture = Architecture {
                ring: Ring { trace, degree },
                algorithm: Algorithm::Accelerated,
                stages: 2,
                divider: 1,
            };
            for pair in architecture.states(&1931.into()).windows(2) {
                let state = pair[0];
                let Element(r0, r1) = remaining(&architecture, &state);
                let after = remaining(&architecture, &pair[1]);
                if matches!(state.step, Step::Reduce | Step::Digits) {
                    let Element(q0, q1) = architecture.ring.times_tau(&architecture.ring.times_tau(&after));
                    assert!((r0 - q0).bits() + (r1 - q1).bits() <= 1, "{state:?}");
                }
            }
        }
    }
}
