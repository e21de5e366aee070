//! The papers' tables, and our figure for each of their rows.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_kit::Phase;
use tauscope_kit::engine::Run;
use tauscope_kit::paper::{Metric, Paper, PaperRow, PaperTable};
use tauscope_kit::view::Origin;
use tauscope_project::{About, Checked, Variant};
use tauscope_registry::{DESIGNS, find_design};
use tsify::Tsify;

use crate::area::area;
use crate::measure::{measure, setup};

/// The seeded scalars that a mean is taken over.
const SCALARS: usize = 64;

/// A design's paper.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PaperEntry {
    /// The design.
    pub about: About,
    /// Its results.
    pub paper: Paper,
    /// The seeded scalars that our means are taken over.
    pub scalars: usize,
}

/// Our figure for a row.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Ours {
    /// The figure.
    pub value: f64,
    /// Where it comes from.
    pub origin: Origin,
}

/// A published implementation, as a row of a comparison.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Publication {
    /// What a comparison holds.
    pub variant: Variant,
    /// Its mean cycles.
    pub cycles: f64,
    /// The part of a kP that they leave out, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omits: Option<&'static str>,
    /// Its area, with the unit.
    pub area: String,
}

/// Every paper.
pub fn papers() -> Vec<PaperEntry> {
    DESIGNS
        .iter()
        .map(|design| PaperEntry { about: design.profile().into(), paper: design.paper(), scalars: SCALARS })
        .collect()
}

fn variant(design: &str, row: &PaperRow) -> Option<Variant> {
    let (curve, parameters) = row.ours.clone()?;
    Some(Variant { design: design.into(), curve: curve.into(), parameters, ..Variant::default() })
}

/// A row as a published implementation, if it is one: then it has an area, and hardware of ours beside it.
fn publication(about: &About, table: &PaperTable, row: &PaperRow) -> Option<Publication> {
    let area = row.area.clone()?;
    let nearest = variant(about.name, row)?;
    // A citation is the authors, and then the title in quotes.
    let authors = about.paper.split(", \"").next().unwrap_or_default();
    let id = format!("{}: {}", table.name, row.label);
    let variant = Variant { name: format!("{authors}, {id}"), published: Some(id), ..nearest };
    Some(Publication { variant, cycles: row.published, omits: row.omits, area })
}

/// Every published implementation.
pub fn publications() -> Vec<Publication> {
    let mut found = Vec::new();
    for PaperEntry { about, paper, .. } in papers() {
        for table in &paper.tables {
            found.extend(table.rows.iter().filter_map(|row| publication(&about, table, row)));
        }
    }
    found
}

/// The run of a variant on the first few seeded scalars.
fn run(variant: &Variant, scalars: usize) -> Checked<Run> {
    let setup = setup(variant)?;
    Ok(Run::complete(Rc::clone(&setup.hardware), &setup.seeded(scalars))?)
}

/// The mean cycles without conversion, which is what the papers count.
fn mean_cycles(variant: &Variant) -> Checked<f64> {
    let measured = measure(variant, SCALARS, true)?;
    Ok(measured.mean - measured.conversion)
}

fn speed_up(variant: &Variant) -> Checked<f64> {
    let parameters = variant.parameters.clone().with("processors", 1).with("multipliers", 1);
    let smallest = Variant { parameters, ..variant.clone() };
    Ok(mean_cycles(&smallest)? / mean_cycles(variant)?)
}

fn phase_cycles(variant: &Variant, phase: Phase) -> Checked<f64> {
    let run = run(variant, 1)?;
    let own = run.timed_spans().filter(|(span, _)| span.phase == phase);
    Ok(own.map(|(_, cycles)| cycles).sum::<usize>() as f64)
}

fn routine_cycles(variant: &Variant, ids: &[&str]) -> Checked<f64> {
    let routines = setup(variant)?.hardware.program().routines;
    let own = routines.iter().filter(|routine| ids.contains(&routine.id));
    Ok(own.map(|routine| routine.length).sum::<usize>() as f64)
}

/// The mean cycles of the routines or operations that a metric names, over the runs of a few seeded scalars.
fn mean_duration(variant: &Variant, metric: Metric) -> Checked<f64> {
    let run = run(variant, 4)?;
    let routines = run.hardware().program().routines;
    let mut times: Vec<usize> = Vec::new();
    for span in run.spans() {
        let Some(routine) = span.routine.map(|index| &routines[index]) else { continue };
        match metric {
            Metric::Routine(id) if routine.id == id => times.push(span.durations.iter().sum()),
            Metric::Operation(tone) => {
                let timed = routine.operations.iter().zip(&span.durations);
                times.extend(timed.filter(|(operation, _)| operation.tone == tone).map(|(_, time)| time));
            }
            _ => {}
        }
    }
    Ok(times.iter().sum::<usize>() as f64 / times.len() as f64)
}

fn figure(variant: &Variant, metric: Metric) -> Checked<Ours> {
    let simulated = |value| Ours { value, origin: Origin::Simulated };
    let estimated = |value| Ours { value, origin: Origin::Estimated };
    Ok(match metric {
        Metric::Cycles => simulated(mean_cycles(variant)?.round()),
        // The clock is the paper's, so the time is no measurement of ours.
        Metric::Microseconds(clock) => estimated(mean_cycles(variant)? / clock),
        Metric::SpeedUp => simulated(speed_up(variant)?),
        Metric::Phase(phase) => simulated(phase_cycles(variant, phase)?),
        Metric::Routines(ids) => simulated(routine_cycles(variant, ids)?),
        Metric::Routine(_) | Metric::Operation(_) => simulated(mean_duration(variant, metric)?),
        Metric::Luts => {
            let area = area(&setup(variant)?);
            Ours { value: area.luts, origin: area.origin }
        }
        Metric::Modelled(model) => {
            let setup = setup(variant)?;
            estimated(model(setup.hardware.curve(), &setup.config) as f64)
        }
    })
}

/// Computes our figure for a row of a design's paper.
pub fn ours(design: &str, table: usize, row: usize) -> Checked<Ours> {
    let none = || Problem::new("row", "We have no figure for it.", "Choose a row that names our hardware.");
    let paper = find_design(design)?.paper();
    let row = paper.tables.get(table).and_then(|table| table.rows.get(row)).ok_or_else(none)?;
    let variant = variant(design, row).ok_or_else(none)?;
    figure(&variant, row.metric)
}
