//! A τNAF as repeated division: what is left of k before each digit.

use serde::Serialize;
use tauscope_arith::Curve;
use tauscope_kit::Outcome;
use tsify::Tsify;

/// The most digits of a τNAF whose remainders are still small enough to read.
const MOST_DIGITS: usize = 24;

/// The number a + b·τ, and the digit that is taken from it before it is divided by τ.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Division {
    a: i32,
    b: i32,
    digit: i8,
    /// Its real and imaginary part.
    place: (f64, f64),
    /// Those of τ.
    tau: (f64, f64),
}

/// From the lowest digit on, for the machine's own digits. So the first number is k as the machine has reduced it.
pub(super) fn divisions(curve: &Curve, outcome: &Outcome) -> Option<Vec<Division>> {
    let trace = i32::from(curve.frobenius_trace()?);
    let digits = &outcome.values()[..outcome.length()];
    // A wider digit names a point of a table, and is not the number that was taken away.
    if !outcome.recoded || digits.len() > MOST_DIGITS || digits.iter().any(|digit| digit.abs() > 1) {
        return None;
    }
    // τ is a root of τ² − t·τ + 2, so its size is √2.
    let real = f64::from(trace) / 2.0;
    let tau = (real, (2.0 - real.powi(2)).sqrt());

    let mut divisions = Vec::new();
    let mut quotient = (0, 0);
    for &digit in digits.iter().rev() {
        // (a + b·τ)·τ = −2b + (a + t·b)·τ
        let a = i32::from(digit) - 2 * quotient.1;
        let b = quotient.0 + trace * quotient.1;
        let place = (f64::from(a) + f64::from(b) * tau.0, f64::from(b) * tau.1);
        divisions.push(Division { a, b, digit, place, tau });
        quotient = (a, b);
    }
    divisions.reverse();
    Some(divisions)
}
