//! The model of the ECM's top module.

use std::rc::Rc;

use tauscope_arith::{Bits, Field, Point};
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Journal, Outcome};

use crate::model::control::{Control, Ticket};
use crate::model::karatsuba::Product;
use crate::model::spans;
use crate::program::architecture::{Architecture, MAX_STAGES};
use crate::program::instruction::{AddX, FORWARDED, Left, R, Side, T, Tag, Test, X1, X2, Z1, Z2};

/// What the zero tests found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flags {
    pub infinity: bool,
    pub negated: bool,
    pub invalid: bool,
}

#[derive(Clone)]
pub(crate) struct EcmCore {
    architecture: Rc<Architecture>,
    pub inputs: Inputs,
    pub control: Control,
    /// By number; none before the first write.
    pub registers: [Option<Bits>; R + 1],
    /// Who wrote each, and whether in the first stage.
    pub writers: [Option<(Ticket, bool)>; R + 1],
    pub flags: Flags,
    /// The product that last entered each stage after the first.
    pub cuts: [Option<Rc<Product>>; MAX_STAGES - 1],
}

impl EcmCore {
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        Self {
            architecture: Rc::clone(architecture),
            inputs: Inputs::IDLE,
            control: Control::default(),
            registers: Default::default(),
            writers: Default::default(),
            flags: Flags::default(),
            cuts: Default::default(),
        }
    }

    pub fn architecture(&self) -> &Architecture {
        &self.architecture
    }

    /// What the output ports carry.
    pub fn answer(&self) -> Answer {
        if !self.control.finished {
            Answer::Pending
        } else if self.flags.invalid {
            Answer::Refused
        } else if self.flags.infinity {
            Answer::Product(Point::Infinity)
        } else {
            Answer::Product(Point::Affine(self.read(X1), self.read(Z1)))
        }
    }

    fn read(&self, source: usize) -> Bits {
        let forwarded =
            || self.cuts[self.architecture().parameters.stages - 2].as_ref().map(|product| product.value);
        if source == FORWARDED { forwarded() } else { self.registers[source] }.unwrap_or_default()
    }

    fn squared(&self, value: Bits, times: usize) -> Bits {
        (0..times).fold(value, |power, _| self.architecture().curve.binary_field().square(&power))
    }

    /// The first stage's product, and what that stage writes.
    fn issue(&self) -> (Option<Rc<Product>>, Option<Bits>) {
        let (word, curve) = (self.control.issuing, &self.architecture().curve);
        let ((x, y), a, b) = (self.inputs.point.coordinates(), self.read(word.a), self.read(word.b));
        let product = word.tag.valid.then(|| {
            let left = match word.left {
                Left::PortA => a,
                Left::X => x,
                Left::Y => y,
                Left::B => curve.b,
            };
            Rc::new(Product::new(curve.binary_field(), left, self.squared(b, 2 * usize::from(word.quad))))
        });
        let early = match word.side {
            Side::Copy => Some(a),
            Side::SquaredSum => Some(self.squared(a ^ b, 1)),
            Side::None => (word.taps > 0).then(|| {
                let first = if self.control.forwards_t { FORWARDED } else { T };
                self.squared(
                    self.read(if word.again { R } else { first }),
                    word.taps * self.architecture().inversion.squarings,
                )
            }),
        };
        (product, early)
    }

    /// What the last stage makes of a product.
    fn finish(&self, tag: Tag, product: Bits) -> Bits {
        let (x, y) = self.inputs.point.coordinates();
        let adds_x = tag.add_x == AddX::Always || (tag.add_x == AddX::IfNegated && self.flags.negated);
        let addend = tag.addend.map(|register| self.squared(self.read(register), 2 * usize::from(tag.raise)));
        let terms = [addend, adds_x.then_some(x), tag.add_y.then_some(y)].into_iter().flatten();
        terms.fold(self.squared(product, tag.square.into()), |sum, term| sum ^ term)
    }

    fn write(&mut self, register: usize, value: Bits, stage: usize, early: bool) {
        self.registers[register] = Some(value);
        self.writers[register] = self.control.tickets[stage].map(|ticket| (ticket, early));
    }

    fn datapath(&mut self) {
        let (word, last) = (self.control.issuing, self.architecture().parameters.stages - 1);
        let ((product, early), tag) = (self.issue(), self.control.tags[last]);
        let arriving = if last == 0 { &product } else { &self.cuts[last - 1] };
        let result = arriving.as_ref().filter(|_| tag.valid).map(|product| self.finish(tag, product.value));
        match word.test {
            Test::None => {}
            Test::Ladder => {
                (self.flags.infinity, self.flags.negated) = (self.read(Z1).is_zero(), self.read(Z2).is_zero())
            }
            Test::Curve => self.flags.invalid = !self.read(Z1).is_zero(),
        }
        for stage in (0..last).rev().filter(|&stage| self.control.tags[stage].valid) {
            self.cuts[stage] = if stage == 0 { product.clone() } else { self.cuts[stage - 1].clone() };
        }
        if let Some(result) = result {
            self.write(tag.to, result, last, false);
        }
        // Written second, so that it wins.
        if let Some((register, value)) = word.early_write().zip(early) {
            self.write(register, value, 0, true);
        }
        if self.control.loading {
            let x = self.inputs.point.coordinates().0;
            for (register, value) in [(X1, Bits::ONE), (Z1, Bits::ZERO), (X2, x), (Z2, Bits::ONE)] {
                self.write(register, value, 0, true);
            }
            self.flags = Flags::default();
        }
    }
}

impl Core for EcmCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        self.control.busy
    }

    fn done(&self) -> bool {
        self.control.done
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        // The datapath goes first, since it acts on what the control held before the edge.
        self.datapath();
        self.control.tick(&self.architecture, self.inputs.start, &self.inputs.scalar);
        if let Some(span) = spans::span(self, time.cycle) {
            journal.begin(0, span);
        }
        self.control.done.then(|| Outcome {
            point: self.answer().point(),
            digits: time.bits_of(&self.inputs.scalar, self.architecture.curve.degree()),
            ..time.outcome()
        })
    }
}
