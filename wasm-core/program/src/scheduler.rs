//! List scheduling: operations are taken in an order, and each gets the first cycle that is legal.
//!
//! An order is therefore a schedule that fits any latency and any number of units.

use std::cmp::Reverse;

use crate::hazard::clash;
use crate::{Dependency, Edge, Graph, HazardKind, Placed, Resources, Schedule};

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

/// The first cycle, from that of `wanted` on, in which its operation and unit clash with none of `others`.
pub(crate) fn first_fit(
    graph: &Graph,
    resources: &Resources,
    others: &[Placed],
    mut wanted: Placed,
) -> Placed {
    let next = |wanted: Placed, &other: &Placed| {
        let timing = &resources.units[other.unit].timing;
        let past = match clash(graph, resources, wanted, other, true)? {
            HazardKind::Unit => other.cycle + timing.busy,
            HazardKind::Blocking => other.cycle + timing.writes.first().unwrap_or(&0),
            _ => 0,
        };
        Some(past.max(wanted.cycle + 1))
    };
    loop {
        let before = wanted.cycle;
        for other in others {
            wanted.cycle = next(wanted, other).unwrap_or(wanted.cycle);
        }
        if wanted.cycle == before {
            return wanted;
        }
    }
}

/// Places the operations in the given order, except that one waits for those that it depends on.
/// Operations that the order leaves out come last.
pub fn schedule_in_order(graph: &Graph, resources: &Resources, order: &[usize]) -> Schedule {
    let count = graph.operations.len();
    let mut waits_for = vec![Vec::new(); count];
    graph
        .edges()
        .into_iter()
        .filter(|edge| edge.distance == 0)
        .for_each(|edge| waits_for[edge.to].push(edge));
    let (mut places, mut cycles) = (Vec::new(), vec![None; count]);
    let ready = |cycles: &[Option<usize>], o: usize| {
        cycles[o].is_none() && waits_for[o].iter().all(|edge| cycles[edge.from].is_some())
    };
    while let Some(operation) = order.iter().copied().chain(0..count).find(|&o| ready(&cycles, o)) {
        let bounds = waits_for[operation]
            .iter()
            .filter_map(|edge| Some(resources.earliest(graph, edge, cycles[edge.from]?)));
        let cycle = bounds.max().unwrap_or(0);
        let fits = resources
            .units_for(graph, operation)
            .map(|unit| first_fit(graph, resources, &places, Placed { operation, cycle, unit }));
        let placed = fits.min_by_key(|placed| placed.cycle).expect("every operation has a unit");
        cycles[operation] = Some(placed.cycle);
        places.push(placed);
    }
    places.sort_by_key(|placed| placed.operation);
    Schedule { slots: places.iter().map(|placed| placed.name(graph, resources)).collect(), interval: None }
}
