//! How operations and unnamed values are written for a reader.
//!
//! A stored schedule carries a checksum of these texts, so they must not change.

use tauscope_base::text::superscript;

use crate::{Kind, Shift};

/// The longest expression that stands in for a name; a value with a longer one is numbered: `t17`.
pub(super) const LONGEST: usize = 16;

/// `name` in parentheses, if one of `operators` occurs in it outside all parentheses.
fn grouped(name: &str, operators: &str) -> String {
    let mut depth = 0;
    let is_compound = name.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && operators.contains(c)
    });
    if is_compound { format!("({name})") } else { name.to_owned() }
}

/// `base` squared repeatedly.
pub(super) fn power(base: &str, shift: Shift) -> String {
    let base = grouped(base, "+−·/^²⁴");
    match shift {
        Shift::Fixed(1) => format!("{base}²"),
        Shift::Fixed(2) => format!("{base}⁴"),
        Shift::Fixed(times) => format!("{base}^2{}", superscript(times)),
        Shift::Variable => format!("{base}^2ᵈ"),
    }
}

/// The inverse of `base`.
pub(super) fn inverse(base: &str) -> String {
    expression(Kind::Divide, &["1", base])
}

/// An operation on named operands.
pub(super) fn expression(kind: Kind, operands: &[&str]) -> String {
    match (kind, operands) {
        (Kind::Add, [left, right]) => format!("{left}+{right}"),
        (Kind::Subtract, [left, right]) => format!("{left}−{}", grouped(right, "+−")),
        (Kind::Multiply, [left, right]) => format!("{}·{}", grouped(left, "+−/"), grouped(right, "+−/")),
        (Kind::Divide, [left, right]) => format!("{}/{}", grouped(left, "+−"), grouped(right, "+−·/")),
        (Kind::Square(shift), [base]) => power(base, shift),
        _ => operands.concat(),
    }
}
