//! The folded coprocessor against the reference arithmetic and the paper's times.
#![allow(clippy::unwrap_used)]

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::input::read_curve;
use tauscope_arith::tau::Ring;
use tauscope_arith::{Bits, Point, recode};
use tauscope_folded::Folded;
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, hardware, outcomes};
use tauscope_kit::{Config, Design, Job};

fn sized(block: usize, word: usize, capacity: usize) -> Config {
    Config::default().with("block", block).with("word", word).with("capacity", capacity)
}

#[test]
fn every_scalar_is_right_on_the_toys() {
    for (block, word, spare) in [(1, 1, 0), (3, 2, 0), (4, 4, 3), (20, 9, 30)] {
        for curve in ["K-5", "K-7", "B-7"] {
            check_every_scalar(&hardware(&Folded, curve, &sized(block, word, 7 + spare)));
        }
    }
    for curve in ["K-11", "K-13", "B-11"] {
        check_every_scalar(&hardware(&Folded, curve, &Config::default()));
    }
}

/// Such curves have points of order 2 and 4, so that doublings give infinity too.
#[test]
fn every_scalar_and_every_point_is_right_on_small_curves_of_ones_own() {
    for curve in ["f=0x13 a=0 b=1", "f=0x1f a=9 b=6", "f=0x37 a=1 b=1", "f=0x43 a=2a b=15"] {
        let hardware = hardware(&Folded, curve, &sized(3, 2, 8));
        let curve = hardware.curve();
        let all: Vec<Bits> = (0..1usize << curve.degree()).map(Bits::from).collect();
        for point in all.iter().flat_map(|&x| all.iter().map(move |&y| Point::Affine(x, y))) {
            // A point off the curve is refused before k is used, so one k is enough for it.
            let scalars = if curve.contains(&point) { &all[..] } else { &[Bits::ONE] };
            for (k, outcome) in scalars.iter().zip(outcomes(&hardware, point, scalars)) {
                let expected = curve.contains(&point).then(|| curve.multiply(k, &point));
                assert_eq!(outcome.point, expected, "{point:?} {k:?}");
            }
        }
    }
}

#[test]
fn random_dense_fields_of_even_and_odd_degree_work() {
    let mut rng = Pcg64::seed_from_u64(1);
    for m in [8, 31, 64, 100, 193] {
        let mut random = || (0..m).map(|_| rng.random()).collect::<Bits>();
        let mut texts = std::iter::repeat_with(|| {
            format!("f={:?} a={:?} b={:?}", random() | Bits::ONE << m, random(), random())
        });
        let text = texts.find(|text| read_curve(text).is_ok()).unwrap();
        let hardware = hardware(&Folded, &text, &sized(40, 7, 200));
        let curve = hardware.curve();
        let scalars: Vec<Bits> = curve.scalars(1).take(3).collect();
        assert_eq!(hardware.remarks().len(), 1);
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, curve.generator, &scalars)) {
            assert_eq!(outcome.point, Some(curve.multiply(k, &curve.generator)));
            assert_eq!(outcome.values(), recode::naf(k));
        }
    }
}

#[test]
fn the_digits_on_a_koblitz_curve_are_the_reduced_tau_naf() {
    for name in ["K-163", "K-233"] {
        let hardware = hardware(&Folded, name, &sized(288, 64, 233));
        let curve = hardware.curve();
        let ring = Ring { trace: curve.frobenius_trace().unwrap(), degree: curve.degree() };
        let scalars: Vec<Bits> = curve.scalars(3).take(6).chain([Bits::ones(curve.degree())]).collect();
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, curve.generator, &scalars)) {
            assert_eq!(outcome.values(), ring.naf(&ring.reduce(&k.to_integer())));
            assert_eq!(outcome.conversion_cycles, ring.degree + outcome.digits.len().max(ring.degree) + 1);
        }
    }
}

/// On one core for each size of multiplier, and with the recoding, which the paper leaves out.
#[test]
fn products_and_means_are_within_the_papers_cycles() {
    for (m, config, partials, limits) in [
        (163, sized(82, 4, 163), 82, [240_900, 136_800]),
        (163, sized(288, 8, 571), 21, [72_600, 42_900]),
        (233, sized(288, 8, 571), 30, [125_400, 72_600]),
        (283, sized(288, 8, 571), 36, [198_000, 112_200]),
        (409, sized(288, 8, 571), 104, [726_000, 435_600]),
        (571, sized(288, 8, 571), 144, [1_452_000, 858_000]),
    ] {
        for (kind, limit) in ["B", "K"].into_iter().zip(limits) {
            let hardware = hardware(&Folded, &format!("{kind}-{m}"), &config);
            let curve = hardware.curve();
            let scalars: Vec<Bits> = curve.scalars(1).take(32).collect();
            let outcomes = outcomes(&hardware, curve.generator, &scalars);
            let total: usize = outcomes.iter().map(|outcome| outcome.cycles).sum();
            let mean = total / scalars.len();
            assert!(mean <= limit, "{kind}-{m}: {mean}");
            let run = Run::complete(hardware.clone(), &[Job::new(1.into(), curve.generator)]).unwrap();
            let (_, squaring) = run.timed_spans().find(|(span, _)| span.label.contains("square")).unwrap();
            assert_eq!(squaring, partials + 3);
        }
    }
}

#[test]
fn a_curve_above_the_capacity_and_a_word_above_the_block_are_refused() {
    let refusal = |curve, given: Config| {
        let parameters = Folded.parameters(&read_curve(curve).unwrap(), &given).unwrap();
        given.resolve(&parameters).unwrap_err()[0].to_string()
    };
    assert!(
        refusal("K-233", sized(82, 4, 163))
            .starts_with("capacity: 163 is out of range. The curve's m = 233 is above that capacity.")
    );
    assert!(refusal("K-163", sized(4, 8, 163)).contains("cannot be wider than a block"));
}

#[test]
fn a_run_beyond_the_limit_is_refused_before_its_first_cycle() {
    let start = |curve, config: Config| {
        let hardware = hardware(&Folded, curve, &config);
        let scalar = hardware.curve().order ^ (Bits::ONE << 100) ^ (hardware.curve().order >> 3);
        let job = Job::new(scalar, hardware.curve().generator);
        Run::new(hardware, &[job]).compute(1).map_err(|problem| problem.cause)
    };
    for curve in ["B-571", "K-571"] {
        assert!(start(curve, sized(1, 1, 571)).unwrap_err().contains("200 million"));
        assert_eq!(start(curve, sized(8, 2, 571)), Ok(false));
    }
}

#[test]
fn the_bound_for_that_is_never_above_the_cycles() {
    for curve in ["K-7", "K-11", "B-11"] {
        let hardware = hardware(&Folded, curve, &sized(1, 1, 11));
        let scalars: Vec<Bits> = (0..1usize << hardware.curve().degree()).map(Bits::from).collect();
        for (k, outcome) in scalars.iter().zip(outcomes(&hardware, hardware.curve().generator, &scalars)) {
            assert!(hardware.least_cycles(k) <= outcome.cycles, "{curve}, k = {k:?}");
        }
    }
}
