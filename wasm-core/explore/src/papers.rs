//! The papers' tables, and our figure for each of their rows.

use std::rc::Rc;

use serde::Serialize;
use tauscope_base::Problem;
use tauscope_kit::engine::Run;
use tauscope_kit::paper::{Metric, Paper, PaperRow};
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
    /// Its mean cycles, without conversion.
    pub cycles: f64,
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

/// Every published implementation.
pub fn publications() -> Vec<Publication> {
    let mut found = Vec::new();
    for PaperEntry { about, paper, .. } in papers() {
        for (table, row) in
            paper.tables.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row)))
        {
            let Some((area, base)) = row.area.clone().zip(variant(about.name, row)) else { continue };
            let id = format!("{}: {}", table.name, row.label);
            let name = format!("{}, {id}", about.paper.split(", \"").next().unwrap_or_default());
            found.push(Publication {
                variant: Variant { name, published: Some(id), ..base },
                cycles: row.published,
                area,
            });
        }
    }
    found
}

/// The mean cycles of the routines or operations that a metric names, over the runs of a few seeded scalars.
fn mean_duration(variant: &Variant, metric: Metric) -> Checked<f64> {
    let setup = setup(variant)?;
    let (run, routines) =
        (Run::complete(Rc::clone(&setup.hardware), &setup.seeded(4))?, setup.hardware.program().routines);
    let mut times: Vec<usize> = Vec::new();
    for (routine, durations) in
        run.spans().iter().filter_map(|span| Some((&routines[span.routine?], &span.durations)))
    {
        match metric {
            Metric::Routine(id) if routine.id == id => times.push(durations.iter().sum()),
            Metric::Operation(tone) => {
                times.extend(
                    routine
                        .operations
                        .iter()
                        .zip(durations)
                        .filter(|(o, _)| o.tone == tone)
                        .map(|(_, time)| time),
                );
            }
            _ => {}
        }
    }
    Ok(times.iter().sum::<usize>() as f64 / times.len() as f64)
}

/// Computes our figure for a row of a design's paper.
pub fn ours(design: &str, table: usize, row: usize) -> Checked<Ours> {
    let paper = find_design(design)?.paper();
    let row = paper.tables.get(table).and_then(|table| table.rows.get(row));
    let Some((row, variant)) = row.and_then(|row| Some((row, variant(design, row)?))) else {
        return Err(Problem::new(
            "row",
            "We have no figure for it.",
            "Choose a row that names our hardware.",
        )
        .into());
    };
    let cycles =
        |variant: &Variant| measure(variant, SCALARS, true).map(|found| found.mean - found.conversion);
    let (value, origin) = match row.metric {
        Metric::Cycles => (cycles(&variant)?.round(), Origin::Simulated),
        Metric::Microseconds(clock) => (cycles(&variant)? / clock, Origin::Estimated),
        Metric::SpeedUp => {
            let parameters = variant.parameters.clone().with("processors", 1).with("multipliers", 1);
            (cycles(&Variant { parameters, ..variant.clone() })? / cycles(&variant)?, Origin::Simulated)
        }
        Metric::Phase(phase) => {
            let setup = setup(&variant)?;
            let run = Run::complete(Rc::clone(&setup.hardware), &setup.seeded(1))?;
            let spans = run.spans().windows(2).filter(|pair| pair[0].phase == phase);
            (spans.map(|pair| pair[1].start - pair[0].start).sum::<usize>() as f64, Origin::Simulated)
        }
        Metric::Routines(ids) => {
            let routines = setup(&variant)?.hardware.program().routines;
            let own = routines.iter().filter(|routine| ids.contains(&routine.id));
            (own.map(|routine| routine.length).sum::<usize>() as f64, Origin::Simulated)
        }
        Metric::Routine(_) | Metric::Operation(_) => {
            (mean_duration(&variant, row.metric)?, Origin::Simulated)
        }
        Metric::Luts => {
            let found = area(&setup(&variant)?);
            (found.luts, found.origin)
        }
        Metric::Modelled(model) => {
            let setup = setup(&variant)?;
            (model(setup.hardware.curve(), &setup.config) as f64, Origin::Estimated)
        }
    };
    Ok(Ours { value, origin })
}
