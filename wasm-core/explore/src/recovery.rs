//! From the digits that were read off a trace to the key as a number.

use num_bigint::{BigInt, BigUint};
use tauscope_arith::tau::{Element, Ring};
use tauscope_arith::{Bits, Curve};

/// The number below n that is congruent to `value`. Without a known n, the value must not be negative.
fn residue(value: BigInt, order: &BigInt) -> Option<BigUint> {
    if order == &BigInt::ZERO { value.to_biguint() } else { ((value % order + order) % order).to_biguint() }
}

/// What digits stand for, least significant first, by Horner's rule.
fn evaluate(digits: &[i8], radix: &BigInt) -> BigInt {
    digits.iter().rev().fold(BigInt::ZERO, |sum, &digit| sum * radix + digit)
}

/// The λ for which τ(P) = λP on a Koblitz curve. Since τ^m − 1 = r0 + r1·τ takes every point to infinity,
/// r0 + r1·λ is 0 modulo n.
fn eigenvalue(curve: &Curve, order: &BigInt) -> Option<BigInt> {
    let trace = curve.frobenius_trace().filter(|_| order != &BigInt::ZERO)?;
    let ring = Ring { trace, degree: curve.degree() };
    let mut digits = vec![0; ring.degree + 1];
    digits[0] = -1;
    digits[ring.degree] = 1;
    let Element(r0, r1) = ring.evaluate(&digits);
    Some(-r0 * r1.modinv(order)?)
}

/// The key that the digits `read` stand for, modulo n. The `truth`, which spells `scalar`, only tells whether
/// the hardware's digits are in base 2 or in base τ.
pub(crate) fn key(curve: &Curve, read: &[i8], truth: &[i8], scalar: &Bits) -> Option<BigUint> {
    let order = BigInt::from(curve.order.to_natural());
    let value = |digits, radix: &BigInt| residue(evaluate(digits, radix), &order);
    let expected = residue(scalar.to_natural().into(), &order);
    let mut radices = [Some(BigInt::from(2)), eigenvalue(curve, &order)].into_iter().flatten();
    let radix = radices.find(|radix| value(truth, radix) == expected)?;
    value(read, &radix)
}

#[cfg(test)]
mod tests {
    use tauscope_arith::input::read_curve;
    use tauscope_arith::recode;

    use super::*;

    #[test]
    fn digits_in_either_base_give_their_number() {
        for (name, trace) in [("K-163", 1), ("K-233", -1)] {
            let curve = read_curve(name).expect("it is in the catalog");
            let ring = Ring { trace, degree: curve.degree() };
            let tnaf = |k: u32| ring.naf(&Element::integer(k));
            let naf = |k: u32| recode::naf(&Bits::from(k as usize));
            let scalar = Bits::from(2001);
            assert_eq!(key(&curve, &tnaf(777), &tnaf(2001), &scalar), Some(777u32.into()));
            assert_eq!(key(&curve, &naf(777), &naf(2001), &scalar), Some(777u32.into()));
        }
    }
}
