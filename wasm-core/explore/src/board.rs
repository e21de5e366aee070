//! A routine's schedule as the editor shows it, legal or not.

use std::collections::BTreeMap;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_base::text::decode_text;
use tauscope_kit::Editable;
use tauscope_kit::view::{LaneView, RoutineView};
use tauscope_program::{Fitted, Hazard, Placed, Saved, Slot, Task, Unit, Usage, read_listing};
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
    /// Whether the next iteration starts before this one has written its results.
    pub pipelined: bool,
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

pub(crate) fn tasks(project: &Project) -> Checked<Vec<Task>> {
    let (curve, config) = project.resolve()?;
    Ok(find_design(&project.design)?.tasks(&curve, &config, &project.edits)?)
}

/// The task with a name, or else the loop's.
pub(crate) fn choose(tasks: Vec<Task>, key: Option<&str>) -> Checked<Task> {
    let chosen = tasks.iter().position(|task| key.is_some_and(|key| task.is_named(key)));
    let chosen = chosen.or_else(|| tasks.iter().position(|task| task.graph.repeats));
    let none = || {
        let others = names_of(|profile| profile.editable.contains(&Editable::Schedules));
        Problem::new(
            "design",
            "This design has no schedule to edit.",
            format!("Choose {}.", others.join(" or ")),
        )
    };
    Ok(chosen.and_then(|index| tasks.into_iter().nth(index)).ok_or_else(none)?)
}

/// The user's schedule on this machine, or else the built-in one.
pub(crate) fn fitted(project: &Project, task: &Task) -> Fitted {
    let standard = || Fitted { slots: task.standard.clone(), note: None, hazards: Vec::new() };
    project.edits.schedules.get(&task.key).map_or_else(standard, |saved| task.fit(saved))
}

/// The task with the units that some slots name added to it, and a place for every operation. One without a
/// usable slot stands after the others.
fn lay_out(task: &Task, slots: &[Slot]) -> (Task, Vec<Placed>) {
    let mut wider = task.clone();
    let units = &mut wider.resources.units;
    for slot in slots {
        let own = task
            .graph
            .find(&slot.operation)
            .and_then(|index| task.resources.units_for(&task.graph, index).next());
        if let Some(own) = own.filter(|_| units.len() < 16 && units.iter().all(|unit| unit.name != slot.unit))
        {
            units.push(Unit { name: slot.unit.clone(), ..units[own].clone() });
        }
    }
    let (mut known, last) = (wider.places(slots), task.last_cycle());
    known.retain(|placed| placed.cycle <= last);
    let mut end = wider.length(&known);
    let place = |operation| {
        known.iter().copied().find(|placed| placed.operation == operation).unwrap_or_else(|| {
            end += 1;
            Placed {
                operation,
                cycle: end,
                unit: task.resources.units_for(&task.graph, operation).next().unwrap_or(0),
            }
        })
    };
    let places = (0..task.graph.operations.len()).map(place).collect();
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
    let task = choose(tasks, project.view.routine.as_deref())?;
    let Fitted { slots, note, hazards } = fitted(project, &task);
    let (wider, places) = lay_out(&task, &slots);
    let (graph, resources, length) = (&wider.graph, &wider.resources, wider.length(&places));

    let routine = RoutineView::new("", task.title, "", graph, &places, length, resources);
    let busy = |unit: usize| -> usize {
        let own = places.iter().filter(|placed| placed.unit == unit);
        own.map(|placed| resources.timing(graph, placed.operation).busy).sum()
    };
    let slots = wider.slots(&places);
    Ok(Board {
        routines,
        routine,
        lanes: resources.units.iter().map(LaneView::from).collect(),
        utilization: (0..task.resources.units.len()).map(|unit| busy(unit) as f64 / length as f64).collect(),
        slack: wider.slack(&places),
        usage: Usage::new(graph, resources, &places),
        pipelined: task.pipelined,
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
    let task = choose(tasks(project)?, project.view.routine.as_deref())?;
    let (wider, places) = lay_out(&task, &fitted(project, &task).slots);
    let stretches =
        task.graph.find(operation).map(|index| wider.room(&places, index, end.min(task.last_cycle() + 1)));
    Ok(stretches.into_iter().flatten().filter(|(unit, ..)| *unit < task.resources.units.len()).collect())
}

/// The board's schedule in the same order on the same units, with every operation as early as it can be. One that
/// stands before what it depends on brings that forward.
pub fn tighten(project: &Project) -> Checked<Saved> {
    let task = choose(tasks(project)?, project.view.routine.as_deref())?;
    let slots = fitted(project, &task).slots;
    let slots = task.retime(&slots, false).or_else(|_| task.retime(&slots, true));
    let slots = slots.map_err(|cause| Problem::new("schedule", cause, "Move it to another unit first."))?;
    Ok(Saved { machine: Some(task.machine()), slots })
}

/// The schedules that a file holds for the project's hardware.
pub fn read_schedules(project: &Project, file: &[u8]) -> Checked<BTreeMap<String, Saved>> {
    Ok(read_listing(&decode_text("schedule", file)?, &tasks(project)?)?.into_iter().collect())
}
