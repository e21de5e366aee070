//! A user's formulas and schedules, on every curve that the core can load.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::input::read_curve;
use tauscope_arith::{Bits, Point};
use tauscope_base::Result;
use tauscope_folded::Folded;
use tauscope_kit::engine::Run;
use tauscope_kit::loading::{CurveClasses, Reload};
use tauscope_kit::testing::{check_every_scalar, edited, hardware, outcomes};
use tauscope_kit::{Config, Design, Edits, Hardware, Job, Phase};
use tauscope_program::{Saved, Task};

fn config() -> Config {
    Config::default().with("block", 4).with("word", 3).with("capacity", 13)
}

fn sets() -> Vec<(&'static str, &'static str)> {
    Folded.formulas(&read_curve("K-7").unwrap(), &config())
}

fn formulas(text: &str) -> Edits {
    Edits { formulas: [("folded".into(), text.into())].into(), ..Edits::default() }
}

fn with_formulas(curve: &str, text: &str) -> Result<Rc<dyn Hardware>> {
    edited(&Folded, curve, &config(), &formulas(text))
}

fn tasks(curve: &str, edits: &Edits) -> Vec<Task> {
    Folded.tasks(&read_curve(curve).unwrap(), &config(), edits).unwrap()
}

/// Runs the default scalar on the hardware's own curve, and then on each of these.
fn tour(hardware: &Rc<dyn Hardware>, curves: &[&str]) -> Result<Run> {
    let reload = |(job, name): (usize, &&str)| Reload { job, curve: Rc::new(read_curve(name).unwrap()) };
    let reloads: Vec<Reload> = (1..).zip(curves).map(reload).collect();
    let curves: Vec<_> =
        [hardware.curve()].into_iter().chain(reloads.iter().map(|reload| &*reload.curve)).collect();
    let jobs: Vec<Job> =
        curves.iter().map(|curve| Job::new(curve.default_scalar(), curve.generator)).collect();
    let run = Run::complete(hardware.loader().unwrap().reloading(&reloads)?, &jobs)?;
    assert_eq!(run.journal().outcomes.len(), jobs.len());
    for ((curve, job), outcome) in curves.iter().zip(&jobs).zip(&run.journal().outcomes) {
        assert!(outcome.is_right(curve, &job.scalar, &job.point), "{}", curve.name);
    }
    Ok(run)
}

#[test]
fn a_loaded_curve_takes_the_cycles_of_a_core_that_was_made_for_it() {
    let curves = ["B-11", "f=0x43 a=2a b=15", "K-13", "K-5"];
    let run = tour(&hardware(&Folded, "K-7", &config()), &curves).unwrap();
    for (name, outcome) in curves.iter().zip(&run.journal().outcomes[1..]) {
        assert_eq!(
            outcome.cycles,
            tour(&hardware(&Folded, name, &config()), &[]).unwrap().cycles(),
            "{name}"
        );
    }
    // Five writes, and the cycle of start_i.
    let loads = run.timed_spans().filter(|(span, _)| span.phase == Phase::Reload);
    assert_eq!(loads.map(|(_, cycles)| cycles).collect::<Vec<_>>(), [6; 4]);

    let program = run.hardware().program();
    for (span, cycles) in run.timed_spans() {
        assert!(
            span.routine.is_none_or(|routine| program.routines[routine].length == cycles),
            "{}",
            span.label
        );
    }
    let most = run.hardware().loader().unwrap().most_cycles();
    assert!(run.journal().outcomes.iter().all(|outcome| (outcome.cycles as u64) < most));
    assert!((0..=run.cycles()).all(|cycle| run.frame(cycle).unwrap().scene.sentence.len() > 10));
}

#[test]
fn the_registers_are_decoded_in_the_field_that_is_loaded() {
    let run = tour(&hardware(&Folded, "K-7", &config()), &["B-11"]).unwrap();
    let x = run.hardware().signals().iter().position(|signal| signal.name == "storage.mem[2]").unwrap();
    let (expected, _) = read_curve("B-11").unwrap().generator.coordinates();
    assert_eq!(run.frame(run.cycles()).unwrap().polynomial[x], Some(expected.hex(13)));
}

#[test]
fn a_curve_that_does_not_fit_is_not_loaded() {
    let refusal = |curve| tour(&hardware(&Folded, "K-7", &config()), &[curve]).err().unwrap().to_string();
    assert_eq!(
        refusal("K-17"),
        "reload: K-17 has m = 17, above the capacity of 13. Set capacity to 17 or more."
    );
    assert!(refusal("P-8").contains("over GF(p)"));
}

#[test]
fn every_set_that_ships_is_right_for_every_scalar_and_point() {
    for (title, text) in sets() {
        for curve in ["K-7", "B-7"] {
            check_every_scalar(&with_formulas(curve, text).unwrap());
        }
        // This curve has points of order 2, and others that meet the exceptional cases.
        let hardware = with_formulas("f=0x13 a=1 b=6", text).unwrap();
        let curve = hardware.curve();
        let all: Vec<Bits> = (0..16usize).map(Bits::from).collect();
        let points = all.iter().flat_map(|&x| all.iter().map(move |&y| Point::Affine(x, y)));
        for point in points {
            for (k, outcome) in all.iter().zip(outcomes(&hardware, point, &all)) {
                assert_eq!(
                    outcome.point,
                    curve.contains(&point).then(|| curve.multiply(k, &point)),
                    "{title}"
                );
            }
        }
        let is_general = hardware.loader().unwrap().classes() == CurveClasses::ALL;
        assert_eq!(is_general, !title.contains("a = 1"));
        assert_eq!(tour(&hardware, &["K-13", "f=0x43 a=2a b=15"]).is_ok(), is_general, "{title}");
    }
}

#[test]
fn formulas_for_some_curves_say_which_and_load_no_other() {
    let scope = |curve, text: &str| with_formulas(curve, text).unwrap().remarks()[1].text.clone();
    let standard = sets()[0].1;
    let for_b_1 = sets()[2].1.replace("b*ZZ1^2", "ZZ1^2");
    assert!(scope("K-7", standard).contains("every curve"));
    assert!(scope("K-7", sets()[1].1).contains("curves with a = 1."));
    assert!(scope("K-7", &for_b_1).contains("curves with b = 1."));
    assert!(scope("K-7", &for_b_1.replace("a*C", "C")).contains("curves with a = 1 and b = 1."));
    assert!(scope("K-7", &standard.replace("a*C", "a^2*C")).contains("curves with a = 0, or a = 1."));

    let hardware = with_formulas("K-7", &for_b_1).unwrap();
    assert!(tour(&hardware, &["K-13"]).is_ok());
    assert!(tour(&hardware, &["B-7"]).err().unwrap().cause.contains("with b = 1, and B-7 is none"));
    assert!(with_formulas("K-13", sets()[1].1).err().unwrap().cause.contains("breaks the group law"));
}

#[test]
fn what_no_rom_for_every_field_can_do_is_refused() {
    let standard = sets()[0].1;
    for (from, to, expected) in [
        ("C = B*Z1", "C = B*Z1^2/Z1", "line 13, column 12: This core cannot divide here"),
        ("x3 = X1*I", "x3 = X1*I*Y1/Y1", "cannot divide here"),
        ("D = A*C", "D = A*C*c^2 + A*C*(b + 1)", "its only constants are a, b and 1"),
        ("zero A B", "", "[add] names no zeros"),
        ("zero Z3", "", "[double] names no zeros"),
        ("zero Z3", "zero X3", "the point of order 2"),
        // Seven squarings are the identity only in this one field.
        ("D = x2*Z3", "D = x2^(2^7)*Z3", "not on m"),
    ] {
        let problem = with_formulas("K-7", &standard.replace(from, to)).err().unwrap().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
    // A coordinate that nothing reads becomes 0 only in the doubling of P.
    let unread = sets()[2].1.replace("*ZZ1^2", "*Z1^4").replace("*ZZ1", "*Z1^2");
    let text = unread.replace("ZZ3 = Z3^2\nX3", "ZZ3 = Z1 + 1\nX3");
    assert!(with_formulas("K-7", &text).err().unwrap().cause.contains("stores a 0"));
}

#[test]
fn a_lone_formula_finds_its_coordinates_and_its_zeros() {
    let (_, rest) = sets()[3].1.split_once("[add]").unwrap();
    let (addition, _) = rest.split_once("zero").unwrap();
    let hardware = with_formulas("B-7", addition).unwrap();
    assert!(hardware.remarks().iter().any(|remark| remark.text.contains("fits Jacobian coordinates")));
    check_every_scalar(&hardware);
    let for_affine_sum = with_formulas("B-7", &format!("assume Z1 = 1\n{addition}")).err().unwrap();
    assert!(for_affine_sum.to_string().starts_with("formula: It assumes Z1 = 1"), "{for_affine_sum}");
}

#[test]
fn a_formula_with_many_values_widens_the_storage_and_its_address() {
    let powers: String = (1..12).map(|power| format!("P{power} = X1^(2^{power})\n")).collect();
    let sum = (1..12).map(|power| format!("P{power}")).collect::<Vec<_>>().join(" + ");
    let text = sets()[0].1.replace("D = x2*Z3", &format!("{powers}S = {sum}\nD = x2*Z3 + S + S"));
    let hardware = with_formulas("B-7", &text).unwrap();
    let word = hardware.signals().iter().find(|signal| signal.name == "control.word_q").unwrap();
    assert!(hardware.size_terms().registers > 16);
    assert_eq!(word.width, 21 + 3);
    check_every_scalar(&hardware);
}

#[test]
fn the_frugal_orders_save_words_and_no_cycle() {
    let mut edits = Edits::default();
    for task in tasks("B-7", &edits.clone()) {
        let slots = task.slots(&task.frugal_schedule());
        edits.schedules.insert(task.key, Saved { machine: None, slots });
    }
    let frugal = edited(&Folded, "B-7", &config(), &edits).unwrap();
    let standard = hardware(&Folded, "B-7", &config());
    assert!(frugal.size_terms().registers < standard.size_terms().registers);
    check_every_scalar(&frugal);
    assert_eq!(tour(&frugal, &["K-13"]).unwrap().cycles(), tour(&standard, &["K-13"]).unwrap().cycles());
}

#[test]
fn a_gap_costs_its_cycles_on_every_curve_and_a_hazard_is_refused() {
    let delayed = |key: &str, operation: &str, cycles: isize| {
        let task = tasks("K-7", &Edits::default()).into_iter().find(|task| task.is_named(key)).unwrap();
        let mut slots = task.standard;
        let slot = slots.iter_mut().find(|slot| slot.operation == operation).unwrap();
        slot.cycle = slot.cycle.saturating_add_signed(cycles);
        let schedules = [(task.key, Saved { machine: None, slots })].into();
        edited(&Folded, "K-7", &config(), &Edits { schedules, ..Edits::default() })
    };
    let cycles = |hardware| tour(&hardware, &["B-11"]).unwrap().cycles();
    assert_eq!(
        cycles(delayed("affine", "y3", 5).unwrap()),
        cycles(hardware(&Folded, "K-7", &config())) + 2 * 5
    );
    assert!(delayed("frobenius", "Z3", -1).is_err());
    let too_soon = delayed("load", "f", 500).err().unwrap();
    assert!(too_soon.cause.contains("to have the polynomial"), "{too_soon}");
}
