//! The plan of a table of attack against countermeasure. Each of its cells is a campaign that has yet to be run.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_explore::{Area, area};
use tauscope_kit::engine::Run;
use tauscope_project::{Checked, Project, Setup};
use tsify::Tsify;

use crate::campaign::{Campaign, Test};

/// A fault needs a whole run, so a cell has only so many.
const MOST_FAULTS: usize = 40;

/// The project's machine with some countermeasures.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Defence {
    /// Which.
    pub title: String,
    /// That machine.
    pub project: Project,
    /// Its cycles.
    pub cycles: usize,
    /// Its size.
    pub area: Area,
}

/// A way to attack it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Attack {
    /// Its name.
    pub title: String,
    /// Its settings.
    pub campaign: Campaign,
}

/// The rows and the columns of the table.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Comparison {
    /// The first has no countermeasure.
    pub defences: Vec<Defence>,
    /// Each is made on every one of those.
    pub attacks: Vec<Attack>,
}

fn attacks(key_bits: usize, given: &Campaign) -> Vec<Attack> {
    let campaign = |test, skip| Campaign { test, skip, units: Vec::new(), ..given.clone() };
    let on_bits = |method: &str, test, skip: usize| {
        let highest = key_bits - 1 - skip;
        let lowest = (highest + 1).saturating_sub(given.bits);
        Attack { title: format!("{method}, bits {highest} to {lowest}"), campaign: campaign(test, skip) }
    };
    let faults = Campaign { traces: given.traces.min(MOST_FAULTS), ..campaign(Test::Faults, 0) };
    vec![
        on_bits("Correlation", Test::Cpa, 0),
        on_bits("Addresses", Test::Address, 0),
        // The order of a NIST curve has a long run of equal bits there, which a short r cannot cover.
        on_bits("Addresses", Test::Address, key_bits / 4),
        Attack { title: "A flipped bit".into(), campaign: faults },
    ]
}

/// The table for a project's machine. The attacks take their traces, noise, bits and seed from `given`.
pub fn comparison(project: &Project, given: &Campaign) -> Checked<Comparison> {
    Campaign { test: Test::Cpa, ..given.clone() }.check()?;
    let own = Setup::new(project)?;
    let curve = own.hardware.curve();
    let Some(countermeasures) = own.design.countermeasures(curve) else {
        return Err(
            Problem::new("design", "It has no countermeasures to compare.", "Choose one that has.").into()
        );
    };

    let mut defences = Vec::new();
    for (title, parameters) in countermeasures.rows {
        let mut project = project.clone();
        project.parameters.0.extend(parameters.0);
        // A schedule that was made by hand need not fit the changed routines.
        project.edits.schedules.clear();
        let setup = Setup::new(&project)?;
        let cycles = Run::complete(Rc::clone(&setup.hardware), &[*setup.job()])?.cycles();
        defences.push(Defence { title, project, cycles, area: area(&setup) });
    }
    Ok(Comparison { defences, attacks: attacks(curve.degree(), given) })
}
