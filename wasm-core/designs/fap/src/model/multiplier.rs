//! The model of `fap_multiplier.v`.
//!
//! The product is computed when the operands are loaded. The shift registers follow from it and from the
//! cycles since, so a whole multiplication can be skipped, and they are only worked out when probed.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::program::architecture::Architecture;

#[derive(Clone)]
pub(crate) struct Multiplier {
    architecture: Rc<Architecture>,
    a: Bits,
    b: Bits,
    product: Bits,
    /// The cycles since the load, up to the one in which the product is complete.
    age: usize,
    complete: usize,
    /// Each partial sum of the F-function, for all m coordinates.
    partials: OnceCell<Rc<[Bits]>>,
}

impl Multiplier {
    pub fn new(architecture: Rc<Architecture>) -> Self {
        let age = architecture.steps() + 1;
        Self {
            architecture,
            a: Bits::ZERO,
            b: Bits::ZERO,
            product: Bits::ZERO,
            age,
            complete: age,
            partials: OnceCell::new(),
        }
    }

    pub fn load(&mut self, a: Bits, b: Bits) {
        (self.a, self.b, self.product) = (a, b, self.architecture.curve.normal().multiply(&a, &b));
        (self.age, self.partials) = (0, OnceCell::new());
    }

    pub fn pass(&mut self, cycles: usize) {
        self.age = (self.age + cycles).min(self.complete);
    }

    /// Whether the pipeline stage holds a digit.
    fn shifting(&self) -> bool {
        (1..=self.architecture.steps()).contains(&self.age)
    }

    fn rotated(&self, operand: Bits) -> Bits {
        operand.rotate_left(
            self.age.min(self.architecture.steps()) * self.architecture.parameters.digit,
            self.architecture.curve.degree(),
        )
    }

    /// The last `bits` coordinates of `element` that the first `digits` digits hold.
    fn formed(&self, element: Bits, digits: usize, bits: usize) -> Bits {
        let m = self.architecture.curve.degree();
        element
            .rotate_left(m + digits * self.architecture.parameters.digit - self.architecture.lead(), m)
            .truncate(bits.min(m))
    }

    /// What the pipeline stage holds of `element`.
    fn staged(&self, element: impl FnOnce() -> Bits) -> Bits {
        if self.shifting() {
            self.formed(element(), self.age, self.architecture.parameters.digit)
        } else {
            Bits::ZERO
        }
    }

    /// The result register.
    pub fn result(&self) -> Bits {
        match self.age.saturating_sub(1) {
            digits if digits + 1 == self.complete => self.product,
            digits => self.formed(self.product, digits, digits * self.architecture.parameters.digit),
        }
    }

    fn partial(&self, part: usize) -> Bits {
        let normal = self.architecture.curve.normal();
        let all =
            || self.architecture.parts().map(|rows| normal.partial_product(&self.a, &self.b, rows)).collect();
        self.partials.get_or_init(all)[part]
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let (digit, steps) = (architecture.parameters.digit, architecture.steps());
        let element = (Storage::Register, Format::Element, architecture.curve.degree());
        let table = Table::<Self>::new()
            .signal("a_q", element, |unit| unit.rotated(unit.a))
            .signal("b_q", element, |unit| unit.rotated(unit.b))
            .signal("c_q", element, Self::result)
            .signal("digit", (Storage::Wire, Format::Bits, digit), |unit| unit.staged(|| unit.product))
            .register("count_q", bits_for(steps), move |unit| steps.saturating_sub(unit.age))
            .register("shift_q", 1, Self::shifting);
        (0..architecture.parts().len()).fold(table, |table, part| {
            let kind = (Storage::Register, Format::Bits, digit);
            table.signal(format!("part[{part}].sum_q"), kind, move |unit| unit.staged(|| unit.partial(part)))
        })
    }
}
