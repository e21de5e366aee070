//! Grows the graph a line at a time. It names the operations, and shares equal subexpressions, in any field.

use std::collections::BTreeMap;

use tauscope_base::Result;

use super::names;
use crate::formula::lexer::{problem, undefined};
use crate::formula::{Emission, Interface, Source};
use crate::{Graph, Kind, Operation, Port, Value};

/// The most operations that a formula may compile to.
pub const OPERATION_LIMIT: usize = 500;

/// What an expression comes to. An integer or a port costs nothing until an operation needs it in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Integer(usize),
    Port(Port),
    Value(usize),
}

impl Term {
    pub const ZERO: Self = Self::Integer(0);
    pub const ONE: Self = Self::Integer(1);
}

pub(super) struct Builder<'a> {
    pub interface: &'a Interface,
    graph: Graph,
    /// What each name means so far.
    scope: BTreeMap<String, Term>,
    /// The first operation of the line being lowered.
    line_start: usize,
}

impl<'a> Builder<'a> {
    pub fn new(interface: &'a Interface) -> Self {
        let graph = Graph { repeats: interface.repeats, ..Graph::default() };
        let mut builder = Self { interface, graph, scope: BTreeMap::new(), line_start: 0 };
        for (name, source) in &interface.inputs {
            let term = match *source {
                Source::Zero => Term::ZERO,
                Source::One => Term::ONE,
                Source::Port(port) => Term::Port(port),
                Source::Register(home) => Term::Value(builder.input(name, home)),
            };
            builder.scope.insert(name.clone(), term);
        }
        builder
    }

    /// The value that a register holds at the start. Several names may share it.
    fn input(&mut self, name: &str, home: usize) -> usize {
        let values = &mut self.graph.values;
        values.iter().position(|value| value.home == Some(home)).unwrap_or_else(|| {
            values.push(Value { name: name.into(), home: Some(home), ..Value::default() });
            values.len() - 1
        })
    }

    pub fn look_up(&self, name: &str) -> Result<Term> {
        let inputs = self.interface.inputs.iter().map(|(name, _)| name.as_str());
        self.scope
            .get(name)
            .copied()
            .ok_or_else(|| undefined(name, inputs, |other| self.scope.contains_key(other)))
    }

    pub fn name(&self, value: usize) -> &str {
        &self.graph.values[value].name
    }

    fn push(&mut self, operation: Operation) -> Result<()> {
        if self.graph.operations.len() == OPERATION_LIMIT {
            return Err(problem(
                format!("It has more than {OPERATION_LIMIT} operations."),
                "Shorten the formula.",
            ));
        }
        self.graph.operations.push(operation);
        Ok(())
    }

    /// Appends an operation, and returns its result, which is named by its text. It gets its id when the line ends.
    fn compute(&mut self, kind: Kind, operands: Vec<usize>, text: String) -> Result<usize> {
        let result = self.graph.values.len();
        let producer = Some(self.graph.operations.len());
        self.graph.values.push(Value { name: text.clone(), producer, ..Value::default() });
        self.push(Operation {
            id: String::new(),
            kind,
            operands,
            results: vec![result],
            text,
            timing: None,
        })?;
        Ok(result)
    }

    /// The result of an operation that the graph has already.
    fn existing(&self, kind: Kind, operands: &[usize]) -> Option<usize> {
        let same = |other: &[usize]| other == operands || kind.commutes() && other.iter().rev().eq(operands);
        let found = self.graph.operations.iter().find(|other| other.kind == kind && same(&other.operands));
        found.map(|operation| operation.results[0])
    }

    /// How a term that is in no register gets into one: its port, and the name that it goes by.
    fn port(&self, term: Term) -> (Port, &'a str) {
        match term {
            Term::ZERO => (Port::Zero, "0"),
            Term::ONE => (Port::One, "1"),
            Term::Port(port) => {
                let input = self.interface.inputs.iter().find(|(_, source)| *source == Source::Port(port));
                (port, input.map_or("", |(name, _)| name))
            }
            _ => unreachable!("a value needs no port, and the field builds larger integers up"),
        }
    }

    /// A new operation that puts a term in a register of its own.
    fn copy(&mut self, term: Term) -> Result<usize> {
        if let Term::Value(value) = term {
            return self.compute(Kind::Copy, vec![value], self.name(value).to_owned());
        }
        let (port, name) = self.port(term);
        self.compute(Kind::Load(port), Vec::new(), name.to_owned())
    }

    /// A term as a value in a register.
    pub fn value(&mut self, term: Term) -> Result<usize> {
        if let Term::Value(value) = term {
            return Ok(value);
        }
        let (port, _) = self.port(term);
        match self.existing(Kind::Load(port), &[]) {
            Some(value) => Ok(value),
            None => self.copy(term),
        }
    }

    /// The result of an operation, which is appended unless the graph has it already.
    pub fn apply(&mut self, kind: Kind, terms: &[Term]) -> Result<Term> {
        let operands = terms.iter().map(|&term| self.value(term)).collect::<Result<Vec<_>>>()?;
        if let Some(value) = self.existing(kind, &operands) {
            return Ok(Term::Value(value));
        }
        let operand_names: Vec<&str> = operands.iter().map(|&value| self.name(value)).collect();
        let text = names::expression(kind, &operand_names);
        let result = self.compute(kind, operands, text)?;
        if self.name(result).chars().count() > names::LONGEST {
            self.graph.values[result].name = format!("t{}", self.graph.operations.len());
        }
        Ok(Term::Value(result))
    }

    /// The term's value, if the line being lowered computed it.
    fn fresh(&self, term: Term) -> Option<usize> {
        let Term::Value(value) = term else { return None };
        let producer = self.graph.values[value].producer?;
        (producer >= self.line_start).then_some(value)
    }

    /// Renames a term, unless an earlier line named it.
    pub fn rename(&mut self, term: Term, name: &str) {
        if let Some(value) = self.fresh(term) {
            name.clone_into(&mut self.graph.values[value].name);
        }
    }

    /// The id of a line: its name, with a prime for each time that the name has been used for one before.
    fn line_id(&self, name: &str) -> String {
        let mut id = name.to_owned();
        while self.graph.operations.iter().any(|operation| operation.id.split('.').next() == Some(&id)) {
            id.push('\'');
        }
        id
    }

    /// Ends the line `name = term`, and gives its operations their ids.
    pub fn assign(&mut self, name: &str, mut term: Term) -> Result<()> {
        // `X3 = x2` computes nothing, but an output must still be written.
        if self.fresh(term).is_none() && self.interface.needs(name) {
            term = Term::Value(self.copy(term)?);
        }
        self.rename(term, name);
        self.scope.insert(name.to_owned(), term);

        let root = self.fresh(term).and_then(|value| self.graph.values[value].producer);
        let id = self.line_id(name);
        for (step, index) in (1..).zip(self.line_start..self.graph.operations.len()) {
            let operation = &mut self.graph.operations[index];
            operation.id = if root == Some(index) { id.clone() } else { format!("{id}.{step}") };
            let result_name = &self.graph.values[operation.results[0]].name;
            if *result_name != operation.text {
                operation.text = format!("{result_name} = {}", operation.text);
            }
        }
        self.line_start = self.graph.operations.len();
        Ok(())
    }

    /// The value that the formula last gave to a name that the interface asks for, and the operation that writes it.
    fn assigned(&self, name: &str) -> Result<(usize, usize)> {
        if let Some(&Term::Value(value)) = self.scope.get(name)
            && let Some(producer) = self.graph.values[value].producer
        {
            return Ok((value, producer));
        }
        Err(problem(format!("It never assigns {name}."), format!("Add a line {name} = …")))
    }

    /// Gives an output its register.
    fn leave(&mut self, name: &str, home: usize) -> Result<()> {
        let (value, producer) = self.assigned(name)?;
        self.graph.values[value].home = Some(home);
        if self.graph.waits_for_itself(producer) {
            // The register's old value is needed after the new one, so the new one waits elsewhere and is copied.
            self.graph.values[value].home = None;
            self.assign(name, Term::Value(value))?;
            let (copy, _) = self.assigned(name)?;
            self.graph.values[copy].home = Some(home);
        }
        Ok(())
    }

    fn emit(&mut self, Emission { id, text, names }: &Emission) -> Result<()> {
        let values = names.iter().map(|name| self.value(self.look_up(name)?));
        let operands = values.collect::<Result<Vec<_>>>()?;
        self.push(Operation {
            id: id.clone(),
            kind: Kind::Emit,
            operands,
            results: Vec::new(),
            text: text.clone(),
            timing: None,
        })
    }

    /// Ties the last line to what the interface asks for.
    pub fn finish(mut self) -> Result<Graph> {
        for (name, flag) in &self.interface.flags {
            let (value, _) = self.assigned(name)?;
            self.graph.values[value].flag = Some(*flag);
        }
        for (name, home) in &self.interface.outputs {
            self.leave(name, *home)?;
        }
        for emission in &self.interface.emissions {
            self.emit(emission)?;
        }
        Ok(self.graph)
    }
}
