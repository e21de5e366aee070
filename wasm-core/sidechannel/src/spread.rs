//! How one fault spreads: a machine that has it, beside one that does not.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::{Problem, Result};
use tauscope_kit::Hardware;
use tauscope_kit::engine::Run;
use tauscope_project::Setup;
use tsify::Tsify;

use crate::fault::{Effect, Fault, effect, finish};
use crate::meter::{Running, state_of};
use crate::offer::{units, word_names};

/// The most cycles in which the two are compared.
const MOST_COLUMNS: usize = 200;

/// A word of the register file, or a unit.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct SpreadRow {
    /// Its name.
    pub title: String,
    /// The block of the drawing that holds it.
    pub block: String,
    /// Its bits.
    pub bits: usize,
    /// How many of them are wrong in each of the cycles.
    pub wrong: Vec<usize>,
    #[serde(skip)]
    signals: Vec<usize>,
}

/// What a fault does.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    /// The cycles that were looked at.
    pub cycles: Vec<usize>,
    /// The whole state, in pieces.
    pub rows: Vec<SpreadRow>,
    /// What it comes to.
    pub effect: Effect,
    /// The point that the core gives, if any.
    pub point: Option<String>,
    /// Whether that is on the curve.
    pub is_on_curve: bool,
    /// Why it gives none, as a clause, if its model tells.
    pub error: Option<&'static str>,
}

/// A row for each named word, and one for the rest of each unit.
fn rows(hardware: &dyn Hardware) -> Vec<SpreadRow> {
    let name_of = word_names(hardware);
    let units = units(hardware);
    let mut rows: Vec<SpreadRow> = Vec::new();
    for (index, block) in state_of(hardware) {
        let signal = &hardware.signals()[index];
        let unit_title = || units.iter().find(|unit| unit.id == block).map(|unit| unit.title.clone());
        let title = name_of(&signal.name).or_else(unit_title).unwrap_or_default();
        let place =
            rows.iter().position(|row| row.title == title && row.block == block).unwrap_or(rows.len());
        if place == rows.len() {
            rows.push(SpreadRow { title, block, bits: 0, wrong: Vec::new(), signals: Vec::new() });
        }
        rows[place].bits += signal.width;
        rows[place].signals.push(index);
    }
    rows
}

/// The index of the fault's signal.
fn check(hardware: &dyn Hardware, fault: &Fault, last_cycle: usize) -> Result<usize> {
    let found = hardware.signals().iter().position(|signal| signal.name == fault.signal);
    let Some(index) = found.filter(|_| hardware.can_flip(&fault.signal)) else {
        let cause = format!("A fault cannot be put into {}.", Problem::quote(&fault.signal));
        return Err(Problem::new("signal", cause, "Choose a word of the register file."));
    };
    let width = hardware.signals()[index].width;
    if fault.bit >= width {
        return Err(Problem::new("bit", format!("The signal has {width} bits."), "Choose a lower one."));
    }
    if fault.cycle >= last_cycle {
        return Err(Problem::new(
            "cycle",
            format!("The run is over in cycle {last_cycle}."),
            "Choose an earlier one.",
        ));
    }
    Ok(index)
}

/// Puts a fault into the project's own job, and follows it for `span` cycles.
pub fn spread(setup: &Setup, fault: &Fault, span: usize) -> Result<Spread> {
    let hardware = &*setup.hardware;
    let run = Run::complete(Rc::clone(&setup.hardware), &[*setup.job()])?;
    let signal = check(hardware, fault, run.cycles())?;
    let mut sound = Running::start(hardware, *setup.job());
    sound.reach(fault.cycle);
    let mut faulty = sound.fork();
    faulty.machine.flip(signal, fault.bit);

    let span = span.clamp(1, run.cycles() - fault.cycle);
    let cycles: Vec<usize> =
        (fault.cycle..=fault.cycle + span).step_by(span.div_ceil(MOST_COLUMNS)).collect();
    let mut rows = rows(hardware);
    for &cycle in &cycles {
        sound.reach(cycle);
        faulty.reach(cycle);
        let value = |running: &Running, signal| running.machine.probe(signal).unwrap_or_default();
        for row in &mut rows {
            let distances =
                row.signals.iter().map(|&signal| value(&sound, signal).distance(&value(&faulty, signal)));
            row.wrong.push(distances.sum());
        }
    }

    let point = finish(&mut faulty, run.cycles());
    Ok(Spread {
        cycles,
        rows,
        effect: effect(point, run.journal().outcomes[0].point),
        point: point.map(|point| hardware.curve().point_text(&point)),
        is_on_curve: point.is_some_and(|point| hardware.curve().contains(&point)),
        error: faulty.journal.outcomes.first().and_then(|outcome| outcome.error),
    })
}
