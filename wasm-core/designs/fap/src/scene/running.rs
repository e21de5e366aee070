//! A routine at one of its cycles. What the units and the RAM do then is read off its schedule.

use tauscope_kit::view::Content;
use tauscope_program::{Class, Graph, Routine, Unit};

use crate::program::architecture::{Architecture, Choice};
use crate::program::microcode::RomLine;

/// The signal of a RAM word.
pub(crate) fn word_signal(lane: usize, word: usize) -> String {
    format!("fap[{lane}].ram.mem[{word}]")
}

/// The signal of a multiplier's register.
pub(crate) fn multiplier_signal(lane: usize, multiplier: usize, name: &str) -> String {
    format!("fap[{lane}].mul[{multiplier}].{name}")
}

pub(super) struct RunningRoutine<'a> {
    pub architecture: &'a Architecture,
    pub routine: &'a Routine,
    /// Its words in the ROM.
    pub lines: &'a [RomLine],
    pub lane: usize,
    /// The cycles since it began.
    pub offset: usize,
    pub choice: Choice,
}

impl RunningRoutine<'_> {
    pub fn graph(&self) -> &Graph {
        &self.routine.graph
    }

    pub fn name(&self, value: usize) -> &str {
        &self.graph().values[value].name
    }

    /// The ROM word that is issued in one of its cycles; in a pause, one that does nothing.
    pub fn line(&self, cycle: usize) -> RomLine {
        self.lines.iter().find(|line| line.cycle == cycle).copied().unwrap_or_default()
    }

    pub fn unit_of(&self, operation: usize) -> &Unit {
        &self.architecture.resources.units[self.routine.places[operation].unit]
    }

    /// A value, as what a register holds.
    pub fn content(&self, value: usize) -> Content {
        Content { operation: self.graph().values[value].producer, ..Content::resting(self.name(value)) }
    }
}

/// A unit in a sentence: "multiplier 0", "the adder".
pub(super) fn subject(unit: &Unit) -> String {
    if unit.class == Class::Multiplier { unit.name.clone() } else { format!("the {}", unit.name) }
}
