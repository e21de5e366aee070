//! The multiplier's shape on one field, and the data conversion that fits the field to it: the model of
//! `folded_converter.v`.
//!
//! An element v is held as (v / x^α′ mod f)·x^α. The α puts its top bit at the top of the registers. The multiplier
//! reads its second operand in whole words, and so as x^α′ times too large, which the division makes up for.
//!
//! The paper divides by x^α. That is the same where α is less than a word; elsewhere it needs more words of the
//! second operand than the paper's cycle count allows.

use std::rc::Rc;

use tauscope_arith::{Bits, Curve};

#[derive(Clone, Debug)]
pub(crate) struct Folding {
    pub curve: Rc<Curve>,
    /// The bits of a register, W.
    pub capacity: usize,
    /// The paper's w1 and w2.
    pub block: usize,
    pub word: usize,
    /// The polynomial without x^m, shifted to the top.
    pub f: Bits,
}

impl Folding {
    pub fn new(curve: Rc<Curve>, capacity: usize, block: usize, word: usize) -> Self {
        let f = curve.modulus().truncate(curve.degree()) << (capacity - curve.degree());
        Self { curve, capacity, block, word, f }
    }

    /// The n1 and n2 of the paper.
    pub fn blocks(&self) -> usize {
        self.curve.degree().div_ceil(self.block)
    }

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

    /// α′.
    pub fn twist(&self) -> usize {
        self.words() * self.word - self.curve.degree()
    }

    /// α, for the registers.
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

    /// A value after some steps of its conversion. The polynomial itself is only shifted.
    pub fn convert(&self, value: &Bits, steps: usize, shift_only: bool) -> Bits {
        let over_x = |value: Bits, _| (if value.bit(0) { value ^ self.curve.modulus() } else { value }) >> 1;
        let twists = if shift_only { 0 } else { steps.min(self.twist()) };
        ((0..twists).fold(*value, over_x) << steps.saturating_sub(self.twist())).truncate(self.capacity)
    }

    /// A converted value after some steps of the way back.
    pub fn restore(&self, value: &Bits, steps: usize) -> Bits {
        let times_x = |value: Bits, _| {
            (value << 1).truncate(self.capacity)
                ^ if value.bit(self.capacity - 1) { self.f } else { Bits::ZERO }
        };
        (0..steps.min(self.twist())).fold(*value, times_x) >> steps.saturating_sub(self.twist())
    }
}
