//! The words for a cycle: spans for the timeline, and the scene of the control path.

use tauscope_base::text::superscript;
use tauscope_converter::Step;
use tauscope_kit::view::Scene;
use tauscope_kit::{Phase, Span};
use tauscope_program::sets::Method;

use crate::model::control::{Control, State};
use crate::model::machine::FapCore;
use crate::program::microcode::issue;
use crate::scene::activity;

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

fn conversion(core: &FapCore, lane: usize, scene: &mut Scene) {
    let Some(converter) = core.converters.first() else { return };
    let (queue, state) = (&core.lanes[lane].queue, converter.stage(0));
    let (note, clause) = converter.architecture.describe(state);
    scene.show("converter", state.step != Step::Idle, &[&note], None);
    if !clause.is_empty() {
        scene.say(&format!(
            "{} {clause}",
            if core.converters.len() > 1 { "converter 0" } else { "the converter" }
        ));
    }
    let pushes = core.pushes();
    let dealt = (0..core.lanes.len()).find_map(|to| Some((to, pushes[to]?)));
    if let Some((to, token)) = dealt.filter(|_| core.lanes.len() > 1 && state.step == Step::Digits) {
        scene.say(&format!("processor {to} is dealt {}", token.describe()));
    }
    let (pushed, taken) = (pushes[lane], core.taken(lane));
    for (wire, token) in [("push", pushed), ("pop", taken)] {
        scene.show(wire, token.is_some(), &[], None);
    }
    let next = queue.oldest().map_or(String::new(), |token| format!("next: {}", token.describe()));
    let held = if queue.len() == 0 { "empty".into() } else { format!("holds {}", queue.len()) };
    scene.show("queue", pushed.or(taken).is_some(), &[&held, &next], None);
}

fn control_path(core: &FapCore, lane: usize, scene: &mut Scene) {
    let (architecture, control) = (core.architecture(), &core.lanes[lane].control);
    let negation = format!("−P: {} and {} swap", architecture.homes[0], architecture.homes[1]);
    let detail: &str = match control.state {
        State::First | State::Add | State::Double if control.swap => &negation,
        State::Step if control.swap => "points 1 and 2 swap addresses",
        State::Step => "no swap: point 1 is doubled",
        State::Frobenius | State::Wait | State::Join | State::Idle if control.empty => "Q is infinity",
        _ => "",
    };
    let decides = control.decides(false) && !control.state.waits();
    scene.show("control", decides, &[&span(core, lane, 0).label, detail], None);
    scene.show("jump", decides, &[], None);
    scene.show("k", core.offset(lane) == 0 && matches!(control.state, State::Load | State::Step), &[], None);

    let (sequencer, running) = (&control.sequencer, architecture.routine_of(control.state).is_some());
    let issuing = running && sequencer.pause == 0;
    let word = format!("{} {}", if issuing { "word" } else { "next: word" }, sequencer.pc);
    let pause = if issuing { String::new() } else { format!("pause {}", sequencer.pause) };
    scene.show("rom", issuing, &if running { [word.as_str(), &pause] } else { ["stopped", ""] }, None);

    let instruction = sequencer.issued().instruction;
    let issued = match instruction.issue {
        issue::NOTHING => None,
        issue::ADD => Some("add"),
        issue::SQUARE => Some("square"),
        issue::OUTPUT => Some("output"),
        _ => Some("multiply"),
    };
    let notes: Vec<&str> = issued.into_iter().chain(instruction.write.then_some("write")).collect();
    scene.show("decoder", !notes.is_empty(), if notes.is_empty() { &["no-op"] } else { &notes }, None);
    scene.show("instruction", issuing, &[], None);
    scene.show("decoded", !notes.is_empty(), &[], None);
}

/// What a processor does while none of its units has anything to say.
fn situation(core: &FapCore, lane: usize) -> Option<String> {
    let state = &core.lanes[lane];
    let Control { empty, finished, round, .. } = state.control;
    Some(match state.control.state {
        State::Idle if core.streams() && !finished => "this processor has had no job yet".into(),
        State::Idle if core.streams() => {
            "this processor has finished its job, and is free once its result is taken".into()
        }
        State::Idle if !finished => "a single job runs on processor 0, so this one has nothing to do".into(),
        State::Idle if lane > 0 && empty => "this processor has finished: its part is infinity".into(),
        State::Idle if lane > 0 => {
            "this processor has finished: its RAM's two ports hold its part for the tree".into()
        }
        State::Idle if core.error(lane) => "done: P was refused, and error_o says so".into(),
        State::Idle if empty => "done: kP is the point at infinity, and infinity_o says so".into(),
        State::Idle => "done: the RAM's two ports hold kP and drive x_o and y_o".into(),
        State::Wait if state.queue.len() > 0 => {
            "the controller finds the queue filled and chooses what to run".into()
        }
        State::Wait => "the processor waits for the converter".into(),
        State::Join => {
            format!(
                "this processor waits for processor {} to finish its part",
                core.architecture().peer(lane, round)?
            )
        }
        State::Keep => "there is nothing to add in this round".into(),
        _ => return None,
    })
}

/// Everything that the views show of one processor's cycle.
pub(crate) fn scene(core: &FapCore, lane: usize) -> Scene {
    let mut scene = Scene::default();
    let waiting = activity::describe(core, lane, &mut scene);
    situation(core, lane).iter().for_each(|clause| scene.say(clause));
    if scene.sentence.is_empty() && waiting.is_empty() {
        scene.say("the routine lets time pass, so that every case takes equally long");
    }
    conversion(core, lane, &mut scene);
    waiting.iter().for_each(|clause| scene.say(clause));
    control_path(core, lane, &mut scene);
    scene
}
