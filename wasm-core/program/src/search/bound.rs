//! A lower bound on the length of any schedule that completes a partial one.

use std::cmp::Reverse;

use tauscope_base::Order;

use crate::{Opcode, Overlap, Placed, Task};

/// Longer than any schedule.
pub(super) const NEVER: isize = isize::MAX / 4;

/// `to` is issued at least `lag` cycles after `from`.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub from: usize,
    pub to: usize,
    pub lag: isize,
}

/// The operations that have been issued so far.
pub(super) struct Partial {
    /// In the order of their issue.
    pub places: Vec<Placed>,
    /// By operation.
    pub cycles: Vec<Option<isize>>,
}

/// What the bound needs to know of a task, worked out once.
pub(super) struct Bounds {
    /// Within an iteration, ordered by `to`.
    waits: Vec<Wait>,
    /// From one iteration to the next, if they overlap.
    carried: Vec<Wait>,
    /// For each operation, the fewest cycles from its issue to the end.
    tails: Vec<isize>,
    /// The operations, the longest tail first.
    pub urgent: Vec<usize>,
    slots: usize,
    /// The units that multiply, the cycles for which a product holds one, and which operations are products.
    multipliers: Vec<usize>,
    product_cycles: isize,
    is_product: Vec<bool>,
}

fn waits(task: &Task, distance: usize) -> Vec<Wait> {
    let wait = |edge| Wait { lag: task.resources.lag(&task.graph, &edge), from: edge.from, to: edge.to };
    let mut waits: Vec<Wait> = task.edges_at(distance).into_iter().map(wait).collect();
    waits.order_by_key(|wait| wait.to);
    waits
}

impl Bounds {
    pub fn new(task: &Task) -> Self {
        let tails: Vec<isize> = task.tails().into_iter().map(usize::cast_signed).collect();
        let mut urgent: Vec<usize> = (0..tails.len()).collect();
        urgent.order_by_key(|&operation| Reverse(tails[operation]));

        let units = &task.resources.units;
        let product_timing = units.iter().find_map(|unit| unit.timing(Opcode::Multiply));
        let operations = task.graph.operations.iter();
        Self {
            waits: waits(task, 0),
            carried: if task.overlap == Overlap::AfterIssue { waits(task, 1) } else { Vec::new() },
            tails,
            urgent,
            slots: task.resources.slots,
            multipliers: (0..units.len())
                .filter(|&unit| units[unit].timing(Opcode::Multiply).is_some())
                .collect(),
            product_cycles: product_timing.map_or(1, |timing| timing.busy.cast_signed()),
            is_product: operations.map(|operation| operation.kind.opcode() == Opcode::Multiply).collect(),
        }
    }

    /// What an operation waits for within its iteration.
    pub fn waits_of(&self, operation: usize) -> impl Iterator<Item = &Wait> {
        let first = self.waits.partition_point(|wait| wait.to < operation);
        self.waits[first..].iter().take_while(move |wait| wait.to == operation)
    }

    /// Each operation's earliest cycle, by its dependencies alone. None, if one that is issued came too early.
    fn heads(&self, partial: &Partial, now: isize) -> Option<Vec<isize>> {
        let mut heads: Vec<isize> = partial.cycles.iter().map(|cycle| cycle.unwrap_or(now)).collect();
        for &Wait { from, to, lag } in &self.waits {
            if heads[from] + lag > heads[to] {
                if partial.cycles[to].is_some() {
                    return None;
                }
                heads[to] = heads[from] + lag;
            }
        }
        Some(heads)
    }

    /// The length that the issued operations and the dependencies force, if nothing more is issued before `now`.
    pub fn length(&self, partial: &Partial, now: isize) -> isize {
        let Some(heads) = self.heads(partial, now) else { return NEVER };
        let chains = heads.iter().zip(&self.tails).map(|(head, tail)| head + tail);
        let carried = self
            .carried
            .iter()
            .filter_map(|wait| Some(heads[wait.from] + wait.lag - partial.cycles[wait.to]?));

        let waiting = self.urgent.iter().copied().filter(|&operation| partial.cycles[operation].is_none());
        let products = waiting.clone().filter(|&operation| self.is_product[operation]);
        let free_from = |&unit: &usize| {
            let last = partial.places.iter().rfind(|placed| placed.unit == unit);
            last.map_or(0, |placed| placed.cycle.cast_signed() + self.product_cycles)
        };
        let multipliers = self.multipliers.iter().map(free_from).collect();
        let for_multipliers = self.queue(&heads, products, multipliers, self.product_cycles);
        // An issue slot is like a unit that every operation holds for one cycle.
        let for_slots = self.queue(&heads, waiting, vec![0; self.slots], 1);

        chains.chain(carried).chain([for_multipliers, for_slots]).max().unwrap_or(0)
    }

    /// The length that some operations force by queueing for units that are `free` from given cycles. Whatever
    /// their order, the i-th starts no sooner than in the order of their heads, and it or a later one has a tail as
    /// long as the i-th longest. They come with the longest tail first.
    fn queue(
        &self,
        heads: &[isize],
        operations: impl Iterator<Item = usize> + Clone,
        mut free: Vec<isize>,
        busy: isize,
    ) -> isize {
        let mut sorted_heads: Vec<isize> = operations.clone().map(|operation| heads[operation]).collect();
        sorted_heads.sort_unstable();
        // With a single slot, no two of them start in one cycle, even on different units.
        let spacing = isize::from(self.slots == 1);
        let mut start = -1;
        let mut length = 0;
        for (head, operation) in sorted_heads.into_iter().zip(operations) {
            let Some(unit) = free.iter_mut().min() else { break };
            start = head.max(start + spacing).max(*unit);
            *unit = start + busy;
            length = length.max(start + self.tails[operation]);
        }
        length
    }
}
