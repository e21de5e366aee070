//! One cycle, as the views show it.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::Live;

/// The state of a block or a wire of the drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Part {
    /// Whether it works, or carries something, in this cycle.
    pub active: bool,
    /// A block's lines of status, or the name of what a wire carries.
    pub notes: Vec<String>,
    /// The operation of the running routine that it serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<usize>,
}

/// What a register holds, in the formula's terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Content {
    /// The value's name.
    pub name: String,
    /// Whether anything will still read it.
    pub live: bool,
    /// The operation of the running routine that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<usize>,
    /// Whether it is read in this cycle.
    pub read: bool,
    /// Whether it is overwritten at this cycle's end.
    pub written: bool,
}

impl Content {
    /// A value that is still needed, and that is neither read nor overwritten in this cycle.
    pub fn resting(name: impl Into<String>) -> Self {
        Self { name: name.into(), live: true, operation: None, read: false, written: false }
    }
}

/// What is happening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Scene {
    /// What the working units do, and what the idle ones wait for.
    pub sentence: String,
    /// The blocks and wires that have something to show, by id.
    pub parts: BTreeMap<String, Part>,
    /// What registers hold, by signal name.
    pub contents: BTreeMap<String, Content>,
    /// The shift registers that moved at the edge into this cycle, by signal name.
    pub shifted: Vec<String>,
    /// The data of the views that only one design has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Live>,
}

impl Scene {
    /// Sets a part's state.
    pub fn show(&mut self, id: impl AsRef<str>, active: bool, notes: &[&str], operation: Option<usize>) {
        self.set(id.as_ref(), active, notes, operation);
    }

    /// Marks wires, or blocks that have nothing to say, as working for an operation.
    pub fn light(&mut self, ids: &[&str], operation: Option<usize>) {
        for id in ids {
            self.set(id, true, &[], operation);
        }
    }

    /// One copy serves every caller, which keeps the WASM file small.
    #[inline(never)]
    fn set(&mut self, id: &str, active: bool, notes: &[&str], operation: Option<usize>) {
        let notes = notes.iter().map(|&note| note.to_owned()).collect();
        self.parts.insert(id.into(), Part { active, notes, operation });
    }

    /// Adds a clause as a sentence of its own.
    pub fn say(&mut self, clause: &str) {
        if !self.sentence.is_empty() {
            self.sentence.push(' ');
        }
        let mut characters = clause.chars();
        if let Some(first) = characters.next() {
            self.sentence.push(first.to_ascii_uppercase());
        }
        self.sentence.push_str(characters.as_str());
        self.sentence.push('.');
    }
}

/// A cycle's signals and its scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Frame {
    /// The cycle.
    pub cycle: usize,
    /// Each signal in hex, as the RTL holds it; null before its first write.
    #[tsify(type = "(string | null)[]")]
    pub values: Vec<Option<String>>,
    /// Each field element among them in polynomial basis, or as its residue below p.
    #[tsify(type = "(string | null)[]")]
    pub polynomial: Vec<Option<String>>,
    /// What is happening.
    pub scene: Scene,
}
