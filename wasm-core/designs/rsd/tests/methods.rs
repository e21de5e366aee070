//! The programs for other algorithms, and the instructions that they need.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::{Bits, Point, recode};
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, edited, hardware, mean_cycles, outcomes};
use tauscope_kit::{Config, Edits, Hardware, Job};
use tauscope_rsd::Rsd;

const ADDED: [&str; 3] = ["right-to-left", "naf", "ladder"];

/// The watchdog is on, so each run also shows that the default limit leaves it alone.
fn watched(method: &str) -> Config {
    Config::default().with("method", method).with("watchdog", "true")
}

fn programmed(text: &str) -> Rc<dyn Hardware> {
    let edits = Edits { programs: [("rsd".into(), text.into())].into(), ..Edits::default() };
    edited(&Rsd, "P-8", &Config::default(), &edits).unwrap()
}

fn run(hardware: &Rc<dyn Hardware>, scalar: usize) -> tauscope_base::Result<Run> {
    Run::complete(hardware.clone(), &[Job::new(scalar.into(), hardware.curve().generator)])
}

#[test]
fn every_scalar_is_right_on_every_point_of_the_small_toy() {
    let scalars: Vec<Bits> = (0..256usize).map(Bits::from).collect();
    for method in ADDED {
        let hardware = hardware(&Rsd, "P-8", &watched(method));
        let curve = hardware.curve();
        let mut point = curve.generator;
        while point != Point::Infinity {
            let mut expected = Point::Infinity;
            for (k, outcome) in outcomes(&hardware, point, &scalars).iter().enumerate() {
                assert_eq!(outcome.point, Some(expected), "{method}: {k} times {point:?}");
                expected = curve.add(&expected, &point);
            }
            point = curve.add(&point, &curve.generator);
        }
    }
}

#[test]
fn every_scalar_is_right_when_balanced_and_validating() {
    for method in ADDED {
        let config = watched(method).with("balanced", "true").with("validate", "true");
        let hardware = hardware(&Rsd, "P-8", &config);
        check_every_scalar(&hardware);
        let routines = hardware.program().routines;
        let run = run(&hardware, 0b1011_0110).unwrap();
        let ids: Vec<&str> = run.spans().iter().filter_map(|span| Some(routines[span.routine?].id)).collect();
        assert!(ids.contains(&"balanced") && !ids.contains(&"add"), "{method}");
    }
}

#[test]
#[ignore = "slow: npm run test:full runs it"]
fn every_scalar_of_the_large_toy_is_right_from_the_right() {
    check_every_scalar(&hardware(&Rsd, "P-16", &watched("right-to-left")));
}

#[test]
#[ignore = "slow: npm run test:full runs it"]
fn every_scalar_of_the_large_toy_is_right_on_the_ladder() {
    check_every_scalar(&hardware(&Rsd, "P-16", &watched("ladder")));
}

#[test]
#[ignore = "slow: npm run test:full runs it"]
fn every_scalar_of_the_large_toy_is_right_by_its_naf() {
    for (k, outcome) in check_every_scalar(&hardware(&Rsd, "P-16", &watched("naf"))).iter().enumerate() {
        assert_eq!(outcome.values()[..outcome.length()], recode::naf(&k.into()), "k = {k}");
    }
}

#[test]
fn the_boundary_scalars_are_right_on_the_nist_curves() {
    for (name, method) in ["P-192", "P-224", "P-256"].into_iter().flat_map(|name| ADDED.map(|it| (name, it)))
    {
        let hardware = hardware(&Rsd, name, &watched(method));
        let curve = hardware.curve();
        let width = curve.degree();
        let order = curve.order.to_natural();
        let near_order = (0..5u8).map(|i| Bits::from_natural(&(&order + i - 2u8)).unwrap());
        let alternating: Bits = (0..width).map(|bit| bit % 2 == 1).collect();
        let others = [Bits::ZERO, Bits::ONE, Bits::ONE << (width - 1), alternating, Bits::ones(width)];
        let scalars: Vec<Bits> = near_order.chain(others).collect();
        let point = curve.multiply(&curve.default_scalar(), &curve.generator);
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, point, &scalars)) {
            assert_eq!(outcome.point, Some(curve.multiply(k, &point)), "{name} {method} k = {k:?}");
        }
    }
}

#[test]
fn the_naf_is_the_fastest_and_the_ladder_the_slowest() {
    let mean = |method| mean_cycles(&hardware(&Rsd, "P-192", &Config::default().with("method", method)), 4);
    let table_iv = mean("double-and-add");
    assert!(mean("naf") < 0.93 * table_iv);
    assert!(mean("ladder") > 1.2 * table_iv);
}

#[test]
fn the_ladder_has_one_order_of_operations_but_no_fixed_time() {
    let hardware = hardware(&Rsd, "P-16", &Config::default().with("method", "ladder"));
    let [sparse, dense] = [0x8001, 0xefbd].map(|k| run(&hardware, k).unwrap());
    let routines = |run: &Run| run.spans().iter().map(|span| span.routine).collect::<Vec<_>>();
    assert_eq!(routines(&sparse), routines(&dense));
    assert_ne!(sparse.cycles(), dense.cycles());
    assert!(!hardware.fixed_time());
}

#[test]
fn each_exceptional_case_of_the_added_instructions_gives_its_multiple() {
    for (body, multiple) in [
        // Infinity − P, P − P, −P − P, and −P + P.
        ("WPS", -1),
        ("WPA\nWPS", 0),
        ("WPS\nWPS", -2),
        ("XPS\nXPS\nXPS", -3),
        ("WPS\nWPA", 0),
        // With infinity in P, and then in both.
        ("SWP\nWPA\nWPS", 1),
        ("SWP\nWPD\nSWP\nWPS", -2),
        ("WPA\nSWP\nWPS\nSWP\nWPA", 1),
        // P + P and P − P in each other's words.
        ("WPA\nSWP\nWPA", 2),
        ("WPS\nSWP\nWPA", 0),
        // INI undoes an exchange and the direction. k = 3 has a top bit of 0, and a NAF that ends in −1.
        ("SWP\nLSB\nINI\nCSW\nWPS", -1),
        ("LSB\nCSW\nWPD", 2),
        ("NAF\nSGN\nJMP end\nWPA", 0),
        ("LSB\nSGN\nJMP end\nWPA", 1),
    ] {
        let hardware = programmed(&format!("INI\n{body}\nend: FIN"));
        let curve = hardware.curve();
        let expected = Bits::from(usize::try_from(i32::rem_euclid(multiple, 227)).unwrap());
        assert_eq!(hardware.multiple(&3.into()).unwrap(), expected, "{body}");
        let point = run(&hardware, 3).unwrap().journal().outcomes[0].point;
        assert_eq!(point, Some(curve.multiply(&expected, &curve.generator)), "{body}");
    }
}

#[test]
fn a_loop_of_added_instructions_is_refused() {
    for (body, cause) in [
        ("top: SWP\nJMP top", "with nothing changed"),
        ("top: NAF\nJMP top", "with nothing changed"),
        ("top: LSB\nCMP last, 1\nJMP top", "passes 10,000 point operations"),
    ] {
        let problem = run(&programmed(&format!("INI\nCMP zero, 1\n{body}\nFIN")), 5).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn the_sentences_tell_of_the_digit_the_exchange_and_the_sign() {
    let hardware = hardware(&Rsd, "P-8", &Config::default().with("method", "naf"));
    // 7 is 8 − 1.
    let run = run(&hardware, 7).unwrap();
    let story: String = (0..run.cycles()).map(|cycle| run.frame(cycle).unwrap().scene.sentence).collect();
    for sentence in [
        "SGN, at address 9, finds that digit 0 of the NAF is −1. It sets the flag.",
        "WPS, at address 14, has −P copied to Q, since Q is infinity.",
        "moves on to digit 1 with a carry",
        "SWP, at address 4, exchanges Q and P. No word moves: Q is now the point in R2 and R3.",
        "finds that digit 3 of the NAF is 1.",
    ] {
        assert!(story.contains(sentence), "{sentence}");
    }
}
