//! The fields, the curves and Z[τ], on every curve of the catalog.
#![allow(clippy::unwrap_used)]

use num_bigint::{BigInt, BigUint};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::split::Splitting;
use tauscope_arith::tau::{Element, Ring};
use tauscope_arith::{Bits, CURVES, Curve, Point, find_curve, recode};

fn random(rng: &mut Pcg64, width: usize) -> Bits {
    Bits::from_natural(&BigUint::from_bytes_le(&rng.random::<[u8; 72]>())).unwrap().truncate(width)
}

fn hex(text: &str) -> Bits {
    Bits::from_hex(text).unwrap()
}

#[test]
fn shifts_agree_with_big_integers() {
    let value = random(&mut Pcg64::seed_from_u64(1), 576);
    for by in 0..=576 {
        assert_eq!((value >> by).to_natural(), value.to_natural() >> by);
        assert_eq!((value << by).to_natural(), (value.to_natural() << by) % (BigUint::from(1u8) << 576));
    }
    assert_eq!(Bits::from_integer(&BigInt::from(-3), 5), hex("1d"));
}

#[test]
fn the_comb_equals_shift_and_add_and_inverses_invert() {
    let mut rng = Pcg64::seed_from_u64(2);
    for spec in CURVES {
        let curve = Curve::new(spec);
        let field = curve.field();
        let m = curve.degree();
        let modulus = curve.modulus();
        for _ in 0..20 {
            let a = random(&mut rng, m);
            let b = random(&mut rng, m) | Bits::ONE;
            let slow = (0..m).rev().fold(Bits::ZERO, |sum, i| {
                let shifted = if sum.bit(m - 1) { sum << 1 ^ modulus } else { sum << 1 };
                if a.bit(i) { shifted ^ b } else { shifted }
            });
            assert_eq!(field.multiply(&a, &b), slow, "{}", spec.name);
            assert_eq!(field.divide(&slow, &b), a, "{}", spec.name);
            assert_eq!(field.square(&field.square_root(&a).unwrap()), a);
        }
    }
}

#[test]
fn the_f_function_multiplies_and_a_rotation_squares() {
    let mut rng = Pcg64::seed_from_u64(3);
    for spec in CURVES {
        let curve = Curve::new(spec);
        let normal = curve.normal();
        let m = curve.degree();
        assert_eq!(normal.to_polynomial(&normal.one()), Bits::ONE);
        for _ in 0..8 {
            let a = random(&mut rng, m);
            let b = random(&mut rng, m);
            assert_eq!(normal.partial_product(&a, &b, 0..m), normal.multiply(&a, &b), "{}", spec.name);
            assert_eq!(normal.square(&a, 1), normal.multiply(&a, &a), "{}", spec.name);
        }
    }
}

#[test]
fn the_conversion_gives_the_normal_basis_point_of_fips_186() {
    let curve = Curve::new(find_curve("sect163k1").unwrap());
    assert_eq!(
        curve.generator.map(|value| curve.normal().to_normal(value)),
        Point::Affine(
            hex("05679b353caa46825fea2d3713ba450da0c2a4541"),
            hex("235b7c6710050689906bac3d9dec76a835591edb2")
        )
    );
}

#[test]
fn every_base_point_has_its_order() {
    for curve in CURVES.iter().map(Curve::new) {
        assert!(curve.contains(&curve.generator) && curve.in_subgroup(&curve.generator), "{}", curve.name);
        assert_eq!(curve.frobenius_trace().is_some(), curve.name.starts_with('K'));
    }
}

#[test]
fn small_numbers_have_their_known_expansions() {
    let naf = |trace, k| Ring { trace, degree: 13 }.naf(&Element::integer(k));
    assert_eq!(naf(-1, 2), [0, 1, 0, 1]);
    assert_eq!(naf(1, 2), [0, -1, 0, -1]);
    assert_eq!(naf(-1, 3), [-1, 0, 1, 0, 0, -1]);
    assert_eq!(naf(1, 3), [-1, 0, 1, 0, 0, 1]);
}

#[test]
fn a_reduced_naf_is_short_and_multiplies_like_k() {
    let mut rng = Pcg64::seed_from_u64(4);
    for curve in CURVES.iter().map(Curve::new) {
        let Some(trace) = curve.frobenius_trace() else { continue };
        let ring = Ring { trace, degree: curve.degree() };
        let k = random(&mut rng, ring.degree);
        let digits = ring.naf(&ring.reduce(&k.to_integer()));
        assert!(digits.len() <= ring.degree + 5 && digits.windows(2).all(|pair| pair[0] * pair[1] == 0));
        assert!(ring.congruent(&ring.evaluate(&digits), &Element::integer(k.to_integer())));
        assert!(!ring.congruent(&ring.evaluate(&digits), &Element::integer(k.to_integer() + 1)));

        let horner = curve.multiply_by_expansion(&digits, &curve.generator);
        assert_eq!(horner, curve.multiply(&k, &curve.generator), "{}", curve.name);
    }
}

#[test]
fn the_naf_is_non_adjacent_and_rebuilds_k() {
    for k in 0..2000 {
        let digits = recode::naf(&Bits::from(k));
        assert!(digits.windows(2).all(|pair| pair[0] * pair[1] == 0) && digits.last() != Some(&0));
        let value = digits.iter().rev().fold(0, |sum, &digit| 2 * sum + i64::from(digit));
        assert_eq!(value, i64::try_from(k).unwrap());
    }
}

#[test]
fn the_splittings_are_those_of_table_iv() {
    let bits = recode::binary(&hex("84b7b7bad2b2da32"));
    let parts = |how: Splitting| -> Vec<Bits> {
        how.parts(4, &bits).iter().map(|p| recode::positions(p, 1)).collect()
    };
    assert_eq!(parts(Splitting::Window(16)), ["da32", "d2b2", "b7ba", "84b7"].map(hex));
    assert_eq!(
        parts(Splitting::Cyclic),
        ["82108202020802", "404210810101010", "8010821040204020", "21042080808200"].map(hex)
    );
    assert_eq!(Splitting::Window(2).parts(2, &[1, 0, 0, 1, 0, -1]), [vec![1], vec![0, 1, 0, -1]]);
}

#[test]
fn every_field_obeys_the_same_laws() {
    let mut rng = Pcg64::seed_from_u64(9);
    for curve in tauscope_arith::named_curves().map(Curve::new) {
        let field = curve.field();
        let mut element = || loop {
            let candidate = random(&mut rng, field.degree());
            if field.contains(&candidate) && !candidate.is_zero() {
                break candidate;
            }
        };
        let a = element();
        let b = element();
        let c = element();
        let expanded = field.add(&field.multiply(&a, &c), &field.multiply(&b, &c));
        assert_eq!(field.multiply(&field.add(&a, &b), &c), expanded, "{}", curve.name);
        assert_eq!(field.add(&field.subtract(&a, &b), &b), a, "{}", curve.name);
        assert_eq!(field.multiply(&field.divide(&a, &b), &b), a, "{}", curve.name);
        assert_eq!(
            field.multiply(&field.integer(3), &a),
            field.add(&a, &field.add(&a, &a)),
            "{}",
            curve.name
        );
        let root = field.square_root(&field.square(&a)).unwrap();
        assert!([a, field.negate(&a)].contains(&root), "{}", curve.name);
        assert_eq!(field.invert(&Bits::ZERO), Bits::ZERO);
    }
}
