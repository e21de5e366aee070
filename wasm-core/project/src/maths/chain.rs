//! The powers by which an inversion in a binary field climbs: βk = z^(2^k − 1), whose exponent is k ones.

use serde::Serialize;
use tauscope_kit::engine::Run;
use tauscope_kit::view::ProgramView;
use tsify::Tsify;

/// One product of the chain.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Rung {
    /// The k of the βk that it gives.
    ones: usize,
    /// The cycle in which it is issued,
    start: usize,
    /// and that in which it is done.
    end: usize,
}

/// Those of a run's last inversion. The formula language names them so when it lowers a division.
pub(super) fn rungs(run: &Run, program: &ProgramView) -> Vec<Rung> {
    let of_span = |start: usize, routine: usize| {
        let mut rungs: Vec<Rung> = Vec::new();
        for operation in &program.routines[routine].operations {
            let Some(ones) = operation.name.strip_prefix('β').and_then(|k| k.parse().ok()) else { continue };
            // A routine may invert twice. Then the first chain is shown.
            if rungs.iter().all(|rung| rung.ones < ones) {
                rungs.push(Rung {
                    ones,
                    start: start + operation.issue,
                    end: start + operation.start + operation.busy,
                });
            }
        }
        rungs
    };
    let mut chains = run.spans().iter().rev().filter_map(|span| Some(of_span(span.start, span.routine?)));
    chains.find(|rungs| !rungs.is_empty()).unwrap_or_default()
}
