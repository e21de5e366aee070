//! Works out whatever a formula computes from constants alone, before the formula is lowered.
//!
//! In `4*b*B^2 + a*B`, the hardware should not multiply 4 by b in every step: 4b gets a register of its own. And if
//! a is −3, then `+ a*B` becomes `− B*3`, which costs additions and no product.

use std::collections::{BTreeMap, BTreeSet};

use tauscope_arith::{Bits, Field};
use tauscope_base::Result;

use super::lexer::{problem, undefined};
use super::syntax::{Assignment, Exponent, Expression, Factor, Node, Sign};
use super::{Interface, Source};

/// The most additions that stand in for a product with a constant.
const ADDITION_LIMIT: u32 = 6;

/// A constant that has a register.
#[derive(Clone, Debug)]
pub struct Constant {
    /// Its name for a reader: `4·b`.
    pub name: String,
    /// Its value.
    pub value: Bits,
    /// Its register.
    pub register: usize,
}

/// The constants of all routines of one program, each value once.
#[derive(Clone, Debug)]
pub struct ConstantPool {
    first_register: usize,
    /// The constants, by register.
    pub constants: Vec<Constant>,
}

impl ConstantPool {
    /// An empty pool, whose registers start here.
    pub fn new(first_register: usize) -> Self {
        Self { first_register, constants: Vec::new() }
    }

    /// The first register after it.
    pub fn end(&self) -> usize {
        self.first_register + self.constants.len()
    }

    /// The constant with this value, which is added if it is new.
    pub fn intern(&mut self, name: &str, value: Bits) -> &Constant {
        let known = self.constants.iter().position(|constant| constant.value == value);
        let index = known.unwrap_or_else(|| {
            self.constants.push(Constant { name: name.into(), value, register: self.end() });
            self.constants.len() - 1
        });
        &self.constants[index]
    }

    /// A formula without its constant parts, and its interface with the registers of those that it still reads.
    /// `known` has the values of the curve's constants, and `kept` the names that must be assigned even so.
    pub fn fold(
        &mut self,
        assignments: &[Assignment],
        interface: &Interface,
        known: &BTreeMap<String, Bits>,
        field: &dyn Field,
        kept: &[String],
    ) -> Result<(Vec<Assignment>, Interface)> {
        let mut folder = Folder {
            pool: self,
            field,
            known: known.clone(),
            variables: BTreeSet::new(),
            inputs: Vec::new(),
        };
        for (name, source) in &interface.inputs {
            match source {
                Source::Zero => folder.define(name, Some(Bits::ZERO)),
                Source::One => folder.define(name, Some(Bits::ONE)),
                Source::Register(_) | Source::Port(_) => folder.define(name, None),
            }
        }
        let mut folded = Vec::new();
        for Assignment { name, value } in assignments {
            let result = folder.fold(value)?;
            let constant = if let Folded::Constant(constant) = result { Some(constant) } else { None };
            if constant.is_none() || interface.needs(name) || kept.contains(name) {
                folded.push(Assignment { name: name.clone(), value: folder.whole(result, value) });
            }
            folder.define(name, constant);
        }
        // The formula's own inputs come last, so that they win if a constant is named like one.
        let inputs = [folder.inputs, interface.inputs.clone()].concat();
        Ok((folded, Interface { inputs, ..interface.clone() }))
    }
}

/// What an expression comes to.
enum Folded {
    Constant(Bits),
    /// Something that must be computed, or its negative. The sign is passed up, since a sum can take it for free.
    Variable(Sign, Expression),
}

fn flipped(sign: Sign, by: Sign) -> Sign {
    if sign == by { Sign::Plus } else { Sign::Minus }
}

struct Folder<'a> {
    pool: &'a mut ConstantPool,
    field: &'a dyn Field,
    known: BTreeMap<String, Bits>,
    variables: BTreeSet<String>,
    /// The constants that have been used.
    inputs: Vec<(String, Source)>,
}

impl Folder<'_> {
    fn define(&mut self, name: &str, constant: Option<Bits>) {
        match constant {
            Some(value) => drop(self.known.insert(name.into(), value)),
            None => {
                self.known.remove(name);
                self.variables.insert(name.into());
            }
        }
    }

    /// A read of a constant's register. `written` is how the formula has it.
    fn read(&mut self, value: Bits, written: &Expression) -> Expression {
        let constant = self.pool.intern(&written.to_string(), value);
        let source = Source::Register(constant.register);
        // No formula can assign a name with a space, so this one keeps its meaning. The first is for the reader.
        let key = format!("constant {}", constant.register);
        self.inputs.extend([(constant.name.clone(), source), (key.clone(), source)]);
        written.with(Node::Name(key))
    }

    /// The right side of an assignment.
    fn whole(&mut self, folded: Folded, written: &Expression) -> Expression {
        match folded {
            Folded::Constant(value) if value.bit_length() <= 1 => {
                written.with(Node::Integer(value.bit_length()))
            }
            Folded::Constant(value) => self.read(value, written),
            Folded::Variable(Sign::Plus, expression) => expression,
            Folded::Variable(Sign::Minus, expression) => {
                let zero = self.read(Bits::ZERO, &written.with(Node::Integer(0)));
                written.with(Node::Sum(vec![(Sign::Plus, zero), (Sign::Minus, expression)]))
            }
        }
    }

    /// The integer, with its sign, that a constant is, if a few additions multiply by it.
    fn small(&self, value: &Bits) -> Option<(Sign, usize)> {
        let is_cheap = |integer: &usize| integer.ilog2() + integer.count_ones() - 1 <= ADDITION_LIMIT;
        let negative = self.field.negate(value);
        (1..=1usize << ADDITION_LIMIT).filter(is_cheap).find_map(|integer| {
            match self.field.integer(integer) {
                element if element == *value => Some((Sign::Plus, integer)),
                element if element == negative => Some((Sign::Minus, integer)),
                _ => None,
            }
        })
    }

    fn fold(&mut self, expression: &Expression) -> Result<Folded> {
        match &expression.node {
            Node::Integer(value) => Ok(Folded::Constant(self.field.integer(*value))),
            Node::Name(name) => self.name(name, expression),
            Node::Sum(terms) => self.sum(terms, expression),
            Node::Product(factors) => self.product(factors, expression),
            Node::Power(base, exponent) => self.power(base, exponent, expression),
        }
    }

    fn name(&self, name: &str, whole: &Expression) -> Result<Folded> {
        if let Some(value) = self.known.get(name) {
            return Ok(Folded::Constant(*value));
        }
        if self.variables.contains(name) {
            return Ok(Folded::Variable(Sign::Plus, whole.clone()));
        }
        let names = || self.variables.iter().chain(self.known.keys()).map(String::as_str);
        Err(undefined(name, names(), |other| names().any(|known| known == other)).at(whole.start))
    }

    fn sum(&mut self, terms: &[(Sign, Expression)], whole: &Expression) -> Result<Folded> {
        let mut offset = Bits::ZERO;
        let mut constant_terms = Vec::new();
        let mut rest = Vec::new();
        for (sign, term) in terms {
            match self.fold(term)? {
                Folded::Constant(value) => {
                    let signed = if *sign == Sign::Minus { self.field.negate(&value) } else { value };
                    offset = self.field.add(&offset, &signed);
                    constant_terms.push((*sign, term.clone()));
                }
                // In a binary field, there is no negative.
                Folded::Variable(_, folded) if self.field.integer(2).is_zero() => {
                    rest.push((Sign::Plus, folded))
                }
                Folded::Variable(own, folded) => rest.push((flipped(*sign, own), folded)),
            }
        }
        if rest.is_empty() {
            return Ok(Folded::Constant(offset));
        }
        if !offset.is_zero() {
            rest.push((Sign::Plus, self.read(offset, &whole.with(Node::Sum(constant_terms)))));
        }
        // A sum cannot start with a subtraction. If it has nothing else, it is the negative of a plain sum.
        let Some(first_added) = rest.iter().position(|(sign, _)| *sign == Sign::Plus) else {
            let added = rest.into_iter().map(|(_, term)| (Sign::Plus, term)).collect();
            return Ok(Folded::Variable(Sign::Minus, whole.with(Node::Sum(added))));
        };
        rest[..=first_added].rotate_right(1);
        Ok(Folded::Variable(Sign::Plus, whole.with(Node::Sum(rest))))
    }

    fn product(&mut self, factors: &[(Factor, Expression)], whole: &Expression) -> Result<Folded> {
        let mut coefficient = Bits::ONE;
        let mut sign = Sign::Plus;
        let mut constant_factors = Vec::new();
        let mut rest = Vec::new();
        for (how, factor) in factors {
            match self.fold(factor)? {
                Folded::Constant(Bits::ZERO) if *how == Factor::Over => {
                    return Err(
                        problem("It divides by zero.", "Check the divisor in this field.").at(factor.end)
                    );
                }
                Folded::Constant(value) => {
                    let value = if *how == Factor::Over { self.field.invert(&value) } else { value };
                    coefficient = self.field.multiply(&coefficient, &value);
                    constant_factors.push((*how, factor.clone()));
                }
                Folded::Variable(own, folded) => {
                    sign = flipped(sign, own);
                    rest.push((*how, folded));
                }
            }
        }
        if rest.is_empty() || coefficient.is_zero() {
            return Ok(Folded::Constant(coefficient));
        }
        match self.small(&coefficient) {
            // The integer goes last, so that 4·X·Z and X·Z share their product.
            Some((own, integer)) => {
                sign = flipped(sign, own);
                rest.push((Factor::Times, whole.with(Node::Integer(integer))));
            }
            None => rest.insert(
                0,
                (Factor::Times, self.read(coefficient, &whole.with(Node::Product(constant_factors)))),
            ),
        }
        Ok(Folded::Variable(sign, whole.with(Node::Product(rest))))
    }

    fn power(&mut self, base: &Expression, exponent: &Exponent, whole: &Expression) -> Result<Folded> {
        let (sign, folded_base) = match self.fold(base)? {
            Folded::Constant(value) => match exponent.apply(self.field, &value) {
                Some(power) => return Ok(Folded::Constant(power)),
                None => (Sign::Plus, self.read(value, base)),
            },
            Folded::Variable(sign, folded) => (sign, folded),
        };
        let is_odd = matches!(exponent, Exponent::Integer(value) if value % 2 == 1)
            || *exponent == Exponent::Squarings(0);
        let power = whole.with(Node::Power(Box::new(folded_base), exponent.clone()));
        Ok(Folded::Variable(if is_odd { sign } else { Sign::Plus }, power))
    }
}
