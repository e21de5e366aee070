//! The model of `fap_multiplier.v`.
//!
//! A product is computed when its operands are loaded. The shift registers follow from it and from the
//! cycles since, so a whole multiplication can be skipped, and they are only worked out when probed.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::program::architecture::{Architecture, FAN_IN};

/// A multiplication that has been started.
#[derive(Clone, Default)]
struct Work {
    a: Bits,
    b: Bits,
    product: Bits,
    /// The multiplier's time in the cycle in which it formed the first digit.
    began: usize,
    /// Each partial sum of the F-function, for all m coordinates.
    partials: OnceCell<Rc<[Bits]>>,
}

#[derive(Clone)]
pub(crate) struct Multiplier {
    architecture: Rc<Architecture>,
    /// The digits of a product.
    steps: usize,
    /// A count of cycles, which the hardware does not have.
    time: usize,
    /// The product that `c_q` held before the digits of the first of `works` began to push it out.
    earlier: Bits,
    /// The oldest first. There are several only while a streaming multiplier's pipeline holds digits of each.
    works: Vec<Work>,
}

impl Multiplier {
    pub fn new(architecture: Rc<Architecture>) -> Self {
        let steps = architecture.steps();
        // After a reset it is as if it had finished 0·0.
        let time = steps + architecture.parameters.stages;
        Self { architecture, steps, time, earlier: Bits::ZERO, works: vec![Work::default()] }
    }

    fn stages(&self) -> usize {
        self.architecture.parameters.stages
    }

    pub fn load(&mut self, a: &Bits, b: &Bits) {
        if self.architecture.parameters.streaming {
            while self.works.first().is_some_and(|oldest| self.age(oldest) >= self.steps + self.stages()) {
                self.earlier = self.works.remove(0).product;
            }
            self.works.push(Work::default());
        }
        let work = self.works.last_mut().expect("it has the new work, or the only one");
        work.a = a.by_words();
        work.b = b.by_words();
        work.product = self.architecture.curve.normal().multiply(a, b).by_words();
        work.began = self.time;
        work.partials.take();
    }

    /// Lets it work for some cycles.
    pub fn pass(&mut self, cycles: usize) {
        self.time += cycles;
    }

    fn age(&self, work: &Work) -> usize {
        self.time - work.began
    }

    /// The one whose operands are in the registers.
    fn latest(&self) -> &Work {
        self.works.last().expect("a load leaves one")
    }

    /// An operand's register. It rotates by a digit in each cycle, which brings the next coordinates before F.
    fn rotated(&self, operand: Bits) -> Bits {
        let rotations = self.age(self.latest()).min(self.steps);
        operand.rotate_left(rotations * self.architecture.parameters.digit, self.architecture.curve.degree())
    }

    /// The last `bits` coordinates of `element` that the first `digits` digits hold.
    fn formed(&self, element: Bits, digits: usize, bits: usize) -> Bits {
        let m = self.architecture.curve.degree();
        // Coordinate 0 is at the top, so a rotation to the left brings those that are formed to the bottom.
        let coordinates = m + digits * self.architecture.parameters.digit - self.architecture.lead();
        element.rotate_left(coordinates, m).truncate(bits.min(m))
    }

    /// The work of which a pipeline stage holds a digit, and that digit's number from 1. Stage 0 is F's input.
    fn in_stage(&self, stage: usize) -> Option<(&Work, usize)> {
        let mut digits = self.works.iter().map(|work| (work, (self.age(work) + 1).saturating_sub(stage)));
        digits.find(|(_, digit)| (1..=self.steps).contains(digit))
    }

    /// What a stage holds of an element that belongs to its work.
    fn staged(&self, stage: usize, element: impl FnOnce(&Work) -> Bits) -> Bits {
        let digit_of = |(work, digit)| self.formed(element(work), digit, self.architecture.parameters.digit);
        self.in_stage(stage).map_or(Bits::ZERO, digit_of)
    }

    /// The result register, some cycles from now.
    fn shifted_in(&self, ahead: usize) -> Bits {
        self.works.iter().fold(self.earlier, |register, work| {
            let digits = (self.age(work) + ahead).saturating_sub(self.stages());
            let bits = digits * self.architecture.parameters.digit;
            match digits {
                0 => register,
                _ if digits >= self.steps => work.product,
                _ => {
                    (register << bits).truncate(self.architecture.curve.degree())
                        | self.formed(work.product, digits, bits)
                }
            }
        })
    }

    /// What it gives to the RAM, in a cycle in which that writes a product.
    #[inline]
    pub fn result(&self) -> Bits {
        if self.architecture.parameters.streaming {
            self.shifted_in(1)
        } else {
            self.latest().product.by_words()
        }
    }

    /// The sum of some of the F-function's partial sums.
    fn partial(&self, work: &Work, parts: Range<usize>) -> Bits {
        let normal = self.architecture.curve.normal();
        let partial = |rows| normal.partial_product(&work.a, &work.b, rows);
        let partials = work.partials.get_or_init(|| self.architecture.parts().map(partial).collect());
        partials.iter().take(parts.end).skip(parts.start).fold(Bits::ZERO, |sum, &partial| sum ^ partial)
    }

    /// A bit for each stage, set if it holds a digit.
    fn filled(&self) -> usize {
        (0..self.stages()).map(|bit| usize::from(self.in_stage(bit + 1).is_some()) << bit).sum()
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let digit = architecture.parameters.digit;
        let stages = architecture.parameters.stages;
        let steps = architecture.steps();
        let element = (Storage::Register, Format::Element, architecture.curve.degree());
        let mut table = Table::<Self>::new()
            .signal("a_q", element, |unit| unit.rotated(unit.latest().a))
            .signal("b_q", element, |unit| unit.rotated(unit.latest().b))
            .signal("c_q", element, |unit| unit.shifted_in(0))
            .signal("digit", (Storage::Wire, Format::Bits, digit), move |unit| {
                unit.staged(stages, |work| work.product)
            })
            .register("count_q", bits_for(steps), move |unit| steps.saturating_sub(unit.age(unit.latest())))
            .register("shift_q", stages.max(1), Self::filled);
        // Each stage holds a quarter as many sums as the one before, and each of them covers four times as many parts.
        let mut covered = 1;
        for stage in 1..=stages {
            for index in 0..architecture.parts().len().div_ceil(covered) {
                let prefix = if stage == 1 { String::new() } else { format!("stage[{stage}].") };
                let parts = index * covered..(index + 1) * covered;
                let read = move |unit: &Self| unit.staged(stage, |work| unit.partial(work, parts.clone()));
                table = table.signal(
                    format!("{prefix}part[{index}].sum_q"),
                    (Storage::Register, Format::Bits, digit),
                    read,
                );
            }
            covered *= FAN_IN;
        }
        table
    }
}
