//! A routine as something to schedule: what an editor asks about it, and how a user's schedule is kept.

use serde::{Deserialize, Serialize};
use tauscope_arith::{Problem, Result};
use tsify::Tsify;

use crate::hazard::{clash, resolve};
use crate::scheduler::first_fit;
use crate::{Graph, Hazard, HazardKind, Placed, Resources, Schedule, Slot, check};

/// A schedule as a user keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    /// The timing and the formula that its cycles were chosen for. For others it is retimed. If this is
    /// absent, the cycles always hold as they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub machine: Option<String>,
    /// The slots.
    pub slots: Vec<Slot>,
}

/// What a saved schedule comes to on one machine.
#[derive(Clone, Debug)]
pub struct Fitted {
    /// The slots: retimed, or else as they were saved.
    pub slots: Vec<Slot>,
    /// What was done to it, or why that could not be.
    pub note: Option<String>,
    /// What is wrong with the slots.
    pub hazards: Vec<Hazard>,
}

/// A graph on a machine.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its name in projects: `tnaf.add`.
    pub key: String,
    /// Its name for a reader.
    pub title: &'static str,
    /// The operations.
    pub graph: Graph,
    /// The machine.
    pub resources: Resources,
    /// The parameters that its timing depends on, as a word or two.
    pub timing: String,
    /// Whether the next iteration may start once the last operation is issued. If not, it waits for every write.
    pub pipelined: bool,
    /// The built-in schedule.
    pub standard: Vec<Slot>,
}

impl Task {
    /// Whether a name is its key, with or without the family.
    pub fn is_named(&self, name: &str) -> bool {
        self.key == name || self.key.split_once('.').is_some_and(|(_, own)| own == name)
    }

    /// The timing, and a checksum (FNV-1a) of the operations.
    pub fn machine(&self) -> String {
        let bytes = self.graph.operations.iter().flat_map(|o| o.id.bytes().chain(o.text.bytes()));
        let sum = bytes.fold(0x811c_9dc5_u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{} formula={sum:08x}", self.timing)
    }

    /// The places of the slots that name an operation and a unit for it, in the order of the operations.
    pub fn places(&self, slots: &[Slot]) -> Vec<Placed> {
        resolve(&self.graph, &self.resources, slots).0.into_iter().flatten().collect()
    }

    /// The same places by name, in the order of their issue.
    pub fn slots(&self, places: &[Placed]) -> Vec<Slot> {
        let mut slots: Vec<Slot> = places.iter().map(|p| p.name(&self.graph, &self.resources)).collect();
        slots.sort_by_key(|slot| slot.cycle);
        slots
    }

    /// The cycles from an operation's issue to the earliest end of the routine.
    pub(crate) fn duration(&self, operation: usize) -> usize {
        if self.pipelined { 1 } else { self.resources.duration(&self.graph, operation) }
    }

    /// The cycles from one start of the routine to the next.
    pub fn length(&self, places: &[Placed]) -> usize {
        let cycle = |operation| places.iter().find(|p| p.operation == operation).map(|p| p.cycle);
        let carried =
            self.graph.constraints().into_iter().filter(|edge| edge.distance == 1).filter_map(|edge| {
                Some(
                    self.resources
                        .earliest(&self.graph, &edge, cycle(edge.from)?)
                        .saturating_sub(cycle(edge.to)?),
                )
            });
        places.iter().map(|p| p.cycle + self.duration(p.operation)).chain(carried).max().unwrap_or(1)
    }

    /// The last cycle in which anything may be issued. It keeps a slip of the hand from making an endless run.
    pub fn last_cycle(&self) -> usize {
        let operations = 0..self.graph.operations.len();
        1000 + 2 * operations.map(|o| self.resources.duration(&self.graph, o)).sum::<usize>()
    }

    /// Every hazard of some slots.
    pub fn hazards(&self, slots: &[Slot]) -> Vec<Hazard> {
        let last = self.last_cycle();
        if let Some(Slot { operation, cycle, .. }) = slots.iter().find(|slot| slot.cycle > last) {
            let sentence =
                format!("{operation} is issued in cycle {cycle}, and the last that can be used is {last}.");
            return vec![Hazard { kind: HazardKind::Slot, operations: vec![operation.clone()], sentence }];
        }
        let interval = Some(self.length(&self.places(slots)));
        check(&self.graph, &self.resources, &Schedule { slots: slots.to_vec(), interval })
    }

    /// The slots' order and units, with each operation as early as they allow. An operation without a slot
    /// goes before the first that needs it; if the formula has `changed`, any operation may be brought forward so.
    pub fn retime(&self, slots: &[Slot], changed: bool) -> std::result::Result<Vec<Slot>, String> {
        let (graph, resources) = (&self.graph, &self.resources);
        let exists = |slot: &&Slot| resources.units.iter().any(|unit| unit.name == slot.unit);
        if let Some(Slot { operation, unit, .. }) = slots.iter().find(|slot| !exists(slot)) {
            return Err(format!("{operation} is on {unit}, which this machine does not have."));
        }
        let mut given = self.places(slots);
        given.sort_by_key(|placed| placed.cycle);
        let edges: Vec<_> = graph.constraints().into_iter().filter(|edge| edge.distance == 0).collect();

        let (mut order, mut seen) = (Vec::new(), vec![false; graph.operations.len()]);
        let mut stack: Vec<usize> = given.iter().map(|p| p.operation).chain(0..seen.len()).rev().collect();
        while let Some(&operation) = stack.last() {
            seen[operation] = true;
            let movable = |from: usize| changed || given.iter().all(|p| p.operation != from);
            match edges.iter().find(|edge| edge.to == operation && !seen[edge.from] && movable(edge.from)) {
                Some(edge) => stack.push(edge.from),
                None => order.extend(stack.pop().filter(|operation| !order.contains(operation))),
            }
        }

        // An operation may come before one that it waits for, if it writes late enough. A pass that finds it
        // too early holds it back in the next.
        let (mut floors, mut reason) = (vec![0; order.len()], None);
        for _ in 0..=order.len().min(16) {
            let (mut places, mut cycles) = (Vec::<Placed>::new(), vec![None; order.len()]);
            for &operation in &order {
                let waits = edges.iter().filter(|edge| edge.to == operation);
                let bounds =
                    waits.filter_map(|edge| Some(resources.earliest(graph, edge, cycles[edge.from]?)));
                let from =
                    bounds.chain(places.last().map(|p| p.cycle + 1)).fold(floors[operation], usize::max);
                let own = given.iter().find(|p| p.operation == operation).map(|p| p.unit);
                let units =
                    resources.units_for(graph, operation).filter(|&unit| own.is_none_or(|own| own == unit));
                let fits = units.map(|unit| {
                    first_fit(graph, resources, &places, Placed { operation, cycle: from, unit })
                });
                let placed = fits.min_by_key(|placed| placed.cycle).expect("every operation has a unit");
                cycles[operation] = Some(placed.cycle);
                places.push(placed);
            }
            let slots = self.slots(&places);
            let Some(hazard) = self.hazards(&slots).into_iter().next() else { return Ok(slots) };
            reason.get_or_insert(hazard.sentence);
            for edge in &edges {
                floors[edge.to] =
                    floors[edge.to].max(resources.earliest(graph, edge, cycles[edge.from].unwrap_or(0)));
            }
        }
        Err(format!("In this order, {}", reason.unwrap_or_default()))
    }

    /// A saved schedule on this machine.
    pub fn fit(&self, saved: &Saved) -> Fitted {
        let machine = self.machine();
        let literal = |note| Fitted { slots: saved.slots.clone(), note, hazards: self.hazards(&saved.slots) };
        let Some(other) = saved.machine.as_ref().filter(|other| **other != machine) else {
            return literal(None);
        };
        let changed = other.rsplit(' ').next() != machine.rsplit(' ').next();
        match self.retime(&saved.slots, changed) {
            Ok(slots) => {
                let note = if changed {
                    "It was made for another formula, and has kept its order and units where it could."
                } else {
                    "It was made for other parameters, and is retimed in the same order on the same units."
                };
                Fitted { slots, note: Some(note.into()), hazards: Vec::new() }
            }
            Err(reason) => {
                literal(Some(format!("It is kept as it was, since it cannot be retimed: {reason}")))
            }
        }
    }

    /// The slots to run: a user's if there are some, which must be legal.
    pub fn choose(&self, saved: Option<&Saved>) -> Result<(Vec<Slot>, Option<String>)> {
        let Some(saved) = saved else { return Ok((self.standard.clone(), None)) };
        let Fitted { slots, note, hazards } = self.fit(saved);
        let Some(hazard) = hazards.first() else { return Ok((slots, note)) };
        let cause = format!("{}: {}", self.title, note.as_ref().unwrap_or(&hazard.sentence));
        Err(Problem::new(
            "schedule",
            cause,
            "Move the operation to a legal cycle and unit, or reset the schedule.",
        ))
    }

    /// Where an operation could go, before cycle `end`, if the others stayed: each unit with its first and last
    /// cycle of every legal stretch.
    pub fn room(&self, places: &[Placed], operation: usize, end: usize) -> Vec<(usize, usize, usize)> {
        let (graph, resources) = (&self.graph, &self.resources);
        let others: Vec<Placed> = places.iter().copied().filter(|p| p.operation != operation).collect();
        let mut edges = graph.constraints();
        edges.retain(|edge| edge.distance == 0 && (edge.from == operation || edge.to == operation));
        let legal = |moved: Placed| {
            let cycle = |of| others.iter().chain([&moved]).find(|p| p.operation == of).map(|p| p.cycle);
            let holds = |edge| cycle(edge).is_some();
            edges.iter().filter(|edge| holds(edge.from) && holds(edge.to)).all(|edge| {
                cycle(edge.to) >= cycle(edge.from).map(|from| resources.earliest(graph, edge, from))
            }) && others.iter().all(|&other| clash(graph, resources, moved, other, true).is_none())
        };
        let mut stretches: Vec<(usize, usize, usize)> = Vec::new();
        for unit in resources.units_for(graph, operation) {
            for cycle in (0..end).filter(|&cycle| legal(Placed { operation, cycle, unit })) {
                match stretches.last_mut() {
                    Some((same, _, last)) if (*same, *last + 1) == (unit, cycle) => *last = cycle,
                    _ => stretches.push((unit, cycle, cycle)),
                }
            }
        }
        stretches
    }

    /// For each operation, the cycles for which it could be delayed before its dependencies make the routine longer.
    /// `places` has every operation, in their order.
    pub fn slack(&self, places: &[Placed]) -> Vec<usize> {
        let (length, edges) = (self.length(places), self.graph.constraints());
        let mut latest: Vec<usize> =
            self.tails().into_iter().map(|tail| length.saturating_sub(tail)).collect();
        for edge in edges
            .iter()
            .filter(|edge| edge.distance == 1)
            .chain(edges.iter().rev().filter(|edge| edge.distance == 0))
        {
            let due = if edge.distance == 1 { places[edge.to].cycle + length } else { latest[edge.to] };
            latest[edge.from] =
                latest[edge.from].min(due.saturating_add_signed(-self.resources.lag(&self.graph, edge)));
        }
        places.iter().zip(latest).map(|(placed, latest)| latest.saturating_sub(placed.cycle)).collect()
    }

    /// For each operation, the fewest cycles from its issue to the routine's end that its dependencies allow.
    pub(crate) fn tails(&self) -> Vec<usize> {
        let mut tails: Vec<usize> = (0..self.graph.operations.len()).map(|o| self.duration(o)).collect();
        let edges = self.graph.constraints();
        for _ in 0..tails.len() {
            let before = tails.clone();
            for edge in edges.iter().rev().filter(|edge| edge.distance == 0) {
                let through = tails[edge.to].saturating_add_signed(self.resources.lag(&self.graph, edge));
                tails[edge.from] = tails[edge.from].max(through);
            }
            if tails == before {
                break;
            }
        }
        tails
    }
}
