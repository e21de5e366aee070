//! List scheduling: operations are taken in an order, and each gets the first cycle that is legal.
//!
//! An order is therefore a schedule that fits any latency and any number of units.

use std::cmp::Reverse;

use tauscope_base::Order;

use crate::conflict::Conflicts;
use crate::{Dependency, Edge, Graph, Resources, Schedule};

/// The longest way from an operation to the routine's end, if units were unlimited.
#[derive(Clone, Copy)]
struct Height {
    cycles: usize,
    /// The next operation on that way.
    next: Option<usize>,
}

fn heights(graph: &Graph, resources: &Resources) -> Vec<Height> {
    let alone = |operation| Height { cycles: resources.duration(graph, operation), next: None };
    let mut heights: Vec<Height> = (0..graph.operations.len()).map(alone).collect();
    let data_edges =
        graph.edges().into_iter().filter(|edge| edge.kind == Dependency::Data && edge.distance == 0);
    // Edges are in the order of their readers. Going backwards, a reader's height is final before it is used.
    for edge in data_edges.rev() {
        let cycles = resources.earliest(graph, &edge, 0) + heights[edge.to].cycles;
        if cycles >= heights[edge.from].cycles {
            heights[edge.from] = Height { cycles, next: Some(edge.to) };
        }
    }
    heights
}

/// The longest chain of data dependencies, and its cycles: no number of units makes a routine shorter.
pub fn critical_path(graph: &Graph, resources: &Resources) -> (Vec<usize>, usize) {
    let heights = heights(graph, resources);
    let first = (0..heights.len()).min_by_key(|&operation| Reverse(heights[operation].cycles));
    let path = std::iter::successors(first, |&operation| heights[operation].next).collect();
    let cycles = first.map_or(0, |operation| heights[operation].cycles);
    (path, cycles)
}

/// The heuristic order: the operation with the longest way to the end goes first.
pub fn priority_order(graph: &Graph, resources: &Resources) -> Vec<usize> {
    let heights = heights(graph, resources);
    let mut order: Vec<usize> = (0..heights.len()).collect();
    order.order_by_key(|&operation| Reverse(heights[operation].cycles));
    order
}

/// The first cycle that some edges allow their later operation, given the `cycles` of those placed so far.
pub(crate) fn ready_cycle<'a>(
    Conflicts { graph, resources }: Conflicts,
    edges: impl IntoIterator<Item = &'a Edge>,
    cycles: &[Option<usize>],
) -> usize {
    let bounds =
        edges.into_iter().filter_map(|edge| Some(resources.earliest(graph, edge, cycles[edge.from]?)));
    bounds.max().unwrap_or(0)
}

/// Places the operations in the given order, except that one waits for those that it depends on.
/// Operations that the order leaves out come last.
pub fn schedule_in_order(graph: &Graph, resources: &Resources, order: &[usize]) -> Schedule {
    let conflicts = Conflicts { graph, resources };
    let count = graph.operations.len();
    let mut waits_for = vec![Vec::new(); count];
    for edge in graph.constraints().into_iter().filter(|edge| edge.distance == 0) {
        waits_for[edge.to].push(edge);
    }
    let is_next = |cycles: &[Option<usize>], operation: usize| {
        cycles[operation].is_none() && waits_for[operation].iter().all(|edge| cycles[edge.from].is_some())
    };

    let mut places = Vec::new();
    let mut cycles = vec![None; count];
    while let Some(operation) = order.iter().copied().chain(0..count).find(|&other| is_next(&cycles, other)) {
        let from = ready_cycle(conflicts, &waits_for[operation], &cycles);
        let placed =
            conflicts.earliest_place(operation, from, resources.units_for(graph, operation), &places);
        cycles[operation] = Some(placed.cycle);
        places.push(placed);
    }
    places.order_by_key(|placed| placed.operation);
    let slots = places.iter().map(|placed| placed.name(graph, resources)).collect();
    Schedule { slots, interval: None }
}
