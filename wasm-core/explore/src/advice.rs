//! Which single change to a machine would shorten a routine most.

use serde::Serialize;
use tauscope_base::Order;
use tauscope_kit::{Config, Edits};
use tauscope_project::{Checked, Project};
use tauscope_registry::find_design;
use tsify::Tsify;

use crate::board::shown_task;

/// A machine that differs in one respect, and what the routine takes on it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Change {
    /// The change, in words.
    pub text: String,
    /// The project's parameters with that change.
    pub parameters: Config,
    /// The cycles of the built-in schedule on that machine.
    pub cycles: usize,
}

/// Each change that the design offers, for the routine that the editor shows; the best first.
pub fn advice(project: &Project) -> Checked<Vec<Change>> {
    let (curve, config) = project.resolve()?;
    let mut changes = Vec::new();
    for (text, neighbour) in find_design(&project.design)?.neighbours(&curve, &config) {
        // Only what differs is set, so that a default that follows from it does follow.
        let mut parameters = project.parameters.clone();
        parameters
            .0
            .extend(neighbour.0.into_iter().filter(|(name, value)| config.0.get(name) != Some(value)));
        let edits = Edits { formulas: project.edits.formulas.clone(), ..Edits::default() };
        // A machine on which the formulas cannot be built is no advice.
        if let Ok(task) = shown_task(&Project { parameters: parameters.clone(), edits, ..project.clone() }) {
            changes.push(Change { text, parameters, cycles: task.length(&task.places(&task.standard)) });
        }
    }
    changes.order_by_key(|change| change.cycles);
    Ok(changes)
}
