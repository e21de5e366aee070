//! Projects in a line, and running them against the reference.
#![allow(dead_code, reason = "each test file uses a part of it")]

use tauscope_arith::{Bits, Point};
use tauscope_base::Problem;
use tauscope_kit::engine::Run;
use tauscope_kit::{Config, Job};
use tauscope_project::{Project, Setup};

pub fn config(settings: &str) -> Config {
    let pairs = settings.split_whitespace().map(|setting| setting.split_once('=').unwrap());
    pairs.fold(Config::default(), |config, (name, value)| config.with(name, value))
}

pub fn project(design: &str, curve: &str, settings: &str) -> Project {
    Project { curve: curve.into(), parameters: config(settings), ..Project::new(design).unwrap() }
}

pub fn refusal(project: &Project) -> Problem {
    Setup::new(project).err().expect("it is refused").remove(0)
}

/// Runs scalars back to back: the first `count` on a toy, and elsewhere n − 2 and seeded ones.
pub fn check_scalars(project: &Project, count: usize) {
    let setup = Setup::new(project).unwrap_or_else(|problems| panic!("{}", problems[0]));
    let curve = setup.hardware.curve();
    let mut jobs = setup.seeded(count);
    if curve.degree() < 32 {
        jobs = (0..count.min(1 << curve.degree())).map(|k| Job { scalar: k.into(), ..jobs[0] }).collect();
    } else {
        jobs[0].scalar = Bits::from_natural(&(curve.order.to_natural() - 2u8)).unwrap();
    }
    let run = Run::complete(setup.hardware.clone(), &jobs).unwrap();
    let found: Vec<Option<Point>> = run.journal().outcomes.iter().map(|outcome| outcome.point).collect();
    let expected: Vec<Option<Point>> =
        jobs.iter().map(|job| Some(curve.multiply(&job.scalar, &job.point))).collect();
    assert!(found == expected, "{}", project.to_file());
}
