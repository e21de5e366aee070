//! What each unit does in a cycle in which it works. Only one works at a time.

use tauscope_kit::view::Scene;

use crate::model::machine::FoldedCore;
use crate::program::folding::Folding;
use crate::program::microcode::{Code, Word, source};

pub(super) fn show_recoder(core: &FoldedCore, scene: &mut Scene) {
    let recoder = &core.recoder;
    let folding = core.folding();
    let base = if folding.trace().is_some() { "τ" } else { "2" };
    let remainder = recoder.remainder().to_string().replace('-', "−");
    let (note, clause) = if recoder.is_done(folding) {
        let digits = format!("{} digits", recoder.length);
        (digits.clone(), format!("is done: k has {digits} in base {base}"))
    } else if recoder.reducing {
        let step = format!("{} of {}", recoder.position + 1, folding.curve.degree());
        (format!("÷τ, {step}"), format!("shortens k: division {step} by τ leaves {remainder}"))
    } else {
        let digit = format!("digit {} is {remainder}", recoder.position);
        (digit.clone(), format!("divides by {base}, and {digit}"))
    };
    scene.show("recoder", true, &[&note], None);
    scene.say(&format!("the recoder {clause}"));
}

pub(super) fn show_adder(word: &Word, text: &str, scene: &mut Scene) {
    let verb = if word.code == Code::Add { "computes" } else { "copies:" };
    scene.show("adder", true, &[text], word.operation);
    scene.light(&["addends", "sum"], word.operation);
    scene.say(&format!("the adder {verb} {text}"));
}

fn show_partial_product(core: &FoldedCore, operation: Option<usize>, text: &str, scene: &mut Scene) {
    let folding = core.folding();
    // The issue and the first fetch come before the first one. Blocks and words are taken from the top.
    let done = core.age - 2;
    let block = folding.blocks() - 1 - done % folding.blocks();
    let word = folding.words() - 1 - done / folding.blocks();
    let progress = format!("{} of {}", done + 1, folding.partials());
    scene.show("internal", true, &[&format!("block {block}, word {word}")], operation);
    scene.show("partial", true, &[&progress], operation);
    scene.light(&["blocks", "back", "e"], operation);
    scene.say(&format!("partial product {progress} for {text}: block {block} of A times word {word} of B"));

    if core.multiplier().at == 0 {
        scene.light(&["excess"], operation);
        scene.show("quotient", true, &["finds E"], operation);
        scene.say("the quotient circuit finds the E that clears the word above x^m");
    } else {
        scene.show("quotient", false, &["E is kept"], None);
        scene.say("it takes in the word that the block above has carried, and uses the same E");
    }
}

pub(super) fn show_multiplier(core: &FoldedCore, word: &Word, text: &str, scene: &mut Scene) {
    let operation = word.operation;
    scene.show("external", true, &[text], operation);
    if core.age == 0 {
        scene.light(&["operands"], operation);
        scene.say(&format!("the multiplier takes the operands of {text}, and clears R"));
        return;
    }
    let registers = core.multiplier();
    if registers.fetching {
        scene.light(&["fetch a", "fetch f", "fetch r", "fetch b"], operation);
    }
    // B has moved up as the last block for its top word was fetched.
    if registers.last && registers.working {
        scene.shifted.push("multiplier.b_q".into());
    }
    if registers.done {
        scene.light(&["product"], operation);
        scene.say(&format!("R holds {text}"));
    } else if registers.working {
        show_partial_product(core, operation, text, scene);
    } else {
        scene.say(&format!("the internal registers fetch the top blocks and the top word for {text}"));
    }
}

/// What one step of a conversion does to the value `name`.
fn conversion_step(folding: &Folding, word: &Word, name: &str, step: usize) -> String {
    let goes_back = word.code == Code::Output;
    if step >= folding.twist() {
        let direction = if goes_back { "down" } else { "up" };
        format!("shifts {name} {direction}, {} of {}", step + 1 - folding.twist(), folding.shift())
    } else if word.source == source::F {
        format!("holds {name}")
    } else {
        let verb = if goes_back { "multiplies" } else { "divides" };
        format!("{verb} {name} by x, {} of {}", step + 1, folding.twist())
    }
}

pub(super) fn show_converter(core: &FoldedCore, word: &Word, name: &str, scene: &mut Scene) {
    let goes_back = word.code == Code::Output;
    let is_of_curve = !matches!(word.source, source::X | source::Y);
    let (note, wires): (String, &[&str]) = match core.age {
        0 if goes_back => (format!("takes {name}"), &["restored"]),
        0 if is_of_curve => (format!("takes {name}"), &["parameters"]),
        0 => (format!("takes {name}"), &[]),
        age if !core.ends(word) => (conversion_step(core.folding(), word, name, age - 1), &[]),
        _ if goes_back => (format!("has restored {name}"), &[]),
        _ if word.source == source::F => (format!("has converted {name}"), &["converted", "polynomial"]),
        _ => (format!("has converted {name}"), &["converted"]),
    };
    scene.show("converter", true, &[&note], word.operation);
    scene.light(wires, word.operation);
    scene.say(&format!("the converter {note}"));
}
