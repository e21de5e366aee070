//! Formulas compile to graphs that compute what the text says.
#![allow(clippy::unwrap_used)]

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use tauscope_arith::{Bits, CURVES, Curve, Field, PRIME_CURVES};
use tauscope_base::{Position, Result};
use tauscope_program::formula::syntax::{Node, Sign};
use tauscope_program::formula::{Interface, Source, Target, compile, parse};
use tauscope_program::{Graph, Kind, Port};

fn lowered(text: &str, target: Target) -> Result<Graph> {
    let interface = Interface::default().reads("x y", 0..).given("a", Source::One).writes("r", [2]);
    compile(text, &interface, target)
}

fn graph(text: &str, degree: usize) -> Result<Graph> {
    lowered(text, Target::Binary { degree, squarings: 31 })
}

fn result(graph: &Graph, field: &dyn Field, x: Bits, y: Bits) -> Bits {
    let mut homes = [x, y, Bits::ZERO];
    graph.evaluate(field, &mut homes, |port| Bits::from(port == Port::One));
    homes[2]
}

fn evaluate(text: &str, field: &dyn Field, x: Bits, y: Bits) -> Bits {
    result(&graph(text, field.degree()).unwrap(), field, x, y)
}

fn products(graph: &Graph) -> usize {
    graph.operations.iter().filter(|operation| operation.kind == Kind::Multiply).count()
}

#[test]
fn the_tree_keeps_signs_and_knows_no_field() {
    let assignments = parse("r = -x + 2 − y").unwrap();
    let Node::Sum(terms) = &assignments[0].value.node else { panic!("{assignments:?}") };
    let terms: Vec<_> = terms.iter().map(|(sign, term)| (*sign, term.node.clone())).collect();
    let name = |name: &str| Node::Name(name.into());
    assert_eq!(terms, [(Sign::Minus, name("x")), (Sign::Plus, Node::Integer(2)), (Sign::Minus, name("y"))]);
}

#[test]
fn in_a_prime_field_signs_and_integers_count() {
    for curve in PRIME_CURVES.iter().map(Curve::new) {
        let f = curve.field();
        let (x, y) = curve.generator.coordinates();
        let times = |factor, value: &Bits| f.multiply(&f.integer(factor), value);
        let cube = f.multiply(&f.square(&x), &x);
        for (text, expected) in [
            ("r = x - y", f.subtract(&x, &y)),
            ("t = x - y; r = t + (y - x)", Bits::ZERO),
            ("r = -x", f.negate(&x)),
            ("r = (3*x^2 + a)/(2*y)", f.divide(&f.add(&times(3, &f.square(&x)), &Bits::ONE), &times(2, &y))),
            ("r = x^3 - 27*y", f.subtract(&cube, &times(27, &y))),
            ("r = x/y/x", f.invert(&y)),
            ("r = 6", f.integer(6)),
            ("r = 2*3 - x^(2^3)", f.subtract(&f.integer(6), &f.square_repeatedly(&x, 3))),
        ] {
            let graph = lowered(text, Target::Prime).unwrap();
            assert_eq!(result(&graph, f, x, y), expected, "{text} on {}", curve.name);
        }
    }
    assert_eq!(products(&lowered("r = 12*x", Target::Prime).unwrap()), 0);
}

#[test]
fn a_very_long_line_is_no_deep_tree() {
    let line = format!("r = x{}", " + 0".repeat(200_000));
    assert_eq!(graph(&line, 7).unwrap().operations.len(), 1);
}

#[test]
fn formulas_compute_their_value_in_every_field() {
    for curve in CURVES.iter().map(Curve::new) {
        let f = curve.field();
        let (x, y) = curve.generator.coordinates();
        let cube = f.multiply(&f.square(&x), &x);
        for (text, expected) in [
            ("r = x/y", f.divide(&x, &y)),
            ("r = x^3 - 2*y + a", cube ^ Bits::ONE),
            ("t = x·x; t = t × x  # cubed\r\n\r\nr = −t²", f.square(&cube)),
            ("r = x^12", f.square(&f.square(&cube))),
            ("r = x^(2^70)", (0..70).fold(x, |value, _| f.square(&value))),
            ("r = (x+y)*(y+x) + 0*x", f.square(&(x ^ y))),
            ("r = y", y),
            ("r = x (x x) + 2y", cube),
        ] {
            assert_eq!(evaluate(text, f, x, y), expected, "{text} on {}", curve.name);
        }
    }
}

#[test]
fn an_inversion_takes_the_products_that_itoh_and_tsujii_count() {
    for (degree, count) in [(163, 9), (233, 10), (283, 11), (409, 11), (571, 13)] {
        assert_eq!(products(&graph("r = 1/x", degree).unwrap()), count);
    }
}

#[test]
fn operations_have_stable_ids_and_readable_texts() {
    let graph = graph("A = y + x*y^2\nA = A*(x+y)\nr = A + y^2", 163).unwrap();
    let shown: Vec<_> = graph.operations.iter().map(|o| (o.id.as_str(), o.text.as_str())).collect();
    let expected = [
        ("A.1", "y²"),
        ("A.2", "x·y²"),
        ("A", "A = y+x·y²"),
        ("A'.1", "x+y"),
        ("A'", "A = A·(x+y)"),
        ("r", "r = A+y²"),
    ];
    assert_eq!(shown, expected);
}

#[test]
fn errors_name_their_cause_and_place() {
    let deep = format!("r = {}x{}", "(".repeat(65), ")".repeat(65));
    for (text, cause, line, column) in [
        ("t = x\nr = t * q", "\"q\" is not defined", 2, 9),
        ("r = (x + y", "Expected \")\"", 1, 11),
        ("r = x y)", "Expected an operator", 1, 8),
        ("r = x $ y", "\"$\" has no meaning", 1, 7),
        ("r = \u{1b}[32mx", "\"<U+001B>\" has no meaning", 1, 5),
        ("r = x\u{ad}", "\"<U+00AD>\" has no meaning", 1, 6),
        ("r = x^(2^d)", "not a count of squarings", 1, 10),
        ("r = x/2", "divides by zero", 1, 8),
        (&deep, "more than 64 deep", 1, 69),
    ] {
        let problem = graph(text, 163).unwrap_err();
        assert!(problem.cause.contains(cause), "{problem}");
        assert_eq!(problem.position, Some(Position { line, column }), "{problem}");
    }
    assert!(graph("t = x", 163).unwrap_err().cause.contains("never assigns r"));
    assert!(graph(&format!("r = x{}", "*y".repeat(500)), 163).is_ok());
    assert!(graph(&format!("r = x{}", "*y".repeat(501)), 163).unwrap_err().cause.contains("500 operations"));
}

#[test]
fn arbitrary_text_gives_a_graph_with_distinct_ids_or_a_problem() {
    let pieces =
        ["x", "y", "r", "r = ", "\nr = ", "+", "*", "/", "^", "(", ")", "2", "3", "²", "(2^", ";", "é"];
    let mut rng = Pcg64::seed_from_u64(6);
    let mut compiled = 0;
    for _ in 0..30_000 {
        let tail: String =
            (0..rng.random_range(0..8)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
        if let Ok(graph) = graph(&format!("r = {tail}"), 7) {
            compiled += 1;
            assert!(graph.operations.iter().enumerate().all(|(i, o)| graph.find(&o.id) == Some(i)), "{tail}");
        }
    }
    assert!(compiled > 500);
}
