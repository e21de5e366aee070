//! The converters: digits and cycles.
#![allow(clippy::unwrap_used)]

use tauscope_arith::tau::{Element, Ring};
use tauscope_arith::{Bits, Curve, find_curve};
use tauscope_converter::Converter;
use tauscope_kit::Config;
use tauscope_kit::testing::{hardware, outcomes};

/// A converter with its cycles, and the most that it may take, as functions of m.
struct Variant {
    algorithm: &'static str,
    stages: usize,
    cycles: fn(usize) -> usize,
    at_most: fn(usize) -> usize,
}

const VARIANTS: [Variant; 5] = [
    Variant { algorithm: "lazy", stages: 1, cycles: |m| 2 * m + 6, at_most: |m| 2 * m + 8 },
    Variant { algorithm: "double-lazy", stages: 1, cycles: |m| m + 4, at_most: |m| m + 6 },
    Variant { algorithm: "accelerated", stages: 1, cycles: |m| m + 4, at_most: |m| m + 6 },
    Variant { algorithm: "accelerated", stages: 2, cycles: |m| m + 5, at_most: |m| m + 8 },
    Variant { algorithm: "accelerated", stages: 3, cycles: |m| m + 6, at_most: |m| m + 10 },
];

/// Converts the scalars, and checks cycles and digits. Returns how many digits the first has.
fn check_variant(name: &str, scalars: &[Bits], variant: &Variant) -> usize {
    let Variant { algorithm, stages, cycles, at_most } = *variant;
    let config = Config::default().with("algorithm", algorithm).with("stages", stages);
    let hardware = hardware(&Converter, name, &config);
    let curve = hardware.curve();
    let ring = Ring { trace: curve.frobenius_trace().unwrap(), degree: curve.degree() };
    let outcomes = outcomes(&hardware, curve.generator, scalars);
    for (k, outcome) in scalars.iter().zip(&outcomes) {
        let case = || format!("{name} {algorithm} {stages}, k = {k:?}");
        assert_eq!(outcome.cycles, cycles(ring.degree), "{}", case());
        assert!(outcome.cycles <= at_most(ring.degree), "{}", case());

        let digits = outcome.values();
        assert!(digits.windows(2).all(|pair| pair[0] * pair[1] == 0), "{}", case());
        assert!(ring.congruent(&ring.evaluate(&digits), &Element::integer(k.to_integer())), "{}", case());
        // The accelerated form takes signed remainders, so it often reaches another γ than the textbook does.
        if algorithm != "accelerated" {
            assert_eq!(digits, ring.naf(&ring.reduce(&k.to_integer())), "{}", case());
        }
    }
    outcomes[0].digits.len()
}

/// The same in every variant.
fn check(name: &str, scalars: &[Bits]) -> [usize; 5] {
    VARIANTS.map(|variant| check_variant(name, scalars, &variant))
}

#[test]
fn every_scalar_on_the_toys_is_rebuilt_by_its_digits() {
    for m in [5, 7, 11, 13, 17] {
        let scalars: Vec<Bits> = (0..1usize << m).map(Bits::from).collect();
        check(&format!("K-{m}"), &scalars);
    }
}

#[test]
fn more_stages_give_the_same_digits_a_cycle_later_each() {
    for (name, m) in [("K-7", 7usize), ("K-13", 13), ("K-17", 17), ("K-163", 163)] {
        let curve = Curve::new(find_curve(name).unwrap());
        let scalars: Vec<Bits> = curve.scalars(3).take(100).chain([Bits::ones(m)]).collect();
        let run = |stages: usize| {
            let hardware = hardware(&Converter, name, &Config::default().with("stages", stages));
            outcomes(&hardware, curve.generator, &scalars)
        };
        let unpipelined = run(1);
        for stages in 4..=m.div_ceil(2).min(8) {
            for (outcome, expected) in run(stages).iter().zip(&unpipelined) {
                assert_eq!((outcome.values(), outcome.cycles), (expected.values(), m + 3 + stages));
            }
        }
    }
}

#[test]
fn sampled_scalars_on_the_nist_curves_are_too() {
    for name in ["K-163", "K-233", "K-283", "K-409", "K-571"] {
        let curve = Curve::new(find_curve(name).unwrap());
        let mut scalars: Vec<Bits> = curve.scalars(2).take(20).collect();
        scalars.push(Bits::ones(curve.degree()));
        check(name, &scalars);
    }
}

#[test]
fn m_plus_5_digits_occur_and_fit() {
    assert_eq!(check("K-11", &[1931.into()])[..2], [16, 16]);
    let longest = Bits::from_hex("3dcdb1d798c27449684a7c45c5e9eaf416d2523ae").unwrap();
    assert_eq!(check("K-163", &[longest])[2..], [168; 3]);
    assert_eq!(check("K-233", &[Bits::from(200) << 225])[2..], [238; 3]);
}
