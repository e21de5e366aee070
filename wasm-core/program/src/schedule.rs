//! Schedules as data.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Graph, Resources};

/// When and where one operation is issued. It uses names, so it outlives a change of formula or machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    /// The operation's id.
    pub operation: String,
    /// The cycle, counted from the routine's start.
    pub cycle: usize,
    /// The unit's name.
    pub unit: String,
}

/// A slot for each operation. Nothing makes it legal: [`crate::check`] says whether it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The slots, in any order.
    pub slots: Vec<Slot>,
    /// The cycles from one iteration's start to the next one's, if iterations overlap.
    pub interval: Option<usize>,
}

/// A slot whose names are resolved against a graph and a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The operation's index in the graph.
    pub operation: usize,
    /// The cycle of its issue.
    pub cycle: usize,
    /// The unit's index in the machine.
    pub unit: usize,
}

impl Placed {
    /// The same with names for indices.
    pub fn name(&self, graph: &Graph, resources: &Resources) -> Slot {
        Slot {
            operation: graph.operations[self.operation].id.clone(),
            cycle: self.cycle,
            unit: resources.units[self.unit].name.clone(),
        }
    }
}

impl Slot {
    /// The slot with indices for names, if the operation exists and the unit can execute it.
    pub fn resolve(&self, graph: &Graph, resources: &Resources) -> Option<Placed> {
        let operation = graph.find(&self.operation)?;
        let unit = resources.units_for(graph, operation).find(|&u| resources.units[u].name == self.unit)?;
        Some(Placed { operation, cycle: self.cycle, unit })
    }
}

impl Schedule {
    /// The cycles from the first issue to the end of the last access.
    pub fn length(&self, graph: &Graph, resources: &Resources) -> usize {
        let placed = self.slots.iter().filter_map(|slot| slot.resolve(graph, resources));
        placed.map(|p| p.cycle + resources.duration(graph, p.operation)).max().unwrap_or(0)
    }
}
