//! A cycle of the processor in words, and on its drawing.

use tauscope_kit::view::{Content, Live, Scene};

use crate::model::control::{Control, Points};
use crate::model::datapath::{Access, Datapath};
use crate::model::machine::RsdCore;
use crate::model::watchdog::Watchdog;
use crate::program::assembly::Instruction;
use crate::program::instruction::State;
use crate::program::routines::{Code, HOMES, OUTSIDE, Routine, Step};
use crate::scene::NAME;
use crate::scene::insides::insides;
use crate::scene::units::{Activity, activity};

/// The key's present digit, as a clause.
fn present_digit(core: &RsdCore) -> String {
    let scanner = core.control.scanner;
    let value = match scanner.digit(&core.inputs.scalar) {
        0 => "0",
        1 => "1",
        _ => "−1",
    };
    let whole = if scanner.recoding { "the NAF" } else { "k" };
    format!("{} {} of {whole} is {value}", scanner.noun(), scanner.index)
}

/// What CMP finds of a state.
fn finding(core: &RsdCore, state: State) -> String {
    let mut scanner = core.control.scanner;
    let noun = scanner.noun();
    let holds = core.holds(state);
    match state {
        State::Key => present_digit(core),
        State::Last if holds => format!("this {noun} is the last"),
        State::Last => {
            scanner.move_on(&core.inputs.scalar, core.architecture().width());
            let carry = if scanner.carry { " with a carry" } else { "" };
            format!("more {noun}s follow, and moves on to {noun} {}{carry}", scanner.index)
        }
        State::Infinity if holds => "Q is infinity".into(),
        State::Infinity => "Q is not infinity".into(),
        State::Zero => "0 is 0".into(),
    }
}

/// What the instruction that is about to run does.
fn effect(core: &RsdCore) -> String {
    let Control { differs, infinity, p_infinity, exchanged, scanner, .. } = core.control;
    let digit = scanner.digit(&core.inputs.scalar);
    let test = |finding: String, sets: bool| {
        let verb = if sets { "sets" } else { "clears" };
        format!("finds that {finding}. It {verb} the flag")
    };
    let new_home = if exchanged { "R0 and R1" } else { "R2 and R3" };
    let exchange = format!("exchanges Q and P. No word moves: Q is now the point in {new_home}");
    match core.instruction() {
        Instruction::Nothing => "does nothing".into(),
        Instruction::Initialize => "makes Q infinity, goes to the top bit of k, and has P loaded".into(),
        Instruction::Compare { state, value } => test(finding(core, state), core.holds(state) != value),
        Instruction::Sign => test(present_digit(core), digit < 0),
        Instruction::Jump(_) if differs => "jumps, since the flag is set".into(),
        Instruction::Jump(_) => "does not jump, since the flag is clear".into(),
        Instruction::FromRight { recoding: false } => "goes to bit 0 of k, to read it from the right".into(),
        Instruction::FromRight { recoding: true } => {
            "goes to digit 0 of k's NAF, which is made on the way".into()
        }
        Instruction::Exchange { conditional: false } => exchange,
        Instruction::Exchange { .. } if digit == 0 => {
            format!("leaves Q and P, since {}", present_digit(core))
        }
        Instruction::Exchange { .. } => format!("finds that {}, and {exchange}", present_digit(core)),
        Instruction::Add { .. } if p_infinity => "leaves Q as it is, since P is infinity".into(),
        Instruction::Add { subtracts: true, .. } if infinity => {
            "has −P copied to Q, since Q is infinity".into()
        }
        Instruction::Add { subtracts: true, .. } => "starts the addition controller on Q and −P".into(),
        Instruction::Add { .. } if infinity => "has P copied to Q, since Q is infinity".into(),
        Instruction::Add { .. } => "starts the addition controller".into(),
        Instruction::Double if infinity => "has nothing to double, since Q is infinity".into(),
        Instruction::Double => "starts the doubling controller".into(),
        Instruction::Finish if infinity => "ends the run".into(),
        Instruction::Finish => "has Q converted to binary".into(),
    }
}

/// A cycle of the main controller.
fn show_instruction(core: &RsdCore, scene: &mut Scene) {
    let pc = core.control.pc;
    let instruction = format!("{}, at address {pc},", core.program.disassemble(pc));
    if let Some(Watchdog { limit, .. }) = core.watchdog.filter(Watchdog::is_spent) {
        scene.show("expired", true, &[], None);
        scene.say(&format!(
            "{instruction} would pass the limit of {limit} instructions, so the watchdog ends the job"
        ));
        return;
    }
    scene.show("fetch", true, &[], None);
    scene.say(&format!("{instruction} {}", effect(core)));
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
        scene.contents.insert(format!("mem[{}]", core.access().word(word)), content);
    }
}

/// The memory's note on what a step reads of it, if anything.
fn read_note(step: &Step, access: Access) -> Option<String> {
    let name = |address| {
        let sign = if access.negates(address) { "−" } else { "" };
        format!("{sign}R{}", access.word(address))
    };
    let mut words: Vec<String> = step.reads().filter(|&address| address < OUTSIDE).map(name).collect();
    words.dedup();
    (!words.is_empty()).then(|| format!("read {}", words.join(", ")))
}

/// A cycle of a field operation: its unit, the memory, and the buses between them.
fn show_operation(core: &RsdCore, step: &Step, next: &Datapath, ends: bool, scene: &mut Scene) {
    let operation = Some(core.points.step);
    let Activity { unit, note, clause } = activity(core, step, next);
    scene.say(&clause);

    let access = core.access();
    if core.datapath.age == 0 && step.reads().any(|address| access.negates(address)) {
        scene.say("to negate P, the two bits of each digit of y2 are read swapped");
    }
    let read = if core.datapath.age == 0 { read_note(step, access) } else { None };
    let write = (ends && step.code != Code::Output).then(|| format!("write R{}", access.word(step.to)));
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

/// The ROM, the main controller and the watchdog.
fn show_program(core: &RsdCore, scene: &mut Scene) {
    let Control { busy, differs, pc, scanner, .. } = core.control;
    let fetches = busy && !core.points.running;
    let flag = if differs { "set" } else { "clear" };
    scene.show("program", fetches, &[&format!("{pc}: {}", core.program.disassemble(pc))], None);
    let place = if scanner.recoding { "digit" } else { "key bit" };
    scene.show("control", fetches, &[&format!("{place} {}, flag {flag}", scanner.index)], None);
    if let Some(Watchdog { limit, count }) = core.watchdog {
        scene.show("watchdog", fetches, &[&format!("{count} of {limit}")], None);
    }
}

pub(crate) fn scene(core: &RsdCore) -> Scene {
    // How long an operation takes depends on its operands. So a copy is clocked, to see what this cycle comes to.
    let mut next = core.datapath.clone();
    let tick = |step| next.tick(core.architecture(), step, core.access(), &core.inputs.point);
    let ends = core.step().and_then(tick).is_some();

    let mut scene = Scene::default();
    show_program(core, &mut scene);
    name_words(core, ends, &mut scene);
    match core.step() {
        Some(step) => {
            show_operation(core, step, &next, ends, &mut scene);
            show_point_controller(core, &mut scene);
        }
        None if core.control.busy => show_instruction(core, &mut scene),
        None => scene.say(&match core.control.fault {
            Some(fault) => format!("done: {}, so error_o is raised", fault.cause()),
            None if core.control.infinity => "done: the result is the point at infinity".into(),
            None => "done: the ports hold x and y of the result".into(),
        }),
    }
    scene.live = Some(Live::new(NAME, &insides(core, &next)));
    scene
}
