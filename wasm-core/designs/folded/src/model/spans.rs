//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_kit::{Phase, Span};

use crate::model::control::Control;
use crate::model::machine::FoldedCore;
use crate::program::state::State;

/// The span that begins as the controller enters its state, or the recoder its second pass.
pub(crate) fn span(core: &FoldedCore, start: usize) -> Span {
    let Control { state, swap, bits, count, .. } = core.control;
    let position = core.recoder.position;
    let sign = if swap { '−' } else { '+' };
    let digit = |action: &str| (Phase::Loop, format!("Digit {position}: {action}"));
    // The inversion's k after its present bit, and before it.
    let k = (core.folding().curve.degree() - 1) >> bits;
    let previous_k = k / 2;

    let (phase, label) = match state {
        State::Idle => (Phase::Output, "Done".into()),
        State::Recode if core.recoder.reducing => (Phase::Reduction, "Reduce k".into()),
        State::Recode => (Phase::Conversion, "Recode k".into()),
        State::Load => (Phase::Load, "Convert and check P".into()),
        State::Skip => digit("Q is infinity"),
        State::Double => digit("Q ← 2Q"),
        State::Frobenius => digit("Q ← τQ"),
        State::First => digit(&format!("Q ← {sign}P")),
        State::Add => digit(&format!("Q ← Q {sign} P")),
        State::Twice => digit("equal points"),
        State::Invert => (Phase::Affine, "Invert Z".into()),
        State::Square => {
            (Phase::Affine, format!("Invert Z: square {} of {previous_k}", previous_k + 1 - count))
        }
        State::Times => (Phase::Affine, format!("Invert Z: k = {}", 2 * previous_k)),
        State::Plus => (Phase::Affine, format!("Invert Z: k = {k}")),
        State::Affine => (Phase::Affine, "Back to affine".into()),
        State::Output => (Phase::Output, "Convert back".into()),
    };
    let digits = (phase == Phase::Loop).then_some((position, position + 1));
    // The views get the routines once for each stage, since their cycles differ.
    let program = core.program();
    let routine = program.routine_of(state).map(|index| core.stage * program.routines.len() + index);
    Span { routine, digits, ..Span::new(start, phase, label) }
}

/// The span in which the host loads the next curve, and starts its job.
pub(crate) fn reload(core: &FoldedCore, start: usize) -> Span {
    let name = core.next_stage().map_or("", |next| &next.folding.curve.name);
    Span::new(start, Phase::Reload, format!("Load {name}"))
}
