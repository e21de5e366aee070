//! The critical path of each form of the converter, with its depth after synthesis.

use serde::Serialize;
use tauscope_arith::tau::Ring;
use tauscope_kit::view::Origin;
use tauscope_kit::{Config, SynthesisTable};
use tsify::Tsify;

use crate::architecture::Architecture;
use crate::parameters::Algorithm;

/// The forms that are compared, each with its stages.
const FORMS: [(&str, usize); 5] =
    [("lazy", 1), ("double-lazy", 1), ("accelerated", 1), ("accelerated", 2), ("accelerated", 3)];
/// The degrees on which every form was synthesized. The first, the paper's, stands in for all others.
const MEASURED_DEGREES: [usize; 3] = [233, 163, 283];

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

/// The paths of all forms on one curve.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CriticalPaths {
    curve: String,
    /// Synthesized; or estimated, if the RTL of a form has changed since.
    origin: Origin,
    forms: Vec<CriticalPath>,
}

fn critical_path(measured: &Architecture, levels: usize, current: &Architecture) -> CriticalPath {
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
        levels,
    }
}

/// The paths on the curve of `current`, if they were measured there.
pub(crate) fn critical_paths(current: &Architecture, synthesis: &SynthesisTable) -> CriticalPaths {
    let is_measured = MEASURED_DEGREES.contains(&current.ring.degree);
    let degree = if is_measured { current.ring.degree } else { MEASURED_DEGREES[0] };
    let mut paths =
        CriticalPaths { curve: format!("K-{degree}"), origin: Origin::Synthesized, forms: Vec::new() };
    for (algorithm, stages) in FORMS {
        let config =
            Config::default().with("adders", "ripple").with("algorithm", algorithm).with("stages", stages);
        let Some(stored) = synthesis.find(&paths.curve, &config) else { continue };
        if stored.origin != Origin::Synthesized {
            paths.origin = stored.origin;
        }
        let ring = Ring { degree, ..current.ring };
        let measured = Architecture { ring, algorithm: Algorithm::of(&config), stages, ..*current };
        paths.forms.push(critical_path(&measured, stored.figures.levels, current));
    }
    paths
}
