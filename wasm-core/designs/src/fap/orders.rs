//! The default schedules.
//!
//! The loops that a run spends its time in have stored issue orders, found once by the `find_orders`
//! example. Retiming an order costs no search, and fits it to any digit size.

use tauscope_program::{Graph, Resources, Schedule, priority_order, schedule_in_order};

/// Each line is a routine's id, a colon, and operation ids in the order of their issue.
const ORDERS: &str = include_str!("orders.txt");

/// The shortest of the heuristic's schedule and those of the stored orders that fit this graph.
pub fn default_schedule(routine: &str, graph: &Graph, resources: &Resources) -> Schedule {
    let stored = ORDERS.lines().filter_map(|line| line.strip_prefix(routine)?.strip_prefix(':'));
    let orders =
        stored.filter_map(|ids| ids.split_whitespace().map(|id| graph.find(id)).collect::<Option<Vec<_>>>());
    let heuristic = schedule_in_order(graph, resources, &priority_order(graph, resources));
    let fitting = orders.filter(|order| order.len() == graph.operations.len());
    fitting.map(|order| schedule_in_order(graph, resources, &order)).fold(heuristic, |best, other| {
        if other.length(graph, resources) < best.length(graph, resources) { other } else { best }
    })
}
