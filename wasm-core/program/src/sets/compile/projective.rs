//! A set's map out, rewritten so that it never divides.
//!
//! Processors that add their points in projective coordinates must agree on those, whatever set each works in. They take
//! λ-coordinates, x = X/Z and x + y/x = L/Z, in which a sum of two projective points is cheapest. No set says how to get
//! there, but its `[out]` does: it is followed in fractions, and the denominator that is left at the end is Z.

use std::collections::{BTreeMap, BTreeSet};

use crate::formula::syntax::{Assignment, Exponent, Expression, Factor, Node};

/// A product of powers of names. Those with a negative exponent are its denominator.
type Fraction = BTreeMap<String, isize>;

/// A fraction with a higher exponent is worked out, so that exponents cannot grow without bound.
const HIGHEST_EXPONENT: isize = 16;

fn named(name: String) -> Fraction {
    Fraction::from([(name, 1)])
}

/// `left` times a power of `right`. What is in both the numerator and the denominator cancels.
fn times_power(left: &Fraction, right: &Fraction, power: isize) -> Fraction {
    let mut product = left.clone();
    for (name, exponent) in right {
        *product.entry(name.clone()).or_default() += exponent * power;
    }
    product.retain(|_, exponent| *exponent != 0);
    product
}

/// The least product that leaves none of some fractions a denominator.
fn common_denominator(fractions: &[Fraction]) -> Fraction {
    let mut common = Fraction::new();
    for (name, exponent) in fractions.iter().flatten().filter(|(_, exponent)| **exponent < 0) {
        let highest = common.entry(name.clone()).or_default();
        *highest = (*highest).max(-exponent);
    }
    common
}

/// A fraction with no denominator, as a formula.
fn spelled(product: &Fraction) -> String {
    let power = |(name, &exponent): (&String, &isize)| match exponent {
        1 => name.clone(),
        _ => format!("{name}^{exponent}"),
    };
    let powers: Vec<String> = product.iter().map(power).collect();
    if powers.is_empty() { "1".into() } else { powers.join("*") }
}

fn divides(expression: &Expression) -> bool {
    let has_divisor = |factors: &[(Factor, Expression)]| factors.iter().any(|(how, _)| *how == Factor::Over);
    expression.parts().iter().any(|part| matches!(&part.node, Node::Product(factors) if has_divisor(factors)))
}

#[derive(Default)]
struct Rewriter {
    /// The new formula so far.
    text: String,
    /// The names that no new line may take.
    taken: BTreeSet<String>,
    /// What those names of the old formula mean that are not computed any more.
    fractions: BTreeMap<String, Fraction>,
}

impl Rewriter {
    /// Writes a line under a new name, which is `wish` if that is free. Returns the name.
    fn line(&mut self, wish: &str, value: &str) -> String {
        let numbered = (1..).map(|number| format!("{wish}{number}"));
        let mut names = [wish.to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| !self.taken.contains(name)).expect("there is no end of numbers");
        self.taken.insert(name.clone());
        self.text += &format!("{name} = {value}\n");
        name
    }

    /// The same fraction with a single name as its numerator.
    fn gather(&mut self, fraction: &Fraction) -> Fraction {
        self.sum(std::slice::from_ref(fraction))
    }

    /// The terms are brought to one denominator, and their numerators are added in a new line.
    fn sum(&mut self, terms: &[Fraction]) -> Fraction {
        let denominator = common_denominator(terms);
        let numerators: Vec<String> =
            terms.iter().map(|term| spelled(&times_power(term, &denominator, 1))).collect();
        let numerator = self.line("N", &numerators.join(" + "));
        times_power(&named(numerator), &denominator, -1)
    }

    /// Raises the numerator and the denominator, each in a new line.
    fn raise(&mut self, base: &Fraction, exponent: &str) -> Fraction {
        let below = common_denominator(std::slice::from_ref(base));
        let above = times_power(base, &below, 1);
        let numerator = self.line("N", &format!("({})^{exponent}", spelled(&above)));
        let denominator = self.line("D", &format!("({})^{exponent}", spelled(&below)));
        times_power(&named(numerator), &named(denominator), -1)
    }

    fn meaning(&self, name: &str) -> Fraction {
        self.fractions.get(name).cloned().unwrap_or_else(|| named(name.into()))
    }

    fn evaluate(&mut self, expression: &Expression) -> Fraction {
        let fraction = match &expression.node {
            Node::Name(name) => self.meaning(name),
            Node::Integer(1) => Fraction::new(),
            Node::Integer(value) => named(value.to_string()),
            Node::Sum(terms) => {
                // In a binary field the signs do not matter.
                let terms: Vec<Fraction> = terms.iter().map(|(_, term)| self.evaluate(term)).collect();
                self.sum(&terms)
            }
            Node::Product(factors) => factors.iter().fold(Fraction::new(), |product, (how, factor)| {
                let power = if *how == Factor::Over { -1 } else { 1 };
                times_power(&product, &self.evaluate(factor), power)
            }),
            Node::Power(base, exponent) => {
                let base = self.evaluate(base);
                match exponent {
                    Exponent::Integer(small @ 0..=4) => {
                        times_power(&Fraction::new(), &base, small.cast_signed())
                    }
                    Exponent::Integer(large) => self.raise(&base, &large.to_string()),
                    Exponent::Squarings(times) => self.raise(&base, &format!("(2^{times})")),
                    Exponent::Counted(counter, _) => self.raise(&base, &format!("(2^{counter})")),
                }
            }
        };
        let is_high = fraction.values().any(|exponent| exponent.abs() > HIGHEST_EXPONENT);
        if is_high { self.raise(&fraction, "1") } else { fraction }
    }

    /// Lets the fractions keep the value of a name that is about to get another.
    fn preserve(&mut self, name: &str) {
        if !self.fractions.values().any(|fraction| fraction.contains_key(name)) {
            return;
        }
        let alias = self.line("V", name);
        for fraction in self.fractions.values_mut() {
            if let Some(exponent) = fraction.remove(name) {
                fraction.insert(alias.clone(), exponent);
            }
        }
    }

    /// A line that has nothing to do with a division stays as it is.
    fn assign(&mut self, Assignment { name, value }: &Assignment) {
        if divides(value) || value.names().any(|read| self.fractions.contains_key(read)) {
            let mut fraction = self.evaluate(value);
            // The numerator of x is needed several times, so it is multiplied out once.
            if name == "x3" {
                fraction = self.gather(&fraction);
            }
            self.fractions.insert(name.clone(), fraction);
        } else {
            self.fractions.remove(name);
            self.preserve(name);
            self.text += &format!("{name} = {value}\n");
        }
    }
}

/// A formula without a division for the point that `out` leaves in x3 and y3, and the names of its X, L and Z.
pub(super) fn without_division(out: &[Assignment]) -> (String, [String; 3]) {
    let names = out.iter().flat_map(|line| line.value.names().chain([line.name.as_str()]));
    let mut rewriter = Rewriter { taken: names.map(String::from).collect(), ..Rewriter::default() };
    for line in out {
        rewriter.assign(line);
    }
    let x = rewriter.meaning("x3");
    // No point of odd order has x = 0.
    let y_over_x = times_power(&rewriter.meaning("y3"), &x, -1);
    let lambda = rewriter.sum(&[x.clone(), y_over_x]);

    let z = common_denominator(&[x.clone(), lambda.clone()]);
    let coordinates = [("X3", times_power(&x, &z, 1)), ("L3", times_power(&lambda, &z, 1)), ("Z3", z)];
    let names = coordinates.map(|(name, product)| rewriter.line(name, &spelled(&product)));
    (rewriter.text, names)
}
