//! The search for a routine's shortest schedule, in slices.

use serde::Serialize;
use tauscope_program::{Improver, IssueRule, Overlap, Placed, Saved, Search, Task, Usage};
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
    /// Its registers, on a machine where every order takes the same cycles, so that the search is for few of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub registers: Option<usize>,
}

/// A search in progress.
pub struct Optimizer(Method);

enum Method {
    /// By branch and bound, which ends with a proof.
    Exact(Box<Search>),
    /// By annealing, for a loop whose iterations overlap freely.
    Annealing(Box<Improver>),
    /// On a machine that runs one operation at a time, the answer is there at once.
    Serial(Progress),
}

/// The better of the `start` and the order with the fewest registers.
fn serial_answer(task: &Task, start: &[Placed]) -> Progress {
    let cost = |places| (task.length(places), Usage::new(&task.graph, &task.resources, places).registers);
    let found = task.frugal_schedule();
    let best = if cost(&found) < cost(start) { &found } else { start };
    let (length, registers) = cost(best);
    let schedule = Saved { machine: Some(task.machine()), slots: task.slots(best) };
    // Each operation takes its cycles. Only a zero flag that is set last of all adds one.
    let operations = 0..task.graph.operations.len();
    let bound = operations.map(|operation| task.resources.timing(&task.graph, operation).busy).sum();
    Progress {
        schedule,
        length,
        bound,
        proven: bound >= length,
        over: true,
        states: 0,
        registers: Some(registers),
    }
}

/// A try of the annealing takes about as long as so many states of the exact search.
const STATES_IN_A_TRY: usize = 40;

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
        Ok(Self(match task.overlap {
            _ if task.resources.issue == IssueRule::Serial => Method::Serial(serial_answer(&task, &start)),
            Overlap::Modulo => Method::Annealing(Box::new(Improver::new(task, start))),
            Overlap::None | Overlap::AfterIssue => Method::Exact(Box::new(Search::new(task, start))),
        }))
    }

    /// Rules out about `states` more partial schedules.
    pub fn advance(&mut self, states: usize) -> Progress {
        let (over, task, best, bound, states) = match &mut self.0 {
            Method::Serial(answer) => return answer.clone(),
            Method::Exact(search) => {
                let over = search.advance(states);
                (over, search.task(), search.best(), search.bound(), search.states())
            }
            Method::Annealing(search) => {
                let over = search.advance(states.div_ceil(STATES_IN_A_TRY));
                (over, search.task(), search.best(), search.bound(), search.tries())
            }
        };
        let length = task.length(best);
        let schedule = Saved { machine: Some(task.machine()), slots: task.slots(best) };
        Progress { schedule, length, bound, proven: bound >= length, over, states, registers: None }
    }
}
