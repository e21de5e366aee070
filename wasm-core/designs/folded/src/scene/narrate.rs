//! A cycle of the coprocessor in words, and on its drawing.

use tauscope_base::text::list;
use tauscope_kit::Phase;
use tauscope_kit::view::{Content, Live, Scene};

use crate::model::machine::FoldedCore;
use crate::model::signals::word_signal;
use crate::model::spans::span;
use crate::program::microcode::{Code, Entry, Word, operands, source};
use crate::program::routines::HOMES;
use crate::program::state::State;
use crate::scene::details::grid;

fn recoding(core: &FoldedCore, scene: &mut Scene) {
    let (recoder, folding) = (&core.recoder, core.folding());
    let (base, remainder) = (
        if folding.trace().is_some() { "τ" } else { "2" },
        recoder.remainder().to_string().replace('-', "−"),
    );
    let (note, clause) = if recoder.is_done(folding) {
        (
            format!("{} digits", recoder.length),
            format!("is done: k has {} digits in base {base}", recoder.length),
        )
    } else if recoder.reducing {
        let step = format!("{} of {}", recoder.position + 1, folding.curve.degree());
        (format!("÷τ, {step}"), format!("shortens k: division {step} by τ leaves {remainder}"))
    } else {
        (
            format!("digit {} is {remainder}", recoder.position),
            format!("divides by {base}, and digit {} is {remainder}", recoder.position),
        )
    };
    scene.show("recoder", true, &[&note], None);
    scene.say(&format!("the recoder {clause}"));
}

fn light(scene: &mut Scene, ids: &[&str], word: &Word) {
    ids.iter().for_each(|id| scene.show(*id, true, &[], word.operation));
}

fn multiplying(core: &FoldedCore, word: &Word, text: &str, scene: &mut Scene) {
    let (folding, operation) = (core.folding(), word.operation);
    scene.show("external", true, &[text], operation);
    if core.age == 0 {
        light(scene, &["operands"], word);
        return scene.say(&format!("the multiplier takes the operands of {text}, and clears R"));
    }
    let registers = core.multiplier();
    if registers.fetching {
        light(scene, &["fetch a", "fetch f", "fetch r", "fetch b"], word);
    }
    if registers.last {
        scene.shifted.extend(registers.working.then(|| "multiplier.b_q".into()));
    }
    if registers.done {
        light(scene, &["product"], word);
        return scene.say(&format!("R holds {text}"));
    } else if !registers.working {
        return scene
            .say(&format!("the internal registers fetch the top blocks and the top word for {text}"));
    }
    let step = core.age - 2;
    let (block, digit) =
        (folding.blocks() - 1 - step % folding.blocks(), folding.words() - 1 - step / folding.blocks());
    scene.show("internal", true, &[&format!("block {block}, word {digit}")], operation);
    scene.show("partial", true, &[&format!("{} of {}", step + 1, folding.partials())], operation);
    light(scene, &["blocks", "back", "e"], word);
    scene.say(&format!(
        "partial product {} of {} for {text}: block {block} of A times word {digit} of B",
        step + 1,
        folding.partials()
    ));
    if registers.at == 0 {
        light(scene, &["excess"], word);
        scene.show("quotient", true, &["finds E"], operation);
        scene.say("the quotient circuit finds the E that clears the word above x^m");
    } else {
        scene.show("quotient", false, &["E is kept"], None);
        scene.say("it takes in the word that the block above has carried, and uses the same E");
    }
}

fn converting(core: &FoldedCore, word: &Word, name: &str, scene: &mut Scene) {
    let (folding, back, polynomial) = (core.folding(), word.code == Code::Output, word.source == source::F);
    let (note, wires): (String, &[&str]) = match core.age.checked_sub(1) {
        None => (
            format!("takes {name}"),
            if back {
                &["restored"]
            } else if word.source > 1 {
                &["parameters"]
            } else {
                &[]
            },
        ),
        Some(step) if step < folding.twist() && polynomial => (format!("holds {name}"), &[]),
        Some(step) if step < folding.twist() => (
            format!(
                "{} {name} by x, {} of {}",
                if back { "multiplies" } else { "divides" },
                step + 1,
                folding.twist()
            ),
            &[],
        ),
        Some(step) if step < folding.steps() => (
            format!(
                "shifts {name} {}, {} of {}",
                if back { "down" } else { "up" },
                step + 1 - folding.twist(),
                folding.shift()
            ),
            &[],
        ),
        _ if back => (format!("has restored {name}"), &[]),
        _ => (
            format!("has converted {name}"),
            if polynomial { &["converted", "polynomial"] } else { &["converted"] },
        ),
    };
    scene.show("converter", true, &[&note], word.operation);
    light(scene, wires, word);
    scene.say(&format!("the converter {note}"));
}

/// Names each word of the storage by the value that it holds.
fn contents(core: &FoldedCore, Entry { routine, .. }: &Entry, word: &Word, scene: &mut Scene) {
    let (graph, now) =
        (&routine.graph, word.operation.map_or(0, |operation| routine.places[operation].cycle) + core.age);
    let operands = word
        .operation
        .filter(|_| core.age == 0)
        .map_or(&[][..], |operation| &graph.operations[operation].operands);
    for register in 0..core.storage.len() {
        let (held, home) = (routine.occupant(register, now), HOMES.get(register));
        let content = Content {
            name: held.map_or(home.copied().unwrap_or("free"), |value| &graph.values[value].name).into(),
            live: home.is_some() || held.is_some_and(|value| *routine.lives[value].end() >= now),
            operation: held.and_then(|value| graph.values[value].producer),
            read: operands.iter().any(|&value| routine.registers[value] == register),
            written: word.writes() && word.to == register && core.age + 1 == word.cycles,
        };
        scene.contents.insert(word_signal(core.physical(register)), content);
    }
}

fn instruction(core: &FoldedCore, entry: &Entry, word: &Word, scene: &mut Scene) {
    let graph = &entry.routine.graph;
    contents(core, entry, word, scene);
    let Some(operation) = word.operation.map(|index| &graph.operations[index]) else {
        return scene.say("Q is infinity, so there is nothing to double or to map");
    };
    let name = &graph.values[*operation.results.first().unwrap_or_else(|| &operation.operands[0])].name;
    match word.code {
        Code::Multiply => multiplying(core, word, &operation.text, scene),
        Code::Convert | Code::Output => converting(core, word, name, scene),
        _ => {
            scene.show("adder", true, &[&operation.text], word.operation);
            light(scene, &["addends", "sum"], word);
            scene.say(&format!(
                "the adder {} {}",
                if word.code == Code::Add { "computes" } else { "copies:" },
                operation.text
            ));
        }
    }
    let words: Vec<String> = operands(operation)
        .iter()
        .map(|&value| format!("R{}", core.physical(entry.routine.registers[value])))
        .collect();
    let read = (core.age == 0 && !words.is_empty()).then(|| format!("read {}", words.join(", ")));
    let write = (word.writes() && core.age + 1 == word.cycles).then(|| format!("write R{}", word.to));
    if write.is_some() {
        scene.say(&format!("the storage writes {name} to R{}", word.to));
    }
    let flags: Vec<String> = ["A", "B"]
        .into_iter()
        .zip(core.zero)
        .filter(|(_, zero)| *zero)
        .map(|(flag, _)| flag.into())
        .collect();
    let raised = (!flags.is_empty()).then(|| format!("zero: {}", list(&flags)));
    let notes: Vec<&str> = [&read, &write, &raised].into_iter().flatten().map(String::as_str).collect();
    scene.show("storage", read.is_some() || write.is_some(), &notes, word.operation);
}

pub(crate) fn scene(core: &FoldedCore) -> Scene {
    let (control, folding, mut scene) = (&core.control, core.folding(), Scene::default());
    let digits = if folding.trace().is_some() { "τNAF" } else { "signed binary" };
    scene.show(
        "curve",
        false,
        &[&format!("m = {} of {}", folding.curve.degree(), folding.capacity), digits],
        None,
    );
    let detail = if control.swap {
        "−P: y2 and s2 swap".into()
    } else {
        core.word().map(|_| format!("word {}", control.pc)).unwrap_or_default()
    };
    scene.show("control", core.word().is_some() && core.age == 0, &[&span(core, 0).label, &detail], None);
    let entry = core.program.routine_of(control.state).map(|routine| &core.program.entries[routine]);
    match entry.zip(core.word()) {
        Some((entry, word)) => {
            scene.show(
                "digits",
                span(core, 0).phase == Phase::Loop && word.last && core.age + 1 == word.cycles,
                &[],
                None,
            );
            instruction(core, entry, &word, &mut scene);
        }
        None if control.state == State::Recode => recoding(core, &mut scene),
        None if control.invalid => scene.say("done: P is off the curve, so error_o is raised"),
        None if control.empty => scene.say("done: kP is the point at infinity"),
        None => scene.say("done: the ports hold x and y of kP"),
    }
    scene.live = grid(core).map(|grid| Live::new(super::NAME, &grid));
    scene
}
