//! Checks a formula set against the group law, by running its compiled routines on random points.

use tauscope_arith::{Bits, CURVES, Curve, Point, Problem, Result};

use super::control::State;
use super::microcode::source;
use super::routines::{Method, Program};
use super::set::Set;
use crate::Remark;

/// A RAM in polynomial basis, on which routines take no time.
struct Bench<'a> {
    method: Method,
    program: &'a Program,
    curve: &'a Curve,
    root_b: Bits,
    words: Vec<Bits>,
    zero: [bool; 2],
    /// Every value of the routine that ran last.
    values: Vec<Bits>,
}

/// The section that is to blame, and what went wrong.
type Fault = (&'static str, String);

fn text(point: &Point) -> String {
    match point {
        Point::Infinity => "infinity".into(),
        Point::Affine(x, y) => format!("({:#x}, {:#x})", x.to_natural(), y.to_natural()),
    }
}

fn negated(point: Point) -> Point {
    let (x, y) = point.coordinates();
    Point::Affine(x, x ^ y)
}

impl<'a> Bench<'a> {
    fn new(method: Method, program: &'a Program, curve: &'a Curve) -> Self {
        let (root_b, words) = (curve.field().square_root(&curve.b), vec![Bits::ZERO; program.homes.len()]);
        Self { method, program, curve, root_b, words, zero: [false; 2], values: Vec::new() }
    }

    fn exchange(&mut self, swap: bool) {
        let pairs = self.words[..self.method.swap_words()].chunks_mut(2);
        pairs.filter(|_| swap).for_each(|pair| pair.swap(0, 1));
    }

    /// Runs a routine with `point` at the ports.
    fn run(&mut self, state: State, swap: bool, point: Point) {
        let (graph, (x, y), root_b) = (self.program.graph(state), point.coordinates(), self.root_b);
        let port = |port| match port {
            source::ONE => Bits::ONE,
            source::X => x,
            source::Y => y,
            source::ROOT_B => root_b,
            _ => Bits::ZERO,
        };
        self.exchange(swap);
        self.values = graph.evaluate(self.curve.field(), &mut self.words, port);
        self.exchange(swap);
        for (value, content) in graph.values.iter().zip(&self.values) {
            value.flag.into_iter().for_each(|flag| self.zero[flag] = content.is_zero());
        }
    }

    /// Loads a point and runs a routine on it, or on its negative.
    fn apply(&mut self, state: State, negative: bool, point: Point) {
        self.run(State::Load, false, point);
        self.run(state, negative, point);
    }

    /// What the map out makes of the RAM, which it leaves as it was.
    fn result(&mut self, state: State) -> Point {
        let saved = self.words.clone();
        self.run(state, false, Point::Infinity);
        let [x, y] = self.method.result().map(|word| self.words[word]);
        self.words = saved;
        Point::Affine(x, y)
    }

    fn expect(
        &mut self,
        section: &'static str,
        what: String,
        expected: Point,
    ) -> std::result::Result<(), Fault> {
        let found = self.result(if self.method == Method::Tnaf { State::Affine } else { State::Recover });
        if found == expected {
            return Ok(());
        }
        Err((section, format!("{what} is {}, but the formulas give {}.", text(&expected), text(&found))))
    }

    /// Checks the flags, given which two they should be; `None` is either.
    fn expect_zero(
        &self,
        section: &'static str,
        case: String,
        expected: [Option<bool>; 2],
    ) -> std::result::Result<(), Fault> {
        let Some(flag) = (0..2).find(|&flag| expected[flag].is_some_and(|zero| zero != self.zero[flag]))
        else {
            return Ok(());
        };
        let graph = self.program.graph(if self.method == Method::Tnaf { State::Add } else { State::Recover });
        let name = graph.values.iter().find(|value| value.flag == Some(flag)).map_or("", |value| &value.name);
        Err((section, format!("{name} must {}be 0 {case}.", if self.zero[flag] { "not " } else { "" })))
    }

    /// Adds `points` up, starting with the first or with its double. Returns the sum.
    fn sum(&mut self, points: &[Point], doubled: bool, detects: bool) -> std::result::Result<Point, Fault> {
        let (curve, mut sum) = (self.curve, points[0]);
        self.apply(State::First, false, sum);
        self.expect("first", "The point that goes through [in], [first] and [out]".into(), sum)?;
        self.apply(State::First, true, negated(sum));
        self.expect(
            "in",
            format!("With the last two words of the base exchanged, −{}", text(&negated(sum))),
            sum,
        )?;
        if doubled {
            self.apply(State::Double, false, sum);
            self.expect("double", format!("Twice {}", text(&sum)), curve.add(&sum, &sum))?;
            sum = curve.add(&sum, &sum);
        }
        for (index, &point) in points.iter().enumerate().skip(1) {
            if [sum, negated(sum)].contains(&point) {
                continue;
            }
            let (what, negative) = (format!("{} + {}", text(&sum), text(&point)), index % 2 == 0);
            self.apply(State::Add, negative, if negative { negated(point) } else { point });
            sum = curve.add(&sum, &point);
            self.expect("add", what.clone(), sum)?;
            self.expect_zero("add", format!("in {what}"), [None, detects.then_some(false)])?;
        }
        Ok(sum)
    }

    /// The values of an addition to the RAM's sum, which stays as it is.
    fn addition(&mut self, point: Point) -> Vec<Bits> {
        let saved = self.words.clone();
        self.apply(State::Add, false, point);
        self.words = saved;
        self.values.clone()
    }

    fn tnaf(&mut self, points: &[Point], detects: bool) -> std::result::Result<(), Fault> {
        for (round, points) in points.chunks_exact(4).enumerate() {
            let sum = self.sum(points, round % 2 == 1, detects)?;
            for (point, equal) in [(sum, true), (negated(sum), false)].into_iter().filter(|_| detects) {
                self.addition(point);
                let case = format!(
                    "when {} is added to {}",
                    text(&sum),
                    if equal { "itself" } else { "its negative" }
                );
                self.expect_zero("add", case, [Some(equal), Some(true)])?;
            }
        }
        Ok(())
    }

    fn ladder(&mut self, points: &[Point], detects: bool) -> std::result::Result<(), Fault> {
        let curve = self.curve;
        let last = curve.order ^ Bits::ONE;
        let small = (1..).map(Bits::from).take_while(|&k| k != last).zip(points.iter().copied());
        let edges = [Bits::ZERO, last].into_iter().filter(|_| detects).map(|k| (k, points[0]));
        for (k, point) in small.chain(edges) {
            self.run(State::Load, false, point);
            // A leading zero too, since the hardware takes all m bits.
            (0..=k.bit_length()).rev().for_each(|bit| self.run(State::Step, k.bit(bit), point));
            let what = format!(
                "{}·{}",
                if k == last { "(n − 1)".into() } else { k.to_natural().to_string() },
                text(&point)
            );
            if k.is_zero() || k == last {
                self.result(State::Recover);
            } else {
                self.expect("step", what.clone(), curve.multiply(&k, &point))?;
            }
            self.expect_zero(
                "out",
                format!("for {what}"),
                [k.is_zero(), k == last].map(|zero| detects.then_some(zero)),
            )?;
        }
        Ok(())
    }

    /// Two lines of the addition that would serve as its zeros.
    fn zeros(&mut self, points: &[Point]) -> Option<[&'a str; 2]> {
        let sum = self.sum(&points[..3], false, false).ok()?;
        let other = *points.iter().find(|point| ![sum, negated(sum)].contains(point))?;
        let cases = [other, sum, negated(sum)].map(|point| self.addition(point));
        let graph = self.program.graph(State::Add);
        let with = |pattern: [bool; 3]| {
            let lines = graph
                .operations
                .iter()
                .filter(|operation| operation.id == graph.values[operation.results[0]].name);
            let mut fitting =
                lines.filter(|line| cases.each_ref().map(|case| case[line.results[0]].is_zero()) == pattern);
            fitting.next().map(|line| line.id.as_str())
        };
        Some([with([false, true, false])?, with([false, true, true])?])
    }
}

/// Seeded points of the subgroup: a walk by doubling and adding G, so that they are cheap on every curve.
fn points(curve: &Curve) -> Vec<Point> {
    let count = if curve.degree() > 32 { 16 } else { 96 };
    let walk = curve.scalars(2).scan(curve.generator, |point, random| {
        *point = curve.add(&curve.multiply(&(random.truncate(3) | Bits::ONE), point), &curve.generator);
        Some(*point)
    });
    walk.filter(|point| *point != Point::Infinity).take(count).collect()
}

fn fault(method: Method, set: &Set, program: &Program, curve: &Curve) -> Option<Fault> {
    let (mut bench, points) = (Bench::new(method, program, curve), points(curve));
    let found = match method {
        Method::Tnaf => bench.tnaf(&points, set.detects()),
        Method::Ladder => bench.ladder(&points, set.detects()),
    };
    found.err().map(|(section, text)| (section, format!("On {}: {text}", curve.name)))
}

/// Refuses a set that breaks the group law, with a counterexample from a toy curve if one of the same kind has one.
pub(super) fn check(method: Method, set: &Set, program: &Program, curve: &Curve) -> Result<Vec<Remark>> {
    if let Some(found) = fault(method, set, program, curve) {
        let kind = |curve: &Curve| (curve.a, curve.frobenius_trace());
        let toys = CURVES.iter().filter(|spec| spec.sec.is_none() && curve.degree() > 32).map(Curve::new);
        let small = toys
            .filter(|toy| toy.degree() >= 7 && kind(toy) == kind(curve))
            .find_map(|toy| fault(method, set, &Program::new(method, set, &toy, false, false).ok()?, &toy));
        let (section, text) = small.unwrap_or(found);
        let problem = Problem::new(
            "formula",
            format!("It breaks the group law. {text}"),
            format!("Check [{section}] and the maps."),
        );
        return Err(problem);
    }
    let mut remarks = vec![Remark {
        text: "The formulas are edited, and agree with the group law on random points.".into(),
        warning: false,
    }];
    if !set.detects() {
        let names = (method == Method::Tnaf)
            .then(|| Bench::new(method, program, curve).zeros(&points(curve)))
            .flatten();
        let advice = names.map_or("Name two in a line like \"zero A B\".".into(), |[a, b]| {
            format!("Add the line \"zero {a} {b}\".")
        });
        let text = format!(
            "The formulas name no values whose zero signals an exceptional case, so some scalars give a wrong point, \
             k = n among them, and the testbench fails on those. {advice}"
        );
        remarks.push(Remark { text, warning: true });
    }
    Ok(remarks)
}
