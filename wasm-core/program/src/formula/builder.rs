//! Grows the graph as the parser reads, folding constants and sharing equal subexpressions.

use std::collections::BTreeMap;

use tauscope_arith::{Problem, Result};

use super::lexer::problem;
use super::{Interface, OPERATION_LIMIT, Source, Target, names};
use crate::{Graph, Kind, Operation, Shift, Value};

/// What an expression comes to. A constant or a port costs nothing until an operation needs it in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Zero,
    One,
    Port(usize),
    Value(usize),
}

pub(super) struct Builder<'a> {
    pub interface: &'a Interface,
    pub target: Target,
    graph: Graph,
    scope: BTreeMap<String, Term>,
    /// The first operation of the line being read.
    line_start: usize,
}

impl<'a> Builder<'a> {
    pub fn new(interface: &'a Interface, target: Target) -> Self {
        let mut graph = Graph { repeats: interface.repeats, ..Graph::default() };
        let mut bind = |(name, source): &(String, Source)| {
            let term = match *source {
                Source::Zero => Term::Zero,
                Source::One => Term::One,
                Source::Port(port) => Term::Port(port),
                Source::Register(home) => {
                    let known = graph.values.iter().position(|value| value.home == Some(home));
                    Term::Value(known.unwrap_or_else(|| {
                        graph.values.push(Value { name: name.into(), home: Some(home), ..Value::default() });
                        graph.values.len() - 1
                    }))
                }
            };
            (name.to_owned(), term)
        };
        let scope = interface.inputs.iter().map(&mut bind).collect();
        Self { interface, target, graph, scope, line_start: 0 }
    }

    pub fn look_up(&self, name: &str) -> Result<Term> {
        self.scope.get(name).copied().ok_or_else(|| {
            let inputs: Vec<&str> = self.interface.inputs.iter().map(|(name, _)| name.as_str()).collect();
            let mend = format!("Assign it on an earlier line, or use an input: {}.", inputs.join(", "));
            problem(format!("{} is not defined.", Problem::quote(name)), mend)
        })
    }

    /// Appends an operation, whose result is named by its expression.
    fn push(&mut self, kind: Kind, operands: Vec<usize>, text: String) -> Result<usize> {
        let index = self.graph.operations.len();
        if index == OPERATION_LIMIT {
            return Err(problem(
                format!("It has more than {OPERATION_LIMIT} operations."),
                "Shorten the formula.",
            ));
        }
        let results = if kind == Kind::Emit { vec![] } else { vec![self.graph.values.len()] };
        let value = Value { name: text.clone(), producer: Some(index), ..Value::default() };
        self.graph.values.extend(results.first().map(|_| value));
        self.graph.operations.push(Operation {
            id: String::new(),
            kind,
            operands,
            results,
            text,
            timing: None,
        });
        Ok(self.graph.values.len().saturating_sub(1))
    }

    fn expression(&self, kind: Kind, operands: &[usize]) -> String {
        names::expression(kind, &operands.iter().map(|&value| self.name(value)).collect::<Vec<_>>())
    }

    /// A new operation that puts a term in a register of its own.
    fn copy(&mut self, term: Term) -> Result<usize> {
        let (kind, operands, text) = match term {
            Term::Zero => (Kind::Load(self.target.zero), vec![], "0"),
            Term::One => (Kind::Load(self.target.one), vec![], "1"),
            Term::Port(port) => {
                let input = self.interface.inputs.iter().find(|(_, source)| *source == Source::Port(port));
                (Kind::Load(port), vec![], input.map_or("", |(name, _)| name))
            }
            Term::Value(value) => (Kind::Square(Shift::Fixed(0)), vec![value], self.name(value)),
        };
        self.push(kind, operands, text.to_owned())
    }

    fn existing(&self, kind: Kind, operands: &[usize]) -> Option<usize> {
        let same = |other: &[usize]| other == operands || other.iter().rev().eq(operands);
        self.graph.operations.iter().find(|o| o.kind == kind && same(&o.operands)).map(|o| o.results[0])
    }

    /// A term as a value in a register.
    pub fn value(&mut self, term: Term) -> Result<usize> {
        let port = match term {
            Term::Value(value) => return Ok(value),
            Term::Zero => self.target.zero,
            Term::One => self.target.one,
            Term::Port(port) => port,
        };
        self.existing(Kind::Load(port), &[]).map_or_else(|| self.copy(term), Ok)
    }

    /// The result of an operation, which is appended unless the graph has it already.
    pub fn apply(&mut self, kind: Kind, terms: &[Term]) -> Result<Term> {
        let operands = terms.iter().map(|&term| self.value(term)).collect::<Result<Vec<_>>>()?;
        if let Some(value) = self.existing(kind, &operands) {
            return Ok(Term::Value(value));
        }
        let text = self.expression(kind, &operands);
        let value = self.push(kind, operands, text)?;
        if self.name(value).chars().count() > names::LONGEST {
            self.graph.values[value].name = format!("t{}", self.graph.operations.len());
        }
        Ok(Term::Value(value))
    }

    pub fn add(&mut self, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::Zero, other) | (other, Term::Zero) => Ok(other),
            _ if left == right => Ok(Term::Zero),
            _ => self.apply(Kind::Add, &[left, right]),
        }
    }

    pub fn multiply(&mut self, left: Term, right: Term) -> Result<Term> {
        match (left, right) {
            (Term::Zero, _) | (_, Term::Zero) => Ok(Term::Zero),
            (Term::One, other) | (other, Term::One) => Ok(other),
            _ if left == right => self.square(left, 1),
            _ => self.apply(Kind::Multiply, &[left, right]),
        }
    }

    pub fn name(&self, value: usize) -> &str {
        &self.graph.values[value].name
    }

    /// The term's value, if the line being read computed it.
    fn fresh(&self, term: Term) -> Option<usize> {
        let Term::Value(value) = term else { return None };
        self.graph.values[value].producer.filter(|&producer| producer >= self.line_start).map(|_| value)
    }

    /// Renames a term, unless an earlier line named it.
    pub fn rename(&mut self, term: Term, name: &str) {
        if let Some(value) = self.fresh(term) {
            name.clone_into(&mut self.graph.values[value].name);
        }
    }

    /// Ends the line `name = term`, and gives its operations their ids.
    pub fn assign(&mut self, name: &str, mut term: Term) -> Result<()> {
        let outputs = self.interface.outputs.iter().map(|(output, _)| output);
        if self.fresh(term).is_none() && outputs.chain(&self.interface.flags).any(|needed| needed == name) {
            term = Term::Value(self.copy(term)?);
        }
        self.rename(term, name);
        self.scope.insert(name.to_owned(), term);

        let root = self.fresh(term).and_then(|value| self.graph.values[value].producer);
        let mut id = name.to_owned();
        while self.graph.operations.iter().any(|operation| operation.id.split('.').next() == Some(&id)) {
            id.push('\'');
        }
        for (step, index) in (1..).zip(self.line_start..self.graph.operations.len()) {
            let operation = &mut self.graph.operations[index];
            operation.id = if root == Some(index) { id.clone() } else { format!("{id}.{step}") };
            let result = &self.graph.values[operation.results[0]].name;
            if *result != operation.text {
                operation.text = format!("{result} = {}", operation.text);
            }
        }
        self.line_start = self.graph.operations.len();
        Ok(())
    }

    /// The value that the formula last gave to a name that the interface asks for.
    fn assigned(&self, name: &str) -> Result<usize> {
        match self.scope.get(name) {
            Some(&Term::Value(value)) if self.graph.values[value].producer.is_some() => Ok(value),
            _ => Err(problem(format!("It never assigns {name}."), format!("Add a line {name} = …"))),
        }
    }

    pub fn finish(mut self) -> Result<Graph> {
        for (flag, name) in self.interface.flags.iter().enumerate() {
            let value = self.assigned(name)?;
            self.graph.values[value].flag = Some(flag);
        }
        for (name, home) in &self.interface.outputs {
            let mut value = self.assigned(name)?;
            self.graph.values[value].home = Some(*home);
            // If the register's old value is needed after the new one, the new one waits elsewhere.
            if self.graph.values[value].producer.is_some_and(|producer| self.graph.waits_for_itself(producer))
            {
                self.graph.values[value].home = None;
                self.assign(name, Term::Value(value))?;
                value = self.assigned(name)?;
                self.graph.values[value].home = Some(*home);
            }
        }
        if !self.interface.emits.is_empty() {
            let values = self.interface.emits.iter().map(|name| self.value(self.look_up(name)?));
            let operands = values.collect::<Result<Vec<_>>>()?;
            let text = self.expression(Kind::Emit, &operands);
            self.push(Kind::Emit, operands, text)?;
            for (step, operation) in self.graph.operations[self.line_start..].iter_mut().rev().enumerate() {
                operation.id = format!("output.{step}");
            }
        }
        Ok(self.graph)
    }
}
