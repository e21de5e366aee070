//! The dependency graph of a formula: operations, the values between them, and who must wait for whom.

use serde::Serialize;
use tauscope_arith::{Bits, Field};
use tsify::Tsify;

use crate::{Kind, Operation, Port, Shift};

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

    /// Adds an operation with one result, which has a `name` and perhaps a `home`. Returns that result.
    pub fn append(
        &mut self,
        id: String,
        text: String,
        kind: Kind,
        operands: Vec<usize>,
        name: &str,
        home: Option<usize>,
    ) -> usize {
        let result = self.values.len();
        let producer = Some(self.operations.len());
        self.values.push(Value { name: name.into(), producer, home, flag: None });
        self.operations.push(Operation { id, kind, operands, results: vec![result], text, timing: None });
        result
    }

    /// The operation that writes a value, and which of its results the value is.
    pub fn writer(&self, value: usize) -> Option<(usize, usize)> {
        let producer = self.values[value].producer?;
        Some((producer, self.operations[producer].results.iter().position(|&result| result == value)?))
    }

    /// The name of an operation's result, or its text if it has none.
    pub fn result_name(&self, operation: usize) -> &str {
        let operation = &self.operations[operation];
        operation.results.first().map_or(&operation.text, |&value| &self.values[value].name)
    }

    /// Whether an operation's result sets a zero flag.
    pub fn sets_flag(&self, operation: usize) -> bool {
        self.operations[operation].results.iter().any(|&value| self.values[value].flag.is_some())
    }

    /// The writers that come after a value in its register, in order.
    fn successors(&self, value: usize) -> impl Iterator<Item = (usize, usize)> {
        let home = self.values[value].home;
        let later =
            (value + 1..self.values.len()).filter(move |&v| home.is_some() && self.values[v].home == home);
        later.filter_map(|v| self.writer(v))
    }

    /// The dependencies that come from one operand of one operation.
    fn edges_of_read(&self, reader: usize, operand: usize) -> impl Iterator<Item = Edge> {
        let value = self.operations[reader].operands[operand];
        let edge = |from, to, kind, distance, result| Edge {
            from,
            to,
            kind,
            distance,
            result,
            operand,
            condition: None,
        };

        // The read waits for the write. In a loop, an input is what the iteration before left in its register.
        let written =
            self.writer(value).map(|(writer, result)| edge(writer, reader, Dependency::Data, 0, result));
        let carried = || {
            let (writer, result) = self.successors(value).last()?;
            self.repeats.then(|| edge(writer, reader, Dependency::Data, 1, result))
        };
        let data = written.or_else(carried);

        // The next write to the same register waits for the read, unless they are one operation.
        let next_write = self.successors(value).next().filter(|&(writer, _)| writer != reader);
        let overwrite =
            next_write.map(|(writer, result)| edge(reader, writer, Dependency::Overwrite, 0, result));
        data.into_iter().chain(overwrite)
    }

    /// Every dependency, in the order of the reads that cause them.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for (reader, operation) in self.operations.iter().enumerate() {
            for operand in 0..operation.operands.len() {
                edges.extend(self.edges_of_read(reader, operand));
            }
        }
        edges
    }

    /// Its own dependencies and the shared ones.
    pub fn constraints(&self) -> Vec<Edge> {
        [self.edges(), self.shared.clone()].concat()
    }

    /// Makes its schedules respect a dependency of another graph that runs on the same slots, unless they do already.
    pub fn share(&mut self, edge: Edge) {
        let same = |known: &Edge| Edge { condition: edge.condition, ..*known } == edge;
        if !self.constraints().iter().any(same) {
            self.shared.push(edge);
        }
    }

    /// Whether an operation must wait, through others, for itself.
    pub(crate) fn waits_for_itself(&self, operation: usize) -> bool {
        let edges = self.constraints();
        let mut reached = vec![false; self.operations.len()];
        let mut pending = vec![operation];
        while let Some(from) = pending.pop() {
            for edge in edges.iter().filter(|edge| edge.from == from && edge.distance == 0) {
                if !std::mem::replace(&mut reached[edge.to], true) {
                    pending.push(edge.to);
                }
            }
        }
        reached[operation]
    }

    /// Computes a compiled formula, with no regard to time, on the registers `homes`. Returns every value.
    /// A count that the controller would supply is taken to be 1.
    pub fn evaluate(&self, field: &dyn Field, homes: &mut [Bits], port: impl Fn(Port) -> Bits) -> Vec<Bits> {
        let at_start = |value: &Value| value.home.map_or(Bits::ZERO, |home| homes[home]);
        let mut values: Vec<Bits> = self.values.iter().map(at_start).collect();
        for Operation { kind, operands, results, .. } in &self.operations {
            let operand = |index: usize| &values[operands[index]];
            let result = match *kind {
                Kind::Add => field.add(operand(0), operand(1)),
                Kind::Subtract => field.subtract(operand(0), operand(1)),
                Kind::Multiply => field.multiply(operand(0), operand(1)),
                Kind::Divide => field.divide(operand(0), operand(1)),
                Kind::Square(Shift::Fixed(times)) => field.square_repeatedly(operand(0), times),
                Kind::Square(Shift::Variable) => field.square(operand(0)),
                Kind::Copy => *operand(0),
                Kind::Load(source) => port(source),
                Kind::Emit => continue,
            };
            values[results[0]] = result;
            if let Some(home) = self.values[results[0]].home {
                homes[home] = result;
            }
        }
        values
    }
}
