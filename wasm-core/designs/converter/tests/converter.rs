//! The converters: digits and cycles.
#![allow(clippy::unwrap_used)]

use tauscope_arith::Bits;
use tauscope_arith::tau::{Element, Ring};
use tauscope_converter::Converter;
use tauscope_kit::Config;
use tauscope_kit::testing::{hardware, outcomes};

/// Each form with its cycles as a function of m, and the most that it may take.
type Cycles = fn(usize) -> usize;
const FORMS: [(&str, usize, Cycles, Cycles); 5] = [
    ("lazy", 1, |m| 2 * m + 6, |m| 2 * m + 8),
    ("double-lazy", 1, |m| m + 4, |m| m + 6),
    ("accelerated", 1, |m| m + 4, |m| m + 6),
    ("accelerated", 2, |m| m + 5, |m| m + 8),
    ("accelerated", 3, |m| m + 6, |m| m + 10),
];

/// Converts the scalars in every form, and checks cycles and digits. Returns the first scalar's digits.
fn check(curve: &str, scalars: &[Bits]) -> Vec<Vec<i8>> {
    let convert = |(algorithm, stages, exactly, at_most): (&str, usize, Cycles, Cycles)| {
        let hardware = hardware(
            &Converter,
            curve,
            &Config::default().with("algorithm", algorithm).with("stages", stages),
        );
        let ring =
            Ring { trace: hardware.curve().frobenius_trace().unwrap(), degree: hardware.curve().degree() };
        let outcomes = outcomes(&hardware, hardware.curve().generator, scalars);
        for (k, outcome) in scalars.iter().zip(&outcomes) {
            let (digits, case) = (outcome.values(), || format!("{curve} {algorithm} {stages}, k = {k:?}"));
            assert!(
                outcome.cycles == exactly(ring.degree) && outcome.cycles <= at_most(ring.degree),
                "{}",
                case()
            );
            assert!(digits.windows(2).all(|pair| pair[0] * pair[1] == 0), "{}", case());
            assert!(ring.congruent(&ring.evaluate(&digits), &Element::integer(k.to_integer())), "{}", case());
            assert!(
                algorithm == "accelerated" || digits == ring.naf(&ring.reduce(&k.to_integer())),
                "{}",
                case()
            );
        }
        outcomes[0].values()
    };
    FORMS.map(convert).into()
}

#[test]
fn every_scalar_on_the_toys_is_rebuilt_by_its_digits() {
    for m in [5, 7, 11, 13, 17] {
        check(&format!("K-{m}"), &(0..1usize << m).map(Bits::from).collect::<Vec<_>>());
    }
}

#[test]
fn sampled_scalars_on_the_nist_curves_are_too() {
    for name in ["K-163", "K-233", "K-283", "K-409", "K-571"] {
        let hardware = hardware(&Converter, name, &Config::default());
        check(
            name,
            &hardware
                .curve()
                .scalars(2)
                .take(20)
                .chain([Bits::ones(hardware.curve().degree())])
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn m_plus_5_digits_occur_and_fit() {
    let lengths = |curve, k| check(curve, &[k]).iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(lengths("K-11", 1931.into())[..2], [16, 16]);
    assert_eq!(
        lengths("K-163", Bits::from_hex("3dcdb1d798c27449684a7c45c5e9eaf416d2523ae").unwrap())[2..],
        [168; 3]
    );
    assert_eq!(lengths("K-233", Bits::from(200) << 225)[2..], [238; 3]);
}
