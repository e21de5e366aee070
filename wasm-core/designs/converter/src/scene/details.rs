//! What the converter's own views draw: each step, four recodings, and the critical paths.

use num_traits::ToPrimitive;
use serde::Serialize;
use tauscope_arith::tau::{Element, Ring};
use tauscope_arith::{Bits, recode};
use tauscope_kit::Outcome;
use tsify::Tsify;

use crate::architecture::Architecture;
use crate::model::state::{State, Step};
use crate::parameters::Algorithm;
use crate::scene::tables::{RemainderTable, fired, tables};

/// Written by `npm run bench`. Each line is a curve, an algorithm, its stages, and its LUT levels.
const DEPTHS: &str = include_str!("../depths.txt");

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

/// The longest path of one form of the converter.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CriticalPath {
    name: String,
    /// Whether it is the form on screen.
    current: bool,
    /// The widths of the adders that lie in series.
    adders: Vec<usize>,
    /// The LUT levels after synthesis with ripple-carry adders.
    levels: usize,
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
    paths: Vec<CriticalPath>,
    /// The curve on which the paths were synthesized.
    paths_curve: String,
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

/// A converter that was synthesized, and the LUT levels on its longest path.
struct MeasuredDepth {
    architecture: Architecture,
    levels: usize,
}

impl MeasuredDepth {
    /// Reads a line of [`DEPTHS`]. What the line does not say is taken from `current`.
    fn parse(line: &str, current: &Architecture) -> Option<Self> {
        let columns: Vec<&str> = line.split_whitespace().collect();
        let [curve, algorithm, stages, levels] = columns[..] else { return None };
        let degree = curve.strip_prefix("K-")?.parse().ok()?;
        let architecture = Architecture {
            ring: Ring { degree, ..current.ring },
            algorithm: Algorithm::named(algorithm)?,
            stages: stages.parse().ok()?,
            ..*current
        };
        Some(Self { architecture, levels: levels.parse().ok()? })
    }

    fn degree(&self) -> usize {
        self.architecture.ring.degree
    }

    fn critical_path(&self, current: &Architecture) -> CriticalPath {
        let measured = &self.architecture;
        let (name, adders_in_series) = match (measured.algorithm, measured.stages) {
            (Algorithm::Lazy, _) => ("Lazy".into(), 2),
            (Algorithm::DoubleLazy, _) => ("Double lazy".into(), 3),
            (Algorithm::Accelerated, 1) => ("Accelerated".into(), 1),
            (Algorithm::Accelerated, stages) => (format!("{stages} stages"), 1),
        };
        // Each stage adds one slice of the words, so the widest slice has the longest carry chain.
        let widths = (0..measured.stages).map(|stage| measured.long_slice(stage).len());
        let widest = widths.max().unwrap_or_default();
        CriticalPath {
            name,
            current: measured.algorithm == current.algorithm && measured.stages == current.stages,
            adders: vec![widest; adders_in_series],
            levels: self.levels,
        }
    }
}

/// The measured paths on this curve, or else on the first that was measured, with that curve's name.
fn paths(architecture: &Architecture) -> (String, Vec<CriticalPath>) {
    let depths: Vec<_> = DEPTHS.lines().filter_map(|line| MeasuredDepth::parse(line, architecture)).collect();
    let on_this_curve = depths.iter().find(|depth| depth.degree() == architecture.ring.degree);
    let degree = on_this_curve.or(depths.first()).map_or(0, MeasuredDepth::degree);

    let shown = depths.iter().filter(|depth| depth.degree() == degree);
    let paths = shown.map(|depth| depth.critical_path(architecture)).collect();
    (format!("K-{degree}"), paths)
}

pub(crate) fn details(architecture: &Architecture, k: &Bits, outcome: &Outcome) -> ConverterDetails {
    let states = architecture.states(k);
    let (paths_curve, paths) = paths(architecture);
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
        paths,
        paths_curve,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
