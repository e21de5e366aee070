//! The dependency graph of a formula: operations, the values between them, and who must wait for whom.

use serde::Serialize;
use tauscope_arith::{Bits, Field};
use tsify::Tsify;

use crate::{Class, Timing};

/// How many times the squarer squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// A number fixed in the program; 0 copies.
    Fixed(usize),
    /// The number that the controller holds when the routine runs.
    Variable,
}

/// What an operation does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The sum of two values.
    Add,
    /// The product of two values.
    Multiply,
    /// Repeated squaring.
    Square(Shift),
    /// Takes in a port or a constant, by the machine's number for it.
    Load(usize),
    /// Presents its operands at the output ports.
    Emit,
}

impl Kind {
    /// The class of unit that executes it.
    pub fn class(self) -> Class {
        match self {
            Self::Add => Class::Adder,
            Self::Multiply => Class::Multiplier,
            Self::Square(_) => Class::Squarer,
            Self::Load(_) => Class::Input,
            Self::Emit => Class::Output,
        }
    }
}

/// A field element, written once.
#[derive(Clone, Debug, Default)]
pub struct Value {
    /// Its name in the formula, or the expression that it stands for.
    pub name: String,
    /// The operation that writes it; none for an input.
    pub producer: Option<usize>,
    /// Its register, if that is not left to the allocator: where an input arrives or an output must be left.
    pub home: Option<usize>,
    /// The flag that records whether it is zero.
    pub flag: Option<usize>,
}

/// One use of one unit.
#[derive(Clone, Debug)]
pub struct Operation {
    /// Its name in schedules: `C` for the last operation of the line `C = …`, and `C.1`, `C.2` … for those
    /// before it. Editing one line leaves the ids of the other lines alone.
    pub id: String,
    /// What it does.
    pub kind: Kind,
    /// The values that it reads.
    pub operands: Vec<usize>,
    /// The values that it writes.
    pub results: Vec<usize>,
    /// The operation as a reader would write it: `C = B·Z1`.
    pub text: String,
    /// When it reads and writes, if that is not the same for everything that its unit executes.
    pub timing: Option<Timing>,
}

/// Why one operation waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Dependency {
    /// It reads what the other writes.
    Data,
    /// It overwrites a register that the other reads.
    Overwrite,
}

/// Operation `to` waits for operation `from` of `distance` iterations before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Edge {
    /// The earlier operation.
    pub from: usize,
    /// The later operation.
    pub to: usize,
    /// Why it waits.
    pub kind: Dependency,
    /// 0 within an iteration, 1 from one iteration to the next.
    pub distance: usize,
    /// Which of the writer's results is concerned.
    #[serde(skip)]
    pub result: usize,
    /// Which of the reader's operands is concerned.
    #[serde(skip)]
    pub operand: usize,
    /// When it holds, as a clause, if not always.
    #[serde(skip)]
    pub condition: Option<&'static str>,
}

/// A formula as operations on values.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// The values. Those that share a register are in the order of their writes.
    pub values: Vec<Value>,
    /// The operations, each after those whose results it reads.
    pub operations: Vec<Operation>,
    /// Whether it is a loop's body, whose outputs are the next iteration's inputs.
    pub repeats: bool,
    /// What else its schedule must respect, because other graphs run on the same slots.
    pub shared: Vec<Edge>,
}

impl Graph {
    /// The index of the operation with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.operations.iter().position(|operation| operation.id == id)
    }

    /// The operation that writes a value, and which of its results the value is.
    pub fn writer(&self, value: usize) -> Option<(usize, usize)> {
        let producer = self.values[value].producer?;
        Some((producer, self.operations[producer].results.iter().position(|&result| result == value)?))
    }

    /// The writers that come after a value in its register, in order.
    fn successors(&self, value: usize) -> impl Iterator<Item = (usize, usize)> {
        let home = self.values[value].home;
        let later =
            (value + 1..self.values.len()).filter(move |&v| home.is_some() && self.values[v].home == home);
        later.filter_map(|v| self.writer(v))
    }

    /// Every dependency.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for (reader, operation) in self.operations.iter().enumerate() {
            for (operand, &value) in operation.operands.iter().enumerate() {
                let edge = |from, to, kind, distance, result| Edge {
                    from,
                    to,
                    kind,
                    distance,
                    result,
                    operand,
                    condition: None,
                };
                if let Some((writer, result)) = self.writer(value) {
                    edges.push(edge(writer, reader, Dependency::Data, 0, result));
                } else if let Some((writer, result)) = self.successors(value).last().filter(|_| self.repeats)
                {
                    edges.push(edge(writer, reader, Dependency::Data, 1, result));
                }
                if let Some((writer, result)) = self.successors(value).next().filter(|(o, _)| *o != reader) {
                    edges.push(edge(reader, writer, Dependency::Overwrite, 0, result));
                }
            }
        }
        edges
    }

    /// Its own dependencies and the shared ones.
    pub fn constraints(&self) -> Vec<Edge> {
        [self.edges(), self.shared.clone()].concat()
    }

    /// Whether an operation must wait, through others, for itself.
    pub(crate) fn waits_for_itself(&self, operation: usize) -> bool {
        let (edges, mut reached, mut next) = (self.edges(), vec![operation], 0);
        while let Some(&from) = reached.get(next) {
            for edge in edges.iter().filter(|edge| edge.from == from && edge.distance == 0) {
                if edge.to == operation {
                    return true;
                }
                reached.extend(Some(edge.to).filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        false
    }

    /// Computes a compiled formula, with no regard to time, on the registers `homes`. Returns every value.
    pub fn evaluate(&self, field: &Field, homes: &mut [Bits], port: impl Fn(usize) -> Bits) -> Vec<Bits> {
        let mut values: Vec<Bits> =
            self.values.iter().map(|v| v.home.map_or(Bits::ZERO, |home| homes[home])).collect();
        for Operation { kind, operands, results, .. } in &self.operations {
            let operand = |index: usize| values[operands[index]];
            let result = match *kind {
                Kind::Add => operand(0) ^ operand(1),
                Kind::Multiply => field.multiply(&operand(0), &operand(1)),
                Kind::Square(Shift::Fixed(times)) => (0..times).fold(operand(0), |v, _| field.square(&v)),
                Kind::Square(Shift::Variable) => field.square(&operand(0)),
                Kind::Load(number) => port(number),
                Kind::Emit => continue,
            };
            values[results[0]] = result;
            if let Some(home) = self.values[results[0]].home {
                homes[home] = result;
            }
        }
        values
    }

    /// The cost as papers give it: `8M + 5S + 8A`. Copies, loads and outputs are not counted.
    pub fn cost(&self) -> String {
        let count = |class| {
            let kinds = self.operations.iter().map(|operation| operation.kind);
            kinds.filter(|&kind| kind.class() == class && kind != Kind::Square(Shift::Fixed(0))).count()
        };
        let terms =
            [(count(Class::Multiplier), 'M'), (count(Class::Squarer), 'S'), (count(Class::Adder), 'A')];
        let terms: Vec<String> =
            terms.iter().filter(|(n, _)| *n > 0).map(|(n, c)| format!("{n}{c}")).collect();
        terms.join(" + ")
    }
}
