//! Formula sets: those that ship, and lone formulas as the Explicit-Formulas Database writes them.
#![allow(clippy::unwrap_used)]

use tauscope_arith::input::read_curve;
use tauscope_base::{Problem, Result};
use tauscope_program::sets::{Family, Fitted, PortableSet, Section, fit};

fn fitted(family: Family, text: &str, curve: &str) -> Result<Fitted> {
    fit(family, text, &read_curve(curve).unwrap())
}

fn says(fitted: &Fitted, words: &str) -> bool {
    fitted.remarks.iter().any(|remark| remark.text.contains(words))
}

fn warns(fitted: &Fitted) -> bool {
    fitted.remarks.iter().any(|remark| remark.warning)
}

fn refusal(family: Family, text: &str, curve: &str) -> Problem {
    fitted(family, text, curve).unwrap_err()
}

const ODD_ORDER: [&str; 5] = ["P-8", "P-256", "secp256k1", "brainpoolP256r1", "p=17 a=2 b=2 x=5 y=1 n=19"];

#[test]
fn every_set_that_ships_obeys_the_group_law_without_a_warning() {
    let with_even_order = [&ODD_ORDER[..], &["y^2 = x^3 + x + 1 mod 23, G = (3, 10)"]].concat();
    let binary = ["K-7", "B-11", "B-163", "f=x^12+x^11+x^8+x^6+1 a=3 b=25e"];
    for (family, curves) in [
        (Family::Tnaf, &["K-7", "K-13"][..]),
        (Family::Ladder, &["K-7", "B-11"]),
        (Family::BinaryLadder, &binary),
        (Family::BinaryDoubleAndAdd, &binary),
        (Family::WeierstrassLadder, &with_even_order),
        (Family::WeierstrassDoubleAndAdd, &with_even_order),
        (Family::WeierstrassComplete, &ODD_ORDER),
        (Family::MontgomeryLadder, &["M-8", "Curve25519"]),
    ] {
        for (curve, (title, text)) in
            curves.iter().flat_map(|curve| family.shipped().iter().map(move |set| (curve, set)))
        {
            let fitted =
                fitted(family, text, curve).unwrap_or_else(|problem| panic!("{title} on {curve}: {problem}"));
            assert!(!warns(&fitted), "{title} on {curve}: {:?}", fitted.remarks);
        }
    }
}

/// The additions of the sets that ship, each without its set, with its products side by side.
#[test]
fn a_lone_addition_finds_its_coordinates_and_its_zeros() {
    let lone = |text: &str| {
        let addition = text.split("[add]").nth(1).unwrap().split("zero").next().unwrap();
        addition.replace('*', " ")
    };
    for (index, system) in [(1, "λ coordinates"), (2, "Jacobian coordinates")] {
        let fitted = fitted(Family::Tnaf, &lone(Family::Tnaf.shipped()[index].1), "K-163").unwrap();
        assert!(
            says(&fitted, system) && says(&fitted, "zero A B") && !warns(&fitted),
            "{:?}",
            fitted.remarks
        );
    }
    let projective = lone(Family::WeierstrassDoubleAndAdd.shipped()[1].1);
    assert!(says(
        &fitted(Family::WeierstrassDoubleAndAdd, &projective, "P-256").unwrap(),
        "projective coordinates"
    ));
}

#[test]
fn a_formula_for_two_affine_points_gets_the_sum_made_affine() {
    let text = "assume Z1 = 1\nrise = Y1 + Y2\nrun = X1 + X2\nZ3 = run^2\nX3 = rise^2 + run (rise + Z3 + a2 run)\n\
                Y3 = (X2 Z3 + X3) (rise run + Z3) + (X2 + Y2) Z3^2";
    let fitted = fitted(Family::Tnaf, text, "K-13").unwrap();
    assert!(says(&fitted, "made affine") && !warns(&fitted), "{:?}", fitted.remarks);
}

const STEP: &str = "X5 = (X2 X3 - a Z2 Z3)^2 - fourb Z2 Z3 (X2 Z3 + X3 Z2)\nZ5 = X1 (X2 Z3 - X3 Z2)^2\n\
                    X4 = (X2^2 - a Z2^2)^2 - 2 fourb X2 Z2^3\nZ4 = 4 X2 Z2 (X2^2 + a Z2^2) + fourb Z2^4";

#[test]
fn a_parameter_is_solved_for_and_a_step_that_multiplies_by_x_is_warned_of() {
    let text = format!("parameter fourb\nassume fourb/2 = b + b\n{STEP}");
    let on_p256 = fitted(Family::WeierstrassLadder, &text, "P-256").unwrap();
    assert!(warns(&on_p256) && says(&on_p256, "x = 0"), "{:?}", on_p256.remarks);
    // Its b is no square, so it has no such point.
    assert!(!warns(&fitted(Family::WeierstrassLadder, &text, "secp256k1").unwrap()));
}

#[test]
fn an_assumption_is_checked_against_the_curve() {
    let text =
        format!("assume a = -3\nfourb = 4 b\n{}", STEP.replace("- a Z", "+ 3 Z").replace("+ a Z", "- 3 Z"));
    assert!(fitted(Family::WeierstrassLadder, &text, "P-384").is_ok());
    let problem = refusal(Family::WeierstrassLadder, &text, "secp256k1");
    assert_eq!(problem.cause, "It assumes \"a = -3\", which does not hold on secp256k1.");
    assert_eq!(problem.position.unwrap().line, 1);
}

/// A mixed addition in López–Dahab coordinates, with a term in `a` that the caller writes.
fn mixed_addition(with_a: &str) -> String {
    format!(
        "A = Y1 + Y2 Z1^2\nB = X1 + X2 Z1\nC = B Z1\nZ3 = C^2\nD = X2 Z3\n\
         X3 = A^2 + C (A + B^2 + {with_a})\nY3 = (D + X3) (A C + Z3) + (Y2 + X2) Z3^2"
    )
}

#[test]
fn a_formula_for_one_value_of_a_is_told_where_it_is_right() {
    let for_one = mixed_addition("C");
    assert!(fitted(Family::Tnaf, &for_one, "K-7").is_ok());
    let unstated = refusal(Family::Tnaf, &for_one, "K-13");
    assert!(unstated.cause.contains("breaks the group law") && unstated.mend.contains("a = 1, as on K-163"));
    let stated = refusal(Family::Tnaf, &format!("assume a2 = 1\n{for_one}"), "K-13");
    assert!(stated.cause.contains("does not hold on K-13") && stated.mend.contains("Choose a K curve"));
    let needless = fitted(Family::Tnaf, &format!("assume a2 = 1\n{}", mixed_addition("a2 C")), "K-13");
    assert!(says(&needless.unwrap(), "does not seem to need that"));
}

#[test]
fn an_addition_in_any_other_system_finds_it() {
    for (system, text) in [
        (
            "projective",
            "A = Y1 + Y2 Z1\nB = X1 + X2 Z1\nW = (A^2 + A B + a2 B^2) Z1 + B^3\n\
             X3 = B W\nY3 = B^2 (A X1 + B Y1) + (A + B) W\nZ3 = B^3 Z1",
        ),
        ("extended López–Dahab", &(mixed_addition("a2 C").replace("Z1^2", "ZZ1") + "\nZZ3 = Z3^2")),
        ("affine", "s = (Y1 + Y2)/(X1 + X2)\nX3 = s^2 + s + X1 + X2 + a2\nY3 = s (X1 + X3) + X3 + Y1"),
    ] {
        let fitted = fitted(Family::Tnaf, text, "K-13").unwrap();
        assert!(says(&fitted, &format!("It fits {system} coordinates")), "{:?}", fitted.remarks);
    }
}

#[test]
fn an_entry_of_another_kind_is_told_what_it_is() {
    let doubling = "X3 = X1^4 + a6 Z1^4\nZ3 = (X1 Z1)^2";
    let tripling = "u = X1^2 + a6/X1^2\nX3 = X1 + u X1/(u + X1)^2";
    for (family, text, cause, mend) in [
        (Family::Ladder, tripling, "a tripling", "mladd"),
        (Family::BinaryDoubleAndAdd, tripling, "a tripling", "madd or dbl"),
        (Family::Tnaf, doubling, "a doubling", "madd"),
        (Family::Ladder, doubling, "a doubling", "mladd"),
        (Family::Ladder, "X3 = X1/Z1\nZ3 = 1", "a scaling", "mladd"),
        (
            Family::Ladder,
            "Z5 = (X2 Z3 + X3 Z2)^2\nX5 = X1 Z5 + X2 Z3 X3 Z2",
            "a differential addition",
            "whole step",
        ),
        (Family::Tnaf, Family::Ladder.shipped()[1].1, "a ladder step", "choose the ladder"),
        (Family::Ladder, "X3 = Y1 + X2 Z1", "an addition", "a method that adds"),
    ] {
        let problem = refusal(family, text, "K-163");
        assert!(problem.cause.contains(cause) && problem.mend.contains(mend), "{problem}");
    }
}

#[test]
fn what_gives_no_multiple_is_not_called_a_doubling() {
    let problem = refusal(Family::Tnaf, "X3 = X1 Y1 + Z1\nY3 = Y1\nZ3 = Z1", "K-7");
    assert!(problem.cause.contains("breaks the group law"), "{problem}");
}

#[test]
fn lost_superscripts_are_pointed_out() {
    assert!(refusal(Family::Tnaf, "A = Y1+Y2*Z12", "K-163").mend.contains("write Z1^2"));
    assert!(refusal(Family::WeierstrassLadder, "X4 = X12", "P-8").mend.contains("write X1^2"));
    assert!(refusal(Family::Ladder, "Z5 = (X2+X3)2", "K-163").cause.contains("superscript"));
}

#[test]
fn an_addition_with_exceptional_cases_does_not_serve_the_window() {
    let chord = "A = Y2 Z1 - Y1 Z2\nB = X2 Z1 - X1 Z2\nW = A^2 Z1 Z2 - B^3 - 2 B^2 X1 Z2\n\
                 X3 = B W\nY3 = A (B^2 X1 Z2 - W) - B^3 Y1 Z2\nZ3 = B^3 Z1 Z2";
    assert!(refusal(Family::WeierstrassComplete, chord, "P-256").cause.contains("not complete"));
    assert!(fitted(Family::WeierstrassDoubleAndAdd, chord, "P-256").is_ok());
}

#[test]
fn constants_are_worked_out_and_small_ones_need_no_register() {
    let pooled = |name: &str| {
        let curve = read_curve(name).unwrap();
        let set = tauscope_program::sets::FormulaSet::default_of(Family::WeierstrassLadder);
        let portable = PortableSet::new(&set, &curve).unwrap();
        let read_by_step = &portable.formulas[&Section::Step].interface.inputs;
        let names = portable.pool.constants.iter().map(|constant| constant.name.clone());
        names.filter(|name| read_by_step.iter().any(|(input, _)| input == name)).collect::<Vec<_>>()
    };
    assert_eq!(pooled("P-256"), ["4·b"]);
    assert_eq!(pooled("brainpoolP256r1"), ["a", "4·b"]);
    assert_eq!(pooled("secp256k1"), [""; 0]);
}
