//! A cycle of the coprocessor in words, and on its drawing.

use tauscope_base::text::list;
use tauscope_kit::Phase;
use tauscope_kit::view::{Content, Live, Scene};
use tauscope_program::{Operation, Routine};

use crate::model::curve::{DEGREE, KOBLITZ, PARTS, POLYNOMIAL, Write};
use crate::model::machine::FoldedCore;
use crate::model::signals::word_signal;
use crate::model::spans::span;
use crate::program::microcode::{Code, Word, operands};
use crate::program::sets::NAME;
use crate::program::state::State;
use crate::scene::grid::grid;
use crate::scene::units::{show_adder, show_converter, show_multiplier, show_recoder};

/// Names each word of the storage by the value that it holds.
fn name_words(core: &FoldedCore, routine: &Routine, word: &Word, scene: &mut Scene) {
    let graph = &routine.graph;
    let now = word.issue + core.age;
    let being_read = match word.operation {
        Some(operation) if core.age == 0 => graph.operations[operation].operands.as_slice(),
        _ => &[],
    };
    for address in 0..core.storage.len() {
        let held = routine.occupant(address, now);
        let home = core.program().homes.get(address).map(String::as_str);
        let name = held.map(|value| graph.values[value].name.as_str()).or(home).unwrap_or("free");
        let is_needed = held.is_some_and(|value| *routine.lives[value].end() >= now);
        let content = Content {
            name: name.into(),
            live: home.is_some() || is_needed,
            operation: held.and_then(|value| graph.values[value].producer),
            read: being_read.iter().any(|&value| routine.registers[value] == address),
            written: word.writes() && word.to == address && core.ends(word),
        };
        scene.contents.insert(word_signal(core.physical(address)), content);
    }
}

/// The storage reads in an instruction's first cycle, and writes its result `name` in its last.
fn show_storage(
    core: &FoldedCore,
    routine: &Routine,
    word: &Word,
    operation: &Operation,
    name: &str,
    scene: &mut Scene,
) {
    let mut notes = Vec::new();
    let word_of = |&value: &usize| format!("R{}", core.physical(routine.registers[value]));
    let sources: Vec<String> = operands(operation).iter().map(word_of).collect();
    if core.age == 0 && !sources.is_empty() {
        notes.push(format!("read {}", sources.join(", ")));
    }
    if word.writes() && core.ends(word) {
        notes.push(format!("write R{}", word.to));
        scene.say(&format!("the storage writes {name} to R{}", word.to));
    }
    let is_accessed = !notes.is_empty();

    let flags = ["A", "B"].into_iter().zip(core.zero);
    let raised: Vec<String> = flags.filter(|&(_, zero)| zero).map(|(flag, _)| flag.into()).collect();
    if !raised.is_empty() {
        notes.push(format!("zero: {}", list(&raised)));
    }
    let notes: Vec<&str> = notes.iter().map(String::as_str).collect();
    scene.show("storage", is_accessed, &notes, word.operation);
}

fn show_instruction(core: &FoldedCore, routine: &Routine, word: &Word, scene: &mut Scene) {
    name_words(core, routine, word, scene);
    let Some(index) = word.operation else {
        scene.say(match core.control.state {
            State::Skip => "Q is infinity, so there is nothing to double or to map",
            _ if word.last => "the controller waits a cycle, to find the zero flag latched",
            _ => "the schedule leaves this cycle empty, so the word does nothing",
        });
        return;
    };
    let operation = &routine.graph.operations[index];
    // An output has no result, and goes by its operand.
    let value = operation.results.first().unwrap_or_else(|| &operation.operands[0]);
    let name = &routine.graph.values[*value].name;
    match word.code {
        Code::Multiply => show_multiplier(core, word, &operation.text, scene),
        Code::Convert | Code::Output => show_converter(core, word, name, scene),
        Code::Add | Code::Copy | Code::Nothing => show_adder(word, &operation.text, scene),
    }
    show_storage(core, routine, word, operation, name, scene);
}

/// The curve's registers and the controller.
fn show_control(core: &FoldedCore, scene: &mut Scene) {
    let folding = core.folding();
    let field = format!("m = {} of {}", folding.curve.degree(), folding.capacity);
    let digits = if folding.trace().is_some() { "τNAF" } else { "signed binary" };
    scene.show("curve", false, &[&field, digits], None);

    let span = span(core, 0);
    let Some(word) = core.word() else {
        scene.show("control", false, &[&span.label, ""], None);
        return;
    };
    let homes = &core.program().homes;
    let detail = match core.control.swap {
        true => format!("−P: {} and {} swap", homes[0], homes[1]),
        false => format!("word {}", core.control.pc),
    };
    scene.show("control", core.age == 0, &[&span.label, &detail], None);
    // It looks at a digit as a point operation ends.
    scene.show("digits", span.phase == Phase::Loop && word.last && core.ends(&word), &[], None);
}

/// Between two jobs the host writes the next curve, and then starts the core.
fn show_host(core: &FoldedCore, scene: &mut Scene) {
    let Some((Write { address, .. }, next)) = core.write.zip(core.next_stage()) else {
        let folding = core.folding();
        scene.show("control", true, &["Start", ""], None);
        scene.say(&format!("{} is loaded, and the host raises start_i", folding.curve.name));
        scene.say(&format!("a product now takes {} cycles", folding.product_cycles()));
        return;
    };
    let curve = &next.folding.curve;
    let part = match address {
        DEGREE => format!("m = {}, by which the multiplier and the inversion count", curve.degree()),
        POLYNOMIAL => "the field polynomial f".into(),
        KOBLITZ if next.folding.trace().is_some() => "a 1, for the τNAF".into(),
        KOBLITZ => "a 0, for signed binary digits".into(),
        _ => format!("the coefficient {}", PARTS[address]),
    };
    scene.show("curve", true, &[&curve.name, &format!("write {}", PARTS[address])], None);
    scene.show("control", false, &["Idle", ""], None);
    scene.say(&format!("the host loads {}: address {address} takes {part}", curve.name));
}

pub(crate) fn scene(core: &FoldedCore) -> Scene {
    let control = &core.control;
    let mut scene = Scene::default();
    show_control(core, &mut scene);
    let program = core.program();
    let routine = program.routine_of(control.state).map(|index| &program.routines[index].routine);
    match routine.zip(core.word()) {
        Some((routine, word)) => show_instruction(core, routine, &word, &mut scene),
        None if control.state == State::Recode => show_recoder(core, &mut scene),
        None if !control.done => show_host(core, &mut scene),
        None if control.invalid => scene.say("done: P is off the curve, so error_o is raised"),
        None if control.empty => scene.say("done: kP is the point at infinity"),
        None => scene.say("done: the ports hold x and y of kP"),
    }
    scene.live = grid(core).map(|grid| Live::new(NAME, &grid));
    scene
}
