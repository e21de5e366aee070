//! How operations and unnamed values are written for a reader.

use crate::{Kind, Shift};

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The longest expression that stands in for a name; a value with a longer one is numbered: `t17`.
pub(super) const LONGEST: usize = 16;

/// Whether one of `operators` occurs outside all parentheses.
fn is_compound(name: &str, operators: &[char]) -> bool {
    let mut depth = 0;
    name.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && operators.contains(&c)
    })
}

fn grouped(name: &str, operators: &[char]) -> String {
    if is_compound(name, operators) { format!("({name})") } else { name.to_owned() }
}

/// A number in raised digits.
pub fn superscript(number: usize) -> String {
    number.to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect()
}

/// `base` squared repeatedly.
pub(super) fn power(base: &str, shift: Shift) -> String {
    let base = grouped(base, &['+', '·', '/', '^', '²', '⁴']);
    match shift {
        Shift::Fixed(1) => format!("{base}²"),
        Shift::Fixed(2) => format!("{base}⁴"),
        Shift::Fixed(times) => format!("{base}^2{}", superscript(times)),
        Shift::Variable => format!("{base}^2ᵈ"),
    }
}

/// The inverse of `base`.
pub(super) fn inverse(base: &str) -> String {
    format!("1/{}", grouped(base, &['+', '·', '/']))
}

/// An operation on named operands.
pub(super) fn expression(kind: Kind, operands: &[&str]) -> String {
    match kind {
        Kind::Add => operands.join("+"),
        Kind::Multiply => {
            operands.iter().map(|name| grouped(name, &['+', '/'])).collect::<Vec<_>>().join("·")
        }
        Kind::Square(Shift::Fixed(0)) | Kind::Load(_) => operands.concat(),
        Kind::Square(shift) => power(operands[0], shift),
        Kind::Emit => format!("output {}", operands.join(", ")),
    }
}
