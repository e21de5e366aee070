//! The point operations that four textbook methods need for one scalar. They are counted, and not simulated.

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_arith::recode::{binary, naf};
use tsify::Tsify;

/// The most bits of a scalar whose multiples are spelled out, and which gets the narrow window.
const SHORT: usize = 20;

/// One method's way to kP. It starts from the top digit that is not 0, as one would on paper.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Race {
    /// `double-and-add`, `naf`, `window` or `ladder`.
    pub method: &'static str,
    title: String,
    /// A letter for each operation: D doubles, A adds, S subtracts, and T makes an entry of the table.
    pub moves: String,
    /// For a short scalar, the multiple of P that each of them gives.
    multiples: Vec<i32>,
}

impl Race {
    fn new(method: &'static str, title: &str) -> Self {
        Self { method, title: title.into(), moves: String::new(), multiples: Vec::new() }
    }

    /// Notes an operation, and passes its result on. That of a long scalar overflows, and is dropped later.
    fn note(&mut self, letter: char, left: i32, right: i32) -> i32 {
        let sum = left.wrapping_add(right);
        self.moves.push(letter);
        self.multiples.push(sum);
        sum
    }

    /// Horner's rule, on digits that each stand for `width` bits.
    fn through(mut self, digits: &[i8], width: usize) -> Self {
        let Some((&top, rest)) = digits.split_last() else { return self };
        let mut sum = i32::from(top);
        for &digit in rest.iter().rev() {
            for _ in 0..width {
                sum = self.note('D', sum, sum);
            }
            if digit != 0 {
                sum = self.note(if digit > 0 { 'A' } else { 'S' }, sum, digit.into());
            }
        }
        self
    }

    fn window(bits: &[i8], width: usize) -> Self {
        let mut race = Self::new("window", &format!("Window of {width} bits"));
        for entry in 2..1 << width {
            race.note('T', entry - 1, 1);
        }
        let value = |window: &[i8]| window.iter().rev().fold(0, |value, bit| 2 * value + bit);
        race.through(&bits.chunks(width).map(value).collect::<Vec<_>>(), width)
    }

    fn ladder(bits: &[i8]) -> Self {
        let mut race = Self::new("ladder", "Ladder");
        let mut pair = [1, race.note('D', 1, 1)];
        for &bit in bits.iter().rev().skip(1) {
            let doubled = usize::from(bit == 1);
            pair[1 - doubled] = race.note('A', pair[0], pair[1]);
            pair[doubled] = race.note('D', pair[doubled], pair[doubled]);
        }
        race
    }

    /// All four. There are none for k = 0.
    pub fn all(k: &Bits) -> Vec<Self> {
        let bits = binary(k);
        let is_short = bits.len() <= SHORT;
        let mut races = vec![
            Self::new("double-and-add", "Double-and-add").through(&bits, 1),
            Self::new("naf", "NAF").through(&naf(k), 1),
            Self::window(&bits, if is_short { 2 } else { 4 }),
            Self::ladder(&bits),
        ];
        for race in races.iter_mut().filter(|_| !is_short) {
            race.multiples.clear();
        }
        if k.is_zero() { Vec::new() } else { races }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_method_reaches_k() {
        for k in 4..600_u16 {
            for race in Race::all(&usize::from(k).into()) {
                // The ladder also ends with the next multiple.
                let last_two = &race.multiples[race.multiples.len() - 2..];
                assert!(last_two.contains(&k.into()), "{k} {race:?}");
            }
        }
    }

    #[test]
    fn thirty_one_is_one_less_than_a_power_of_two() {
        let moves: Vec<String> = Race::all(&31.into()).into_iter().map(|race| race.moves).collect();
        assert_eq!(moves, ["DADADADA", "DDDDDS", "TTDDADDA", "DADADADAD"]);
    }
}
