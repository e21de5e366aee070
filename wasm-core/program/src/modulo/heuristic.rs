//! The built-in schedule of a loop, and the interval of any schedule.
//!
//! Projects keep their cycle counts from release to release, so what this finds must not change.

use tauscope_base::Order;

use super::IntervalBounds;
use super::attempt::{Attempt, Loop, cycles_of};
use crate::{Placed, Task};

/// The intervals that are tried one by one from the bound up. After those, each step is an eighth of the way so far.
const SINGLE_STEPS: usize = 8;

/// The orders that are tried at an interval, as a key for each operation.
fn priorities(task: &Task, body: &Loop, interval: usize) -> Vec<Vec<isize>> {
    let count = body.demands.len();
    let ends: Vec<isize> = (0..count).map(|operation| task.duration(operation).cast_signed()).collect();
    let heights = body.precedence.heights(&ends, interval);
    let Ok(heads) = body.precedence.earliest(&vec![0; count], interval) else { return Vec::new() };
    // From "the longest way to the end first" to "the first that is ready first".
    let blend = |(of_head, of_height): (isize, isize)| {
        heads.iter().zip(&heights).map(|(head, height)| of_head * head - of_height * height).collect()
    };
    [(0, 1), (1, 1), (64, 1)].into_iter().map(blend).collect()
}

/// A schedule for the first interval, from the bound up to below `limit`, at which one of the orders gives one.
fn first_legal(
    task: &Task,
    limit: usize,
    orders: impl Fn(&Loop, usize) -> Vec<Vec<isize>>,
) -> Option<Vec<Placed>> {
    let body = Loop::new(task);
    let least = IntervalBounds::new(task).least();
    let floors = vec![0; body.demands.len()];
    let next = |interval: &usize| Some(interval + 1 + (interval - least) / SINGLE_STEPS);
    let mut intervals = std::iter::successors(Some(least), next).take_while(|&interval| interval < limit);
    intervals.find_map(|interval| {
        orders(&body, interval).iter().find_map(|keys| {
            match body.attempt(&body.order_by(keys), &floors, interval) {
                Attempt::Legal(places) => Some(places),
                Attempt::Missed(_) => None,
            }
        })
    })
}

impl Task {
    /// The least interval of a schedule that has a place for every operation. At worst an iteration starts when the
    /// one before has ended, and so it does where the schedule is not legal even alone.
    pub(crate) fn interval(&self, places: &[Placed]) -> usize {
        let span = self.span(places);
        let mut places = places.to_vec();
        places.order_by_key(|placed| placed.operation);
        let is_whole = places.len() == self.graph.operations.len();
        is_whole.then(|| Loop::new(self).interval_of(&places, span)).flatten().unwrap_or(span)
    }

    /// A schedule with a shorter interval than that of `known`, by the heuristic; or else `known`.
    pub fn pipelined(&self, known: Vec<Placed>) -> Vec<Placed> {
        first_legal(self, self.interval(&known), |body, interval| priorities(self, body, interval))
            .unwrap_or(known)
    }

    /// The same, but with the operations taken in the order in which `known` has them.
    pub(crate) fn pipelined_in_order(&self, known: Vec<Placed>) -> Vec<Placed> {
        first_legal(self, self.interval(&known), |_, _| vec![cycles_of(&known)]).unwrap_or(known)
    }
}
