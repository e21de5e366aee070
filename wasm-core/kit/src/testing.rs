//! What the tests of every design need. Each function panics where its input is wrong.

use std::rc::Rc;

use tauscope_arith::input::read_curve;
use tauscope_arith::{Bits, Point};
use tauscope_base::Result;

use crate::engine::Run;
use crate::{Config, Design, Edits, Hardware, Job, Outcome};

/// A design's hardware on a curve, with the parameters `given` and the defaults.
pub fn hardware(design: &dyn Design, curve: &str, given: &Config) -> Rc<dyn Hardware> {
    edited(design, curve, given, &Edits::default()).expect("what is built in is right")
}

/// The same with a user's edits, which may be refused.
pub fn edited(design: &dyn Design, curve: &str, given: &Config, edits: &Edits) -> Result<Rc<dyn Hardware>> {
    let curve = read_curve(curve)?;
    let config = given.resolve(&design.parameters(&curve, given)?).expect("a test gives parameters that fit");
    let base = curve.generator;
    design.build(Rc::new(curve), &config, &base, edits)
}

/// Runs the scalars back to back, so that each job meets the state that the last one left.
pub fn outcomes(hardware: &Rc<dyn Hardware>, point: Point, scalars: &[Bits]) -> Vec<Outcome> {
    let run = |scalars: &[Bits]| {
        let jobs: Vec<Job> = scalars.iter().map(|&scalar| Job::new(scalar, point)).collect();
        Run::complete(hardware.clone(), &jobs).expect("the run ends").journal().outcomes.clone()
    };
    let outcomes: Vec<Outcome> = scalars.chunks(64).flat_map(run).collect();
    assert_eq!(outcomes.len(), scalars.len());
    outcomes
}

/// The mean cycles without conversion over seeded scalars below n.
pub fn mean_cycles(hardware: &Rc<dyn Hardware>, count: usize) -> f64 {
    let scalars: Vec<Bits> = hardware.curve().scalars(1).take(count).collect();
    let outcomes = outcomes(hardware, hardware.curve().generator, &scalars);
    let total: usize = outcomes.iter().map(|outcome| outcome.cycles - outcome.conversion_cycles).sum();
    total as f64 / count as f64
}

/// Checks every scalar below 2^m against repeated addition, or where a point has no y, against the reference ladder.
pub fn check_every_scalar(hardware: &Rc<dyn Hardware>) -> Vec<Outcome> {
    let curve = hardware.curve();
    let scalars: Vec<Bits> = (0..1usize << curve.degree()).map(Bits::from).collect();
    let outcomes = outcomes(hardware, curve.generator, &scalars);
    let mut expected = Point::Infinity;
    for (k, outcome) in outcomes.iter().enumerate() {
        assert_eq!(outcome.point, Some(expected), "{} k = {k}", curve.name);
        expected = match curve.is_x_only() {
            true => curve.multiply(&Bits::from(k + 1), &curve.generator),
            false => curve.add(&expected, &curve.generator),
        };
    }
    outcomes
}
