//! A converter's cycle in words, and on its drawing.

use tauscope_kit::view::Scene;

use crate::architecture::Architecture;
use crate::model::remainder::Remainder;
use crate::model::state::{Residues, State, Step};
use crate::model::token::Token;
use crate::model::unit::Unit;
use crate::scene::tables;

/// What a converter is doing.
pub struct Activity {
    /// As a block's line of status.
    pub status: String,
    /// As the rest of a sentence that starts with "the converter". It is empty while that is idle.
    pub clause: String,
}

impl Activity {
    fn new(status: impl Into<String>, clause: impl Into<String>) -> Self {
        Self { status: status.into(), clause: clause.into() }
    }

    fn of(architecture: &Architecture, state: &State) -> Self {
        let count = state.count;
        match state.step {
            Step::Reduce => {
                let divisor = architecture.divisor();
                let progress =
                    format!("{} of {}", count / architecture.stride() + 1, architecture.divisions());
                let status = format!("reduce k: ÷{divisor}, {progress}");
                Self::new(status, format!("reduces k: division by {divisor}, {progress}"))
            }
            Step::Halve => Self::new("reduce k: last ÷τ", "reduces k: the last division, by τ"),
            Step::Settle => Self::new("wait for b", "waits until the later stages have finished b"),
            Step::Gamma => Self::new("form γ from b and d", "forms the reduced scalar γ from b and d"),
            Step::Digits => {
                let digits = match architecture.stride() {
                    2 => format!("digits {count} and {}", count + 1),
                    _ => format!("digit {count}"),
                };
                Self::new(format!("{digits} of {}", architecture.length()), format!("generates {digits}"))
            }
            Step::Done => Self::new("end mark", "sends the end mark"),
            Step::Idle => Self::new("idle", ""),
        }
    }
}

impl Unit {
    /// What its first stage is doing.
    pub fn activity(&self) -> Activity {
        Activity::of(&self.architecture, self.stage(0))
    }
}

/// The first stage in one cycle, with what both the sentence and the drawing need to know.
struct Narrator<'a> {
    unit: &'a Unit,
    architecture: &'a Architecture,
    state: &'a State,
    remainder: Remainder,
}

impl Narrator<'_> {
    fn divides(&self) -> bool {
        matches!(self.state.step, Step::Reduce | Step::Halve | Step::Digits)
    }

    /// Whether b gains a multiple of a.
    fn gathers(&self) -> bool {
        matches!(self.state.step, Step::Reduce | Step::Halve) && self.remainder != Remainder::ZERO
    }

    /// How d gets rid of the remainder. The accelerated form has a trick for each case.
    fn removal(&self) -> &'static str {
        let Residues { d0, d1 } = self.state.residues();
        match (self.state.step, d0, d1) {
            _ if !self.architecture.accelerated() => "a long subtraction",
            _ if self.remainder == Remainder::ZERO => "nothing to remove",
            // Cases 4 and 3.A.
            (Step::Reduce | Step::Digits, 3 | 7, 0 | 2) => "enters as a carry",
            (Step::Digits, 2, 0) => "adders take d0 ∓ 2",
            _ if self.state.complements() => "d1 is complemented",
            _ => "alters low bits",
        }
    }

    fn remainder_clause(&self) -> String {
        let mut clause = match tables::fired(self.architecture, self.state) {
            Some(case) => format!("case {}: ", case.name),
            None => String::new(),
        };
        clause += &format!("the remainder is {}", self.remainder.text());
        if self.architecture.accelerated() && self.remainder != Remainder::ZERO {
            clause += &format!(" ({})", self.removal());
        }
        if self.gathers() {
            clause += ", and b gains it times a";
        }
        clause
    }

    fn tell(&self, scene: &mut Scene) {
        scene.say(&format!("the converter {}", self.unit.activity().clause));
        if self.divides() {
            scene.say(&self.remainder_clause());
        }
        if let Some(digit @ Token::Digit { .. }) = self.unit.token() {
            scene.say(&format!("it gives the digit {}", digit.describe()));
        }
        for stage in 1..self.architecture.stages {
            let state = self.unit.stage(stage);
            if state.step != Step::Idle {
                scene.say(&format!("stage {}: {}", stage + 1, Activity::of(self.architecture, state).status));
            }
        }
    }

    /// The three registers, each with its adders and the wires between the two.
    fn show_columns(&self, scene: &mut Scene) {
        let step = self.state.step;
        let accelerated = self.architecture.accelerated();
        let sign = if accelerated { "−" } else { "" };
        let divisor = self.architecture.divisor();
        let next_a = format!("a ← {sign}{divisor}·a");
        let next_d = match step {
            Step::Gamma => "d ← γ".into(),
            Step::Halve => "d ← (d − u)/τ".into(),
            _ if accelerated && self.state.complements() => "d ← (d − u)/τ²".into(),
            _ => format!("d ← {sign}(d − u)/{divisor}"),
        };
        let mut column = |name: &str, active: bool, change: &str| {
            scene.show(name, active, &[], None);
            scene.show(format!("{name} adders"), active, &[if active { change } else { "rests" }], None);
            scene.show(format!("{name} out"), active, &[], None);
            scene.show(format!("{name} back"), active, &[], None);
        };
        column("a", step == Step::Reduce, &next_a);
        column("b", self.gathers(), "b ← b + u·a");
        column("d", self.divides() || step == Step::Gamma, &next_d);
    }

    /// The controller, the table, the output and the wires between the blocks.
    fn show_control(&self, scene: &mut Scene) {
        scene.show("control", true, &[&self.unit.activity().status], None);
        if self.divides() {
            scene.show("table", true, &[&format!("u = {}", self.remainder.text()), self.removal()], None);
        } else {
            scene.show("table", false, &["rests", ""], None);
        }
        let token = self.unit.token().map(Token::describe);
        scene.show("digits", token.is_some(), &[token.as_deref().unwrap_or("none")], None);

        let wires = [
            ("k", self.state.step == Step::Reduce && self.state.count == 0),
            ("a to b", self.gathers()),
            ("b to d", self.state.step == Step::Gamma),
            ("low bits", self.divides()),
            ("u", self.divides()),
            ("u to b", self.gathers()),
            ("digit", token.is_some()),
        ];
        for (wire, active) in wires {
            scene.show(wire, active, &[], None);
        }
    }
}

pub(crate) fn scene(unit: &Unit) -> Scene {
    let architecture = &unit.architecture;
    let state = unit.stage(0);
    let remainder = architecture.remainder(state.step, state.residues());
    let narrator = Narrator { unit, architecture, state, remainder };
    let mut scene = Scene::default();
    narrator.tell(&mut scene);
    narrator.show_columns(&mut scene);
    narrator.show_control(&mut scene);
    scene
}
