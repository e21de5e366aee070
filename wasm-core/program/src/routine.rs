//! The assembler: a legal schedule, with a register for every value.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use tauscope_base::{Order, Problem, Result};

use crate::conflict::Conflicts;
use crate::registers::{allocate, allocate_round, lives};
use crate::{Dependency, Graph, Hazard, HazardKind, Overlap, Placed, Resources, Schedule, Slot, Task, check};

/// A formula ready to be encoded as microcode.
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
    /// Its cycles, or its interval if its iterations overlap. A design may raise them, to make routines equally long.
    pub length: usize,
}

/// Checks a schedule and allocates its registers.
pub fn assemble(graph: Graph, resources: &Resources, schedule: &Schedule) -> Result<Routine> {
    refuse_hazards(check(&graph, resources, schedule))?;
    let length = schedule.length(&graph, resources).max(1);
    if schedule.interval.is_some_and(|interval| interval != length) {
        let cause = "Its iterations do not follow each other directly, and a routine runs to its end.";
        return Err(Problem::new("schedule", cause, "Leave out the interval."));
    }
    let mut places: Vec<Placed> =
        schedule.slots.iter().filter_map(|slot| slot.resolve(&graph, resources)).collect();
    places.order_by_key(|placed| placed.operation);
    let lives = lives(&graph, resources, &places);
    let registers = allocate(&graph, resources.homes, &lives);
    check_registers(&registers, resources)?;
    Ok(Routine { graph, places, registers, lives, length })
}

/// The first of a schedule's hazards as an error, if it has any.
fn refuse_hazards(hazards: Vec<Hazard>) -> Result<()> {
    let Some(hazard) = hazards.into_iter().next() else { return Ok(()) };
    Err(Problem::new("schedule", hazard.sentence, "Move the operation to a legal cycle and unit."))
}

fn check_registers(registers: &[usize], resources: &Resources) -> Result<()> {
    if let Some(top) = registers.iter().max().filter(|&&top| top >= resources.registers) {
        let cause = format!("It needs {} registers, and the machine has {}.", top + 1, resources.registers);
        return Err(Problem::new("schedule", cause, "Use each value sooner after it is computed."));
    }
    Ok(())
}

impl Task {
    /// Checks some slots and allocates their registers, also for a loop whose iterations overlap.
    pub fn assemble(self, slots: Vec<Slot>) -> Result<Routine> {
        if self.overlap != Overlap::Modulo {
            return assemble(self.graph, &self.resources, &Schedule { slots, interval: None });
        }
        refuse_hazards(self.hazards(&slots))?;
        let places = self.places(&slots);
        let length = self.length(&places);
        let lives = lives(&self.graph, &self.resources, &places);
        let registers = allocate_round(&self.graph, self.resources.homes, &lives, length);
        check_registers(&registers, &self.resources)?;
        Ok(Routine { graph: self.graph, places, registers, lives, length })
    }
}

impl Routine {
    /// How many registers it reads or writes.
    pub fn registers_used(&self) -> usize {
        let values = self
            .graph
            .operations
            .iter()
            .flat_map(|operation| operation.operands.iter().chain(&operation.results));
        values.map(|&value| self.registers[value]).collect::<BTreeSet<_>>().len()
    }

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
        let edges = graph.edges().into_iter().filter(|edge| edge.to == operation && edge.distance == 0);
        let bounds = edges.map(|edge| (resources.earliest(graph, &edge, self.places[edge.from].cycle), edge));
        let latest_unmet = bounds.filter(|(bound, _)| cycle < *bound).max_by_key(|(bound, _)| *bound);
        if let Some((_, edge)) = latest_unmet {
            let awaited = graph.result_name(edge.from);
            return match edge.kind {
                Dependency::Data => awaited.into(),
                Dependency::Overwrite => format!("{awaited} to read the old value"),
            };
        }

        let early = Placed { cycle, ..self.places[operation] };
        let others: Vec<Placed> =
            self.places.iter().copied().filter(|other| other.operation != operation).collect();
        let conflicts = Conflicts { graph, resources }.against(early, &others);
        match conflicts.min_by_key(|(_, other)| other.cycle) {
            Some((HazardKind::Blocking, other)) => {
                format!("the write of {} (blocking)", graph.result_name(other.operation))
            }
            Some((HazardKind::Port, _)) => "a free RAM port".into(),
            Some((_, other)) => format!("{} to go first", graph.result_name(other.operation)),
            None => "its turn in the schedule".into(),
        }
    }
}
