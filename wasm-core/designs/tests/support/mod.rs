//! Building and running designs by name.
#![allow(dead_code, reason = "each test file uses a part of it")]

use std::rc::Rc;

use tauscope_arith::input::{read_curve, read_scalar};
use tauscope_arith::{Bits, Point, Result};
use tauscope_designs::engine::{Outcome, Run};
use tauscope_designs::study::find_study;
use tauscope_designs::{Config, DESIGNS, Edits, Hardware, Job};

pub fn hardware(design: &str, curve: &str, given: &Config) -> Rc<dyn Hardware> {
    edited(design, curve, given, &Edits::default()).unwrap()
}

pub fn edited(design: &str, curve: &str, given: &Config, edits: &Edits) -> Result<Rc<dyn Hardware>> {
    let (design, curve) = (find_study(design).unwrap(), read_curve(curve).unwrap());
    let config = given.resolve(&design.parameters(&curve, given).unwrap()).unwrap();
    let base = curve.generator;
    design.build(Rc::new(curve), &config, &base, edits)
}

/// Runs the scalars back to back, so that each job meets the state that the last one left.
pub fn outcomes(hardware: &Rc<dyn Hardware>, point: Point, scalars: &[Bits]) -> Vec<Outcome> {
    let run = |scalars: &[Bits]| {
        let jobs: Vec<Job> = scalars.iter().map(|&scalar| Job { scalar, point }).collect();
        Run::complete(hardware.clone(), &jobs).unwrap().journal().outcomes.clone()
    };
    let outcomes: Vec<Outcome> = scalars.chunks(64).flat_map(run).collect();
    assert_eq!(outcomes.len(), scalars.len());
    outcomes
}

/// The mean cycles without conversion over seeded scalars below n.
pub fn mean_cycles(hardware: &Rc<dyn Hardware>, count: usize) -> f64 {
    let scalars: Vec<Bits> = hardware.curve().scalars(1).take(count).collect();
    let outcomes = outcomes(hardware, hardware.curve().generator, &scalars);
    outcomes.iter().map(|outcome| outcome.cycles - outcome.conversion_cycles).sum::<usize>() as f64
        / count as f64
}

pub fn presets() -> Vec<(&'static str, Rc<dyn Hardware>, Vec<Job>)> {
    let all = DESIGNS
        .iter()
        .flat_map(|design| design.presets().into_iter().map(|preset| (design.about().name, preset)));
    all.map(|(design, preset)| {
        let hardware = hardware(design, preset.curve, &preset.parameters);
        let curve = hardware.curve();
        let scalar =
            preset.scalar.map_or(curve.default_scalar(), |text| read_scalar(text, curve.degree()).unwrap().0);
        let scalars = [scalar].into_iter().chain(curve.scalars(1)).take(preset.jobs.unwrap_or(1));
        let jobs = scalars.map(|scalar| Job { scalar, point: curve.generator }).collect();
        (preset.title, hardware, jobs)
    })
    .collect()
}

/// Checks every scalar below 2^m against repeated addition.
pub fn check_every_scalar(hardware: &Rc<dyn Hardware>) -> Vec<Outcome> {
    let curve = hardware.curve();
    let scalars: Vec<Bits> = (0..1usize << curve.degree()).map(Bits::from).collect();
    let outcomes = outcomes(hardware, curve.generator, &scalars);
    let mut expected = Point::Infinity;
    for (k, outcome) in outcomes.iter().enumerate() {
        assert_eq!(outcome.point, Some(expected), "{} k = {k}", curve.name);
        expected = curve.add(&expected, &curve.generator);
    }
    outcomes
}
