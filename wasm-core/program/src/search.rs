//! The exact search for a shortest schedule.
//!
//! It goes through the cycles in order, and in each issues one operation or none. What can follow depends only on
//! which operations are issued and on the age of those still in flight, so for each such state it remembers the
//! fewest cycles that can remain. With that table a search can stop at any time and start again from the top
//! at little cost. Two take turns on it: one tries to beat the best schedule, and one to meet the lower bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::hazard::clash;
use crate::{Class, Placed, Task};

/// Longer than any schedule.
const NEVER: isize = isize::MAX / 4;
/// The states that are remembered, at about 40 bytes each. A search that needs more gives up.
const STATE_LIMIT: usize = 3_500_000;

/// `to` is issued at least `lag` cycles after `from`.
#[derive(Clone, Copy)]
struct Wait {
    from: usize,
    to: usize,
    lag: isize,
}

/// A search in progress.
pub struct Search {
    task: Task,
    /// Within an iteration, ordered by `to`; and from one iteration to the next.
    waits: Vec<Wait>,
    carried: Vec<Wait>,
    tails: Vec<isize>,
    durations: Vec<isize>,
    /// The operations, the longest tail first.
    urgent: Vec<usize>,
    /// The cycles from a state to the end, at least.
    learned: HashMap<u128, isize>,
    /// The size of `learned` at which the current turn ends.
    budget: usize,
    places: Vec<Placed>,
    cycles: Vec<Option<isize>>,
    best: Vec<Placed>,
    bound: usize,
}

/// A scrambled number, by the finalizer of SplitMix64 on two streams. A state's key is the XOR of several.
fn scramble(operation: usize, age: usize) -> u128 {
    let half = |stream: u64| {
        let seed =
            ((operation as u64) << 32 | age as u64).wrapping_add(stream).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        u128::from(mixed ^ mixed >> 31)
    };
    half(1 << 62) << 64 | half(1 << 63)
}

impl Search {
    /// Starts from a legal schedule, with a place for every operation.
    pub fn new(task: Task, start: Vec<Placed>) -> Self {
        let waits = |distance| {
            let edges = task.graph.constraints().into_iter().filter(|edge| edge.distance == distance);
            let wait =
                |edge| Wait { lag: task.resources.lag(&task.graph, &edge), from: edge.from, to: edge.to };
            let mut waits: Vec<Wait> = edges.map(wait).collect();
            waits.sort_by_key(|wait| wait.to);
            waits
        };
        let tails: Vec<isize> = task.tails().into_iter().map(usize::cast_signed).collect();
        let mut urgent: Vec<usize> = (0..tails.len()).collect();
        urgent.sort_by_key(|&operation| Reverse(tails[operation]));
        let mut search = Self {
            waits: waits(0),
            carried: if task.pipelined { waits(1) } else { Vec::new() },
            durations: (0..tails.len()).map(|operation| task.duration(operation).cast_signed()).collect(),
            cycles: vec![None; tails.len()],
            tails,
            urgent,
            learned: HashMap::new(),
            budget: 0,
            places: Vec::new(),
            best: start,
            bound: 0,
            task,
        };
        search.bound = search.estimate(0).cast_unsigned().max(1);
        search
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
        for upper in [true, false] {
            self.budget = self.learned.len() + states.div_ceil(2);
            while !self.proven() {
                let target = if upper { self.task.length(&self.best) - 1 } else { self.bound }.cast_signed();
                match self.descend(0, target) {
                    Some(least) if least > target => {
                        self.bound = least.cast_unsigned().min(self.task.length(&self.best));
                    }
                    Some(_) => {}
                    None => break,
                }
            }
        }
        self.proven() || self.learned.len() >= STATE_LIMIT
    }

    /// The cycles since an operation's issue, while it can still matter to another.
    fn age(&self, placed: &Placed, now: isize) -> Option<usize> {
        let age = now - placed.cycle.cast_signed();
        (self.task.pipelined || age < self.durations[placed.operation]).then_some(age.cast_unsigned())
    }

    /// The length that the issued operations and the dependencies force, if nothing more is issued before `now`.
    fn estimate(&self, now: isize) -> isize {
        let mut heads: Vec<isize> = self.cycles.iter().map(|cycle| cycle.unwrap_or(now)).collect();
        for &Wait { from, to, lag } in &self.waits {
            if heads[from] + lag > heads[to] {
                if self.cycles[to].is_some() {
                    return NEVER;
                }
                heads[to] = heads[from] + lag;
            }
        }
        let chains = heads.iter().zip(&self.tails).map(|(head, tail)| head + tail);
        let carried =
            self.carried.iter().filter_map(|wait| Some(heads[wait.from] + wait.lag - self.cycles[wait.to]?));
        let units =
            self.task.resources.units.iter().enumerate().filter(|(_, unit)| unit.class == Class::Multiplier);
        let busy = units.clone().next().map_or(1, |(_, unit)| unit.timing.busy.cast_signed());
        let last = |unit| self.places.iter().rfind(|placed| placed.unit == unit);
        let free = units.map(|(unit, _)| last(unit).map_or(0, |placed| placed.cycle.cast_signed() + busy));
        let product =
            |operation: usize| self.task.graph.operations[operation].kind.class() == Class::Multiplier;
        let queues =
            [self.queue(&heads, product, free.collect(), busy), self.queue(&heads, |_| true, vec![0], 1)];
        chains.chain(carried).chain(queues).max().unwrap_or(0)
    }

    /// The length that some operations force by queueing for units that are `free` from given cycles. Whatever
    /// their order, the i-th starts no sooner than in the order of their heads, and it or a later one has a tail as
    /// long as the i-th longest.
    fn queue(
        &self,
        heads: &[isize],
        member: impl Fn(usize) -> bool,
        mut free: Vec<isize>,
        busy: isize,
    ) -> isize {
        let waiting =
            || self.urgent.iter().filter(|&&operation| self.cycles[operation].is_none() && member(operation));
        let mut starts: Vec<isize> = waiting().map(|&operation| heads[operation]).collect();
        starts.sort_unstable();
        let (mut previous, mut length) = (-1, 0);
        for (head, &operation) in starts.into_iter().zip(waiting()) {
            let Some(unit) = free.iter_mut().min() else { break };
            previous = head.max(previous + 1).max(*unit);
            *unit = previous + busy;
            length = length.max(previous + self.tails[operation]);
        }
        length
    }

    /// The place that an operation can have in this cycle. Free units are alike, so the first will do.
    fn fit(&self, operation: usize, now: isize) -> Option<Placed> {
        let Task { graph, resources, .. } = &self.task;
        let mut waits = self.waits[self.waits.partition_point(|wait| wait.to < operation)..].iter();
        let late = |wait: &Wait| self.cycles[wait.from].unwrap_or(now + 1) + wait.lag > now;
        if waits.by_ref().take_while(|wait| wait.to == operation).any(late) {
            return None;
        }
        let flying = || self.places.iter().filter(|other| self.age(other, now).is_some());
        let places = resources.units_for(graph, operation);
        places
            .map(|unit| Placed { operation, cycle: now.cast_unsigned(), unit })
            .find(|&placed| flying().all(|&other| clash(graph, resources, placed, other, true).is_none()))
    }

    /// Completes the schedule from cycle `start` within `target` cycles, and returns its length. If it cannot, it
    /// returns a length that every completion has at least. It returns nothing when its turn is over.
    fn descend(&mut self, start: isize, target: isize) -> Option<isize> {
        if self.places.len() == self.cycles.len() {
            let length = self.estimate(start);
            if length <= target {
                self.best.clone_from(&self.places);
            }
            return Some(length);
        }
        let (mut passed, mut least) = (Vec::new(), NEVER);
        for now in start.. {
            let ages = self.places.iter().map(|placed| (placed.operation, self.age(placed, now)));
            let key = ages.fold(0, |key, (operation, age)| key ^ scramble(operation, age.unwrap_or(0)));
            let known = self.learned.get(&key).map(|rest| now + rest).filter(|&known| known > target);
            let known = known.unwrap_or_else(|| self.estimate(now));
            if known > target {
                least = known;
                break;
            }
            if self.learned.len() >= self.budget {
                return None;
            }
            let mut here = NEVER;
            for rank in 0..self.urgent.len() {
                let operation = self.urgent[rank];
                let Some(placed) = self.cycles[operation].map_or_else(|| self.fit(operation, now), |_| None)
                else {
                    continue;
                };
                self.places.push(placed);
                self.cycles[operation] = Some(now);
                let length = self.descend(now + 1, target);
                self.cycles[operation] = None;
                self.places.pop();
                here = here.min(length?);
                if here <= target {
                    return Some(here);
                }
            }
            passed.push((key, now, here));
            // With nothing in flight, an empty cycle changes nothing but the time.
            if self.places.iter().all(|placed| self.age(placed, now).is_none()) {
                break;
            }
        }
        for (key, now, here) in passed.into_iter().rev() {
            least = least.min(here);
            self.learned.insert(key, least - now);
        }
        Some(least)
    }
}
