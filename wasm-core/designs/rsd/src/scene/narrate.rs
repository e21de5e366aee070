//! A cycle of the processor in words, and on its drawing.

use tauscope_kit::view::{Content, Live, Scene};

use crate::model::control::{Control, Points};
use crate::model::datapath::Datapath;
use crate::model::machine::RsdCore;
use crate::program::assembly::Instruction;
use crate::program::instruction::State;
use crate::program::routines::{Code, HOMES, OUTSIDE, Routine, Step};
use crate::scene::NAME;
use crate::scene::insides::insides;
use crate::scene::units::{Activity, activity};

/// What CMP finds of a state that `holds` or does not.
fn finding(state: State, holds: bool, index: usize) -> String {
    match state {
        State::Key => format!("bit {index} of k is {}", u8::from(holds)),
        State::Last if holds => "this bit is the last".into(),
        State::Last => format!("more bits follow, and moves on to bit {}", index - 1),
        State::Infinity if holds => "Q is infinity".into(),
        State::Infinity => "Q is not infinity".into(),
        State::Zero => "0 is 0".into(),
    }
}

/// A cycle of the main controller.
fn show_instruction(core: &RsdCore, scene: &mut Scene) {
    let Control { pc, index, differs, infinity, .. } = core.control;
    let effect = match core.instruction() {
        Instruction::Nothing => "does nothing".into(),
        Instruction::Initialize => "makes Q infinity, goes to the top bit of k, and has P loaded".into(),
        Instruction::Compare { state, value } => {
            let holds = core.control.holds(state, &core.inputs.scalar);
            let verb = if holds == value { "clears" } else { "sets" };
            format!("finds that {}. It {verb} the flag", finding(state, holds, index))
        }
        Instruction::Jump(_) if differs => "jumps, since the flag is set".into(),
        Instruction::Jump(_) => "does not jump, since the flag is clear".into(),
        Instruction::Add { .. } if infinity => "has P copied to Q, since Q is infinity".into(),
        Instruction::Add { .. } => "starts the addition controller".into(),
        Instruction::Double if infinity => "has nothing to double, since Q is infinity".into(),
        Instruction::Double => "starts the doubling controller".into(),
        Instruction::Finish if infinity => "ends the run".into(),
        Instruction::Finish => "has Q converted to binary".into(),
    };
    scene.show("fetch", true, &[], None);
    scene.say(&format!("{}, at address {pc}, {effect}", core.program.disassemble(pc)));
}

fn reads(step: &Step, word: usize) -> bool {
    step.reads().any(|address| address == word)
}

fn writes(step: &Step, word: usize) -> bool {
    step.to == word && step.code != Code::Output
}

/// Names each word of the memory by the value that it holds. `ends` says whether an operation ends in this cycle.
fn name_words(core: &RsdCore, ends: bool, scene: &mut Scene) {
    let running = core.step();
    // Between routines, the last one is still looked at, with its last step done.
    let steps = core.architecture().steps(core.points.routine);
    let (done, coming) = steps.split_at(core.points.step + usize::from(running.is_none()));
    for word in 0..OUTSIDE {
        let home = HOMES.get(word).copied();
        // Once a routine is over, Q and P go by their own names again.
        let has_own_name = home.is_some() && running.is_none();
        let writer = if has_own_name { None } else { done.iter().rposition(|step| writes(step, word)) };
        let name = writer.map(|writer| done[writer].name.as_str()).or(home).unwrap_or("free");

        let next_use = coming.iter().find(|step| step.to == word || reads(step, word));
        let is_needed = running.is_some() && next_use.is_some_and(|step| reads(step, word));
        let content = Content {
            name: name.into(),
            live: home.is_some() || is_needed,
            operation: writer,
            read: core.datapath.age == 0 && running.is_some_and(|step| reads(step, word)),
            written: ends && running.is_some_and(|step| writes(step, word)),
        };
        scene.contents.insert(format!("mem[{word}]"), content);
    }
}

/// The memory's note on what a step reads of it, if anything.
fn read_note(step: &Step) -> Option<String> {
    let mut words: Vec<String> =
        step.reads().filter(|&address| address < OUTSIDE).map(|word| format!("R{word}")).collect();
    words.dedup();
    (!words.is_empty()).then(|| format!("read {}", words.join(", ")))
}

/// A cycle of a field operation: its unit, the memory, and the buses between them.
fn show_operation(core: &RsdCore, step: &Step, next: &Datapath, ends: bool, scene: &mut Scene) {
    let operation = Some(core.points.step);
    let Activity { unit, note, clause } = activity(core, step, next);
    scene.say(&clause);

    let read = if core.datapath.age == 0 { read_note(step) } else { None };
    let write = (ends && step.code != Code::Output).then(|| format!("write R{}", step.to));
    let accesses: Vec<&str> = read.iter().chain(&write).map(String::as_str).collect();
    scene.show("memory", !accesses.is_empty(), &accesses, operation);
    if step.code == Code::Copy {
        return;
    }
    scene.show(unit, true, &[&step.text, &note], operation);
    scene.show("words", unit == "reduction", &[], operation);
    if read.is_some() {
        scene.light(&[&format!("to {unit}")], operation);
    }
    if write.is_some() {
        scene.light(&[&format!("from {unit}")], operation);
    }
}

/// The controller of the running point operation. The way in and the way out have none on the drawing.
fn show_point_controller(core: &RsdCore, scene: &mut Scene) {
    let Points { routine, step, .. } = core.points;
    let controller = match routine {
        Routine::Load | Routine::Output => return,
        Routine::Double => "doubling",
        _ => "addition",
    };
    let progress = format!("operation {} of {}", step + 1, core.architecture().steps(routine).len());
    scene.show(controller, true, &[&progress], Some(step));
    let has_just_started = step == 0 && core.datapath.age == 0;
    scene.show(format!("call {controller}"), has_just_started, &[], None);
}

/// The ROM and the main controller.
fn show_program(core: &RsdCore, scene: &mut Scene) {
    let Control { busy, differs, pc, index, .. } = core.control;
    let fetches = busy && !core.points.running;
    let flag = if differs { "set" } else { "clear" };
    scene.show("program", fetches, &[&format!("{pc}: {}", core.program.disassemble(pc))], None);
    scene.show("control", fetches, &[&format!("key bit {index}, flag {flag}")], None);
}

pub(crate) fn scene(core: &RsdCore) -> Scene {
    // How long an operation takes depends on its operands. So a copy is clocked, to see what this cycle comes to.
    let mut next = core.datapath.clone();
    let ends =
        core.step().is_some_and(|step| next.tick(core.architecture(), step, &core.inputs.point).is_some());

    let mut scene = Scene::default();
    show_program(core, &mut scene);
    name_words(core, ends, &mut scene);
    match core.step() {
        Some(step) => {
            show_operation(core, step, &next, ends, &mut scene);
            show_point_controller(core, &mut scene);
        }
        None if core.control.busy => show_instruction(core, &mut scene),
        None if core.control.invalid => scene.say("done: P is off the curve, so error_o is raised"),
        None if core.control.infinity => scene.say("done: the result is the point at infinity"),
        None => scene.say("done: the ports hold x and y of the result"),
    }
    scene.live = Some(Live::new(NAME, &insides(core, &next)));
    scene
}
