//! How one field is folded onto the multiplier, and the data conversion that fits the field to it: the model of
//! `folded_converter.v`.
//!
//! An element v is held as (v / x^α′ mod f)·x^α. The α puts its top bit at the top of the registers. The multiplier
//! reads its second operand in whole words, and so as x^α′ times too large, which the division makes up for.
//!
//! The paper divides by x^α. That is the same where α is less than a word; elsewhere it needs more words of the
//! second operand than the paper's cycle count allows.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};

/// A field on a multiplier of a given size.
#[derive(Clone, Debug)]
pub(crate) struct Folding {
    pub curve: Rc<Curve>,
    /// The bits of a register, W.
    pub capacity: usize,
    /// The bits of the first operand in a partial product, w1.
    pub block: usize,
    /// Those of the second, w2.
    pub word: usize,
    /// The polynomial without x^m, shifted to the top.
    pub f: Bits,
}

impl Folding {
    pub fn new(curve: Rc<Curve>, capacity: usize, block: usize, word: usize) -> Self {
        let f = curve.modulus().truncate(curve.degree()) << (capacity - curve.degree());
        Self { curve, capacity, block, word, f }
    }

    /// The blocks of an element, n1.
    pub fn blocks(&self) -> usize {
        self.curve.degree().div_ceil(self.block)
    }

    /// Its words, n2.
    pub fn words(&self) -> usize {
        self.curve.degree().div_ceil(self.word)
    }

    /// The partial products of a product.
    pub fn partials(&self) -> usize {
        self.blocks() * self.words()
    }

    /// The cycles of a product: its issue, the first fetch, its partial products, and the write.
    pub fn product_cycles(&self) -> usize {
        self.partials() + 3
    }

    /// α′: the bits that fill m up to whole words.
    pub fn twist(&self) -> usize {
        self.words() * self.word - self.curve.degree()
    }

    /// α: the bits that fill it up to a register.
    pub fn shift(&self) -> usize {
        self.capacity - self.curve.degree()
    }

    /// The steps of a conversion.
    pub fn steps(&self) -> usize {
        self.twist() + self.shift()
    }

    /// The cycles of a conversion: its issue, its steps, and the write.
    pub fn conversion_cycles(&self) -> usize {
        self.steps() + 2
    }

    /// Whether the scalar is recoded in base τ, and then the trace of τ.
    pub fn trace(&self) -> Option<i8> {
        self.curve.frobenius_trace()
    }

    /// A value in the lowest m bits, divided by x modulo f.
    fn over_x(&self, value: Bits) -> Bits {
        // The polynomial has a constant term, so adding it clears the lowest bit.
        let divisible = if value.bit(0) { value ^ self.curve.modulus() } else { value };
        divisible >> 1
    }

    /// A value in the top m bits of a register, times x modulo f.
    fn times_x(&self, value: Bits) -> Bits {
        let shifted = (value << 1).truncate(self.capacity);
        if value.bit(self.capacity - 1) { shifted ^ self.f } else { shifted }
    }

    /// A value after some steps of its conversion: first the divisions, then the shifts. The polynomial itself is
    /// only shifted.
    pub fn convert(&self, value: &Bits, steps: usize, shift_only: bool) -> Bits {
        let divisions = if shift_only { 0 } else { steps.min(self.twist()) };
        let shifts = steps.saturating_sub(self.twist());
        let divided = (0..divisions).fold(*value, |value, _| self.over_x(value));
        (divided << shifts).truncate(self.capacity)
    }

    /// A converted value after some steps of the way back: first the multiplications, then the shifts.
    pub fn restore(&self, value: &Bits, steps: usize) -> Bits {
        let multiplications = steps.min(self.twist());
        let shifts = steps - multiplications;
        let multiplied = (0..multiplications).fold(*value, |value, _| self.times_x(value));
        multiplied >> shifts
    }
}
