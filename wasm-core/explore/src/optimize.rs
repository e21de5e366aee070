//! The search for a routine's shortest schedule, in slices.

use serde::Serialize;
use tauscope_program::{Saved, Search};
use tauscope_project::{Checked, Project};
use tsify::Tsify;

use crate::board::{fitted, shown_task};

/// How far a search is.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Progress {
    /// The shortest schedule so far.
    pub schedule: Saved,
    /// Its cycles.
    pub length: usize,
    /// No schedule has fewer cycles than this.
    pub bound: usize,
    /// Whether the two are equal.
    pub proven: bool,
    /// Whether the search is over: proven, or out of memory.
    pub over: bool,
    /// The partial schedules that have been ruled out.
    pub states: usize,
}

/// A search in progress.
pub struct Optimizer(Search);

impl Optimizer {
    /// For the routine that the project's view names, or else its loop. It starts from the user's schedule if that
    /// is legal and no longer than the built-in one.
    pub fn new(project: &Project) -> Checked<Self> {
        let task = shown_task(project)?;
        let mut start = task.places(&task.standard);
        let own = fitted(project, &task);
        if own.hazards.is_empty() {
            let own = task.places(&own.slots);
            if task.length(&own) <= task.length(&start) {
                start = own;
            }
        }
        Ok(Self(Search::new(task, start)))
    }

    /// Rules out about `states` more partial schedules.
    pub fn advance(&mut self, states: usize) -> Progress {
        let over = self.0.advance(states);
        let task = self.0.task();
        let best = self.0.best();
        Progress {
            schedule: Saved { machine: Some(task.machine()), slots: task.slots(best) },
            length: task.length(best),
            bound: self.0.bound(),
            proven: self.0.proven(),
            over,
            states: self.0.states(),
        }
    }
}
