//! The words for a converter's cycle.

use tauscope_kit::view::Scene;

use crate::Unit;
use crate::model::datapath::{Architecture, State, Step};
use crate::scene::tables;

impl Architecture {
    /// A step as a status line, and as what a converter does.
    pub fn describe(&self, state: &State) -> (String, String) {
        let (count, divisor) = (state.count, self.divisor());
        match state.step {
            Step::Reduce => {
                let progress = format!("{} of {}", count / self.stride() + 1, self.divisions());
                (
                    format!("reduce k: ÷{divisor}, {progress}"),
                    format!("reduces k: division by {divisor}, {progress}"),
                )
            }
            Step::Halve => ("reduce k: last ÷τ".into(), "reduces k: the last division, by τ".into()),
            Step::Settle => ("wait for b".into(), "waits until the later stages have finished b".into()),
            Step::Gamma => ("form γ from b and d".into(), "forms the reduced scalar γ from b and d".into()),
            Step::Digits => {
                let digits = if self.stride() == 2 {
                    format!("digits {count} and {}", count + 1)
                } else {
                    format!("digit {count}")
                };
                (format!("{digits} of {}", self.length()), format!("generates {digits}"))
            }
            Step::Done => ("end mark".into(), "sends the end mark".into()),
            Step::Idle => ("idle".into(), String::new()),
        }
    }
}

/// A remainder u0 + u1·τ.
pub(crate) fn remainder_text(remainder: (i8, i8)) -> &'static str {
    match remainder {
        (0, 0) => "0",
        (1, 0) => "1",
        (-1, 0) => "−1",
        (0, 1) => "τ",
        (0, _) => "−τ",
        _ => "1 + τ",
    }
}

/// How the accelerated form gets rid of the remainder without a long subtraction.
fn trick(state: &State, remainder: (i8, i8)) -> &'static str {
    match (state.step, state.residues()) {
        _ if remainder == (0, 0) => "nothing to remove",
        (Step::Reduce | Step::Digits, (3 | 7, 0 | 2)) => "enters as a carry",
        (Step::Digits, (2, 0)) => "adders take d0 ∓ 2",
        _ if state.complements() => "d1 is complemented",
        _ => "alters low bits",
    }
}

pub(crate) fn scene(unit: &Unit) -> Scene {
    let (mut scene, architecture, state) = (Scene::default(), &unit.architecture, unit.stage(0));
    let remainder = architecture.remainder(state.step, state.residues());
    let (status, clause) = architecture.describe(state);
    let divides = matches!(state.step, Step::Reduce | Step::Halve | Step::Digits);
    let (reduces, gains) =
        (state.step == Step::Reduce, divides && state.step != Step::Digits && remainder != (0, 0));
    let (moves, u) = (divides || state.step == Step::Gamma, remainder_text(remainder));
    let removal = if architecture.accelerated() { trick(state, remainder) } else { "a long subtraction" };

    scene.say(&format!("the converter {clause}"));
    if divides {
        let case =
            tables::fired(architecture, state).map_or(String::new(), |(_, _, name)| format!("case {name}: "));
        let how = if architecture.accelerated() && remainder != (0, 0) {
            format!(" ({removal})")
        } else {
            String::new()
        };
        scene.say(&format!(
            "{case}the remainder is {u}{how}{}",
            if gains { ", and b gains it times a" } else { "" }
        ));
    }
    let token = unit.token().map(crate::Token::describe);
    if let Some(digit) = token.as_ref().filter(|_| state.step == Step::Digits) {
        scene.say(&format!("it gives the digit {digit}"));
    }
    for stage in (1..architecture.stages).filter(|&stage| unit.stage(stage).step != Step::Idle) {
        scene.say(&format!("stage {}: {}", stage + 1, architecture.describe(unit.stage(stage)).0));
    }

    let sign = if architecture.accelerated() { "−" } else { "" };
    let (growth, quotient) = (
        format!("a ← {sign}{}·a", architecture.divisor()),
        format!("d ← {sign}(d − u)/{}", architecture.divisor()),
    );
    let change = match state.step {
        Step::Gamma => "d ← γ",
        Step::Halve => "d ← (d − u)/τ",
        _ if architecture.accelerated() && state.complements() => "d ← (d − u)/τ²",
        _ if divides => &quotient,
        _ => "rests",
    };
    let found = format!("u = {u}");
    scene.show("control", true, &[&status], None);
    scene.show("table", divides, &if divides { [found.as_str(), removal] } else { ["rests", ""] }, None);
    for (name, active, note) in
        [("a", reduces, growth.as_str()), ("b", gains, "b ← b + u·a"), ("d", moves, change)]
    {
        scene.show(name, active, &[], None);
        scene.show(format!("{name} adders"), active, &[if active { note } else { "rests" }], None);
        scene.show(format!("{name} out"), active, &[], None);
        scene.show(format!("{name} back"), active, &[], None);
    }
    let wires =
        [("a to b", gains), ("b to d", state.step == Step::Gamma), ("low bits", divides), ("u", divides)];
    for (wire, active) in wires.into_iter().chain([
        ("u to b", gains),
        ("k", reduces && state.count == 0),
        ("digit", token.is_some()),
    ]) {
        scene.show(wire, active, &[], None);
    }
    scene.show("digits", token.is_some(), &[token.as_deref().unwrap_or("none")], None);
    scene
}
