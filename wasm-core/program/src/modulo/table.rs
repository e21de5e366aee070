//! The modulo reservation table: what is taken in each cycle of the kernel.

use crate::{Placed, Task};

/// What one operation takes, apart from its place.
#[derive(Clone, Debug)]
pub(super) struct Demand {
    /// The units that can execute it.
    pub units: Vec<usize>,
    /// The cycles for which it holds one.
    pub busy: usize,
    /// The read ports that it needs when it is issued.
    pub reads: usize,
    /// When it needs a write port, counted from its issue.
    pub write: Option<usize>,
}

impl Demand {
    pub fn of_each(task: &Task) -> Vec<Self> {
        let demand = |operation: usize| {
            let timing = task.resources.timing(&task.graph, operation);
            Self {
                units: task.resources.units_for(&task.graph, operation).collect(),
                busy: timing.busy,
                reads: task.graph.operations[operation].distinct_operands().len(),
                write: timing.writes.first().copied(),
            }
        };
        (0..task.graph.operations.len()).map(demand).collect()
    }
}

/// How much of each kind a cycle has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub slots: usize,
    pub reads: usize,
    pub writes: usize,
}

impl Room {
    pub fn of(task: &Task) -> Self {
        let ports = task.resources.ports();
        Self {
            slots: task.resources.slots,
            reads: ports.map_or(usize::MAX, |ports| ports.reads),
            writes: ports.map_or(usize::MAX, |ports| ports.writes),
        }
    }
}

/// The free cycles of a unit on either side of a new reservation.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    pub before: usize,
    pub after: usize,
}

pub(super) struct Table {
    interval: usize,
    /// What is left in each cycle.
    left: Vec<Room>,
    /// For each unit, the cycle in which each reservation starts and its length, in order.
    reserved: Vec<Vec<(usize, usize)>>,
}

impl Table {
    pub fn new(room: Room, units: usize, interval: usize) -> Self {
        Self { interval, left: vec![room; interval], reserved: vec![Vec::new(); units] }
    }

    /// Whether an operation issued in this cycle finds a slot and its ports.
    pub fn has_room(&self, demand: &Demand, cycle: usize) -> bool {
        let at_issue = self.left[cycle % self.interval];
        let can_write =
            demand.write.is_none_or(|write| self.left[(cycle + write) % self.interval].writes > 0);
        at_issue.slots > 0 && at_issue.reads >= demand.reads && can_write
    }

    /// What would stay free around an operation on a unit, or else for how many cycles it is surely kept off it.
    /// The table is a ring, so its last reservation comes before its first.
    pub fn margins(&self, unit: usize, cycle: usize, busy: usize) -> Result<Margins, usize> {
        let reserved = &self.reserved[unit];
        if reserved.is_empty() {
            let after = self.interval.checked_sub(busy).ok_or(self.interval)?;
            return Ok(Margins { before: 0, after });
        }
        let phase = cycle % self.interval;
        let position = reserved.partition_point(|&(start, _)| start <= phase);
        let (previous_start, previous_busy) = reserved[(position + reserved.len() - 1) % reserved.len()];
        let (next_start, next_busy) = reserved[position % reserved.len()];
        let since_previous = (phase + self.interval - previous_start) % self.interval;
        let until_next = (next_start + self.interval - phase - 1) % self.interval + 1;

        let before =
            since_previous.checked_sub(previous_busy).ok_or_else(|| previous_busy - since_previous)?;
        let after = until_next.checked_sub(busy).ok_or(until_next + next_busy)?;
        Ok(Margins { before, after })
    }

    /// Takes what an operation needs. It must be free.
    pub fn reserve(&mut self, demand: &Demand, placed: Placed) {
        let phase = placed.cycle % self.interval;
        self.left[phase].slots -= 1;
        self.left[phase].reads -= demand.reads;
        if let Some(write) = demand.write {
            self.left[(phase + write) % self.interval].writes -= 1;
        }
        let reserved = &mut self.reserved[placed.unit];
        let position = reserved.partition_point(|&(start, _)| start < phase);
        reserved.insert(position, (phase, demand.busy));
    }

    /// Takes what an operation needs if that is free, and says whether it was.
    pub fn try_reserve(&mut self, demand: &Demand, placed: Placed) -> bool {
        let is_free = self.has_room(demand, placed.cycle)
            && self.margins(placed.unit, placed.cycle, demand.busy).is_ok();
        if is_free {
            self.reserve(demand, placed);
        }
        is_free
    }
}
