//! The machine as a scheduler sees it: units, issue slots, registers and the issue rule. All of it is data.

use serde::Serialize;
use tsify::Tsify;

use crate::{Dependency, Edge, Graph, Kind, Opcode, Timing};

/// A kind of unit. The views give each its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    /// Adds.
    Adder,
    /// Squares repeatedly.
    Squarer,
    /// Multiplies.
    Multiplier,
    /// Divides.
    Divider,
    /// Brings in a port or a constant.
    Input,
    /// Presents results.
    Output,
}

impl Class {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Adder => "adder",
            Self::Squarer => "squarer",
            Self::Multiplier => "multiplier",
            Self::Divider => "divider",
            Self::Input => "input",
            Self::Output => "output",
        }
    }
}

/// One unit.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Its name in schedules and sentences: `multiplier 0`.
    pub name: String,
    /// Its kind.
    pub class: Class,
    /// What it executes, and how long that takes. Units that share an opcode agree on its timing.
    pub executes: Vec<(Opcode, Timing)>,
    /// The kinds of unit whose result it can work on in the very cycle in which that appears.
    pub chained_to: &'static [Class],
}

impl Unit {
    /// A unit that takes the same time for each of `opcodes`.
    pub fn new(name: impl Into<String>, class: Class, opcodes: &[Opcode], timing: &Timing) -> Self {
        let executes = opcodes.iter().map(|&opcode| (opcode, timing.clone())).collect();
        Self { name: name.into(), class, executes, chained_to: &[] }
    }

    /// The same unit with one more opcode.
    #[must_use]
    pub fn also(mut self, opcode: Opcode, timing: Timing) -> Self {
        self.executes.push((opcode, timing));
        self
    }

    /// Its timing of an opcode, if it executes that.
    pub fn timing(&self, opcode: Opcode) -> Option<&Timing> {
        self.executes.iter().find(|(own, _)| *own == opcode).map(|(_, timing)| timing)
    }
}

/// When an operation may be issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IssueRule {
    /// Not before every earlier operation writes, except that a free multiplier may start while others run.
    Blocking,
    /// Whenever data, ports and units allow.
    Overlap,
    /// When the one before is over. Each writes at the end of its last cycle.
    Serial,
}

/// How the registers can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegisterFile {
    /// By any number of reads and writes in a cycle.
    Unlimited,
    /// As a RAM that takes one write and two addresses a cycle, and whose write port also returns what it writes.
    DualPort,
    /// Through so many ports, which any unit may use.
    Ported(Ports),
}

/// The accesses that a register file allows in one cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ports {
    /// Reads.
    pub reads: usize,
    /// Writes.
    pub writes: usize,
}

/// A machine.
#[derive(Clone, Debug)]
pub struct Resources {
    /// The units.
    pub units: Vec<Unit>,
    /// How many operations it can issue in one cycle.
    pub slots: usize,
    /// The issue rule.
    pub issue: IssueRule,
    /// How its registers are reached.
    pub register_file: RegisterFile,
    /// The registers that routines share with each other; they come first.
    pub homes: usize,
    /// How many registers there can be.
    pub registers: usize,
}

impl Resources {
    /// The units that can execute an operation.
    pub fn units_for(&self, graph: &Graph, operation: usize) -> impl Iterator<Item = usize> {
        let opcode = graph.operations[operation].kind.opcode();
        (0..self.units.len()).filter(move |&unit| self.units[unit].timing(opcode).is_some())
    }

    /// Its register file's ports, if they are counted.
    pub fn ports(&self) -> Option<Ports> {
        match self.register_file {
            RegisterFile::Ported(ports) => Some(ports),
            RegisterFile::Unlimited | RegisterFile::DualPort => None,
        }
    }

    /// Whether the reader of a value can take it straight from the unit that makes it. Then it may be issued a cycle
    /// before the value could be read. That holds only within an iteration, where no address can have changed.
    pub fn can_chain(&self, graph: &Graph, edge: &Edge) -> bool {
        let is_plain_data = edge.kind == Dependency::Data && edge.distance == 0;
        let reader = self.units_for(graph, edge.to).next().map(|unit| &self.units[unit]);
        let sources = reader.map_or(&[][..], |unit| unit.chained_to);
        is_plain_data && !sources.is_empty() && sources.contains(&self.class(graph, edge.from))
    }

    /// The kind of unit that executes an operation.
    pub fn class(&self, graph: &Graph, operation: usize) -> Class {
        let unit = self.units_for(graph, operation).next();
        self.units[unit.expect("a design has a unit for every opcode of its formulas")].class
    }

    /// An operation's timing.
    pub fn timing<'a>(&'a self, graph: &'a Graph, operation: usize) -> &'a Timing {
        let operation = &graph.operations[operation];
        let of_unit = || self.units.iter().find_map(|unit| unit.timing(operation.kind.opcode()));
        let timing = operation.timing.as_ref().or_else(of_unit);
        timing.expect("a design has a unit for every opcode of its formulas")
    }

    /// The fewest cycles from the issue of `edge.from` to that of `edge.to`. It is negative if the one that
    /// waits makes its access late enough to be issued first.
    pub fn lag(&self, graph: &Graph, edge: &Edge) -> isize {
        let earlier = self.timing(graph, edge.from);
        let later = self.timing(graph, edge.to);
        // The later one's access may come in this cycle of the earlier one, and comes in this cycle of its own.
        let (allowed, access) = match edge.kind {
            Dependency::Data => (earlier.writes[edge.result], later.reads[edge.operand]),
            Dependency::Overwrite => (earlier.reads[edge.operand] + 1, later.writes[edge.result]),
        };
        allowed.cast_signed() - access.cast_signed() - isize::from(self.can_chain(graph, edge))
    }

    /// The first cycle, counted within its own iteration, in which `edge.to` may be issued if `edge.from`
    /// is issued in cycle `from`.
    pub fn earliest(&self, graph: &Graph, edge: &Edge, from: usize) -> usize {
        from.saturating_add_signed(self.lag(graph, edge))
    }

    /// The cycles from an operation's issue to the end of its last access.
    pub fn duration(&self, graph: &Graph, operation: usize) -> usize {
        let timing = self.timing(graph, operation);
        if self.issue == IssueRule::Serial {
            return timing.busy + usize::from(graph.sets_flag(operation));
        }
        let results = graph.operations[operation].results.iter().zip(&timing.writes);
        // A zero flag takes one cycle more, so that the controller finds it latched when it decides what runs next.
        let writes = results.map(|(&value, write)| write + usize::from(graph.values[value].flag.is_some()));
        let last_access = writes.chain(timing.reads.iter().copied()).max().unwrap_or(0);
        // An operation that writes no register is over when its unit is.
        let has_result = !graph.operations[operation].results.is_empty();
        if has_result { last_access + 1 } else { timing.busy.max(last_access + 1) }
    }

    /// A graph's cost as papers give it: `8M + 5S + 8A`. An operation counts for the unit that executes it, so a
    /// squaring is an M where there is no squarer. Copies, loads and outputs are not counted.
    pub fn cost(&self, graph: &Graph) -> String {
        const LETTERS: [(Class, char); 4] =
            [(Class::Divider, 'D'), (Class::Multiplier, 'M'), (Class::Squarer, 'S'), (Class::Adder, 'A')];
        let counted = (0..graph.operations.len()).filter(|&index| graph.operations[index].kind != Kind::Copy);
        let classes: Vec<Class> = counted.map(|operation| self.class(graph, operation)).collect();
        let terms = LETTERS.iter().filter_map(|(class, letter)| {
            let count = classes.iter().filter(|&other| other == class).count();
            (count > 0).then(|| format!("{count}{letter}"))
        });
        terms.collect::<Vec<_>>().join(" + ")
    }
}
