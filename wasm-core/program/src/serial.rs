//! The best order on a machine that runs one operation at a time.
//!
//! There every order takes the sum of its operations' cycles, but some need fewer registers than others. Which values are
//! alive depends only on the set of operations that are done. So of all the ways to such a set, only the one that has
//! needed the fewest registers is kept: dynamic programming, an operation at a time.

use crate::{Edge, Placed, Task};

/// About the most steps that a search takes. A long formula makes it keep fewer sets.
const EFFORT: usize = 40_000_000;
/// The most sets that are kept of each size.
const WIDTH_LIMIT: usize = 1000;

/// The start of an order.
#[derive(Clone, Default)]
struct Prefix {
    order: Vec<usize>,
    /// For each operation, whether it is in that order.
    done: Vec<bool>,
    /// The most temporaries that it has held at once.
    peak: usize,
}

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

    /// Each prefix with one more operation, in every way that `edges` allow. They are sorted by what they have done.
    fn extend(&self, prefixes: &[Prefix], edges: &[Edge]) -> Vec<Prefix> {
        let count = self.graph.operations.len();
        let width = (EFFORT / count.pow(3)).clamp(1, WIDTH_LIMIT);
        // A flag that is set last of all costs a cycle, and cycles come before registers.
        let cost = |prefix: &Prefix| {
            let ends_on_flag = prefix.order.len() == count && self.graph.sets_flag(prefix.order[count - 1]);
            (ends_on_flag, prefix.peak)
        };
        let mut kept: Vec<Prefix> = Vec::new();
        for prefix in prefixes {
            let is_ready =
                |operation| edges.iter().all(|edge| edge.to != operation || prefix.done[edge.from]);
            for operation in (0..count).filter(|&operation| !prefix.done[operation] && is_ready(operation)) {
                let mut longer = prefix.clone();
                longer.order.push(operation);
                longer.done[operation] = true;
                longer.peak = prefix.peak.max(self.temporaries(&longer.done, operation));
                match kept.binary_search_by(|known| known.done.cmp(&longer.done)) {
                    Ok(known) if cost(&longer) < cost(&kept[known]) => kept[known] = longer,
                    Ok(_) => {}
                    Err(place) => kept.insert(place, longer),
                }
                if kept.len() > width {
                    let worst = (0..kept.len()).max_by_key(|&index| kept[index].peak);
                    kept.remove(worst.unwrap_or_default());
                }
            }
        }
        kept
    }

    /// A shortest schedule for a serial machine, and among those one with few registers: the fewest, unless the formula
    /// has very many orders.
    pub fn frugal_schedule(&self) -> Vec<Placed> {
        let count = self.graph.operations.len();
        let edges = self.edges_at(0);
        let mut prefixes = vec![Prefix { done: vec![false; count], ..Prefix::default() }];
        for _ in 0..count {
            prefixes = self.extend(&prefixes, &edges);
        }

        let order = prefixes.pop().unwrap_or_default().order;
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
