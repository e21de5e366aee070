//! List scheduling: operations are taken in an order, and each gets the first cycle that is legal.
//!
//! An order is therefore a schedule that fits any latency and any number of units.

use std::cmp::Reverse;

use crate::hazard::clash;
use crate::{Dependency, Edge, Graph, Placed, Resources, Schedule, Slot};

/// The data edges within one iteration, ordered by their reader.
fn data_edges(graph: &Graph) -> impl DoubleEndedIterator<Item = Edge> {
    graph.edges().into_iter().filter(|edge| edge.kind == Dependency::Data && edge.distance == 0)
}

/// For each operation, the cycles from its issue to the routine's end if units were unlimited, and the
/// next operation on that longest path.
fn heights(graph: &Graph, resources: &Resources) -> Vec<(usize, Option<usize>)> {
    let mut heights: Vec<_> =
        (0..graph.operations.len()).map(|o| (resources.duration(graph, o), None)).collect();
    for edge in data_edges(graph).rev() {
        let through = resources.earliest(graph, &edge, 0) + heights[edge.to].0;
        if through >= heights[edge.from].0 {
            heights[edge.from] = (through, Some(edge.to));
        }
    }
    heights
}

/// The longest chain of data dependencies, and its cycles: no number of units makes a routine shorter.
pub fn critical_path(graph: &Graph, resources: &Resources) -> (Vec<usize>, usize) {
    let heights = heights(graph, resources);
    let first = (0..heights.len()).min_by_key(|&operation| Reverse(heights[operation].0));
    let path = std::iter::successors(first, |&operation| heights[operation].1).collect();
    (path, first.map_or(0, |operation| heights[operation].0))
}

/// The heuristic order: the operation with the longest way to the end goes first.
pub fn priority_order(graph: &Graph, resources: &Resources) -> Vec<usize> {
    let heights = heights(graph, resources);
    let mut order: Vec<usize> = (0..heights.len()).collect();
    order.sort_by_key(|&operation| Reverse(heights[operation].0));
    order
}

/// Places the operations in the given order, except that one waits for those that it depends on.
///
/// Operations that the order leaves out come last. If outputs exchange their registers, no such order
/// exists; the rest is then placed as it comes, and [`crate::check`] reports what that breaks.
pub fn schedule_in_order(graph: &Graph, resources: &Resources, order: &[usize]) -> Schedule {
    let count = graph.operations.len();
    let mut waits_for = vec![Vec::new(); count];
    graph
        .edges()
        .into_iter()
        .filter(|edge| edge.distance == 0)
        .for_each(|edge| waits_for[edge.to].push(edge));
    let mut places: Vec<Option<Placed>> = vec![None; count];
    while let Some(unplaced) = places.iter().position(Option::is_none) {
        let ready =
            |&o: &usize| places[o].is_none() && waits_for[o].iter().all(|edge| places[edge.from].is_some());
        let operation = order.iter().copied().chain(0..count).find(ready).unwrap_or(unplaced);
        let bounds = waits_for[operation]
            .iter()
            .filter_map(|edge| places[edge.from].map(|from| resources.earliest(graph, edge, from.cycle)));
        let mut candidates = (bounds.max().unwrap_or(0)..).flat_map(|cycle| {
            resources.units_for(graph, operation).map(move |unit| Placed { operation, cycle, unit })
        });
        places[operation] = candidates.find(|&candidate| {
            places.iter().flatten().all(|&other| clash(graph, resources, candidate, other, true).is_none())
        });
    }
    let slot = |placed: Placed| Slot {
        operation: graph.operations[placed.operation].id.clone(),
        cycle: placed.cycle,
        unit: resources.units[placed.unit].name.clone(),
    };
    Schedule { slots: places.into_iter().flatten().map(slot).collect(), interval: None }
}
