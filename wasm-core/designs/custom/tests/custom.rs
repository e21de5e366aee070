//! The machines of `custom` against the reference arithmetic.
#![allow(clippy::unwrap_used)]

use std::rc::Rc;

use tauscope_arith::{Bits, Curve, Point, named_curves};
use tauscope_custom::Custom;
use tauscope_kit::engine::Run;
use tauscope_kit::testing::{check_every_scalar, edited, hardware, outcomes};
use tauscope_kit::{Config, Design, Domain, Edits, Hardware, Job, Setting};

const TEXTBOOK: &str = "y^2 = x^3 + 2x + 2 mod 17, G = (5, 1)";
const METHODS: [&str; 4] = ["ladder", "window", "double-and-add", "naf"];

fn with_method(method: &str) -> Config {
    Config::default().with("method", method)
}

fn preset(id: &str) -> Rc<dyn Hardware> {
    let preset = Custom.presets().into_iter().find(|preset| preset.id == id).unwrap();
    hardware(&Custom, preset.curve, &preset.parameters)
}

/// The methods that can be chosen on a curve.
fn methods_on(curve: &str) -> Vec<&'static str> {
    let curve = tauscope_arith::input::read_curve(curve).unwrap();
    let parameters = Custom.parameters(&curve, &Config::default()).unwrap();
    METHODS.into_iter().filter(|method| with_method(method).resolve(&parameters).is_ok()).collect()
}

/// Checks some scalars on a point, and gives the cycles of each.
fn check(hardware: &Rc<dyn Hardware>, point: Point, scalars: &[Bits]) -> Vec<usize> {
    let curve = hardware.curve();
    let outcomes = outcomes(hardware, point, scalars);
    for (k, outcome) in scalars.iter().zip(&outcomes) {
        assert_eq!(outcome.point, Some(curve.multiply(k, &point)), "{} k = {k:?}", curve.name);
    }
    outcomes.iter().map(|outcome| outcome.cycles).collect()
}

/// All ones, and so many seeded values of `random_i`.
fn random_inputs(hardware: &Rc<dyn Hardware>, count: usize) -> Vec<Bits> {
    let seeded = tauscope_arith::input::read_curve("P-521").unwrap().scalars(7).take(count);
    seeded
        .chain([Bits::ones(Bits::CAPACITY)])
        .map(|random| random.truncate(hardware.random_width()))
        .collect()
}

/// Checks that each of these values of `random_i` gives the point and the cycles that 0 gives.
fn check_randomized(hardware: &Rc<dyn Hardware>, scalars: &[Bits], randoms: Vec<Bits>) {
    let point = hardware.curve().generator;
    let cycles = check(hardware, point, scalars);
    let products: Vec<Point> =
        scalars.iter().map(|scalar| hardware.curve().multiply(scalar, &point)).collect();
    for random in randoms {
        let jobs: Vec<Job> = scalars.iter().map(|&scalar| Job { scalar, point, random }).collect();
        let run = Run::complete(Rc::clone(hardware), &jobs).unwrap();
        let found = run.journal().outcomes.iter().map(|outcome| (outcome.point.unwrap(), outcome.cycles));
        assert!(found.eq(products.iter().copied().zip(cycles.iter().copied())), "{random:?}");
    }
}

#[test]
fn the_hardened_p256_is_right_in_one_time_whatever_its_random_bits() {
    let hardened = preset("p256-hardened");
    let scalars = boundary_scalars(hardened.curve());
    check_randomized(&hardened, &scalars, random_inputs(&hardened, 6));

    let cycles = |id| check(&preset(id), hardened.curve().generator, &scalars);
    let [plain, protected] = ["p256", "p256-hardened"].map(cycles);
    assert!(protected.iter().all(|&cycles| cycles == protected[0]));
    assert!(10 * protected[0] <= 16 * plain[0], "{protected:?}");
}

#[test]
fn on_the_toys_every_scalar_and_every_random_value_is_right() {
    for curve in ["P-8", "B-7", "K-5"] {
        let config = Config::default()
            .with("coordinates", "random")
            .with("blinding", 2)
            .with("check-result", Setting::Flag(true));
        let hardware = hardware(&Custom, curve, &config);
        let every = |bits: usize| (0..1_usize << bits).map(Bits::from).collect::<Vec<_>>();
        check_randomized(&hardware, &every(hardware.curve().degree()), random_inputs(&hardware, 1));
        check_randomized(&hardware, &boundary_scalars(hardware.curve()), every(hardware.random_width()));
    }
}

fn boundary_scalars(curve: &Curve) -> Vec<Bits> {
    let below_order = Bits::from_natural(&(curve.order.to_natural() - 1u8)).unwrap();
    vec![Bits::ZERO, Bits::ONE, below_order, curve.order, Bits::ones(curve.degree()), curve.default_scalar()]
}

#[test]
fn every_scalar_is_right_on_the_toys_by_every_method() {
    let dense = "f=x^8+x^7+x^6+x^5+x^4+x^2+1 a=1 b=3";
    for curve in ["P-8", "M-8", "B-7", "K-7", "K-5", TEXTBOOK, dense] {
        for method in methods_on(curve) {
            let hardware = hardware(&Custom, curve, &with_method(method));
            let outcomes = check_every_scalar(&hardware);
            let is_fixed = outcomes.iter().all(|outcome| outcome.cycles == outcomes[0].cycles);
            assert_eq!(is_fixed, hardware.fixed_time(), "{curve} {method}");
            for (k, outcome) in (0..).zip(&outcomes) {
                let spelled = outcome.values().iter().rev().fold(0, |sum, &digit| 2 * sum + i32::from(digit));
                assert_eq!(spelled, k, "{curve} {method}");
            }
        }
    }
}

#[test]
fn every_set_that_ships_is_right() {
    for (curve, method) in [("P-8", "naf"), (TEXTBOOK, "double-and-add"), ("B-7", "ladder")] {
        let config = with_method(method);
        let read = tauscope_arith::input::read_curve(curve).unwrap();
        let resolved = config.resolve(&Custom.parameters(&read, &config).unwrap()).unwrap();
        for (_, text) in Custom.formulas(&read, &resolved) {
            let edits = Edits {
                formulas: [(Custom.family(&read, &resolved).into(), text.into())].into(),
                ..Edits::default()
            };
            check_every_scalar(&edited(&Custom, curve, &config, &edits).unwrap());
        }
    }
}

#[test]
fn seeded_random_machines_are_right() {
    let curves =
        ["P-8", "P-16", "M-8", "B-7", "K-13", TEXTBOOK, "p=4294967291 a=1 b=7", "p=8589934583 a=-3 b=5"];
    for (round, name) in (1..).zip(curves.iter().cycle().take(160)) {
        let curve = tauscope_arith::input::read_curve(name).unwrap();
        let mut dice = tauscope_arith::input::read_curve("P-256")
            .unwrap()
            .scalars(round)
            .take(30)
            .collect::<Vec<_>>()
            .into_iter();
        let mut roll = |sides: usize| {
            let random = dice.next().unwrap();
            (16 * random.nibble(1) + random.nibble(0)) % sides
        };
        let mut config = Config::default();
        for index in 0..Custom.parameters(&curve, &config).unwrap().len() {
            // What a parameter allows follows from those before it.
            let parameter = Custom.parameters(&curve, &config).unwrap().swap_remove(index);
            let value = match parameter.domain {
                Domain::Range { min, max } => Setting::Integer(min + roll(max - min + 1)),
                Domain::Choices { mut choices } => {
                    choices.retain(|choice| choice.refusal.is_none());
                    choices[roll(choices.len())].value.into()
                }
            };
            config = config.with(parameter.name, value);
        }
        println!("{name} {config:?}");
        let scalars: Vec<Bits> =
            curve.scalars(round).take(3).chain([Bits::ZERO, Bits::ones(curve.degree())]).collect();
        let hardware = hardware(&Custom, name, &config);
        check(&hardware, curve.generator, &scalars);
        check_randomized(&hardware, &scalars, random_inputs(&hardware, 1));
    }
}

#[test]
fn the_presets_meet_their_budgets_for_every_scalar() {
    for (id, budget) in
        [("p256", 100_000), ("x25519", 60_000), ("p256-fastest", 29_999), ("b163-fastest", 449)]
    {
        let hardware = preset(id);
        let curve = hardware.curve();
        let cycles = check(&hardware, curve.generator, &boundary_scalars(curve));
        assert!(cycles.iter().all(|&own| own == cycles[0] && own <= budget), "{id}: {cycles:?}");
    }
}

#[test]
fn a_point_with_x_0_is_right_on_each_prime_curve_that_has_one() {
    let curves =
        named_curves().filter(|spec| spec.is_prime()).map(Curve::new).filter(|curve| !curve.is_x_only());
    let points: Vec<(Curve, Point)> =
        curves.filter_map(|curve| Some((curve.clone(), curve.decompress(&Bits::ZERO, false)?))).collect();
    assert!(points.len() >= 4);
    for (curve, point) in points {
        check(
            &hardware(&Custom, &curve.name, &Config::default()),
            point,
            &[2.into(), curve.default_scalar()],
        );
    }
}

#[test]
fn the_other_methods_are_right_on_large_curves() {
    for (curve, method) in [("brainpoolP256r1", "window"), ("P-192", "naf"), ("B-163", "double-and-add")] {
        let hardware = hardware(&Custom, curve, &with_method(method));
        check(&hardware, hardware.curve().generator, &boundary_scalars(hardware.curve())[2..]);
    }
}

#[test]
fn every_u_is_right_on_the_toy_montgomery_curve() {
    // They include those of low order, those on the twist, and those that are not below p.
    let hardware = hardware(&Custom, "M-8", &Config::default());
    let curve = hardware.curve();
    let scalars = [0, 1, 2, 3, 4, 8, 67, 200, 255].map(Bits::from);
    for u in 0..256 {
        let reduced = Point::Affine((u % 251).into(), Bits::ZERO);
        for (k, outcome) in
            scalars.iter().zip(outcomes(&hardware, Point::Affine(u.into(), Bits::ZERO), &scalars))
        {
            assert_eq!(outcome.point, Some(curve.multiply(k, &reduced)), "u = {u}, k = {k:?}");
        }
    }
}

#[test]
fn a_point_off_the_curve_is_refused() {
    for curve in ["P-8", "B-7"] {
        let hardware = hardware(&Custom, curve, &Config::default().with("validate", Setting::Flag(true)));
        let (x, y) = hardware.curve().generator.coordinates();
        assert_eq!(outcomes(&hardware, Point::Affine(x, y ^ Bits::from(2)), &[5.into()])[0].point, None);
        check(&hardware, hardware.curve().generator, &[5.into()]);
    }
}

#[test]
fn a_program_that_cannot_be_built_is_told_why() {
    let (_, standard) = tauscope_program::sets::Family::WeierstrassLadder.shipped()[0];
    let dividing = standard.replace("A = X1*X2", "A = (X1*X2*x + X1*X2)/(x + 1)");
    let growing = standard.replace(
        "A = X1*X2",
        &format!("A = X1*X2\nG = A\n{}A = A + (G - G*1 + (G + A) - A - G)", "G = G + G\n".repeat(70)),
    );
    for (text, cause) in [(dividing, "[step] divides"), (growing, "outgrow the widest word")] {
        let edits = Edits { formulas: [("weierstrass-ladder".into(), text)].into(), ..Edits::default() };
        let problem = edited(&Custom, "P-16", &Config::default(), &edits).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn the_window_is_offered_only_where_its_formulas_are_complete() {
    assert_eq!(methods_on(TEXTBOOK), METHODS);
    // This curve has the point (4, 0).
    let even = "y^2 = x^3 + x + 1 mod 23";
    assert_eq!(methods_on(even), ["ladder", "double-and-add", "naf"]);
    for method in methods_on(even) {
        let hardware = hardware(&Custom, even, &with_method(method));
        let pairs = (0..23 * 23).map(|pair: usize| Point::Affine((pair / 23).into(), (pair % 23).into()));
        for point in pairs.filter(|point| hardware.curve().contains(point)) {
            check(&hardware, point, &(0..32).map(Bits::from).collect::<Vec<_>>());
        }
    }
}
