//! The best order on a machine that runs one operation at a time.
//!
//! There every order takes the sum of its operations' cycles, but some need fewer registers than others. Which values are
//! alive depends only on the set of operations that are done. So of all the ways to such a set, only the one that has
//! needed the fewest registers is kept: dynamic programming, an operation at a time.

use std::collections::BTreeMap;

use crate::{Edge, Placed, Task};

/// About the most steps that a search takes. Only a very long formula makes it drop some sets.
const EFFORT: usize = 40_000_000;

/// The start of an order.
#[derive(Clone, Default)]
struct Prefix {
    order: Vec<usize>,
    /// The most temporaries that it has held at once.
    peak: usize,
}

/// Prefixes, by which operations they have done.
type Layer = BTreeMap<Vec<bool>, Prefix>;

impl Task {
    /// The temporaries that need a register as `latest` writes: its own result, and those that will still be read.
    fn temporaries(&self, done: &[bool], latest: usize) -> usize {
        let graph = &self.graph;
        let mut is_awaited = vec![false; graph.values.len()];
        for (operation, _) in graph.operations.iter().zip(done).filter(|(_, done)| !**done) {
            for &operand in &operation.operands {
                is_awaited[operand] = true;
            }
        }
        let is_alive = |value: usize| match graph.values[value].producer {
            Some(writer) => writer == latest || done[writer] && is_awaited[value],
            None => false,
        };
        (0..graph.values.len()).filter(|&value| graph.values[value].home.is_none() && is_alive(value)).count()
    }

    /// Each prefix with one more operation, in every way that `edges` allow.
    fn extend(&self, layer: &Layer, edges: &[Edge]) -> Layer {
        let count = self.graph.operations.len();
        // A flag that is set last of all costs a cycle, and cycles come before registers.
        let cost = |prefix: &Prefix| {
            let ends_on_flag = prefix.order.len() == count && self.graph.sets_flag(prefix.order[count - 1]);
            (ends_on_flag, prefix.peak)
        };
        let mut next = Layer::new();
        for (done, prefix) in layer {
            let is_ready = |operation| edges.iter().all(|edge| edge.to != operation || done[edge.from]);
            for operation in (0..count).filter(|&operation| !done[operation] && is_ready(operation)) {
                let mut done = done.clone();
                done[operation] = true;
                let mut longer = prefix.clone();
                longer.order.push(operation);
                longer.peak = prefix.peak.max(self.temporaries(&done, operation));
                if next.get(&done).is_none_or(|known| cost(&longer) < cost(known)) {
                    next.insert(done, longer);
                }
            }
        }
        next
    }

    /// A shortest schedule for a serial machine, and among those one with few registers: the fewest, unless the formula
    /// is very long.
    pub fn frugal_schedule(&self) -> Vec<Placed> {
        let count = self.graph.operations.len();
        let edges = self.edges_at(0);
        let width = (EFFORT / count.pow(3).max(1)).max(1);
        let mut layer = Layer::new();
        layer.insert(vec![false; count], Prefix::default());
        for _ in 0..count {
            layer = self.extend(&layer, &edges);
            let mut peaks: Vec<usize> = layer.values().map(|prefix| prefix.peak).collect();
            peaks.sort_unstable();
            if let Some(&limit) = peaks.get(width) {
                // All below the limit stay, and as many of those at it as there is room for.
                let mut room = width - peaks.partition_point(|&peak| peak < limit);
                layer.retain(|_, prefix| {
                    let takes_room = prefix.peak == limit && room > 0;
                    room -= usize::from(takes_room);
                    prefix.peak < limit || takes_room
                });
            }
        }

        let order = layer.into_values().next().unwrap_or_default().order;
        let mut places = Vec::new();
        let mut cycle = 0;
        for operation in order {
            let unit = self.resources.units_for(&self.graph, operation).next().unwrap_or_default();
            places.push(Placed { operation, cycle, unit });
            cycle += self.resources.timing(&self.graph, operation).busy;
        }
        // This puts them back in the order of the operations.
        self.places(&self.slots(&places))
    }
}
