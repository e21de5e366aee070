//! On which curves a ROM is right.
//!
//! A formula may lean on a = 0, on a = 1 or on b = 1, and the core can be loaded with a curve that lacks those. So its
//! routines are run on one curve of each class, through every case that the controller meets. They hold only sums and
//! products, so what holds for arbitrary values in one large field is an identity, and holds in all.

use tauscope_arith::{BinaryField, Bits, Curve, Point};
use tauscope_kit::loading::CurveClasses;
use tauscope_program::Port;

use crate::program::homes::{BASE, FLAG_A, FLAG_B, POWER, X, Y};
use crate::program::routines::Routines;
use crate::program::state::State;

/// z^31 + z^3 + 1. In that field a wrong formula is hardly ever right by chance.
const POLYNOMIAL: usize = 0x8000_0009;
/// Elements with nothing special about them: digits of π.
const SOME_A: usize = 0x243f_6a88;
const SOME_B: usize = 0x05a3_08d3;
const SOME_X: usize = 0x1319_8a2e;

/// The storage and the flags, on which a routine takes no time.
#[derive(Clone)]
struct Bench<'a> {
    routines: &'a Routines,
    curve: &'a Curve,
    words: Vec<Bits>,
    zero: [bool; 2],
}

impl Bench<'_> {
    /// The same after a routine, with `point` at the ports.
    fn after(&self, state: State, point: Point) -> Self {
        let (x, y) = point.coordinates();
        let port = |port| match port {
            Port::X => x,
            Port::Y => y,
            Port::A => self.curve.a,
            Port::B => self.curve.b,
            // The polynomial is never an operand, so any value will do for it.
            _ => Bits::ONE,
        };
        let mut next = self.clone();
        let graph = &self.routines.of(state).graph;
        let contents = graph.evaluate(self.curve.field(), &mut next.words, port);
        for (value, content) in graph.values.iter().zip(contents) {
            if let Some(flag) = value.flag {
                next.zero[flag] = content.is_zero();
            }
        }
        next
    }

    /// The same after a routine that reads no point from the ports.
    fn then(&self, state: State) -> Self {
        self.after(state, Point::Infinity)
    }

    /// The same with the base point negated, as a digit −1 has it.
    fn negated(mut self) -> Self {
        self.words.swap(BASE[1], BASE[2]);
        self
    }

    /// Whether Q is this point, and flag B does not take it for infinity.
    fn holds(&self, point: Point) -> bool {
        let inverse = self.curve.field().invert(&self.words[self.routines.inverted]);
        let mut inverted = self.clone();
        inverted.words[POWER] = self.curve.binary_field().root(&inverse);
        let affine = inverted.then(State::Affine);
        Point::Affine(affine.words[X], affine.words[Y]) == point && !self.zero[FLAG_B]
    }
}

fn is_right_on(routines: &Routines, curve: &Curve) -> bool {
    let p = (SOME_X..).find_map(|x| curve.decompress(&x.into(), false)).expect("every other x has a point");
    let times = |k: usize| curve.multiply(&k.into(), &p);
    let off_curve = p.map(|coordinate| *coordinate ^ Bits::ONE);
    let of_order_two = Point::Affine(Bits::ZERO, curve.binary_field().root(&curve.b));

    let empty =
        Bench { routines, curve, words: vec![Bits::ZERO; routines.homes.names.len()], zero: [false; 2] };
    let loaded = empty.after(State::Load, p);
    let once = loaded.then(State::First);
    let fourfold = loaded.then(State::Twice).then(State::Double);
    let fivefold = fourfold.then(State::Add);
    let adding = |point| fivefold.after(State::Load, point);
    // Loading passes the polynomial through the word of X, which must be put back.
    let sum_with = |point| {
        let mut bench = adding(point);
        bench.words[X] = fivefold.words[X];
        bench.then(State::Add)
    };
    let special = empty.after(State::Load, of_order_two);
    let cases = [
        loaded.zero[FLAG_A] && !empty.after(State::Load, off_curve).zero[FLAG_A],
        once.holds(p),
        once.then(State::Double).then(State::Add).holds(times(3)),
        fivefold.then(State::Double).holds(times(10)),
        fivefold.clone().negated().then(State::Add).holds(times(4)),
        loaded.negated().then(State::Twice).holds(curve.negate(&times(2))),
        // Equal points raise both flags, and opposite ones only B.
        sum_with(times(5)).zero == [true, true],
        sum_with(curve.negate(&times(5))).zero == [false, true],
        // A curve of one's own may bring the point of order 2, whose double is infinity.
        sum_with(of_order_two).holds(curve.add(&times(5), &of_order_two)),
        special.then(State::First).then(State::Double).zero[FLAG_B],
        special.then(State::Twice).zero[FLAG_B],
    ];
    cases.into_iter().all(|holds| holds)
}

/// A curve of each class, with what sets it apart.
fn probes() -> impl Iterator<Item = (Curve, [&'static str; 2])> {
    let by_a = [(0, "a = 0"), (1, "a = 1"), (SOME_A, "a > 1")];
    let by_b = [(1, "b = 1"), (SOME_B, "b ≠ 1")];
    let curve = |a: usize, b: usize| Curve::defined(BinaryField::new(POLYNOMIAL.into()), a.into(), b.into());
    by_a.into_iter().flat_map(move |(a, of_a)| by_b.map(|(b, of_b)| (curve(a, b), [of_a, of_b])))
}

/// The classes of curves on which some routines are right.
pub(crate) fn lawful_classes(routines: &Routines) -> CurveClasses {
    let lawful = probes().filter(|(curve, _)| is_right_on(routines, curve));
    CurveClasses(lawful.map(|(curve, _)| CurveClasses::of(&curve).0).sum())
}

/// Some classes as a condition: "a = 1", or "a = 0 and b = 1, or a = 1".
pub(crate) fn condition(classes: CurveClasses) -> String {
    let probes: Vec<_> = probes().collect();
    // A condition on one coefficient is enough if every class that meets it is among them.
    let is_enough =
        |part: &&str| probes.iter().all(|(curve, parts)| !parts.contains(part) || classes.contains(curve));
    let mut alternatives: Vec<String> = Vec::new();
    for (_, parts) in probes.iter().filter(|(curve, _)| classes.contains(curve)) {
        let alternative =
            parts.iter().copied().find(is_enough).map_or_else(|| parts.join(" and "), String::from);
        if !alternatives.contains(&alternative) {
            alternatives.push(alternative);
        }
    }
    alternatives.join(", or ")
}
