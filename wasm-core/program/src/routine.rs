//! The assembler: a legal schedule, with a register for every value.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use tauscope_arith::{Problem, Result};
use tsify::Tsify;

use crate::hazard::clash;
use crate::{Dependency, Graph, HazardKind, Placed, Resources, Schedule, check};

/// A formula ready to be encoded as microcode. It starts and ends with all units idle.
#[derive(Clone, Debug)]
pub struct Routine {
    /// The operations and values.
    pub graph: Graph,
    /// Each operation's cycle and unit.
    pub places: Vec<Placed>,
    /// Each value's register.
    pub registers: Vec<usize>,
    /// Each value's life, from its write to its last read. An input's starts at 0; an output's never ends.
    pub lives: Vec<RangeInclusive<usize>>,
    /// Its cycles. A design may raise them, to make routines equally long.
    pub length: usize,
}

fn last_read(graph: &Graph, resources: &Resources, places: &[Placed], value: usize) -> Option<usize> {
    let reads = places.iter().flat_map(|placed| {
        let operands = graph.operations[placed.operation].operands.iter();
        let timed = operands.zip(&resources.timing(graph, placed.operation).reads);
        timed.filter(|(operand, _)| **operand == value).map(|(_, read)| placed.cycle + read)
    });
    reads.max()
}

fn lives(graph: &Graph, resources: &Resources, places: &[Placed]) -> Vec<RangeInclusive<usize>> {
    let life = |value: usize| {
        let writer = graph.writer(value);
        let born =
            writer.map_or(0, |(o, result)| places[o].cycle + resources.timing(graph, o).writes[result]);
        if writer.is_some() && graph.values[value].home.is_some() {
            return born..=usize::MAX;
        }
        born..=last_read(graph, resources, places, value).unwrap_or(born)
    };
    (0..graph.values.len()).map(life).collect()
}

/// Linear scan: in the order of their writes, temporaries take the lowest register whose last read is past.
/// For intervals that is optimal.
fn allocate(graph: &Graph, homes: usize, lives: &[RangeInclusive<usize>]) -> Vec<usize> {
    let mut by_birth: Vec<usize> = (0..lives.len()).collect();
    by_birth.sort_by_key(|&value| lives[value].start());
    let mut last_reads: Vec<usize> = Vec::new();
    let mut registers = vec![0; lives.len()];
    for value in by_birth {
        registers[value] = graph.values[value].home.unwrap_or_else(|| {
            let free =
                last_reads.iter().position(|read| read < lives[value].start()).unwrap_or(last_reads.len());
            last_reads.resize(last_reads.len().max(free + 1), 0);
            last_reads[free] = *lives[value].end();
            homes + free
        });
    }
    registers
}

/// How a schedule uses the registers.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Usage {
    /// The registers that it reads or writes.
    pub registers: usize,
    /// How many values are alive, from each cycle in which that changes.
    pub alive: Vec<(usize, usize)>,
}

impl Usage {
    /// Of a schedule that has a place for every operation, in their order. It need not be legal.
    pub fn new(graph: &Graph, resources: &Resources, places: &[Placed]) -> Self {
        let lives = lives(graph, resources, places);
        let registers = allocate(graph, resources.homes, &lives);
        let read = |value| graph.operations.iter().any(|operation| operation.operands.contains(&value));
        let values: Vec<usize> =
            (0..lives.len()).filter(|&v| graph.values[v].producer.is_some() || read(v)).collect();
        // What is last in a shared register is needed after the routine.
        let kept = |value: usize| {
            let home = graph.values[value].home;
            home.is_some() && graph.values[value + 1..].iter().all(|later| later.home != home)
        };
        let end = |value: usize| {
            if kept(value) {
                usize::MAX
            } else {
                last_read(graph, resources, places, value).unwrap_or(0).max(*lives[value].start())
            }
        };
        let spans: Vec<_> = values.iter().map(|&value| *lives[value].start()..=end(value)).collect();
        let changes: BTreeSet<usize> = spans
            .iter()
            .flat_map(|span| [Some(*span.start()), span.end().checked_add(1)])
            .flatten()
            .collect();
        Self {
            registers: values.iter().map(|&value| registers[value]).collect::<BTreeSet<_>>().len(),
            alive: changes
                .into_iter()
                .map(|cycle| (cycle, spans.iter().filter(|span| span.contains(&cycle)).count()))
                .collect(),
        }
    }
}

/// Checks a schedule and allocates its registers.
pub fn assemble(graph: Graph, resources: &Resources, schedule: &Schedule) -> Result<Routine> {
    if let Some(hazard) = check(&graph, resources, schedule).into_iter().next() {
        return Err(Problem::new(
            "schedule",
            hazard.sentence,
            "Move the operation to a legal cycle and unit.",
        ));
    }
    let length = schedule.length(&graph, resources).max(1);
    if schedule.interval.is_some_and(|interval| interval != length) {
        let cause = "Its iterations do not follow each other directly, and a routine runs to its end.";
        return Err(Problem::new("schedule", cause, "Leave out the interval."));
    }
    let mut places: Vec<Placed> =
        schedule.slots.iter().filter_map(|slot| slot.resolve(&graph, resources)).collect();
    places.sort_by_key(|placed| placed.operation);
    let lives = lives(&graph, resources, &places);
    let registers = allocate(&graph, resources.homes, &lives);
    if let Some(top) = registers.iter().max().filter(|&&top| top >= resources.registers) {
        let cause = format!("It needs {} registers, and the machine has {}.", top + 1, resources.registers);
        return Err(Problem::new("schedule", cause, "Use each value sooner after it is computed."));
    }
    Ok(Routine { graph, places, registers, lives, length })
}

impl Routine {
    /// The value that was last put in a register, up to and including `cycle`.
    pub fn occupant(&self, register: usize, cycle: usize) -> Option<usize> {
        let values = (0..self.registers.len()).filter(|&value| self.registers[value] == register);
        values
            .filter(|&value| *self.lives[value].start() <= cycle)
            .max_by_key(|&value| self.lives[value].start())
    }

    /// What keeps an operation from being issued in an earlier `cycle`, as the object of "waits for".
    pub fn obstacle(&self, resources: &Resources, operation: usize, cycle: usize) -> String {
        let graph = &self.graph;
        let name = |operation: usize| {
            let operation = &graph.operations[operation];
            operation.results.first().map_or(&operation.text, |&value| &graph.values[value].name)
        };
        let edges = graph.edges().into_iter().filter(|edge| edge.to == operation && edge.distance == 0);
        let bounds = edges.map(|edge| (resources.earliest(graph, &edge, self.places[edge.from].cycle), edge));
        if let Some((_, edge)) = bounds.filter(|(bound, _)| cycle < *bound).max_by_key(|(bound, _)| *bound) {
            return match edge.kind {
                Dependency::Data => name(edge.from).clone(),
                Dependency::Overwrite => format!("{} to read the old value", name(edge.from)),
            };
        }
        let early = Placed { cycle, ..self.places[operation] };
        let others = self.places.iter().filter(|other| other.operation != operation);
        let clashes = others.filter_map(|&other| Some((clash(graph, resources, early, other, true)?, other)));
        match clashes.min_by_key(|(_, other)| other.cycle) {
            Some((HazardKind::Blocking, other)) => {
                format!("the write of {} (blocking)", name(other.operation))
            }
            Some((HazardKind::Port, _)) => "a free RAM port".into(),
            Some((_, other)) => format!("{} to go first", name(other.operation)),
            None => "its turn in the schedule".into(),
        }
    }
}
