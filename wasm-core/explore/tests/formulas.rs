//! Edited formulas.
#![allow(clippy::unwrap_used)]

mod support;

use support::{check_scalars, project, refusal};
use tauscope_base::Position;
use tauscope_explore::board;
use tauscope_project::{Project, Setup};
use tauscope_registry::find_design;

fn with(curve: &str, settings: &str, text: &str) -> Project {
    let mut project = project("fap", curve, settings);
    let (curve, config) = project.resolve().unwrap();
    let family = find_design("fap").unwrap().family(&curve, &config);
    project.edits.formulas.insert(family.into(), text.into());
    project
}

fn sets(curve: &str, settings: &str) -> Vec<(&'static str, &'static str)> {
    let (curve, config) = project("fap", curve, settings).resolve().unwrap();
    find_design("fap").unwrap().formulas(&curve, &config)
}

/// The mixed addition of Al-Daoud et al., with the names and keywords of the Explicit-Formulas Database.
const MIXED: &str = "assume Z2=1\ncompute A = Y1+Y2*Z1^2\ncompute B = X1+X2*Z1\nC = B*Z1\nZ3 = C^2\nD = X2*Z3\n\
                     X3 = A^2+C*(A+B^2+a2*C)\nY3 = (D+X3)*(A*C+Z3)+(Y2+X2)*Z3^2\n";

#[test]
fn every_set_that_ships_is_right_for_every_scalar() {
    for (curve, settings, count) in [
        ("K-7", "", 128),
        ("K-7", "processors=4 validate=true issue=blocking", 128),
        ("K-13", "digit=13 multipliers=3", 2010),
        ("K-163", "digit=82", 2),
        ("B-7", "validate=true", 128),
        ("B-7", "processors=3", 128),
        ("K-5", "method=ladder", 32),
        ("B-163", "digit=82", 2),
    ] {
        for (title, text) in sets(curve, settings) {
            let project = with(curve, settings, text);
            check_scalars(&project, count);
            assert!(
                Setup::new(&project).unwrap().hardware.remarks().iter().all(|remark| !remark.warning),
                "{title}"
            );
        }
    }
}

#[test]
fn the_cost_follows_the_text() {
    let cost = |curve, text| board(&with(curve, "", text)).unwrap().routine.cost;
    assert_eq!(cost("K-163", MIXED), "8M + 5S + 9A");
    assert_eq!(cost("K-163", sets("K-163", "")[1].1), "8M + 2S + 5A");
    assert_eq!(cost("B-163", sets("B-163", "")[1].1), "6M + 3S + 3A");
}

#[test]
fn a_formula_without_zeros_runs_with_a_warning_that_suggests_them() {
    let bare = with("K-163", "digit=82 validate=true", MIXED);
    let setup = Setup::new(&bare).unwrap();
    let warning = setup.hardware.remarks().iter().find(|remark| remark.warning).unwrap();
    assert!(warning.text.ends_with("Add the line \"zero A B\"."), "{}", warning.text);
    assert!(setup.synthesized().is_none());
    check_scalars(&with("K-7", "", MIXED), 8);
    let pasted =
        format!("\u{feff}{MIXED}zero A, B").replace('\n', " \r\n").replace("^2", "²").replace('*', "·");
    check_scalars(&with("K-7", "", &pasted), 128);
}

#[test]
fn a_wrong_formula_gets_a_counterexample_on_a_toy() {
    let [(_, standard), (_, lambda), ..] = sets("K-163", "")[..] else { panic!() };
    for (curve, text, expected) in [
        ("K-163", MIXED.replace("Y2*Z1^2", "Y2*Z1"), "On K-7: (0x"),
        ("K-233", MIXED.replace("a2*C", "C"), "On K-13: (0x"),
        ("K-163", standard.replace("y2^2 + 1", "y2^2"), "Twice (0x"),
        ("K-163", lambda.replace("l2 + 1", "l2"), "last two words of the base exchanged"),
        ("K-163", standard.replace("zero A B", "zero B A"), "must"),
        ("K-163", standard.replace("zero A B", "zero D B"), "D must not be 0 when"),
        ("B-163", sets("B-163", "")[2].1.replace("b*Z1", "c*Z1"), "On B-7: "),
        ("B-163", sets("B-163", "")[0].1.replace("zero A B", "zero C B"), "C must not be 0 for 70·"),
    ] {
        let project = with(curve, "", &text);
        let cause = refusal(&project).cause;
        assert!(
            cause.starts_with("It breaks the group law. On ")
                && !cause.contains("163")
                && cause.contains(expected),
            "{cause}"
        );
        assert!(board(&project).is_ok());
    }
}

#[test]
fn a_malformed_formula_has_a_line_and_a_column() {
    let standard = sets("K-163", "")[0].1;
    for (text, line, column, cause) in [
        (MIXED.replace("X2*Z1", "X2*Q"), 3, 19, "\"Q\" is not defined"),
        (standard.replace("C = B*Z1", "C = B*(Z1"), 15, 10, "Expected \")\""),
        (standard.replace("Z3 = 1", ""), 22, 1, "never assigns Z3"),
        (standard.replace("[double]", " [triple]"), 28, 2, "no section"),
        (standard.replace("[double]", "[add]"), 28, 1, "given twice"),
        (format!("{standard}zero A B"), 39, 1, "not tested in [out]"),
        (format!("{MIXED}zero A"), 9, 1, "2 different names"),
        (format!("{MIXED}{}", "A = A*X1\n".repeat(500)), 487, 9, "more than 500 operations"),
    ] {
        let problem = refusal(&with("K-163", "", &text));
        assert!(problem.cause.contains(cause), "{problem}");
        assert_eq!(problem.position, Some(Position { line, column }), "{problem}");
    }
    assert!(refusal(&with("K-163", "", "# nothing")).cause.contains("no formula"));
    assert!(
        refusal(&with("K-163", "", &format!("coordinates U V W\n{MIXED}"))).cause.contains("no section [in]")
    );
}

#[test]
fn a_formula_that_needs_too_many_registers_is_told_so() {
    // 279 values that are all computed before any is used.
    let sources = ["X1", "Y1", "Z1", "x2", "y2", "s2", "(X1+Y1)", "(X1+Z1)", "(Y1+Z1)"];
    let uses: String = (0..140)
        .map(|pair| {
            let [first, second] =
                [2 * pair, 2 * pair + 1].map(|index| format!("{}^(2^{})", sources[index % 9], index / 9 + 1));
            format!("u = {first} + {second}\n")
        })
        .collect();
    let problem = refusal(&with("K-163", "", &format!("{uses}{MIXED}")));
    assert!(
        problem.field == "formula" && problem.cause.contains("registers, and the machine has 256"),
        "{problem}"
    );
}

#[test]
fn a_result_waits_elsewhere_while_its_register_is_needed() {
    // Y3 reads X3, and then X1, whose register X3 takes.
    let text = format!("{MIXED}Y3 = (Y3 + X3 + X1) + (X1 + X3)\nzero A B");
    check_scalars(&with("K-7", "issue=blocking", &text), 128);
}
