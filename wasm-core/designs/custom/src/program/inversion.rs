//! An inversion modulo p, by Fermat: 1/z = z^(p − 2). The exponent is public, so its chain is fixed in the program.
//!
//! Let βk = z^(2^k − 1), whose exponent is k ones. The chain first builds up the run of ones with which p − 2 starts,
//! and keeps the β on the way. Each further run of ones then costs only a few products.

use tauscope_arith::Bits;

/// What is done to the power T, which starts as z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// T is squared so many times, which appends as many zeros to its exponent.
    Square(usize),
    /// T is multiplied by βk, which turns the last k of those into ones.
    Times(usize),
    /// T is βk, and is kept.
    Keep(usize),
}

/// The ones of `exponent` from the bit below `position` down.
fn run_below(exponent: &Bits, position: usize) -> usize {
    (0..position).rev().take_while(|&bit| exponent.bit(bit)).count()
}

/// From β1 to β of `goal`. One product doubles k or adds 1 to it, and the bits of the goal say which to do.
fn build_run(goal: usize) -> Vec<Step> {
    let mut steps = vec![Step::Keep(1)];
    let mut k = 1;
    for bit in (0..goal.ilog2()).rev() {
        steps.extend([Step::Square(k), Step::Times(k), Step::Keep(2 * k)]);
        k *= 2;
        if goal >> bit & 1 == 1 {
            k += 1;
            steps.extend([Step::Square(1), Step::Times(1), Step::Keep(k)]);
        }
    }
    steps
}

/// The k of each β that some steps keep, in rising order.
pub(super) fn kept(steps: &[Step]) -> Vec<usize> {
    steps.iter().filter_map(|step| if let Step::Keep(k) = step { Some(*k) } else { None }).collect()
}

/// The steps that leave 1/z in T, or 0 if z is 0.
pub(super) fn chain(p: &Bits) -> Vec<Step> {
    let exponent = Bits::from_natural(&(p.to_natural() - 2u8)).unwrap_or_default();
    let first_run = run_below(&exponent, exponent.bit_length());
    let mut steps = build_run(first_run);
    let known = kept(&steps);

    let mut position = exponent.bit_length() - first_run;
    let mut zeros = 0;
    while position > 0 {
        let run = run_below(&exponent, position);
        match known.iter().rfind(|&&k| k <= run) {
            Some(&k) => {
                steps.extend([Step::Square(zeros + k), Step::Times(k)]);
                position -= k;
                zeros = 0;
            }
            // The exponent is odd, so a one will follow.
            None => {
                position -= 1;
                zeros += 1;
            }
        }
    }

    let is_needed = |step: &&Step| !matches!(step, Step::Keep(k) if !steps.contains(&Step::Times(*k)));
    steps.iter().filter(is_needed).copied().collect()
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;
    use tauscope_arith::{Curve, named_curves};

    use super::*;

    #[test]
    fn the_chain_of_each_prime_comes_to_its_exponent() {
        let named = named_curves().filter(|spec| spec.is_prime()).map(|spec| Curve::new(spec).modulus());
        for p in named.chain([3, 5, 7, 17].map(Bits::from)) {
            let one = || BigUint::from(1u8);
            let mut exponent = one();
            for step in chain(&p) {
                match step {
                    Step::Square(times) => exponent <<= times,
                    Step::Times(k) => exponent += (one() << k) - 1u8,
                    Step::Keep(k) => assert_eq!(exponent, (one() << k) - 1u8),
                }
            }
            assert_eq!(exponent + 2u8, p.to_natural());
        }
    }
}
