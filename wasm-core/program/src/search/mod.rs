//! The exact search for a shortest schedule, by branch and bound.
//!
//! It goes through the cycles in order, and in each issues some operations or none. What can follow depends only on
//! which operations are issued and on the age of those still in flight, so for each such state it remembers the
//! fewest cycles that can remain. With that table a search can stop at any time and start again from the top
//! at little cost. Two take turns on it: one tries to beat the best schedule, and one to meet the lower bound.

mod bound;

use std::collections::HashMap;

use bound::{Bounds, NEVER, Partial};

use crate::{Overlap, Placed, Task};

/// The states that are remembered, at about 40 bytes each. A search that needs more gives up.
const STATE_LIMIT: usize = 3_500_000;

/// A search in progress.
pub struct Search {
    task: Task,
    bounds: Bounds,
    /// For each operation, the cycles from its issue to the routine's earliest end.
    durations: Vec<isize>,
    /// The cycles from a state to the end, at least.
    learned: HashMap<u128, isize>,
    /// How many more states the current turn may learn about. One that is known already counts too, since it
    /// costs as much to raise its bound.
    budget: usize,
    partial: Partial,
    best: Vec<Placed>,
    bound: usize,
}

/// A scrambled number, by the finalizer of SplitMix64 on two streams. A state's key is the XOR of several.
fn scramble(operation: usize, age: usize) -> u128 {
    let both = (operation as u64) << 32 | age as u64;
    let half = |stream: u64| {
        let seed = both.wrapping_add(stream).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        u128::from(mixed ^ mixed >> 31)
    };
    half(1 << 62) << 64 | half(1 << 63)
}

impl Search {
    /// Starts from a legal schedule, with a place for every operation.
    pub fn new(task: Task, start: Vec<Placed>) -> Self {
        let count = task.graph.operations.len();
        let bounds = Bounds::new(&task);
        let partial = Partial { places: Vec::new(), cycles: vec![None; count] };
        Self {
            bound: bounds.length(&partial, 0).cast_unsigned().max(1),
            durations: (0..count).map(|operation| task.duration(operation).cast_signed()).collect(),
            learned: HashMap::new(),
            budget: 0,
            best: start,
            bounds,
            partial,
            task,
        }
    }

    /// What is being scheduled.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The shortest schedule so far.
    pub fn best(&self) -> &[Placed] {
        &self.best
    }

    /// No schedule has fewer cycles than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The states that have been ruled out.
    pub fn states(&self) -> usize {
        self.learned.len()
    }

    /// Whether no schedule is shorter than the best.
    pub fn proven(&self) -> bool {
        self.bound >= self.task.length(&self.best)
    }

    /// Rules out about `states` more states. Returns whether the search is over: proven, or out of memory.
    pub fn advance(&mut self, states: usize) -> bool {
        self.take_turn(states.div_ceil(2), |search| search.task.length(&search.best) - 1);
        self.take_turn(states.div_ceil(2), |search| search.bound);
        self.proven() || self.learned.len() >= STATE_LIMIT
    }

    /// Looks for schedules within a target. Each one found lowers the best, and each failure raises the bound.
    fn take_turn(&mut self, states: usize, target: fn(&Self) -> usize) {
        self.budget = states;
        while !self.proven() {
            let target = target(self).cast_signed();
            let Some(least) = self.descend(0, target) else { return };
            if least > target {
                self.bound = least.cast_unsigned().min(self.task.length(&self.best));
            }
        }
    }

    /// The cycles since an operation's issue, while it can still matter to another.
    fn age(&self, placed: &Placed, now: isize) -> Option<usize> {
        let age = now - placed.cycle.cast_signed();
        let matters = self.task.overlap == Overlap::AfterIssue || age < self.durations[placed.operation];
        matters.then_some(age.cast_unsigned())
    }

    /// The state at the start of a cycle. There every age is at least 1, so 0 can stand for "long ago".
    fn key(&self, now: isize) -> u128 {
        let parts = self
            .partial
            .places
            .iter()
            .map(|placed| scramble(placed.operation, self.age(placed, now).unwrap_or(0)));
        parts.fold(0, |key, part| key ^ part)
    }

    /// The place that an operation can have in this cycle. Free units are alike, so the first will do.
    fn fit(&self, operation: usize, now: isize, in_flight: &[Placed]) -> Option<Placed> {
        if self.partial.cycles[operation].is_some() {
            return None;
        }
        // What it waits for may yet be issued after it: in this cycle, if that leaves a slot, or else in the next.
        let at_the_earliest = now + isize::from(self.task.resources.slots == 1);
        let mut waits = self.bounds.waits_of(operation);
        if waits.any(|wait| self.partial.cycles[wait.from].unwrap_or(at_the_earliest) + wait.lag > now) {
            return None;
        }
        let units = self.task.resources.units_for(&self.task.graph, operation);
        let mut places = units.map(|unit| Placed { operation, cycle: now.cast_unsigned(), unit });
        places.find(|&placed| self.task.conflicts().allow(placed, in_flight))
    }

    /// Tries every way to issue from one to `slots` more operations in cycle `now`, and to go on from there. It takes
    /// them in the order of their urgency from `first_rank` on, so that it tries each set once. Returns as
    /// [`Self::descend`] does.
    fn issue(&mut self, now: isize, first_rank: usize, slots: usize, target: isize) -> Option<isize> {
        let is_in_flight = |placed: &Placed| self.age(placed, now).is_some();
        let in_flight: Vec<Placed> = self.partial.places.iter().copied().filter(is_in_flight).collect();
        let mut least = NEVER;
        for rank in first_rank..self.bounds.urgent.len() {
            let operation = self.bounds.urgent[rank];
            let Some(placed) = self.fit(operation, now, &in_flight) else { continue };
            self.partial.places.push(placed);
            self.partial.cycles[operation] = Some(now);
            let length = self.fill_or_close(now, rank + 1, slots - 1, target);
            self.partial.cycles[operation] = None;
            self.partial.places.pop();
            least = least.min(length?);
            if least <= target {
                break;
            }
        }
        Some(least)
    }

    /// After an issue: uses the cycle's other `slots`, or else leaves them empty.
    fn fill_or_close(&mut self, now: isize, first_rank: usize, slots: usize, target: isize) -> Option<isize> {
        let filled = if slots > 0 { self.issue(now, first_rank, slots, target)? } else { NEVER };
        if filled <= target {
            return Some(filled);
        }
        Some(filled.min(self.descend(now + 1, target)?))
    }

    /// Completes the schedule from cycle `start` within `target` cycles, and returns its length. If it cannot, it
    /// returns a length that every completion has at least. It returns nothing when its turn is over.
    fn descend(&mut self, start: isize, target: isize) -> Option<isize> {
        if self.partial.places.len() == self.partial.cycles.len() {
            let length = self.bounds.length(&self.partial, start);
            if length <= target {
                self.best.clone_from(&self.partial.places);
            }
            return Some(length);
        }

        // The cycles that stay empty before the next issue, each with the least length that an issue in it gives.
        let mut passed = Vec::new();
        let mut least = NEVER;
        for now in start.. {
            let key = self.key(now);
            let remembered = self.learned.get(&key).map(|rest| now + rest).filter(|&length| length > target);
            let at_least = remembered.unwrap_or_else(|| self.bounds.length(&self.partial, now));
            if at_least > target {
                least = at_least;
                break;
            }
            if self.budget == 0 {
                return None;
            }
            let length = self.issue(now, 0, self.task.resources.slots, target)?;
            if length <= target {
                return Some(length);
            }
            passed.push((key, now, length));
            // With nothing in flight, an empty cycle changes nothing but the time.
            if self.partial.places.iter().all(|placed| self.age(placed, now).is_none()) {
                break;
            }
        }

        // From each of those cycles, one may issue at once or wait for any later one.
        for (key, now, length) in passed.into_iter().rev() {
            least = least.min(length);
            self.learned.insert(key, least - now);
            self.budget = self.budget.saturating_sub(1);
        }
        Some(least)
    }
}
