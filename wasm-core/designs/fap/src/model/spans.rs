//! The stretches of the timeline, which the model writes down as it runs.

use tauscope_base::text::superscript;
use tauscope_kit::{Phase, Span};
use tauscope_program::sets::Method;

use crate::model::control::Control;
use crate::model::machine::FapCore;
use crate::program::architecture::Choice;
use crate::program::state::State;
use crate::program::table::Term;

/// The position in k that a controller has reached. A ladder counts from the start of its own window.
fn position(core: &FapCore, lane: usize) -> usize {
    let architecture = core.architecture();
    let windowed = architecture.parameters.method == Method::Ladder && !architecture.parameters.independent();
    let window_start = if windowed { lane * architecture.window() } else { 0 };
    window_start + core.lanes[lane].control.position
}

/// The span that begins as a controller enters its state.
pub(crate) fn span(core: &FapCore, lane: usize, start: usize) -> Span {
    let architecture = core.architecture();
    let Control { shift, choice: Choice { swap, entry }, state, round, empty, finished, .. } =
        core.lanes[lane].control;
    let position = position(core, lane);
    let sign = if swap { '−' } else { '+' };
    let has_table = architecture.parameters.has_table();
    let projective = architecture.parameters.merges_projectively();
    let point = || Term { entry, maps: 0, negative: false }.describe();
    // A round is counted once its wait is over.
    let current_round = if state == State::Join { round } else { round.saturating_sub(1) };
    let peer = architecture.peer(lane, current_round);
    let from = peer.unwrap_or_default();

    let (phase, label) = match state {
        State::Load if architecture.parameters.validate => (Phase::Load, "Load and check P".into()),
        State::Load => (Phase::Load, "Load P".into()),
        State::Table => (Phase::Table, "Build the table".into()),
        State::Wait if has_table => (Phase::Conversion, "Wait for the top digit".into()),
        State::Frobenius if has_table => (Phase::Loop, format!("Q ← τ{}Q", superscript(shift))),
        State::First if has_table => (Phase::Loop, format!("Q ← {sign}{}", point())),
        State::Add if has_table => (Phase::Loop, format!("Q ← τ{}Q {sign} {}", superscript(shift), point())),
        State::Wait => (Phase::Conversion, "Wait for a digit".into()),
        State::Frobenius => (Phase::Loop, format!("Frobenius maps, d = {shift}")),
        State::First => (Phase::Loop, format!("Q ← {sign}τ{}P", superscript(position))),
        State::Add => (Phase::Loop, format!("Q ← Q {sign} τ{}P", superscript(position))),
        State::Double => (Phase::Loop, "Equal points: double".into()),
        State::Step => (Phase::Loop, format!("Ladder step, bit {position} = {}", u8::from(swap))),
        State::Affine | State::Recover if projective => (Phase::Merge, format!("Q{lane} to λ-coordinates")),
        State::Hold => (Phase::Output, "Hand over Z".into()),
        State::Affine | State::Invert => (Phase::Affine, "Back to affine".into()),
        State::Recover => (Phase::Affine, "Recover y".into()),
        State::Join => (Phase::Idle, format!("Wait for Q{from}")),
        State::Compare => (Phase::Merge, format!("Take in Q{from}")),
        State::Sum => (Phase::Merge, format!("Q{lane} ← Q{lane} + Q{from}")),
        State::Twice => (Phase::Merge, format!("Q{lane} = Q{from}: double")),
        State::Take => (Phase::Merge, format!("Q{lane} ← Q{from}")),
        State::Keep if empty => (Phase::Merge, format!("Q{lane} + Q{from} is infinity")),
        State::Keep => (Phase::Merge, format!("Q{from} is infinity: skip")),
        State::Output => (Phase::Output, "Output Q".into()),
        State::Negated => (Phase::Output, "Output Q = −P".into()),
        State::Idle if lane == 0 && !core.streams() => (Phase::Output, "Done".into()),
        State::Idle if finished => (Phase::Idle, "Finished".into()),
        State::Idle => (Phase::Idle, "No job yet".into()),
    };
    let digits = match state {
        State::Frobenius if has_table => Some((position, position + shift)),
        // An addition also passes the zeros above its digit.
        State::Add if has_table => Some((position, position + shift.max(1))),
        State::Frobenius => Some((position - shift, position)),
        _ if phase == Phase::Loop => Some((position, position + 1)),
        _ => None,
    };
    Span {
        routine: architecture.routine_of(state),
        digits,
        peer: if phase == Phase::Merge { peer } else { None },
        ..Span::new(start, phase, label)
    }
}
