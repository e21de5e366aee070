//! The sums of a worked example, in a field. Like a pocket calculator, it goes from left to right.

use tauscope_arith::{Bits, Field};

/// The value of a text like `3*5+1/2`, which is (3·5 + 1)/2. `operand` reads what stands between the signs.
pub(crate) fn calculate(
    field: &dyn Field,
    text: &str,
    operand: impl Fn(&str) -> Option<Bits>,
) -> Option<Bits> {
    const SIGNS: [char; 4] = ['+', '-', '*', '/'];
    let mut operands = text.split(SIGNS).map(operand);
    let mut value = operands.next()??;
    for (sign, next) in text.matches(SIGNS).zip(operands) {
        let next = next?;
        value = match sign {
            "+" => field.add(&value, &next),
            "-" => field.subtract(&value, &next),
            "*" => field.multiply(&value, &next),
            _ if next.is_zero() => return None,
            _ => field.divide(&value, &next),
        };
    }
    Some(value)
}
