//! The machine as a scheduler sees it: units, latencies, ports and the issue rule.

use serde::Serialize;
use tsify::Tsify;

use crate::{Dependency, Edge, Graph};

/// A kind of unit. The views give each its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    /// Adds.
    Adder,
    /// Squares repeatedly, or copies.
    Squarer,
    /// Multiplies.
    Multiplier,
    /// Brings in a port or a constant.
    Input,
    /// Presents results.
    Output,
}

/// When an operation uses its unit and the registers, in cycles after its issue.
#[derive(Clone, Debug)]
pub struct Timing {
    /// How long before the same unit can take another operation.
    pub busy: usize,
    /// When each operand is read.
    pub reads: Vec<usize>,
    /// When each result is written: the first cycle in which a read returns it.
    pub writes: Vec<usize>,
}

/// One unit.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Its name in schedules and sentences: `multiplier 0`.
    pub name: String,
    /// What it executes.
    pub class: Class,
    /// Its timing, which all units of a class share.
    pub timing: Timing,
}

/// When an operation may be issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IssueRule {
    /// Not before every earlier operation writes, except that a free multiplier may start while others run.
    Blocking,
    /// Whenever data, ports and units allow.
    Overlap,
}

/// A machine that issues one operation a cycle.
#[derive(Clone, Debug)]
pub struct Resources {
    /// The units.
    pub units: Vec<Unit>,
    /// The issue rule.
    pub issue: IssueRule,
    /// Whether the registers are a dual-port RAM, which takes one write and two addresses a cycle, and
    /// whose write port also returns what it writes. If not, access is unlimited.
    pub dual_port: bool,
    /// The registers that routines share with each other; they come first.
    pub homes: usize,
    /// How many registers there can be.
    pub registers: usize,
}

impl Resources {
    /// The units that can execute an operation.
    pub fn units_for(&self, graph: &Graph, operation: usize) -> impl Iterator<Item = usize> {
        let class = graph.operations[operation].kind.class();
        (0..self.units.len()).filter(move |&unit| self.units[unit].class == class)
    }

    /// An operation's timing.
    pub fn timing<'a>(&'a self, graph: &'a Graph, operation: usize) -> &'a Timing {
        graph.operations[operation].timing.as_ref().unwrap_or_else(|| {
            let unit = self.units_for(graph, operation).next();
            &self.units[unit.expect("a design describes a unit for every kind of operation")].timing
        })
    }

    /// The fewest cycles from the issue of `edge.from` to that of `edge.to`. It is negative if the one that
    /// waits makes its access late enough to be issued first.
    pub fn lag(&self, graph: &Graph, edge: &Edge) -> isize {
        let (before, after) = (self.timing(graph, edge.from), self.timing(graph, edge.to));
        let (first, second) = match edge.kind {
            Dependency::Data => (before.writes[edge.result], after.reads[edge.operand]),
            Dependency::Overwrite => (before.reads[edge.operand] + 1, after.writes[edge.result]),
        };
        first.cast_signed() - second.cast_signed()
    }

    /// The first cycle, counted within its own iteration, in which `edge.to` may be issued if `edge.from`
    /// is issued in cycle `from`.
    pub fn earliest(&self, graph: &Graph, edge: &Edge, from: usize) -> usize {
        from.saturating_add_signed(self.lag(graph, edge))
    }

    /// The cycles from an operation's issue to the end of its last access. A zero flag takes one more, so
    /// that the controller finds it latched when it decides what runs next.
    pub fn duration(&self, graph: &Graph, operation: usize) -> usize {
        let timing = self.timing(graph, operation);
        let results = graph.operations[operation].results.iter().zip(&timing.writes);
        let writes = results.map(|(&value, write)| write + usize::from(graph.values[value].flag.is_some()));
        writes.chain(timing.reads.iter().copied()).max().unwrap_or(0) + 1
    }
}
