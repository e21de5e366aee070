//! Instruction selection: from a formula's syntax tree to the one word that computes it.
//!
//! A word can do two assignments at once, one of each kind:
//!
//! ```text
//! through the multiplier   to = P  or  to = (P)^2,  then any of  + T  + X1^4  + y  + x  + n*x
//!                          where P is  left*right  or  left*right^4,  and left may be x, y or b
//! in the first stage       to = register     to = (register + register)^2     R = T^(2^k)     R = R^(2^k)
//! ```
//!
//! n is 1 if the result is −P, and 0 otherwise. Both assignments read the registers as they were before either.

use tauscope_program::formula::parse;
use tauscope_program::formula::syntax::{Assignment, Exponent, Expression, Node};

use crate::program::instruction::{AddX, Left, PHYSICAL, R, Side, Word};

fn name(expression: &Expression) -> Option<&str> {
    match &expression.node {
        Node::Name(name) => Some(name),
        _ => None,
    }
}

fn register_named(name: &str) -> Option<usize> {
    PHYSICAL.iter().position(|&register| register == name)
}

fn register(expression: &Expression) -> Option<usize> {
    register_named(name(expression)?)
}

/// The base of a power with this exponent, and true; or any other expression as it is, and false.
fn base_of(expression: &Expression, exponent: usize) -> (&Expression, bool) {
    match &expression.node {
        Node::Power(base, Exponent::Integer(own)) if *own == exponent => (base, true),
        _ => (expression, false),
    }
}

fn factors(expression: &Expression) -> Option<[&Expression; 2]> {
    let Node::Product(factors) = &expression.node else { return None };
    let [(_, left), (_, right)] = factors.as_slice() else { return None };
    Some([left, right])
}

/// The terms of a sum. Any other expression is a single term.
fn terms(expression: &Expression) -> Vec<&Expression> {
    match &expression.node {
        Node::Sum(terms) => terms.iter().map(|(_, term)| term).collect(),
        _ => vec![expression],
    }
}

/// `word`, with the operands of a product.
fn multiplying(mut word: Word, product: &Expression) -> Option<Word> {
    let [left, right] = factors(product)?;
    match name(left)? {
        "x" => word.left = Left::X,
        "y" => word.left = Left::Y,
        "b" => word.left = Left::B,
        other => word.a = register_named(other)?,
    }
    let (right, quad) = base_of(right, 4);
    Some(Word { b: register(right)?, quad, ..word })
}

/// `word`, with one more term that the last stage adds.
fn adding(mut word: Word, term: &Expression) -> Option<Word> {
    let tag = &mut word.tag;
    if factors(term).is_some_and(|factors| factors.map(name) == [Some("n"), Some("x")]) {
        tag.add_x = AddX::IfNegated;
    } else if name(term) == Some("x") {
        tag.add_x = AddX::Always;
    } else if name(term) == Some("y") {
        tag.add_y = true;
    } else {
        let (addend, raised) = base_of(term, 4);
        tag.addend = Some(register(addend)?);
        tag.raise = raised;
    }
    Some(word)
}

fn through_multiplier(mut word: Word, to: usize, value: &Expression) -> Option<Word> {
    let terms = terms(value);
    let (product, squared) = base_of(terms[0], 2);
    word.tag.valid = true;
    word.tag.to = to;
    word.tag.square = squared;
    terms[1..].iter().try_fold(multiplying(word, product)?, |word, term| adding(word, term))
}

/// Each circuit of the powerblock squares `squarings` times.
fn in_first_stage(word: Word, to: usize, value: &Expression, squarings: usize) -> Option<Word> {
    match &value.node {
        Node::Name(source) => {
            Some(Word { side: Side::Copy, side_to: to, a: register_named(source)?, ..word })
        }
        Node::Power(base, Exponent::Squarings(times)) if to == R => {
            Some(Word { taps: times / squarings, again: register(base)? == R, ..word })
        }
        Node::Power(sum, Exponent::Integer(2)) => {
            let [a, b] = terms(sum)[..] else { return None };
            Some(Word { side: Side::SquaredSum, side_to: to, a: register(a)?, b: register(b)?, ..word })
        }
        _ => None,
    }
}

/// The word for one or two assignments, if the datapath can do them at once.
pub(crate) fn select(formula: &str, squarings: usize) -> Option<Word> {
    let mut word = Word::default();
    for Assignment { name, value } in parse(formula).ok()? {
        let to = register_named(&name)?;
        let next =
            through_multiplier(word, to, &value).or_else(|| in_first_stage(word, to, &value, squarings))?;
        // The two assignments share the bank's two ports, and must agree on what those read.
        let keeps_operands = next.b == word.b && (next.a == word.a || word.left != Left::PortA);
        if word.tag.valid && !keeps_operands {
            return None;
        }
        word = next;
    }
    Some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_says_what_its_formula_said() {
        let word = select("X2 = b*Z2^4 + X2^4; T = X2", 4).unwrap();
        assert_eq!(word.product_text(&PHYSICAL).unwrap(), "X2 ← b·Z2⁴ + X2⁴");
        assert_eq!(word.early_text(&PHYSICAL, 4).unwrap(), "T ← X2");
    }

    #[test]
    fn what_the_datapath_cannot_do_has_no_word() {
        for formula in ["T = X1*Z1*Z2", "T = X1^4*Z1", "T = X1 + Z1", "T = X1*Z1; Z2 = X2", "Q = X1*Z1"] {
            assert_eq!(select(formula, 4), None, "{formula}");
        }
    }
}
