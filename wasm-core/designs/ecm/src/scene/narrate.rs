//! A cycle of the ECM in words, and on its drawing.

use tauscope_base::text::list;
use tauscope_kit::view::{Content, Scene};

use crate::model::control::Ticket;
use crate::model::machine::{EcmCore, Writer};
use crate::model::signals::register;
use crate::program::architecture::Architecture;
use crate::program::instruction::{FORWARDED, PHYSICAL, R, RELATIVE, Side, T, Word};
use crate::program::listing::Instruction;
use crate::scene::stalls::bubbles;

/// What each register holds until an instruction writes it: infinity, and P.
const LOADED: [&str; R + 1] = ["1", "0", "x", "1", "", "", ""];

/// An instruction on its way through the pipeline.
struct InFlight<'a> {
    instruction: &'a Instruction,
    /// On the registers that it really uses.
    word: Word,
    /// Its index, if it is one of the running routine's.
    operation: Option<usize>,
}

/// Whether a routine is the one that is being issued. The two copies of the step count as one.
fn is_running(core: &EcmCore, routine: usize) -> bool {
    let Some(issuing) = core.control.tickets[0] else { return false };
    let running = issuing.stored(core.architecture()).routine;
    let routines = &core.architecture().routines;
    running == routine || routines[running].is_step() && routines[routine].is_step()
}

/// The instruction of a ticket, unless that is a bubble.
fn in_flight(core: &EcmCore, ticket: Ticket) -> Option<InFlight<'_>> {
    let architecture = core.architecture();
    let stored = ticket.stored(architecture);
    let index = stored.instruction?;
    Some(InFlight {
        instruction: &architecture.routines[stored.routine].instructions[index],
        word: ticket.word(architecture),
        operation: is_running(core, stored.routine).then_some(index),
    })
}

fn in_stage(core: &EcmCore, stage: usize) -> Option<InFlight<'_>> {
    in_flight(core, core.control.tickets[stage]?)
}

/// A text about a step, with the registers' own names for i and j.
fn physical(text: &str, bit: bool) -> String {
    let mut text = text.to_owned();
    for (number, relative) in RELATIVE[..T].iter().enumerate() {
        // Bit 1 of a register's number says which point it belongs to.
        let meant = if bit { number } else { number ^ 2 };
        text = text.replace(relative, PHYSICAL[meant]);
    }
    text
}

/// The sequencer and the decoder.
fn show_fetch(core: &EcmCore, scene: &mut Scene) {
    let architecture = core.architecture();
    let control = &core.control;
    if control.fetching {
        let routine = &architecture.routines[architecture.rom[control.pc].routine];
        let bit = u8::from(core.inputs.scalar.bit(control.position));
        let key =
            if routine.is_step() { format!("key bit {} is {bit}", control.position) } else { String::new() };
        scene.show("sequencer", true, &[&format!("fetches word {}", control.pc), &key], None);
    }
    if let Some(decoded) = control.fetched.and_then(|ticket| in_flight(core, ticket)) {
        scene.light(&["word"], None);
        scene.show("decoder", true, &[&format!("decodes {}", decoded.instruction.id)], None);
    }
}

/// The register that an instruction takes from the multiplier's output as it is issued, if there is one.
fn forwarded_register(core: &EcmCore, word: &Word) -> Option<&'static str> {
    let control = &core.control;
    let sources = [
        (word.a, control.issuing.a == FORWARDED),
        (word.b, control.issuing.b == FORWARDED),
        (T, control.forwards_t),
    ];
    // The decoder also marks ports that the instruction does not use.
    let reads = word.reads();
    let (register, _) =
        sources.into_iter().find(|(register, is_marked)| *is_marked && reads.contains(register))?;
    Some(PHYSICAL[register])
}

/// The first stage, apart from the multiplier.
fn show_issue(core: &EcmCore, issued: &InFlight, scene: &mut Scene) {
    let architecture = core.architecture();
    let InFlight { instruction, word, operation } = *issued;
    let product = word.product_text(&PHYSICAL);
    let early = word.early_text(&PHYSICAL, architecture.inversion.squarings);
    let forwarded = forwarded_register(core, &word);
    scene.light(&["controls", "read"], operation);

    let assignments: Vec<String> = product.iter().chain(&early).cloned().collect();
    let mut clause = format!("instruction {} issues {}", instruction.id, list(&assignments));
    if let Some((name, source)) = forwarded.zip(in_stage(core, architecture.parameters.stages - 1)) {
        clause += &format!(", with {name} forwarded from {}", source.instruction.id);
        scene.light(&["forward"], operation);
    }
    scene.say(&clause);

    let operands =
        if product.is_some() { word.operand_texts(&PHYSICAL).join(" and ") } else { String::new() };
    let forwarding = forwarded.map(|name| format!("{name} is forwarded")).unwrap_or_default();
    scene.show("operands", true, &[&operands, &forwarding], operation);
    match early {
        Some(early) if word.side == Side::None => {
            scene.show("power", true, &[&early], operation);
            scene.light(&["to-power"], operation);
        }
        Some(early) => {
            scene.show("side", true, &[&early], operation);
            scene.light(&["to-side", "side-write"], operation);
        }
        None => {}
    }
    if product.is_some() && word.reads().contains(&R) {
        scene.light(&["from-power"], operation);
    }
}

/// Why nothing is issued.
fn idleness(core: &EcmCore) -> String {
    if let Some(ticket) = core.control.tickets[0] {
        let architecture = core.architecture();
        let stored = ticket.stored(architecture);
        let bubbles = bubbles(architecture, &architecture.routines[stored.routine]);
        let reason =
            bubbles.iter().find(|bubble| bubble.cycle == stored.cycle).map_or("", |bubble| &bubble.text);
        return format!("a bubble: {}", physical(reason, ticket.bit));
    }
    let clause = if core.control.loading {
        "the bank takes infinity and P, and the first word is fetched"
    } else if core.control.busy {
        "the first word is decoded"
    } else if core.flags.invalid {
        "done: P is off the curve, so error_o is raised"
    } else if core.flags.infinity {
        "done: Z1 was zero, so kP is the point at infinity"
    } else if core.flags.negated {
        "done: Z2 was zero, so kP is −P, which X1 and Z1 now hold"
    } else {
        "done: X1 and Z1 hold x and y of kP"
    };
    clause.into()
}

/// A stage's main circuits, on two lines.
fn circuit_lines(architecture: &Architecture, stage: usize) -> [String; 2] {
    let circuits = architecture.path.circuits(architecture.path.stages[stage].clone());
    let mut names: Vec<&str> = circuits.iter().map(|circuit| circuit.name).collect();
    names.retain(|name| !["quad", "select", "square", "add"].contains(name));
    let (upper, lower) = names.split_at(names.len().div_ceil(2));
    let comma = if lower.is_empty() { "" } else { "," };
    [upper.join(", ") + comma, lower.join(", ")]
}

/// What the last stage writes.
fn show_write(core: &EcmCore, finishing: &InFlight, scene: &mut Scene) {
    let id = &finishing.instruction.id;
    let to = finishing.word.tag.to;
    // With one stage, both results are the same instruction's.
    let is_pipelined = core.architecture().parameters.stages > 1;
    if is_pipelined && core.control.issuing.early_write() == Some(to) {
        scene.say(&format!("the side result wins {} over the product of {id}", PHYSICAL[to]));
    } else {
        scene.light(&["result"], finishing.operation);
        scene.say(&format!("the last stage writes {} for {id}", PHYSICAL[to]));
    }
}

fn show_stages(core: &EcmCore, scene: &mut Scene) {
    let stages = core.architecture().parameters.stages;
    // Those between the first stage and the last, of which the sentence has nothing else to say. The oldest first.
    let mut in_between = Vec::new();
    for stage in 0..stages {
        let block = format!("stage{}", stage + 1);
        let [upper, lower] = circuit_lines(core.architecture(), stage);
        let Some(held) = in_stage(core, stage).filter(|held| held.word.tag.valid) else {
            let status = if core.control.busy { "bubble" } else { "empty" };
            scene.show(block, false, &[status, &upper, &lower], None);
            continue;
        };
        let is_last = stage + 1 == stages;
        // A whole assignment fits a block only while the blocks are few.
        let status = match held.word.product_text(&PHYSICAL) {
            Some(assignment) if is_last && stages <= 5 => assignment,
            _ => held.word.operand_texts(&PHYSICAL).join("·"),
        };
        scene.show(block, true, &[&status, &upper, &lower], held.operation);
        scene.show(format!("flow{}", stage + 1), true, &[&held.instruction.id], held.operation);
        if is_last {
            show_write(core, &held, scene);
        } else if stage > 0 {
            in_between.insert(0, held.instruction.id.clone());
        }
    }
    if !in_between.is_empty() {
        scene.say(&format!("the multiplier works on {}", list(&in_between)));
    }
}

/// What an instruction has left in a register.
fn written_by(core: &EcmCore, Writer { ticket, early }: Writer) -> Option<Content> {
    let InFlight { instruction, operation, .. } = in_flight(core, ticket)?;
    let name = if early { &instruction.early_name } else { &instruction.product_name };
    Some(Content { operation, ..Content::resting(physical(name, ticket.bit)) })
}

/// Names each register by the value that it holds.
fn show_registers(core: &EcmCore, scene: &mut Scene) {
    let control = &core.control;
    let issued = in_stage(core, 0).map(|issued| issued.word).unwrap_or_default();
    let finishing = control.tags[core.architecture().parameters.stages - 1];
    let mut is_accessed = control.loading;
    for number in (0..=T).chain([R]) {
        let written = core.writers[number].and_then(|writer| written_by(core, writer));
        let mut content = written.unwrap_or_else(|| Content::resting(LOADED[number]));
        content.read = issued.reads().contains(&number) || finishing.addend == Some(number);
        content.written = issued.early_write() == Some(number)
            || finishing.valid && finishing.to == number
            || control.loading && number < T;
        is_accessed |= content.read || content.written;
        scene.contents.insert(register(number), content);
    }
    scene.show("bank", is_accessed, &[], None);
}

pub(crate) fn scene(core: &EcmCore) -> Scene {
    let mut scene = Scene::default();
    show_fetch(core, &mut scene);
    match in_stage(core, 0) {
        Some(issued) => show_issue(core, &issued, &mut scene),
        None => scene.say(&idleness(core)),
    }
    show_stages(core, &mut scene);
    show_registers(core, &mut scene);
    scene
}
