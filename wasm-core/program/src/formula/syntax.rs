//! The syntax tree: a formula as it was written, before any field gives it a meaning.
//!
//! A sum or a product holds all its terms side by side. So the tree is only as deep as the parentheses nest, however
//! long a line is.

use std::fmt;

use tauscope_arith::{Bits, Field};
use tauscope_base::Position;

/// One line: `name = value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// What is assigned.
    pub name: String,
    /// What it is given.
    pub value: Expression,
}

/// A part of a formula, with its place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// What it is.
    pub node: Node,
    /// Where it starts.
    pub start: Position,
    /// Where the text after it starts.
    pub end: Position,
}

/// The forms of an expression. Parentheses leave no node of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// `X1`.
    Name(String),
    /// `3`.
    Integer(usize),
    /// `a − b + c`, or `−a`.
    Sum(Vec<(Sign, Expression)>),
    /// `a·b/c`.
    Product(Vec<(Factor, Expression)>),
    /// `a^3`.
    Power(Box<Expression>, Exponent),
}

/// How a term enters a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It is added.
    Plus,
    /// It is subtracted.
    Minus,
}

/// How a factor enters a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// It multiplies.
    Times,
    /// It multiplies, and stands beside the factor before with no sign between them.
    Beside,
    /// It divides.
    Over,
}

/// What follows `^`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exponent {
    /// `3`.
    Integer(usize),
    /// `(2^5)`: so many squarings.
    Squarings(usize),
    /// `(2^d)`: as many squarings as a counter says. The position is that of its name.
    Counted(String, Position),
}

impl Expression {
    /// Another node at the same place in the text.
    #[must_use]
    pub fn with(&self, node: Node) -> Self {
        Self { node, start: self.start, end: self.end }
    }

    /// Itself and everything within it, the outermost first.
    pub fn parts(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match &self.node {
            Node::Name(_) | Node::Integer(_) => Vec::new(),
            Node::Sum(terms) => terms.iter().map(|(_, term)| term).collect(),
            Node::Product(factors) => factors.iter().map(|(_, factor)| factor).collect(),
            Node::Power(base, _) => vec![base],
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::parts)).collect()
    }

    /// The names that it reads.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts().into_iter().filter_map(|part| match &part.node {
            Node::Name(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// The same with other names in it.
    #[must_use]
    pub fn renamed(&self, new_name: &dyn Fn(&str) -> String) -> Self {
        self.with(match &self.node {
            Node::Name(name) => Node::Name(new_name(name)),
            Node::Integer(value) => Node::Integer(*value),
            Node::Sum(terms) => {
                Node::Sum(terms.iter().map(|(sign, term)| (*sign, term.renamed(new_name))).collect())
            }
            Node::Product(factors) => {
                Node::Product(factors.iter().map(|(how, factor)| (*how, factor.renamed(new_name))).collect())
            }
            Node::Power(base, exponent) => Node::Power(Box::new(base.renamed(new_name)), exponent.clone()),
        })
    }

    /// Its value in a field; none if a name in it has no value.
    pub fn evaluate(&self, field: &dyn Field, value_of: &dyn Fn(&str) -> Option<Bits>) -> Option<Bits> {
        match &self.node {
            Node::Name(name) => value_of(name),
            Node::Integer(value) => Some(field.integer(*value)),
            Node::Sum(terms) => terms.iter().try_fold(Bits::ZERO, |sum, (sign, term)| {
                let term = term.evaluate(field, value_of)?;
                Some(if *sign == Sign::Minus { field.subtract(&sum, &term) } else { field.add(&sum, &term) })
            }),
            Node::Product(factors) => factors.iter().try_fold(Bits::ONE, |product, (how, factor)| {
                let factor = factor.evaluate(field, value_of)?;
                Some(if *how == Factor::Over {
                    field.divide(&product, &factor)
                } else {
                    field.multiply(&product, &factor)
                })
            }),
            Node::Power(base, exponent) => exponent.apply(field, &base.evaluate(field, value_of)?),
        }
    }
}

impl Exponent {
    /// The most squarings that are worked out on a constant.
    const SQUARING_LIMIT: usize = 4096;

    /// A value to this power, if that is known before the routine runs.
    pub fn apply(&self, field: &dyn Field, base: &Bits) -> Option<Bits> {
        match *self {
            Self::Integer(exponent) => {
                Some((0..usize::BITS - exponent.leading_zeros()).rev().fold(Bits::ONE, |power, bit| {
                    let squared = field.square(&power);
                    if exponent >> bit & 1 == 1 { field.multiply(&squared, base) } else { squared }
                }))
            }
            Self::Squarings(times) if times <= Self::SQUARING_LIMIT => {
                Some(field.square_repeatedly(base, times))
            }
            Self::Squarings(_) | Self::Counted(..) => None,
        }
    }
}

/// As it could be typed. Two expressions that are written alike are the same.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grouped = |inner: &Self| match inner.node {
            Node::Sum(_) | Node::Product(_) => format!("({inner})"),
            _ => inner.to_string(),
        };
        match &self.node {
            Node::Name(name) => f.write_str(name),
            Node::Integer(value) => write!(f, "{value}"),
            Node::Sum(terms) => terms.iter().enumerate().try_for_each(|(index, (sign, term))| {
                let sign = if *sign == Sign::Minus {
                    "−"
                } else if index > 0 {
                    "+"
                } else {
                    ""
                };
                let is_sum = matches!(term.node, Node::Sum(_));
                write!(f, "{sign}{}", if is_sum { grouped(term) } else { term.to_string() })
            }),
            Node::Product(factors) => factors.iter().enumerate().try_for_each(|(index, (how, factor))| {
                let sign = match (how, index) {
                    (Factor::Over, 0) => "1/",
                    (Factor::Over, _) => "/",
                    (_, 0) => "",
                    _ => "·",
                };
                write!(f, "{sign}{}", grouped(factor))
            }),
            Node::Power(base, exponent) => {
                let base =
                    if matches!(base.node, Node::Power(..)) { format!("({base})") } else { grouped(base) };
                match exponent {
                    Exponent::Integer(exponent) => write!(f, "{base}^{exponent}"),
                    Exponent::Squarings(times) => write!(f, "{base}^(2^{times})"),
                    Exponent::Counted(counter, _) => write!(f, "{base}^(2^{counter})"),
                }
            }
        }
    }
}
