//! The field arithmetic processor: results, exceptional cases and cycles.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::tau::{Element, Ring};
use tauscope_arith::{Bits, Point};
use tauscope_fap::Fap;
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, hardware, mean_cycles, outcomes};
use tauscope_kit::{Config, Hardware, Job};

fn fap(curve: &str, method: &str, issue: &str, multipliers: usize) -> Rc<dyn Hardware> {
    let config =
        Config::default().with("method", method).with("issue", issue).with("multipliers", multipliers);
    hardware(&Fap, curve, &config)
}

#[test]
fn every_scalar_on_the_toys_is_right_and_its_digits_rebuild_it() {
    for name in ["K-5", "K-7", "K-11", "K-13", "K-17"] {
        let hardware = fap(name, "tnaf", "overlap", 1);
        let ring =
            Ring { trace: hardware.curve().frobenius_trace().unwrap(), degree: hardware.curve().degree() };
        for (k, outcome) in check_every_scalar(&hardware).iter().enumerate() {
            let digits = outcome.values();
            let value = ring.evaluate(&digits);
            assert!(digits.len() <= ring.degree + 5 && digits == ring.naf(&value), "{name} k = {k}");
            assert!(ring.congruent(&value, &Element::integer(k)), "{name} k = {k}");
        }
    }
}

#[test]
fn every_scalar_on_the_toys_is_right_with_the_ladder_in_one_time() {
    for name in ["K-5", "K-7", "K-11", "K-13", "K-17", "B-7", "B-11"] {
        let outcomes = check_every_scalar(&fap(name, "ladder", "overlap", 1));
        for outcome in &outcomes {
            assert_eq!(outcome.cycles, outcomes[0].cycles, "{name}");
            assert_eq!(outcome.conversion_cycles, 0, "{name}");
        }
    }
}

#[test]
fn every_configuration_is_right_for_every_scalar() {
    for (curve, method) in [("K-7", "tnaf"), ("K-7", "ladder"), ("B-7", "ladder")] {
        for (digit, multipliers) in (1..=7).flat_map(|digit| (1..=4).map(move |count| (digit, count))) {
            for issue in ["overlap", "blocking"] {
                let config = Config::default().with("digit", digit).with("multipliers", multipliers);
                let config = config.with("method", method).with("issue", issue);
                check_every_scalar(&hardware(&Fap, curve, &config));
            }
        }
    }
}

#[test]
fn every_point_of_a_toy_can_be_multiplied() {
    for hardware in [fap("K-7", "tnaf", "overlap", 1), fap("B-7", "ladder", "overlap", 1)] {
        let curve = hardware.curve();
        let scalars: Vec<Bits> = (0..128).map(Bits::from).collect();
        for point in (1..71).map(|multiple| curve.multiply(&multiple.into(), &curve.generator)) {
            for (k, outcome) in scalars.iter().zip(outcomes(&hardware, point, &scalars)) {
                assert_eq!(outcome.point, Some(curve.multiply(k, &point)));
            }
        }
    }
}

/// The labels of a run's spans, once its result is checked.
fn story(curve: &str, k: &str) -> Vec<String> {
    let hardware = fap(curve, "tnaf", "overlap", 1);
    let job = Job::new(Bits::from_hex(k).unwrap(), hardware.curve().generator);
    let run = Run::complete(hardware.clone(), &[job]).unwrap();
    assert_eq!(run.journal().outcomes[0].point, Some(hardware.curve().multiply(&job.scalar, &job.point)));
    run.spans().iter().map(|span| span.label.clone()).collect()
}

#[test]
fn the_exceptional_paths_are_taken() {
    let count = |story: &[String], start: &str| story.iter().filter(|label| label.starts_with(start)).count();
    assert_eq!(count(&story("K-7", "3c"), "Equal points"), 1);
    assert_eq!(count(&story("K-13", "77a"), "Equal points"), 1);
    let through_infinity = story("K-7", "65");
    assert_eq!(count(&through_infinity, "Q ← +") + count(&through_infinity, "Q ← −"), 2);
    assert_eq!(count(&story("K-163", "100000000"), "Frobenius maps, d = 31"), 1);
    assert_eq!(count(&story("K-163", "4000000000000000000020108a2e0cc0d99f8a5ef"), "Back to affine"), 0);
}

#[test]
fn the_converter_gives_the_known_expansions() {
    let convert = |curve, k: Bits| {
        let hardware = fap(curve, "tnaf", "overlap", 1);
        outcomes(&hardware, hardware.curve().generator, &[k])[0].values()
    };
    assert_eq!(convert("K-13", 2001.into()), [-1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, -1]);
    assert_eq!(convert("K-233", 3.into()), [-1, 0, 1, 0, 0, -1]);
    assert_eq!(convert("K-163", 3.into()), [-1, 0, 1, 0, 0, 1]);
    assert_eq!(
        convert("K-163", Bits::from_hex("3dcdb1d798c27449684a7c45c5e9eaf416d2523ae").unwrap()).len(),
        168
    );
    assert_eq!(convert("K-233", Bits::from(200) << 225).len(), 238);
}

#[test]
fn blocking_is_within_the_papers_means() {
    // The paper has no row for four multipliers on K-163 or three on B-163: the row before is the bound.
    for (curve, method, published) in
        [("K-163", "tnaf", [10_018, 7441, 6481, 6481]), ("B-163", "ladder", [21_645, 12_990, 12_990, 10_038])]
    {
        for (multipliers, bound) in (1..).zip(published) {
            let mean = mean_cycles(&fap(curve, method, "blocking", multipliers), 1000);
            assert!(mean <= f64::from(bound), "{curve}, {multipliers} multipliers: {mean}");
        }
    }
}

#[test]
fn overlap_is_well_below_them() {
    assert!(mean_cycles(&fap("K-163", "tnaf", "overlap", 1), 1000) <= 8500.0);
    assert!(mean_cycles(&fap("B-163", "ladder", "overlap", 1), 1000) <= 17_900.0);
}

#[test]
fn the_loops_take_their_best_known_cycles() {
    // With M = 17. Blocking: 8M+36, 5M+35, 4M+36 and 6M+24, 3M+21, 2M+21.
    for (curve, method, id, blocking, overlap) in [
        ("K-163", "tnaf", "add", [172, 120, 104, 104], [141, 96, 84, 84]),
        ("B-163", "ladder", "step", [126, 72, 55, 55], [104, 56, 44, 44]),
    ] {
        for (issue, expected) in [("blocking", blocking), ("overlap", overlap)] {
            let lengths = [1, 2, 3, 4].map(|multipliers| {
                let routines = fap(curve, method, issue, multipliers).program().routines;
                routines.iter().find(|routine| routine.id == id).unwrap().length
            });
            assert_eq!(lengths, expected, "{id}, {issue}");
        }
    }
}

#[test]
fn validation_refuses_exactly_the_points_off_the_curve() {
    for (curve, method) in [("K-5", "tnaf"), ("K-5", "ladder"), ("B-7", "ladder")] {
        let hardware =
            hardware(&Fap, curve, &Config::default().with("method", method).with("validate", "true"));
        check_every_scalar(&hardware);
        let elements = || (0..1usize << hardware.curve().degree()).map(Bits::from);
        for point in elements().flat_map(|x| elements().map(move |y| Point::Affine(x, y))) {
            let answered = outcomes(&hardware, point, &[5.into()])[0].point.is_some();
            assert_eq!(answered, hardware.curve().contains(&point), "{point:?}");
        }
    }
}
