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
    /// That age: a cycle for each digit, and one for the pipeline stage.
    complete: usize,
    /// Each partial sum of the F-function, for all m coordinates.
    partials: OnceCell<Rc<[Bits]>>,
}

impl Multiplier {
    pub fn new(architecture: Rc<Architecture>) -> Self {
        // After a reset it is as if it had finished 0·0.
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
        self.a = a;
        self.b = b;
        self.product = self.architecture.curve.normal().multiply(&a, &b);
        self.age = 0;
        self.partials = OnceCell::new();
    }

    /// Lets it work for some cycles.
    pub fn pass(&mut self, cycles: usize) {
        self.age = (self.age + cycles).min(self.complete);
    }

    /// Whether the pipeline stage holds a digit.
    fn shifting(&self) -> bool {
        (1..=self.architecture.steps()).contains(&self.age)
    }

    /// An operand's register. It rotates by a digit in each cycle, which brings the next coordinates before F.
    fn rotated(&self, operand: Bits) -> Bits {
        let rotations = self.age.min(self.architecture.steps());
        operand.rotate_left(rotations * self.architecture.parameters.digit, self.architecture.curve.degree())
    }

    /// The last `bits` coordinates of `element` that the first `digits` digits hold.
    fn formed(&self, element: Bits, digits: usize, bits: usize) -> Bits {
        let m = self.architecture.curve.degree();
        // Coordinate 0 is at the top, so a rotation to the left brings those that are formed to the bottom.
        let coordinates = m + digits * self.architecture.parameters.digit - self.architecture.lead();
        element.rotate_left(coordinates, m).truncate(bits.min(m))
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
        if self.age == self.complete {
            return self.product;
        }
        // The latest digit is still in the pipeline stage.
        let digits = self.age.saturating_sub(1);
        self.formed(self.product, digits, digits * self.architecture.parameters.digit)
    }

    fn partial(&self, part: usize) -> Bits {
        let normal = self.architecture.curve.normal();
        let partial = |rows| normal.partial_product(&self.a, &self.b, rows);
        let partials = self.partials.get_or_init(|| self.architecture.parts().map(partial).collect());
        partials[part]
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let digit = architecture.parameters.digit;
        let steps = architecture.steps();
        let element = (Storage::Register, Format::Element, architecture.curve.degree());
        let mut table = Table::<Self>::new()
            .signal("a_q", element, |unit| unit.rotated(unit.a))
            .signal("b_q", element, |unit| unit.rotated(unit.b))
            .signal("c_q", element, Self::result)
            .signal("digit", (Storage::Wire, Format::Bits, digit), |unit| unit.staged(|| unit.product))
            .register("count_q", bits_for(steps), move |unit| steps.saturating_sub(unit.age))
            .register("shift_q", 1, Self::shifting);
        let sum = (Storage::Register, Format::Bits, digit);
        for part in 0..architecture.parts().len() {
            table = table
                .signal(format!("part[{part}].sum_q"), sum, move |unit| unit.staged(|| unit.partial(part)));
        }
        table
    }
}
