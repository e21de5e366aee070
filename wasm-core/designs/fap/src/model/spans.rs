//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_base::text::superscript;
use tauscope_kit::{Phase, Span};
use tauscope_program::sets::Method;

use crate::model::control::Control;
use crate::model::machine::FapCore;
use crate::program::state::State;

/// The span that begins as a controller enters its state.
pub(crate) fn span(core: &FapCore, lane: usize, start: usize) -> Span {
    let (architecture, control) = (core.architecture(), &core.lanes[lane].control);
    let Control { shift, swap, state, round, .. } = *control;
    let windowed = architecture.parameters.method == Method::Ladder && !architecture.parameters.independent();
    let position = control.position + if windowed { lane * architecture.window() } else { 0 };
    let (sign, digit) = (if swap { '−' } else { '+' }, Some((position, position + 1)));
    let other = architecture.peer(lane, if state == State::Join { round } else { round.saturating_sub(1) });
    let from = other.unwrap_or_default();
    let (phase, label, digits) = match state {
        State::Load => (
            Phase::Load,
            if architecture.parameters.validate { "Load and check P" } else { "Load P" }.into(),
            None,
        ),
        State::Wait => (Phase::Conversion, "Wait for a digit".into(), None),
        State::Frobenius => {
            (Phase::Loop, format!("Frobenius maps, d = {shift}"), Some((position - shift, position)))
        }
        State::First => (Phase::Loop, format!("Q ← {sign}τ{}P", superscript(position)), digit),
        State::Add => (Phase::Loop, format!("Q ← Q {sign} τ{}P", superscript(position)), digit),
        State::Double => (Phase::Loop, "Equal points: double".into(), digit),
        State::Step => (Phase::Loop, format!("Ladder step, bit {position} = {}", u8::from(swap)), digit),
        State::Affine => (Phase::Affine, "Back to affine".into(), None),
        State::Recover => (Phase::Affine, "Recover y".into(), None),
        State::Join => (Phase::Idle, format!("Wait for Q{from}"), None),
        State::Compare => (Phase::Merge, format!("Take in Q{from}"), None),
        State::Sum => (Phase::Merge, format!("Q{lane} ← Q{lane} + Q{from}"), None),
        State::Twice => (Phase::Merge, format!("Q{lane} = Q{from}: double"), None),
        State::Take => (Phase::Merge, format!("Q{lane} ← Q{from}"), None),
        State::Keep if control.empty => (Phase::Merge, format!("Q{lane} + Q{from} is infinity"), None),
        State::Keep => (Phase::Merge, format!("Q{from} is infinity: skip"), None),
        State::Output => (Phase::Output, "Output Q".into(), None),
        State::Negated => (Phase::Output, "Output Q = −P".into(), None),
        State::Idle if lane == 0 && !core.streams() => (Phase::Output, "Done".into(), None),
        State::Idle => (Phase::Idle, if control.finished { "Finished" } else { "No job yet" }.into(), None),
    };
    let peer = other.filter(|_| phase == Phase::Merge);
    Span { routine: architecture.routine_of(state), digits, peer, ..Span::new(start, phase, label) }
}
