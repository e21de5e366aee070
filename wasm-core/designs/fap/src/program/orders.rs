//! The default schedules.
//!
//! The loops that a run spends its time in have stored issue orders, found once by the `find_orders`
//! example. Retiming an order costs no search, and fits it to any digit size.

use std::sync::LazyLock;

use serde::Deserialize;
use tauscope_kit::records;
use tauscope_program::{Graph, Resources, Schedule, priority_order, schedule_in_order};

/// A row of `data/orders.csv`.
#[derive(Deserialize)]
struct StoredOrder {
    routine: String,
    /// Whether it is for streaming multipliers.
    streaming: bool,
    /// Their ids, in the order of their issue.
    operations: String,
}

static ORDERS: LazyLock<Vec<StoredOrder>> =
    LazyLock::new(|| records::read(include_str!("../../data/orders.csv")));

/// A stored order as indices, if it names exactly the operations of a graph.
fn fitted(stored: &StoredOrder, graph: &Graph) -> Option<Vec<usize>> {
    let ids = stored.operations.split_whitespace();
    let order: Vec<usize> = ids.map(|id| graph.find(id)).collect::<Option<_>>()?;
    (order.len() == graph.operations.len()).then_some(order)
}

/// The shortest of the heuristic's schedule and those of the stored orders that fit this graph. Of several, the first.
pub fn default_schedule(routine: &str, streaming: bool, graph: &Graph, resources: &Resources) -> Schedule {
    let stored = ORDERS.iter().filter(|stored| stored.routine == routine && stored.streaming == streaming);
    let mut orders = vec![priority_order(graph, resources)];
    orders.extend(stored.filter_map(|stored| fitted(stored, graph)));
    let schedules = orders.iter().map(|order| schedule_in_order(graph, resources, order));
    let shortest = schedules.min_by_key(|schedule| schedule.length(graph, resources));
    shortest.expect("the heuristic always gives one")
}
