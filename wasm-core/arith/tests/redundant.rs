//! Signed-digit arithmetic against plain integers.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use num_bigint::BigInt;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::redundant::{
    Accumulator, Columns, Division, Element, Layers, Modulus, Pair, traced_product,
};
use tauscope_arith::{Bits, Curve, PRIME_CURVES, Point};

fn spell(digits: impl IntoIterator<Item = i8>) -> Element {
    digits.into_iter().fold(Element::ZERO, |number, digit| number << 1 | Element::single(digit))
}

/// Any digits, or long runs of one, which carry the most.
fn random(rng: &mut Pcg64, count: usize) -> Element {
    let change = [1.0, 0.3, 0.02][rng.random_range(0..3)];
    let mut digit = rng.random_range(-1..=1);
    spell((0..count).map(|_| {
        digit = if rng.random_bool(change) { rng.random_range(-1..=1) } else { digit };
        digit
    }))
}

fn reduced(value: BigInt, modulus: &Modulus) -> BigInt {
    (value % modulus.digits.value() + modulus.digits.value()) % modulus.digits.value()
}

/// What each pass through the adder leaves of a sum. Nine stand for no end.
fn passes(modulus: &Modulus, a: &Element, b: &Element) -> impl Iterator<Item = Element> {
    let next = |sum: &Element| modulus.correction(sum).map(|correction| modulus.pass(sum, &correction));
    std::iter::successors(Some(modulus.pass(a, b)), next).take(9)
}

/// The residue of a sum, and its passes.
fn sum(modulus: &Modulus, a: &Element, b: &Element) -> (BigInt, usize) {
    let sums: Vec<Element> = passes(modulus, a, b).collect();
    let last = sums.last().unwrap();
    assert!(last.length() <= modulus.width);
    (reduced(last.value(), modulus), sums.len())
}

fn divide(modulus: &Modulus, x: Element, y: Element) -> Option<BigInt> {
    let mut division = Division::new(x, y, modulus);
    for _ in 0..=2 * modulus.width {
        let registers = [division.a, division.b, division.u, division.v];
        assert!(registers.iter().all(|value| value.length() <= modulus.width));
        match division.next_move() {
            Some(step) => division.step(step, modulus),
            None => return division.swapped.then(|| reduced(division.quotient().value(), modulus)),
        }
    }
    panic!("{x} / {y} takes more than 2n steps");
}

fn moduli() -> impl Iterator<Item = Modulus> {
    PRIME_CURVES.iter().map(|spec| Modulus::new(&Curve::new(spec).modulus()))
}

#[test]
fn sums_of_negative_and_redundant_operands_are_right() {
    let mut rng = Pcg64::seed_from_u64(1);
    for modulus in moduli() {
        for _ in 0..4000 {
            let a = random(&mut rng, modulus.width);
            let b = random(&mut rng, modulus.width);
            assert_eq!((a + b).value(), a.value() + b.value());
            let Layers { interim, carries } = a.layers(&b);
            let second_layer = (0..=modulus.width).rev().map(|at| interim.digit(at) + carries.digit(at));
            assert_eq!(spell(second_layer), a + b);
            assert_eq!((a - b).value(), a.value() - b.value());
            let (found, passes) = sum(&modulus, &a, &b);
            assert_eq!(found, reduced(a.value() + b.value(), &modulus), "{a} + {b}");
            assert!(passes <= 3, "{a} + {b}");
        }
        let last = Element::binary(&(modulus.digits.parts().0 ^ Bits::ONE));
        for (a, b, expected) in [(last, spell([1]), 0), (last, spell([1, 0]), 1), (-last, -last, 2)] {
            assert_eq!(sum(&modulus, &a, &b).0, expected.into());
        }
    }
    assert_eq!(sum(&Modulus::new(&13.into()), &spell([-1, 0, -1, -1]), &spell([-1, -1, 0, 0])).0, 3.into());
}

/// A digit of a sum depends on three positions, so the top of the third pass depends on the operands' top six digits.
#[test]
fn no_sum_takes_more_than_three_passes() {
    let tops: BTreeSet<String> = moduli().map(|m| (m.digits >> (m.width - 6)).parts().0.hex(6)).collect();
    let extended = |&number: &Element| [-1, 0, 1].map(|digit| number << 1 | Element::single(digit));
    let mut all = vec![Element::ZERO];
    for _ in 0..6 {
        all = all.iter().flat_map(extended).collect();
    }
    for top in &tops {
        let modulus = Modulus::new(&Bits::from_hex(top).unwrap());
        let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
        assert_eq!(pairs.map(|(a, b)| passes(&modulus, a, b).count()).max(), Some(3));
    }
}

#[test]
fn products_are_right_at_every_block_size() {
    let mut rng = Pcg64::seed_from_u64(2);
    for block in [8, 16, 32, 64, 128, 256] {
        for _ in 0..40_000 / block {
            let x = random(&mut rng, block);
            let y = random(&mut rng, block);
            let nodes = traced_product(&x, &y, Pair { i: 0, j: 0, closes: true }, block);
            let product = nodes.last().unwrap().product;
            assert_eq!(product.value(), x.value() * y.value(), "{x} · {y}");
            assert!(product.length() <= 2 * block + 1, "{x} · {y}");
        }
    }
}

#[test]
fn a_long_product_is_right_and_spelled_alike_however_its_pairs_are_grouped() {
    let mut rng = Pcg64::seed_from_u64(4);
    for width in [8_usize, 16, 192, 224, 256] {
        for block in [8, 16, 32, 64, 128, 256] {
            let columns = Columns { block, words: width.div_ceil(block) };
            let pairs = columns.pairs();
            for _ in 0..10 {
                let x = random(&mut rng, width);
                let y = random(&mut rng, width);
                let in_groups_of = |size: usize| {
                    let mut accumulator = Accumulator::EMPTY;
                    for group in pairs.chunks(size) {
                        accumulator.add([&x, &y], group, columns);
                    }
                    accumulator.product(width)
                };
                let product = in_groups_of(pairs.len());
                assert_eq!(product.value(), x.value() * y.value(), "{x} · {y}");
                assert_eq!([1, 3, 7].map(in_groups_of), [product; 3], "{x} · {y}");
            }
        }
    }
}

#[test]
fn quotients_are_right_and_a_divisor_of_zero_is_noticed() {
    let mut rng = Pcg64::seed_from_u64(3);
    for modulus in moduli() {
        let m = modulus.digits;
        for _ in 0..300 {
            let x = random(&mut rng, modulus.width);
            let y = random(&mut rng, modulus.width);
            let inverse = reduced(y.value(), &modulus).modinv(&m.value());
            assert_eq!(divide(&modulus, x, y), inverse.map(|inverse| reduced(x.value() * inverse, &modulus)));
        }
        assert_eq!([Element::ZERO, m, -m].map(|zero| divide(&modulus, spell([1]), zero)), [None, None, None]);
    }
    assert_eq!(divide(&Modulus::new(&13.into()), spell([1, 0, 1]), spell([1, 1, 1])), Some(10.into()));
}

#[test]
fn the_prime_curves_have_their_orders_and_points_decompress() {
    for curve in PRIME_CURVES.iter().map(Curve::new) {
        assert!(curve.contains(&curve.generator) && curve.in_subgroup(&curve.generator));
        for k in 1..6 {
            let point = curve.multiply(&k.into(), &curve.generator);
            let (x, y) = point.coordinates();
            assert_eq!(curve.decompress(&x, y.bit(0)), Some(point));
            assert_eq!(curve.add(&point, &curve.decompress(&x, !y.bit(0)).unwrap()), Point::Infinity);
        }
    }
    let toy = Curve::new(&PRIME_CURVES[3]);
    assert_eq!(2 * (0..241).filter_map(|x| toy.decompress(&x.into(), true)).count() + 1, 227);
}
