//! The search for a shorter interval, by simulated annealing over the order in which operations are placed.
//!
//! It proves nothing unless it reaches the bound, but it has a legal schedule at every moment, and goes on for as
//! long as it is allowed.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::IntervalBounds;
use super::attempt::{Attempt, Loop, cycles_of};
use crate::{Placed, Task};

/// The tries after which it starts again from the best schedule, for each operation of the loop.
const PATIENCE: usize = 40;
/// A change that misses by this many cycles more is still taken about one time in three.
const TEMPERATURE: f64 = 1.0;

/// What decides a try.
#[derive(Clone)]
struct Choice {
    /// The operations are placed by rising key.
    keys: Vec<isize>,
    /// None is placed before its floor. Waiting can leave a unit free for something more urgent.
    floors: Vec<isize>,
}

/// A search in progress.
pub struct Improver {
    task: Task,
    body: Loop,
    bound: usize,
    best: Vec<Placed>,
    best_interval: usize,
    /// The interval that is being tried for, the choice that came nearest lately, and by how much that missed.
    goal: usize,
    choice: Choice,
    miss: isize,
    tries: usize,
    random: Pcg64,
}

impl Improver {
    /// Starts from a legal schedule, with a place for every operation in their order.
    pub fn new(task: Task, start: Vec<Placed>) -> Self {
        let mut improver = Self {
            body: Loop::new(&task),
            bound: IntervalBounds::new(&task).least(),
            best_interval: task.interval(&start),
            best: start,
            goal: 0,
            choice: Choice { keys: Vec::new(), floors: Vec::new() },
            miss: isize::MAX,
            tries: 0,
            random: Pcg64::seed_from_u64(1),
            task,
        };
        improver.restart();
        improver
    }

    /// What is being scheduled.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The schedule with the shortest interval so far.
    pub fn best(&self) -> &[Placed] {
        &self.best
    }

    /// No schedule has a shorter interval.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The orders that have been tried.
    pub fn tries(&self) -> usize {
        self.tries
    }

    /// Whether the best schedule meets the bound.
    pub fn proven(&self) -> bool {
        self.best_interval <= self.bound
    }

    /// Goes back to the best schedule's order. One cycle less is not always the easiest goal, so it varies.
    fn restart(&mut self) {
        let gap = self.best_interval.saturating_sub(self.bound).max(1);
        let leap = if self.random.random_bool(0.5) { 1 } else { self.random.random_range(1..=gap) };
        self.goal = self.best_interval - leap;
        self.choice = Choice { keys: cycles_of(&self.best), floors: vec![0; self.best.len()] };
        self.miss = isize::MAX;
    }

    /// The present choice with one operation moved in the order, held back, or let go.
    fn neighbour(&mut self) -> Choice {
        let mut choice = self.choice.clone();
        let operation = self.random.random_range(0..choice.keys.len());
        let reach = i32::try_from(self.goal / 2 + 1).unwrap_or(i32::MAX);
        let shift = self.random.random_range(-reach..=reach) as isize;
        match self.random.random_range(0..4) {
            0 => choice.floors[operation] = (choice.keys[operation] + shift / 4).max(0),
            1 if choice.floors[operation] > 0 => choice.floors[operation] = 0,
            _ => choice.keys[operation] += shift,
        }
        choice
    }

    fn try_once(&mut self) {
        self.tries += 1;
        let choice = self.neighbour();
        match self.body.attempt(&self.body.order_by(&choice.keys), &choice.floors, self.goal) {
            Attempt::Legal(places) => {
                self.best_interval = self.task.interval(&places);
                self.best = places;
                self.restart();
            }
            Attempt::Missed(miss) => {
                let worse_by = miss.saturating_sub(self.miss) as f64;
                if self.random.random::<f64>() < (-worse_by / TEMPERATURE).exp() {
                    self.choice = choice;
                    self.miss = miss;
                }
            }
        }
        if self.tries.is_multiple_of(PATIENCE * self.best.len()) {
            self.restart();
        }
    }

    /// Makes up to `tries` more tries. Returns whether the search is over, which it is only at the bound.
    pub fn advance(&mut self, tries: usize) -> bool {
        for _ in 0..tries {
            if self.proven() {
                break;
            }
            self.try_once();
        }
        self.proven()
    }
}
