//! A set's lines `parameter` and `assume`, which define further constants and say what curves it is for.

use std::collections::BTreeMap;

use tauscope_arith::{Bits, Curve, Field};
use tauscope_base::Position;

use super::FormulaSet;
use crate::formula::parse_equation;
use crate::formula::syntax::Expression;

/// The constants that every set may use on a curve, by name.
pub fn curve_constants(curve: &Curve) -> BTreeMap<String, Bits> {
    let mut named = vec![("a", curve.a), ("b", curve.b)];
    if !curve.is_prime() {
        let root = curve.binary_field().root(&curve.b);
        let fourth_root = curve.binary_field().root(&root);
        named.extend([
            ("a2", curve.a),
            ("a6", curve.b),
            ("c", root),
            ("sqrta6", root),
            ("roota6", fourth_root),
        ]);
    }
    named.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// What a set's assumptions come to on one curve.
pub(super) struct Assumed {
    /// The curve's constants, and the parameters that the assumptions define.
    pub constants: BTreeMap<String, Bits>,
    /// The assumptions that are false, each with its place.
    pub unmet: Vec<(String, Position)>,
}

/// The t for which `difference(t)` is 0, if that is linear in t or in t².
fn solve(field: &dyn Field, difference: impl Fn(Bits) -> Option<Bits>) -> Option<Bits> {
    let at_zero = difference(Bits::ZERO)?;
    let slope = field.subtract(&difference(Bits::ONE)?, &at_zero);
    let linear_root = field.negate(&field.divide(&at_zero, &slope));
    let mut candidates =
        [linear_root].into_iter().chain(std::iter::once_with(|| field.square_root(&linear_root)).flatten());
    candidates.find(|&candidate| difference(candidate) == Some(Bits::ZERO))
}

impl FormulaSet {
    /// Whether it assumes this equation, which is given without spaces.
    pub(super) fn assumes(&self, equation: &str) -> bool {
        self.assumptions.iter().any(|(text, _)| text.replace(' ', "") == equation)
    }

    /// Takes its assumptions in order. One with a single new parameter defines that; one with none is checked; and
    /// one about a point, such as Z1 = 1, says nothing of the curve.
    pub(super) fn assumed_on(&self, curve: &Curve) -> Assumed {
        let field = curve.field();
        let mut assumed = Assumed { constants: curve_constants(curve), unmet: Vec::new() };
        for (text, position) in &self.assumptions {
            let Some(sides) = parse_equation(text) else { continue };
            let is_new = |name: &&str| !assumed.constants.contains_key(*name);
            let unknown = sides.iter().flat_map(Expression::names).find(is_new);
            let difference = |value: Bits| {
                let value_of = |name: &str| {
                    if Some(name) == unknown { Some(value) } else { assumed.constants.get(name).copied() }
                };
                let [left, right] = sides.each_ref().map(|side| side.evaluate(field, &value_of));
                Some(field.subtract(&left?, &right?))
            };
            let holds = match unknown {
                None => difference(Bits::ZERO).is_none_or(|difference| difference.is_zero()),
                Some(name) if self.parameters.iter().any(|parameter| parameter == name) => {
                    solve(field, difference)
                        .map(|value| assumed.constants.insert(name.into(), value))
                        .is_some()
                }
                Some(_) => true,
            };
            if !holds {
                assumed.unmet.push((text.clone(), *position));
            }
        }
        assumed
    }
}
