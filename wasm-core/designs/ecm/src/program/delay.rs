//! The paper's delay model: a path is as slow as the LUTs on it (Proposition 1), and Table 1 counts them.

use tauscope_arith::{BinaryField, Bits, Field};

/// A map that is linear over GF(2): for each output bit, the input bits that it sums.
pub(crate) type Matrix = Vec<Vec<usize>>;

/// The matrix that takes input bit i to z^(step·i). With a step of 1 it reduces a product, with 2 it squares,
/// and with 4 it raises to the fourth.
pub(crate) fn matrix(field: &BinaryField, inputs: usize, step: usize) -> Matrix {
    let m = field.degree();
    let mut rows = vec![Vec::new(); m];
    // What the present input bit is taken to, modulo the field's polynomial.
    let mut power = Bits::ONE;
    for input in 0..inputs {
        for bit in (0..m).filter(|&bit| power.bit(bit)) {
            rows[bit].push(input);
        }
        for _ in 0..step {
            power = power << 1;
            if power.bit(m) {
                power ^= field.modulus();
            }
        }
    }
    rows
}

/// LUTs with some number of inputs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Luts(pub usize);

impl Luts {
    /// Proposition 2: any function of n inputs takes ⌈log_k n⌉ levels.
    pub fn function(self, inputs: usize) -> usize {
        let mut levels = 0;
        let mut reach = 1;
        while reach < inputs {
            reach *= self.0;
            levels += 1;
        }
        levels
    }

    /// A multiplexer is a function of its data and select inputs.
    pub fn multiplexer(self, inputs: usize) -> usize {
        let select_bits = inputs.next_power_of_two().ilog2() as usize;
        self.function(inputs + select_bits)
    }

    /// Equation (3): the longest cascade of circuits that, with the multiplexer of its taps, leaves one level
    /// of a stage free. At least 1.
    pub fn cascade(self, circuit: usize, period: usize) -> usize {
        let fits = |&count: &usize| count * circuit + self.multiplexer(count) < period;
        (2..period).take_while(fits).last().unwrap_or(1)
    }
}

/// The delays of the circuits that depend on the field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Delays {
    pub luts: Luts,
    pub square: usize,
    pub quad: usize,
    pub reduction: usize,
}

impl Delays {
    pub fn new(field: &BinaryField, luts: Luts) -> Self {
        // A linear circuit is as slow as its longest sum.
        let power = |exponent| {
            let longest_sum = matrix(field, field.degree(), exponent).iter().map(Vec::len).max().unwrap_or(0);
            luts.function(longest_sum).max(1)
        };
        let is_trinomial = field.modulus().weight() == 3;
        Self { luts, square: power(2), quad: power(4), reduction: if is_trinomial { 1 } else { 2 } }
    }
}

#[cfg(test)]
mod tests {
    use tauscope_arith::{Curve, find_curve};

    use super::*;

    #[test]
    fn the_cells_of_table_1_follow() {
        let luts = Luts(4);
        let curve = Curve::new(find_curve("B-163").unwrap());
        let Delays { square, quad, reduction, .. } = Delays::new(curve.binary_field(), luts);
        assert_eq!([luts.function(2), luts.multiplexer(4), luts.multiplexer(2)], [1, 2, 1]);
        assert_eq!([square, quad, reduction], [2, 2, 2]);
    }

    /// Table 3 prints 9 for L = 1 and 3 for L = 3.
    #[test]
    fn equation_3_gives_the_cascades() {
        let cascades: Vec<usize> =
            (1..=7).map(|stages| Luts(4).cascade(2, 23usize.div_ceil(stages))).collect();
        assert_eq!(cascades, [10, 4, 2, 2, 1, 1, 1]);
    }
}
