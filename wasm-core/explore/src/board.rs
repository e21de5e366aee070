//! A routine's schedule as the editor shows it, legal or not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tauscope_base::Problem;
use tauscope_base::text::decode_text;
use tauscope_kit::Editable;
use tauscope_kit::view::{LaneView, RoutineView};
use tauscope_program::{
    Fitted, Hazard, IntervalBounds, IssueRule, Overlap, Placed, Saved, Slot, Task, Unit, Usage, read_listing,
};
use tauscope_project::{Checked, Project};
use tauscope_registry::{find_design, names_of};
use tsify::Tsify;

/// A routine that can be chosen.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RoutineEntry {
    key: String,
    title: &'static str,
    /// Whether the user has a schedule for it.
    edited: bool,
    legal: bool,
}

/// What the editors show.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The hardware's routines.
    pub routines: Vec<RoutineEntry>,
    /// The one shown.
    pub key: String,
    /// Its operations where they are.
    pub routine: RoutineView,
    /// The machine's units, and then any that the schedule names but the machine lacks.
    pub lanes: Vec<LaneView>,
    /// For each of the machine's units, the share of the cycles in which it is busy.
    pub utilization: Vec<f64>,
    /// For each operation, the cycles for which it could be delayed before its dependencies make the routine longer.
    pub slack: Vec<usize>,
    /// The registers.
    pub usage: Usage,
    /// Whether the next iteration starts once this one is issued, while its results are still on their way.
    pub pipelined: bool,
    /// If iterations overlap freely, what limits their interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<IntervalBounds>,
    /// The schedule for this machine, from which an edit starts.
    pub schedule: Saved,
    /// The same as a file.
    pub listing: String,
    /// The cycles of the built-in schedule.
    pub standard: usize,
    /// What became of a schedule that was made for another machine.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What is wrong with it.
    pub hazards: Vec<Hazard>,
}

/// The most lanes that a board grows to, for units that a schedule names but the machine lacks.
const LANE_LIMIT: usize = 16;

fn tasks(project: &Project) -> Checked<Vec<Task>> {
    let (curve, config) = project.resolve()?;
    Ok(find_design(&project.design)?.tasks(&curve, &config, &project.edits)?)
}

/// Of a project's tasks, the one that its view names, or else the loop's.
fn choose(project: &Project, mut tasks: Vec<Task>) -> Checked<Task> {
    let named =
        project.view.routine.as_ref().and_then(|key| tasks.iter().position(|task| task.is_named(key)));
    let repeating = tasks.iter().position(|task| task.graph.repeats);
    let Some(chosen) = named.or(repeating) else {
        let others = names_of(|profile| profile.editable.contains(&Editable::Schedules));
        let mend = format!("Choose {}.", others.join(" or "));
        return Err(Problem::new("design", "This design has no schedule to edit.", mend).into());
    };
    Ok(tasks.swap_remove(chosen))
}

/// The task that the editor shows.
pub(crate) fn shown_task(project: &Project) -> Checked<Task> {
    choose(project, tasks(project)?)
}

/// The user's schedule on this machine, or else the built-in one.
pub(crate) fn fitted(project: &Project, task: &Task) -> Fitted {
    let standard = || Fitted { slots: task.standard.clone(), note: None, hazards: Vec::new() };
    project.edits.schedules.get(&task.key).map_or_else(standard, |saved| task.fit(saved))
}

fn first_unit(task: &Task, operation: usize) -> Option<usize> {
    task.resources.units_for(&task.graph, operation).next()
}

/// The task with the units that some slots name added to it, so that a schedule for a larger machine can be shown.
fn widened(task: &Task, slots: &[Slot]) -> Task {
    let mut wider = task.clone();
    let units = &mut wider.resources.units;
    for slot in slots {
        let is_missing = units.iter().all(|unit| unit.name != slot.unit);
        let alike = task.graph.find(&slot.operation).and_then(|operation| first_unit(task, operation));
        if let Some(alike) = alike.filter(|_| is_missing && units.len() < LANE_LIMIT) {
            units.push(Unit { name: slot.unit.clone(), ..units[alike].clone() });
        }
    }
    wider
}

/// That wider task, and a place for every operation. One without a usable slot stands after the others.
fn lay_out(task: &Task, slots: &[Slot]) -> (Task, Vec<Placed>) {
    let wider = widened(task, slots);
    let last_cycle = task.last_cycle();
    let mut usable = wider.places(slots);
    usable.retain(|placed| placed.cycle <= last_cycle);

    let mut end = wider.span(&usable);
    let mut places = Vec::new();
    for operation in 0..task.graph.operations.len() {
        if let Some(&placed) = usable.iter().find(|placed| placed.operation == operation) {
            places.push(placed);
        } else {
            end += 1;
            places.push(Placed { operation, cycle: end, unit: first_unit(task, operation).unwrap_or(0) });
        }
    }
    (wider, places)
}

/// The schedule of the routine that the project's view names, or else of its loop.
pub fn board(project: &Project) -> Checked<Board> {
    let tasks = tasks(project)?;
    let entry = |task: &Task| RoutineEntry {
        key: task.key.clone(),
        title: task.title,
        edited: project.edits.schedules.contains_key(&task.key),
        legal: fitted(project, task).hazards.is_empty(),
    };
    let routines = tasks.iter().map(entry).collect();
    let task = choose(project, tasks)?;
    let Fitted { slots, note, hazards } = fitted(project, &task);
    let (wider, places) = lay_out(&task, &slots);
    let Task { graph, resources, .. } = &wider;
    let length = wider.length(&places);

    let mut routine = RoutineView::new("", task.title, "", graph, &places, length, resources);
    if resources.issue == IssueRule::Serial {
        // The editor marks when a result can be read. There that is the cycle after the one that writes it.
        for operation in &mut routine.operations {
            operation.write = operation.write.map(|write| write + 1);
        }
    }
    let busy = |unit: usize| -> usize {
        let own = places.iter().filter(|placed| placed.unit == unit);
        own.map(|placed| resources.timing(graph, placed.operation).busy).sum()
    };
    let slots = wider.slots(&places);
    let mut usage = Usage::new(graph, resources, &places);
    if task.overlap == Overlap::Modulo
        && let Ok(routine) = task.clone().assemble(slots.clone())
    {
        // Iterations that overlap need registers at the same time.
        usage.registers = routine.registers_used();
    }
    Ok(Board {
        routines,
        routine,
        lanes: resources.units.iter().map(LaneView::from).collect(),
        utilization: (0..task.resources.units.len()).map(|unit| busy(unit) as f64 / length as f64).collect(),
        slack: wider.slack(&places),
        usage,
        pipelined: task.overlap == Overlap::AfterIssue,
        bounds: (task.overlap == Overlap::Modulo).then(|| IntervalBounds::new(&task)),
        listing: task.listing(&slots),
        schedule: Saved { machine: Some(task.machine()), slots },
        standard: task.length(&task.places(&task.standard)),
        note,
        hazards,
        key: task.key,
    })
}

/// Where an operation of the board's routine could go before cycle `end`: a lane, and a first and last cycle.
pub fn room(project: &Project, operation: &str, end: usize) -> Checked<Vec<(usize, usize, usize)>> {
    let task = shown_task(project)?;
    let (wider, places) = lay_out(&task, &fitted(project, &task).slots);
    let Some(operation) = task.graph.find(operation) else { return Ok(Vec::new()) };
    let mut stretches = wider.room(&places, operation, end.min(task.last_cycle() + 1));
    // A lane that the machine lacks is shown, but nothing may move there.
    stretches.retain(|(unit, ..)| *unit < task.resources.units.len());
    Ok(stretches)
}

/// The board's schedule in the same order on the same units, with every operation as early as it can be. One that
/// stands before what it depends on brings that forward.
pub fn tighten(project: &Project) -> Checked<Saved> {
    let task = shown_task(project)?;
    let slots = fitted(project, &task).slots;
    let slots = task.retime(&slots, false).or_else(|_| task.retime(&slots, true));
    let slots = slots.map_err(|cause| Problem::new("schedule", cause, "Move it to another unit first."))?;
    Ok(Saved { machine: Some(task.machine()), slots })
}

/// A file for another tool.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardFormat {
    /// The graph, for Graphviz.
    Dot,
    /// The schedule, for LaTeX.
    Tikz,
    /// The scheduling problem, for a solver of integer programs.
    Lp,
}

/// The board's routine as such a file. Where iterations overlap, a solver is asked for an interval of `goal`, or else for
/// one cycle less than the board has.
pub fn export_board(project: &Project, format: BoardFormat, goal: Option<usize>) -> Checked<String> {
    let task = shown_task(project)?;
    let Fitted { slots, hazards, .. } = fitted(project, &task);
    Ok(match format {
        BoardFormat::Dot => task.dot(),
        BoardFormat::Tikz => {
            let (wider, places) = lay_out(&task, &slots);
            wider.tikz(&places)
        }
        BoardFormat::Lp => {
            let known = task.length(&task.places(if hazards.is_empty() { &slots } else { &task.standard }));
            let least = (task.overlap == Overlap::Modulo).then(|| IntervalBounds::new(&task).least());
            let usual = least.map_or(known, |least| least.max(known - 1));
            let period = goal.unwrap_or(usual);
            if period < least.unwrap_or(1) {
                let cause = format!("No schedule has fewer than {} cycles.", least.unwrap_or(1));
                return Err(Problem::new("goal", cause, "Ask for more.").into());
            }
            task.integer_program(period)?
        }
    })
}

/// The schedules that a file holds for the project's hardware.
pub fn read_schedules(project: &Project, file: &[u8]) -> Checked<BTreeMap<String, Saved>> {
    let text = decode_text("schedule", file)?;
    let schedules = read_listing(&text, &tasks(project)?)?;
    Ok(schedules.into_iter().collect())
}
