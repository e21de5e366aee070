//! The digit-serial multiplier of a binary field.

use tauscope_arith::{Bits, Field};

use super::delay::Delay;
use crate::program::architecture::Architecture;

/// What one step adds to the sum.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Partial {
    /// Whether it starts a new sum.
    pub is_first: bool,
    pub product: Bits,
}

#[derive(Clone, Debug)]
pub(super) struct BinaryMultiplier {
    pub a: Bits,
    pub b: Bits,
    pub sum: Bits,
    /// The steps that are left.
    pub count: usize,
    pub partial: Delay<Partial>,
}

impl BinaryMultiplier {
    pub fn new(stages: usize) -> Self {
        Self {
            a: Bits::ZERO,
            b: Bits::ZERO,
            sum: Bits::ZERO,
            count: 0,
            partial: Delay::new(stages - 1, Partial::default()),
        }
    }

    /// The lowest digit of a, times b.
    fn step(&self, architecture: &Architecture) -> Partial {
        let digit = self.a.truncate(architecture.parameters.digit);
        let product = if digit.is_zero() {
            Bits::ZERO
        } else {
            architecture.curve.binary_field().multiply(&digit, &self.b)
        };
        Partial { is_first: self.count == architecture.latencies.steps, product }
    }

    fn added(&self, Partial { is_first, product }: Partial, architecture: &Architecture) -> Bits {
        if is_first || architecture.latencies.steps == 1 { product } else { self.sum ^ product }
    }

    pub fn result(&self, architecture: &Architecture) -> Bits {
        self.added(self.partial.output(|| self.step(architecture)), architecture)
    }

    /// One clock edge, with the operands of a product that starts.
    pub fn tick(&mut self, start: Option<[&Bits; 2]>, architecture: &Architecture) {
        let mut passing = self.step(architecture);
        self.partial.tick(&mut passing);
        self.sum = self.added(passing, architecture);

        let digit = architecture.parameters.digit;
        let steps = architecture.latencies.steps;
        if let Some([a, b]) = start {
            self.a = *a;
            self.b = *b;
            self.count = steps;
        } else if self.count > 0 {
            // The next digit of a weighs z^digit more, and b takes that on.
            self.a = self.a >> digit;
            if steps > 1 {
                self.b = architecture.curve.binary_field().multiply(&(Bits::ONE << digit), &self.b);
            }
            self.count -= 1;
        }
    }
}
