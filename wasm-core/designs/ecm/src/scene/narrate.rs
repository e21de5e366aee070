//! A cycle of the ECM in words, and on its drawing.

use tauscope_base::text::list;
use tauscope_kit::view::{Content, Scene};

use crate::model::control::Ticket;
use crate::model::machine::EcmCore;
use crate::model::signals::register;
use crate::program::architecture::Architecture;
use crate::program::instruction::{FORWARDED, PHYSICAL, R, RELATIVE, Side, T, Word};
use crate::program::routines::Line;
use crate::scene::stalls::bubbles;

/// An instruction in flight.
struct Flight<'a> {
    line: &'a Line,
    word: Word,
    /// Its index, if it is one of the running routine's.
    operation: Option<usize>,
}

fn flight(core: &EcmCore, ticket: Option<Ticket>) -> Option<Flight<'_>> {
    let (architecture, entry) = (core.architecture(), ticket?.entry(core.architecture()));
    let (routine, running) = (
        &architecture.routines[entry.routine],
        core.control.tickets[0].map(|ticket| ticket.entry(architecture).routine),
    );
    let current = running.is_some_and(|running| {
        running == entry.routine || (architecture.routines[running].is_step() && routine.is_step())
    });
    Some(Flight {
        line: &routine.lines[entry.line?],
        word: ticket?.word(architecture),
        operation: entry.line.filter(|_| current),
    })
}

/// A text about a step, with the registers' own names for i and j.
fn physical(text: &str, bit: bool) -> String {
    (0..T).fold(text.to_owned(), |text, number| {
        text.replace(RELATIVE[number], PHYSICAL[number ^ if bit { 0 } else { 2 }])
    })
}

fn fetch(core: &EcmCore, scene: &mut Scene) {
    let (architecture, control) = (core.architecture(), &core.control);
    if control.fetching {
        let stepping = architecture.routines[architecture.rom[control.pc].routine].is_step();
        let key =
            format!("key bit {} is {}", control.position, u8::from(core.inputs.scalar.bit(control.position)));
        let notes: [&str; 2] =
            [&format!("fetches word {}", control.pc), if stepping { key.as_str() } else { "" }];
        scene.show("sequencer", true, &notes, None);
    }
    if let Some(Flight { line, .. }) = flight(core, control.fetched) {
        scene.show("word", true, &[], None);
        scene.show("decoder", true, &[&format!("decodes {}", line.id)], None);
    }
}

fn issue(core: &EcmCore, Flight { line, word, operation }: &Flight, scene: &mut Scene) {
    let (architecture, control) = (core.architecture(), &core.control);
    let (product, early) =
        (word.product_text(&PHYSICAL), word.early_text(&PHYSICAL, architecture.inversion.squarings));
    let light =
        |scene: &mut Scene, ids: &[&str]| ids.iter().for_each(|id| scene.show(*id, true, &[], *operation));
    light(scene, &["controls", "read"]);

    let sources = [
        (control.issuing.a == FORWARDED, word.a),
        (control.issuing.b == FORWARDED, word.b),
        (control.forwards_t, T),
    ];
    let forwarded = sources
        .iter()
        .find(|(forwarded, from)| *forwarded && word.reads().contains(from))
        .map(|(_, from)| PHYSICAL[*from]);
    let mut clause = format!(
        "{} issues {}",
        line.id,
        list(&[&product, &early].into_iter().flatten().cloned().collect::<Vec<_>>())
    );
    if let Some((name, source)) =
        forwarded.zip(flight(core, control.tickets[architecture.parameters.stages - 1]))
    {
        clause += &format!(", with {name} forwarded from {}", source.line.id);
        light(scene, &["forward"]);
    }
    scene.say(&format!("instruction {clause}"));

    let operands =
        if product.is_some() { word.operand_texts(&PHYSICAL).join(" and ") } else { String::new() };
    scene.show(
        "operands",
        true,
        &[&operands, &forwarded.map(|name| format!("{name} is forwarded")).unwrap_or_default()],
        *operation,
    );
    if let Some(early) = early {
        let (unit, wires): (_, &[&str]) = if word.side == Side::None {
            ("power", &["to-power"])
        } else {
            ("side", &["to-side", "side-write"])
        };
        scene.show(unit, true, &[&early], *operation);
        light(scene, wires);
    }
    if word.reads().contains(&R) && product.is_some() {
        light(scene, &["from-power"]);
    }
}

/// What a stage does, on two lines.
fn work(architecture: &Architecture, stage: usize) -> [String; 2] {
    let circuits = architecture.path.circuits(architecture.path.stages[stage].clone());
    let mut names: Vec<&str> = circuits.iter().map(|(name, _)| *name).collect();
    names.retain(|name| !["quad", "select", "square", "add"].contains(name));
    let (first, second) = names.split_at(names.len().div_ceil(2));
    [first.join(", ") + if second.is_empty() { "" } else { "," }, second.join(", ")]
}

fn pipeline(core: &EcmCore, scene: &mut Scene) {
    let (architecture, last) = (core.architecture(), core.architecture().parameters.stages - 1);
    let mut inside = Vec::new();
    for stage in 0..=last {
        let (id, work) = (format!("stage{}", stage + 1), work(architecture, stage));
        let Some(Flight { line, word, operation }) =
            flight(core, core.control.tickets[stage]).filter(|f| f.word.tag.valid)
        else {
            scene.show(
                id,
                false,
                &[if core.control.busy { "bubble" } else { "empty" }, &work[0], &work[1]],
                None,
            );
            continue;
        };
        let (to, product) = (PHYSICAL[word.tag.to], word.operand_texts(&PHYSICAL).join("·"));
        let whole = word.product_text(&PHYSICAL).filter(|_| stage == last && last < 5);
        scene.show(id, true, &[&whole.unwrap_or(product), &work[0], &work[1]], operation);
        scene.show(format!("flow{}", stage + 1), true, &[&line.id], operation);
        if stage < last {
            inside.extend((stage > 0).then(|| line.id.clone()));
        } else if last > 0 && core.control.issuing.early_write() == Some(word.tag.to) {
            scene.say(&format!("the side result wins {to} over the product of {}", line.id));
        } else {
            scene.show("result", true, &[], operation);
            scene.say(&format!("the last stage writes {to} for {}", line.id));
        }
    }
    if !inside.is_empty() {
        inside.reverse();
        scene.say(&format!("the multiplier works on {}", list(&inside)));
    }
}

fn contents(core: &EcmCore, scene: &mut Scene) {
    let (control, tag) = (&core.control, core.control.tags[core.architecture().parameters.stages - 1]);
    let issued = flight(core, control.tickets[0]).map(|flight| flight.word).unwrap_or_default();
    let mut busy = control.loading;
    for number in (0..=T).chain([R]) {
        let writer = core.writers[number]
            .and_then(|(ticket, early)| Some((flight(core, Some(ticket))?, ticket.bit, early)));
        let name = writer
            .as_ref()
            .map(|(flight, bit, early)| physical(&flight.line.names[usize::from(*early)], *bit));
        let content = Content {
            name: name.unwrap_or_else(|| ["1", "0", "x", "1", "", "", ""][number].into()),
            live: true,
            operation: writer.and_then(|(flight, ..)| flight.operation),
            read: issued.reads().contains(&number) || tag.addend == Some(number),
            written: issued.early_write() == Some(number)
                || (tag.valid && tag.to == number)
                || (control.loading && number < T),
        };
        busy |= content.read || content.written;
        scene.contents.insert(register(number), content);
    }
    scene.show("bank", busy, &[], None);
}

pub(crate) fn scene(core: &EcmCore) -> Scene {
    let (architecture, control, mut scene) = (core.architecture(), &core.control, Scene::default());
    fetch(core, &mut scene);
    match (control.tickets[0], flight(core, control.tickets[0])) {
        (_, Some(flight)) => issue(core, &flight, &mut scene),
        (Some(ticket), None) => {
            let entry = ticket.entry(architecture);
            let bubble = bubbles(architecture, &architecture.routines[entry.routine])
                .into_iter()
                .find(|bubble| bubble.cycle == entry.cycle);
            scene.say(&format!(
                "a bubble: {}",
                physical(&bubble.map(|bubble| bubble.text).unwrap_or_default(), ticket.bit)
            ));
        }
        _ if control.loading => scene.say("the bank takes infinity and P, and the first word is fetched"),
        _ if control.busy => scene.say("the first word is decoded"),
        _ if core.flags.invalid => scene.say("done: P is off the curve, so error_o is raised"),
        _ if core.flags.infinity => scene.say("done: Z1 was zero, so kP is the point at infinity"),
        _ if core.flags.negated => scene.say("done: Z2 was zero, so kP is −P, which X1 and Z1 now hold"),
        _ => scene.say("done: X1 and Z1 hold x and y of kP"),
    }
    pipeline(core, &mut scene);
    contents(core, &mut scene);
    scene
}
