//! The words for a cycle: spans for the timeline, and the scene of the control path.

use tauscope_program::formula::superscript;

use super::activity;
use super::control::{Control, State};
use super::machine::{Core, Recoder};
use super::microcode::issue;
use super::plan::Plan;
use crate::converter::{Converter, Step};
use crate::engine::{Phase, Span};
use crate::view::Scene;

/// The span that begins as the controller enters its state.
pub(super) fn span(plan: &Plan, control: &Control, start: usize) -> Span {
    let Control { position, shift, swap, .. } = *control;
    let (sign, digit) = (if swap { '−' } else { '+' }, Some((position, position + 1)));
    let (phase, label, digits) = match control.state {
        State::Load => (Phase::Load, "Load P".into(), None),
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
        State::Output => (Phase::Output, "Output Q".into(), None),
        State::Negated => (Phase::Output, "Output Q = −P".into(), None),
        State::Idle => (Phase::Output, "Done".into(), None),
    };
    Span { start, phase, label, routine: plan.routine_of(control.state), digits }
}

fn conversion(core: &Core, Recoder { converter, queue }: &Recoder, scene: &mut Scene) {
    let (count, pairs) = (converter.count, Converter::pairs(core.plan().curve.degree()));
    let (note, clause) = match converter.step {
        Step::Reduce => {
            let progress = format!("{} of {}", count + 1, converter.divisions());
            (format!("reduce k: ÷τ², {progress}"), format!("reduces k: division by τ², {progress}"))
        }
        Step::Halve => ("reduce k: last ÷τ".into(), "reduces k: the last division, by τ".into()),
        Step::Gamma => ("form γ = b ± d".into(), "forms the reduced scalar γ".into()),
        Step::Digits => {
            let pair = format!("digits {} and {}", 2 * count, 2 * count + 1);
            (format!("{pair} of {}", 2 * pairs), format!("generates {pair}"))
        }
        Step::Done => ("end mark".into(), "sends the end mark".into()),
        Step::Idle => ("finished".to_owned(), String::new()),
    };
    scene.show("converter", converter.step != Step::Idle, &[&note], None);
    if !clause.is_empty() {
        scene.say(&format!("the converter {clause}"));
    }
    let (pushed, taken) = (converter.token(), core.taken());
    for (wire, token) in [("push", pushed), ("pop", taken)] {
        scene.show(wire, token.is_some(), &[], None);
    }
    let next = queue.oldest().map_or(String::new(), |token| format!("next: {}", token.describe()));
    let held = if queue.len() == 0 { "empty".into() } else { format!("holds {}", queue.len()) };
    scene.show("queue", pushed.or(taken).is_some(), &[&held, &next], None);
}

fn control_path(core: &Core, scene: &mut Scene) {
    let (plan, control) = (core.plan(), &core.control);
    let detail = match control.state {
        State::First | State::Add | State::Double if control.swap => "−P: y2 and s2 swap",
        State::Step if control.swap => "points 1 and 2 swap addresses",
        State::Step => "no swap: point 1 is doubled",
        State::Frobenius | State::Wait | State::Idle if control.empty => "Q is infinity",
        _ => "",
    };
    let decides = control.decides(false) && control.state != State::Wait;
    scene.show("control", decides, &[&span(plan, control, 0).label, detail], None);
    scene.show("jump", decides, &[], None);
    scene.show("k", core.offset() == 0 && matches!(control.state, State::Load | State::Step), &[], None);

    let (sequencer, running) = (&control.sequencer, plan.routine_of(control.state).is_some());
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

/// Everything that the views show of the core's cycle.
pub(super) fn scene(core: &Core) -> Scene {
    let mut scene = Scene::default();
    let waiting = activity::describe(core, &mut scene);
    match core.control.state {
        State::Idle if core.control.empty => {
            scene.say("done: kP is the point at infinity, and infinity_o says so")
        }
        State::Idle => scene.say("done: the RAM's two ports hold kP and drive x_o and y_o"),
        State::Wait if core.recoder.as_ref().is_some_and(|r| r.queue.len() > 0) => {
            scene.say("the controller finds the queue filled and chooses what to run");
        }
        State::Wait => scene.say("the processor waits for the converter"),
        _ => {}
    }
    if let Some(recoder) = &core.recoder {
        conversion(core, recoder, &mut scene);
    }
    waiting.iter().for_each(|clause| scene.say(clause));
    control_path(core, &mut scene);
    scene
}
