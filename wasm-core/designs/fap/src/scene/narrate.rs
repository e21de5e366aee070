//! The words for a cycle: spans for the timeline, and the scene of the control path.

use tauscope_converter::Step;
use tauscope_kit::view::Scene;

use crate::model::control::Control;
use crate::model::machine::FapCore;
use crate::model::spans::span;
use crate::program::microcode::issue;
use crate::program::state::State;
use crate::scene::activity;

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
    let held = if queue.is_empty() { "empty".into() } else { format!("holds {}", queue.len()) };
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
        State::Wait if !state.queue.is_empty() => {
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
