//! The pipelined ladder against the reference arithmetic and the paper's cycle counts.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use tauscope_arith::{Bits, Curve, Point, find_curve};
use tauscope_ecm::Ecm;
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, hardware, outcomes};
use tauscope_kit::{Config, Design, Job, Phase, Setting};

/// Every number of stages, with and without forwarding, and its configuration.
fn pipelines() -> Vec<(usize, bool, Config)> {
    let mut pipelines = Vec::new();
    for stages in 1..=8 {
        let choices: &[bool] = if stages == 1 { &[false] } else { &[false, true] };
        for &forwarding in choices {
            let config =
                Config::default().with("stages", stages).with("forwarding", Setting::Flag(forwarding));
            pipelines.push((stages, forwarding, config));
        }
    }
    pipelines
}

/// The run of one scalar on B-7.
fn toy_run(config: &Config, scalar: usize) -> Run {
    let hardware = hardware(&Ecm, "B-7", config);
    let job = Job::new(scalar.into(), hardware.curve().generator);
    Run::complete(hardware, &[job]).unwrap()
}

#[test]
fn every_scalar_is_right_on_the_toys_and_takes_the_same_time() {
    for (stages, _, config) in pipelines() {
        for (curve, lut) in [("K-5", 4), ("K-7", 6), ("B-7", 4)] {
            let config = config.clone().with("lut", lut).with("validate", Setting::Flag(stages % 2 == 1));
            let times: BTreeSet<usize> =
                check_every_scalar(&hardware(&Ecm, curve, &config)).iter().map(|o| o.cycles).collect();
            assert_eq!(times.len(), 1, "{curve} {config:?}");
        }
    }
    for curve in ["B-11", "K-13"] {
        check_every_scalar(&hardware(&Ecm, curve, &Config::default()));
    }
}

#[test]
fn a_key_bit_takes_the_cycles_that_the_hazards_allow() {
    let per_bit = [[6, 6, 7, 9, 11, 13, 15, 17], [0, 6, 7, 8, 10, 12, 14, 16]];
    for (stages, forwarding, config) in pipelines() {
        let hardware = hardware(&Ecm, "B-163", &config);
        let job = Job::new(hardware.curve().default_scalar(), hardware.curve().generator);
        let run = Run::complete(hardware, &[job]).unwrap();
        let steps = run.timed_spans().filter(|(span, _)| span.phase == Phase::Loop);
        let lengths: Vec<usize> = steps.map(|(_, cycles)| cycles).collect();
        assert_eq!(lengths, [per_bit[usize::from(forwarding)][stages - 1]; 163], "{config:?}");
    }
}

#[test]
fn b163_takes_one_time_that_is_no_more_than_the_papers() {
    for lut in [4, 6] {
        let hardware = hardware(&Ecm, "B-163", &Config::default().with("lut", lut));
        let curve = hardware.curve();
        let edges = [Bits::ZERO, Bits::ONE, curve.order ^ Bits::ONE, curve.order, Bits::ones(163)];
        let scalars: Vec<Bits> = edges.into_iter().chain(curve.scalars(5).take(40)).collect();
        let times: BTreeSet<usize> =
            outcomes(&hardware, curve.generator, &scalars).iter().map(|o| o.cycles).collect();
        assert!(times.len() == 1 && times.last() <= Some(&1429), "{times:?}");
    }
}

#[test]
fn e2_goes_first_when_the_key_bit_repeats_and_e1_when_it_changes() {
    let run = toy_run(&Config::default(), 0b001_1010);
    let steps = run.spans().iter().filter(|span| span.phase == Phase::Loop);
    let first: Vec<String> =
        steps.map(|span| run.frame(span.start).unwrap().scene.parts["flow1"].notes[0].clone()).collect();
    assert_eq!(first, ["e2", "e2", "e1", "e2", "e1", "e1", "e1"]);
}

#[test]
fn sentences_name_the_hazard_and_the_forwarded_register() {
    let sentence = |config: Config, offset: usize| {
        let run = toy_run(&config, 127);
        run.frame(run.spans()[3].start + offset).unwrap().scene.sentence
    };
    assert!(sentence(Config::default(), 4).contains("with X1 forwarded from e1"));
    assert!(sentence(Config::default(), 6).starts_with("A bubble: the next key bit needs X1 from e6."));
    let slow = Config::default().with("forwarding", Setting::Flag(false));
    assert!(sentence(slow, 4).starts_with("A bubble: e5 needs X1 from e1."));
}

#[test]
fn validation_refuses_exactly_the_points_off_the_curve() {
    for name in ["K-5", "K-13", "B-7"] {
        let hardware = hardware(&Ecm, name, &Config::default().with("validate", Setting::Flag(true)));
        let curve = hardware.curve();
        let (x, y) = curve.generator.coordinates();
        let points =
            (0..32).map(|change| Point::Affine(x, y ^ Bits::from(change))).chain([Point::Affine(x, x ^ y)]);
        for point in points {
            let expected = curve.contains(&point).then(|| curve.multiply(&5.into(), &point));
            assert_eq!(outcomes(&hardware, point, &[5.into()])[0].point, expected, "{name} {point:?}");
        }
    }
}

#[test]
fn one_stage_cannot_forward() {
    let curve = Curve::new(find_curve("B-163").unwrap());
    let one = Config::default().with("stages", 1);
    let resolve = |given: &Config| given.resolve(&Ecm.parameters(&curve, given).unwrap());
    assert!(resolve(&one).unwrap().is("forwarding", "false"));
    assert_eq!(resolve(&one.with("forwarding", "true")).unwrap_err()[0].field, "forwarding");
}
