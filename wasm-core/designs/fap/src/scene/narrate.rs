//! A processor's cycle in words, and on its drawing.

use tauscope_base::text::list;
use tauscope_converter::Token;
use tauscope_kit::view::{Content, Scene};

use crate::model::control::Control;
use crate::model::machine::{FapCore, Lane};
use crate::model::recoder::Recoder;
use crate::model::spans::span;
use crate::model::widener::Widener;
use crate::program::microcode::issue;
use crate::program::state::State;
use crate::scene::running::{RunningRoutine, word_signal};

fn show_flags(zero: [bool; 2], scene: &mut Scene) {
    let flags = ["A", "B"].into_iter().zip(zero);
    let raised: Vec<String> =
        flags.filter(|&(_, zero)| zero).map(|(name, _)| format!("{name} = 0")).collect();
    let note = if raised.is_empty() { "none set".into() } else { list(&raised) };
    scene.show("flags", !raised.is_empty(), &[&note], None);
}

/// The FAP between routines.
fn show_at_rest(core: &FapCore, lane: usize, scene: &mut Scene) {
    let architecture = core.architecture();
    let control = &core.lanes[lane].control;
    let notes: &[&str] = if control.state == State::Wait { &["waits for", "a digit"] } else { &["idle"] };
    for unit in architecture.arithmetic_units() {
        scene.show(&unit.name, false, notes, None);
    }
    for (word, name) in architecture.homes.iter().enumerate() {
        scene.contents.insert(word_signal(lane, word), Content::resting(name));
    }
    if control.finished && !control.empty {
        scene.show("a to output", true, &["x"], None);
        scene.show("b to output", true, &["y"], None);
    }
}

/// Shows the FAP and says what it does. Returns the clauses on what its idle units wait for.
fn show_datapath(core: &FapCore, lane: usize, scene: &mut Scene) -> Vec<String> {
    let architecture = core.architecture();
    let Lane { control, unit, .. } = &core.lanes[lane];
    show_flags(unit.zero, scene);
    let Some(stored) = architecture.routine_in(control.state) else {
        show_at_rest(core, lane, scene);
        return Vec::new();
    };
    let running = RunningRoutine {
        architecture,
        routine: &stored.routine,
        lines: &architecture.rom[stored.addresses.clone()],
        lane,
        offset: core.offset(lane),
        choice: control.choice,
    };
    let waits = running.show_units(scene);
    running.show_ram(scene);
    waits
}

fn show_widener(widener: &Widener, scene: &mut Scene) {
    let position = widener.position().unwrap_or_default();
    let note = match widener.found() {
        _ if widener.is_idle() => "idle".into(),
        Some(0) => format!("0 at {position}"),
        Some(value) => {
            let digit = Token::Digit { value, position }.describe();
            let fate =
                if widener.token().is_some() { "" } else { ", whose point is infinity and is not added" };
            scene.say(&format!("the widener finds the digit {digit}{fate}"));
            digit
        }
        None => "reads".into(),
    };
    scene.show("widener", !widener.is_idle(), &[&note], None);
}

/// The first converter, and the dealer.
fn show_converter(core: &FapCore, scene: &mut Scene) {
    let Recoder { converter, widener, .. } = &core.recoders[0];
    let activity = converter.activity();
    scene.show("converter", !converter.is_idle(), &[&activity.status], None);
    if !converter.is_idle() {
        let subject = if core.recoders.len() > 1 { "converter 0" } else { "the converter" };
        scene.say(&format!("{subject} {}", activity.clause));
    }
    if let Some(widener) = widener {
        scene.show("plain", converter.token().is_some(), &[], None);
        show_widener(widener, scene);
    }
    if core.has_waiting_job() && core.recoders.iter().all(Recoder::is_idle) {
        scene.say("the next job has its digits, and waits for a processor");
    }
    let makes_digits =
        widener.as_ref().map_or(converter.is_generating(), |widener| widener.found().is_some());
    if core.lanes.len() > 1 && makes_digits {
        let mut pushes = core.pushes().into_iter().enumerate();
        if let Some((lane, token)) = pushes.find_map(|(lane, token)| Some((lane, token?))) {
            scene.say(&format!("processor {lane} is dealt {}", token.describe()));
        }
    }
}

fn show_queue(core: &FapCore, lane: usize, scene: &mut Scene) {
    let queue = &core.lanes[lane].queue;
    let pushes = core.pushes()[lane].is_some();
    let pops = core.taken(lane).is_some();
    scene.show("push", pushes, &[], None);
    scene.show("pop", pops, &[], None);
    let held = if queue.is_empty() { "empty".into() } else { format!("holds {}", queue.len()) };
    let end = if core.architecture().parameters.has_table() { "top" } else { "next" };
    let next = queue.next_out().map_or(String::new(), |token| format!("{end}: {}", token.describe()));
    scene.show("queue", pushes || pops, &[&held, &next], None);
}

fn show_controller(core: &FapCore, lane: usize, scene: &mut Scene) {
    let homes = &core.architecture().homes;
    let control = &core.lanes[lane].control;
    let pair = &homes[2 * control.choice.entry..];
    let negation = format!("−P: {} and {} swap", pair[0], pair[1]);
    let detail: &str = match control.state {
        State::First | State::Add | State::Double if control.choice.swap => &negation,
        State::Step if control.choice.swap => "points 1 and 2 swap addresses",
        State::Step => "no swap: point 1 is doubled",
        State::Frobenius | State::Wait | State::Join | State::Idle if control.empty => "Q is infinity",
        _ => "",
    };
    let ends_routine = control.decides(false) && !control.state.waits();
    scene.show("control", ends_routine, &[&span(core, lane, 0).label, detail], None);
    scene.show("jump", ends_routine, &[], None);
    let has_read_k = core.offset(lane) == 0 && matches!(control.state, State::Load | State::Step);
    scene.show("k", has_read_k, &[], None);
}

/// Whether a routine's first word has yet to pass the sequencer's registers.
fn is_fetching(core: &FapCore, lane: usize) -> bool {
    let architecture = core.architecture();
    let runs_routine = architecture.routine_in(core.lanes[lane].control.state).is_some();
    runs_routine && core.offset(lane) < architecture.parameters.lead_in()
}

/// The ROM and the decoder.
fn show_microcode(core: &FapCore, lane: usize, scene: &mut Scene) {
    let Control { sequencer, state, .. } = &core.lanes[lane].control;
    let architecture = core.architecture();
    let offset = core.offset(lane);
    // The word that is issued now or next, with the cycles until then.
    let coming = architecture.routine_in(*state).and_then(|stored| {
        let address = stored.addresses.clone().find(|&address| architecture.rom[address].cycle >= offset)?;
        Some((address, architecture.rom[address].cycle - offset))
    });
    let issuing = matches!(coming, Some((_, 0)));
    let [word, pause] = match coming {
        Some((address, 0)) => [format!("word {address}"), String::new()],
        Some((address, _)) if is_fetching(core, lane) => {
            [format!("next: word {address}"), "on its way".into()]
        }
        Some((address, pause)) => [format!("next: word {address}"), format!("pause {pause}")],
        None => ["stopped".into(), String::new()],
    };
    scene.show("rom", issuing, &[&word, &pause], None);
    scene.show("instruction", issuing, &[], None);

    let instruction = sequencer.issued().instruction;
    let mut actions = match instruction.issue {
        issue::NOTHING => Vec::new(),
        issue::ADD => vec!["add"],
        issue::SQUARE => vec!["square"],
        issue::OUTPUT => vec!["output"],
        _ => vec!["multiply"],
    };
    if instruction.write {
        actions.push("write");
    }
    let acts = !actions.is_empty();
    scene.show("decoder", acts, if acts { &actions } else { &["no-op"] }, None);
    scene.show("decoded", acts, &[], None);
}

/// Why a processor is idle.
fn idleness(core: &FapCore, lane: usize) -> &'static str {
    let Control { empty, finished, .. } = core.lanes[lane].control;
    if core.streams() && !finished {
        "this processor has had no job yet"
    } else if core.streams() {
        "this processor has finished its job, and is free once its result is taken"
    } else if !finished {
        "a single job runs on processor 0, so this one has nothing to do"
    } else if lane > 0 && empty {
        "this processor has finished: its part is infinity"
    } else if lane > 0 && core.architecture().parameters.merges_projectively() {
        "this processor has finished: its RAM's two ports and its squarer hold its part for the tree"
    } else if lane > 0 {
        "this processor has finished: its RAM's two ports hold its part for the tree"
    } else if core.error(lane) {
        "done: P was refused, and error_o says so"
    } else if empty {
        "done: kP is the point at infinity, and infinity_o says so"
    } else {
        "done: the RAM's two ports hold kP and drive x_o and y_o"
    }
}

/// What a processor does while none of its units has anything to say.
fn situation(core: &FapCore, lane: usize) -> Option<String> {
    let Lane { control, queue, .. } = &core.lanes[lane];
    Some(match control.state {
        State::Idle => idleness(core, lane).into(),
        State::Wait if core.architecture().parameters.has_table() && !control.sealed => {
            "the table is ready, and the processor waits for the top digit, which comes last".into()
        }
        State::Wait if queue.is_empty() => "the processor waits for the converter".into(),
        State::Wait => "the controller finds the queue filled and chooses what to run".into(),
        State::Join => {
            let peer = core.architecture().peer(lane, control.round)?;
            format!("this processor waits for processor {peer} to finish its part")
        }
        _ if is_fetching(core, lane) => {
            "the routine's first word is on its way through the sequencer's registers".into()
        }
        State::Keep => "there is nothing to add in this round".into(),
        _ => return None,
    })
}

/// Everything that the views show of one processor's cycle. The sentence tells first of what works, then of what waits.
pub(crate) fn scene(core: &FapCore, lane: usize) -> Scene {
    let mut scene = Scene::default();
    let waits = show_datapath(core, lane, &mut scene);
    if let Some(clause) = situation(core, lane) {
        scene.say(&clause);
    }
    if scene.sentence.is_empty() && waits.is_empty() {
        scene.say("the routine lets time pass, so that every case takes equally long");
    }
    if !core.recoders.is_empty() {
        show_converter(core, &mut scene);
        show_queue(core, lane, &mut scene);
    }
    for clause in &waits {
        scene.say(clause);
    }
    show_controller(core, lane, &mut scene);
    show_microcode(core, lane, &mut scene);
    scene
}
