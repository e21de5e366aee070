//! How a user's schedule is kept, and how it is fitted to another machine or formula than it was made for.

use serde::{Deserialize, Serialize};
use tauscope_base::{Order, Problem, Result};
use tsify::Tsify;

use crate::scheduler::ready_cycle;
use crate::{Edge, Hazard, Overlap, Placed, Slot, Task};

/// The most passes that a retiming takes to settle.
const PASS_LIMIT: usize = 16;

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

/// The last word of [`Task::machine`].
fn formula_checksum(machine: &str) -> Option<&str> {
    machine.rsplit(' ').next()
}

impl Task {
    /// Every operation, in the order of the places `given`. One without a place goes before the first that needs
    /// it; if the formula has `changed`, any operation may be brought forward so.
    fn completed_order(&self, given: &[Placed], edges: &[Edge], changed: bool) -> Vec<usize> {
        let count = self.graph.operations.len();
        let is_movable =
            |operation: usize| changed || given.iter().all(|placed| placed.operation != operation);
        let mut order = Vec::new();
        let mut seen = vec![false; count];
        // A depth-first walk: the operation on top goes next, unless it must bring another one forward.
        let mut stack: Vec<usize> =
            given.iter().map(|placed| placed.operation).chain(0..count).rev().collect();
        while let Some(&operation) = stack.last() {
            seen[operation] = true;
            let awaited =
                edges.iter().find(|edge| edge.to == operation && !seen[edge.from] && is_movable(edge.from));
            if let Some(edge) = awaited {
                stack.push(edge.from);
                continue;
            }
            stack.pop();
            if !order.contains(&operation) {
                order.push(operation);
            }
        }
        order
    }

    /// Places the operations strictly in `order`, each on the unit that it was `given` and no earlier than its floor.
    fn place_in_order(
        &self,
        order: &[usize],
        given: &[Placed],
        edges: &[Edge],
        floors: &[usize],
    ) -> Vec<Placed> {
        let mut places: Vec<Placed> = Vec::new();
        let mut cycles = vec![None; order.len()];
        for &operation in order {
            let ready =
                ready_cycle(self.conflicts(), edges.iter().filter(|edge| edge.to == operation), &cycles);
            let previous = places.last().map_or(0, |placed| placed.cycle);
            let from = ready.max(previous).max(floors[operation]);

            let own_unit =
                given.iter().find(|placed| placed.operation == operation).map(|placed| placed.unit);
            let units = self.resources.units_for(&self.graph, operation);
            let units = units.filter(|&unit| own_unit.is_none_or(|own| own == unit));
            let placed = self.conflicts().earliest_place(operation, from, units, &places);
            cycles[operation] = Some(placed.cycle);
            places.push(placed);
        }
        places
    }

    /// The slots' order and units, with each operation as early as they allow; or why that cannot be. If the
    /// formula has `changed`, an operation may be brought forward to the first that needs it.
    pub fn retime(&self, slots: &[Slot], changed: bool) -> std::result::Result<Vec<Slot>, String> {
        let has_unit = |slot: &Slot| self.resources.units.iter().any(|unit| unit.name == slot.unit);
        if let Some(Slot { operation, unit, .. }) = slots.iter().find(|slot| !has_unit(slot)) {
            return Err(format!("{operation} is on {unit}, which this machine does not have."));
        }
        let mut given = self.places(slots);
        given.order_by_key(|placed| placed.cycle);
        let edges = self.edges_at(0);
        let order = self.completed_order(&given, &edges, changed);

        // An operation may come before one that it waits for, if it writes late enough. A pass that finds it
        // too early holds it back in the next.
        let mut floors = vec![0; order.len()];
        let mut first_reason = None;
        for _ in 0..=order.len().min(PASS_LIMIT) {
            let mut places = self.place_in_order(&order, &given, &edges, &floors);
            let slots = self.slots(&places);
            places.order_by_key(|placed| placed.operation);
            let Some(hazard) = self.hazards(&slots).into_iter().next() else {
                // Each operation is as early as it can be, but a short interval may need some of them later.
                let is_modulo = self.overlap == Overlap::Modulo;
                return Ok(if is_modulo { self.slots(&self.pipelined_in_order(places)) } else { slots });
            };
            first_reason.get_or_insert(hazard.sentence);
            for edge in &edges {
                let earliest = self.resources.earliest(&self.graph, edge, places[edge.from].cycle);
                floors[edge.to] = floors[edge.to].max(earliest);
            }
        }
        Err(format!("In this order, {}", first_reason.unwrap_or_default()))
    }

    /// A saved schedule on this machine.
    pub fn fit(&self, saved: &Saved) -> Fitted {
        let as_saved =
            |note| Fitted { slots: saved.slots.clone(), note, hazards: self.hazards(&saved.slots) };
        let machine = self.machine();
        let Some(other) = saved.machine.as_ref().filter(|other| **other != machine) else {
            return as_saved(None);
        };
        let changed = formula_checksum(other) != formula_checksum(&machine);
        let note = if changed {
            "It was made for another formula, and has kept its order and units where it could."
        } else {
            "It was made for other parameters, and is retimed in the same order on the same units."
        };
        match self.retime(&saved.slots, changed) {
            Ok(slots) => Fitted { slots, note: Some(note.into()), hazards: Vec::new() },
            Err(reason) => {
                as_saved(Some(format!("It is kept as it was, since it cannot be retimed: {reason}")))
            }
        }
    }

    /// The slots to run, with what was done to them: a user's if there are some, which must be legal.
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
}
