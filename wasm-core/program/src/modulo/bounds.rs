//! The two reasons why an interval cannot be shorter: there is only so much hardware, and values go round the loop.

use serde::Serialize;
use tsify::Tsify;

use tauscope_base::Order;

use super::precedence::Precedence;
use super::table::{Demand, Room};
use crate::{Edge, Task};

/// The cycles that an iteration needs of one resource.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Pressure {
    /// The resource: `multipliers`, `issue slots`.
    pub resource: String,
    /// How the cycles come about.
    pub reason: String,
    /// No interval is shorter.
    pub cycles: usize,
}

/// A cycle of the dependency graph, which leads from an operation back to itself in a later iteration.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Recurrence {
    /// Its edges in their order, each with its lag.
    pub edges: Vec<(Edge, isize)>,
    /// The iterations that it spans.
    pub iterations: usize,
    /// Its lags over its iterations, rounded up. No interval is shorter.
    pub cycles: usize,
}

/// What limits a loop's interval, whatever its schedule.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct IntervalBounds {
    /// Each resource, the scarcest first.
    pub resources: Vec<Pressure>,
    /// The cycle that binds most.
    pub recurrence: Recurrence,
}

fn unit_pressures(task: &Task, demands: &[Demand]) -> Vec<Pressure> {
    let mut groups: Vec<&[usize]> = demands.iter().map(|demand| &demand.units[..]).collect();
    groups.sort_unstable();
    groups.dedup();
    let pressure = |units: &[usize]| {
        let own: Vec<usize> =
            demands.iter().filter(|demand| demand.units == units).map(|demand| demand.busy).collect();
        let busy = own.iter().copied().min().unwrap_or(0);
        // An operation stays on one unit, so the fullest unit has a whole number of them.
        let on_fullest = own.len().div_ceil(units.len());
        Pressure {
            resource: format!("{}s", task.resources.units[units[0]].class.name()),
            reason: format!("⌈{} operations / {}⌉ × {busy}", own.len(), units.len()),
            cycles: on_fullest * busy,
        }
    };
    groups.into_iter().map(pressure).collect()
}

fn pressures(task: &Task) -> Vec<Pressure> {
    let demands = Demand::of_each(task);
    let room = Room::of(task);
    let reads = demands.iter().map(|demand| demand.reads).sum();
    let writes = demands.iter().filter(|demand| demand.write.is_some()).count();
    let counted = [
        ("issue slots", "operations", demands.len(), room.slots),
        ("read ports", "reads", reads, room.reads),
        ("write ports", "writes", writes, room.writes),
    ];
    let mut pressures = unit_pressures(task, &demands);
    for (resource, things, needed, each_cycle) in counted {
        if each_cycle < usize::MAX {
            let reason = format!("⌈{needed} {things} / {each_cycle}⌉");
            pressures.push(Pressure {
                resource: resource.into(),
                reason,
                cycles: needed.div_ceil(each_cycle),
            });
        }
    }
    pressures.order_by_key(|pressure| std::cmp::Reverse(pressure.cycles));
    pressures
}

/// Each cycle that is too long for an interval says what interval it needs. The last one found binds.
fn binding_recurrence(precedence: &Precedence, operations: usize) -> Recurrence {
    let floors = vec![0; operations];
    let mut binding = Recurrence::default();
    while let Err(cycle) = precedence.earliest(&floors, binding.cycles) {
        let lags: isize = cycle.iter().map(|&index| precedence.arcs[index].lag).sum();
        let iterations: usize = cycle.iter().map(|&index| precedence.edges[index].distance).sum();
        let mut edges: Vec<(Edge, isize)> =
            cycle.iter().map(|&index| (precedence.edges[index], precedence.arcs[index].lag)).collect();
        // For a reader, it starts where an iteration does.
        let last_carried =
            edges.iter().rposition(|(edge, _)| edge.distance > 0).expect("a formula has no cycle of its own");
        edges.rotate_left(last_carried + 1);
        binding = Recurrence { edges, iterations, cycles: lags.cast_unsigned().div_ceil(iterations) };
    }
    binding
}

impl IntervalBounds {
    /// Of a loop whose iterations overlap.
    pub fn new(task: &Task) -> Self {
        let recurrence = binding_recurrence(&Precedence::new(task), task.graph.operations.len());
        Self { resources: pressures(task), recurrence }
    }

    /// The greater of the two.
    pub fn least(&self) -> usize {
        let by_resources = self.resources.first().map_or(1, |pressure| pressure.cycles);
        by_resources.max(self.recurrence.cycles).max(1)
    }
}
