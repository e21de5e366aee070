//! The model of the ECM's top module.

use std::rc::Rc;

use tauscope_arith::{Bits, Field};
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Journal, Outcome};

use crate::model::control::{Control, Ticket};
use crate::model::karatsuba::Product;
use crate::model::spans;
use crate::parameters::MAX_STAGES;
use crate::program::architecture::Architecture;
use crate::program::instruction::{AddX, FORWARDED, Left, R, Side, T, Tag, Test, Word, X1, X2, Z1, Z2};

/// What the zero tests found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flags {
    /// Z1 was zero after the ladder, so kP is infinity.
    pub infinity: bool,
    /// Z2 was, so (k + 1)P is infinity and kP is −P.
    pub negated: bool,
    /// P is off the curve.
    pub invalid: bool,
}

/// The instruction that wrote a register. The hardware does not need this; the views do.
#[derive(Clone, Copy)]
pub(crate) struct Writer {
    pub ticket: Ticket,
    /// Whether it did so in its first stage.
    pub early: bool,
}

/// What the first stage computes.
struct FirstStage {
    product: Option<Rc<Product>>,
    /// A side result, or a power.
    early: Option<Bits>,
}

#[derive(Clone)]
pub(crate) struct EcmCore {
    architecture: Rc<Architecture>,
    pub inputs: Inputs,
    pub control: Control,
    /// By number; none before the first write.
    pub registers: [Option<Bits>; R + 1],
    pub writers: [Option<Writer>; R + 1],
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
            return Answer::Pending;
        }
        Answer::finished(self.flags.invalid, self.flags.infinity, self.read(X1), self.read(Z1))
    }

    fn last_stage(&self) -> usize {
        self.architecture.parameters.stages - 1
    }

    /// What a read port gives. Every instruction drives both ports, so one may read what was never written.
    fn read(&self, source: usize) -> Bits {
        let value = if source == FORWARDED {
            self.cuts[self.last_stage() - 1].as_ref().map(|product| product.value)
        } else {
            self.registers[source]
        };
        value.unwrap_or_default()
    }

    fn squared(&self, value: Bits, times: usize) -> Bits {
        let field = self.architecture.curve.binary_field();
        (0..times).fold(value, |power, _| field.square(&power))
    }

    /// The model of `ecm_powerblock.v`.
    fn power(&self, word: &Word) -> Bits {
        let source = if word.again {
            R
        } else if self.control.forwards_t {
            FORWARDED
        } else {
            T
        };
        self.squared(self.read(source), word.taps * self.architecture.inversion.squarings)
    }

    /// The model of `ecm_operands.v`. The whole product is found at once, though it takes the pipeline to form it.
    fn first_stage(&self) -> FirstStage {
        let word = &self.control.issuing;
        let curve = &self.architecture.curve;
        let a = self.read(word.a);
        let b = self.read(word.b);
        let product = word.tag.valid.then(|| {
            let (x, y) = self.inputs.point.coordinates();
            let left = match word.left {
                Left::PortA => a,
                Left::X => x,
                Left::Y => y,
                Left::B => curve.b,
            };
            let right = if word.quad { self.squared(b, 2) } else { b };
            Rc::new(Product::new(curve.binary_field(), left, right))
        });
        let early = match word.side {
            Side::Copy => Some(a),
            Side::SquaredSum => Some(self.squared(a ^ b, 1)),
            Side::None => (word.taps > 0).then(|| self.power(word)),
        };
        FirstStage { product, early }
    }

    /// The model of `ecm_result.v`: what the last stage makes of a product.
    fn finish(&self, tag: Tag, product: Bits) -> Bits {
        let (x, y) = self.inputs.point.coordinates();
        let mut sum = if tag.square { self.squared(product, 1) } else { product };
        // The addend is read here, not at issue. That is why e6 can follow e5 by one cycle and still find T.
        if let Some(register) = tag.addend {
            let addend = self.read(register);
            sum ^= if tag.raise { self.squared(addend, 2) } else { addend };
        }
        if tag.add_x == AddX::Always || tag.add_x == AddX::IfNegated && self.flags.negated {
            sum ^= x;
        }
        if tag.add_y {
            sum ^= y;
        }
        sum
    }

    fn test_for_zero(&mut self) {
        match self.control.issuing.test {
            Test::None => {}
            Test::Ladder => {
                self.flags.infinity = self.read(Z1).is_zero();
                self.flags.negated = self.read(Z2).is_zero();
            }
            Test::Curve => self.flags.invalid = !self.read(Z1).is_zero(),
        }
    }

    /// Moves each product on by a stage, the oldest first. A pipeline register keeps its value while a bubble passes.
    fn shift_products(&mut self, entering: Option<Rc<Product>>) {
        for stage in (1..self.last_stage()).rev() {
            if self.control.tags[stage].valid {
                self.cuts[stage] = self.cuts[stage - 1].clone();
            }
        }
        if self.last_stage() > 0 && self.control.tags[0].valid {
            self.cuts[0] = entering;
        }
    }

    /// A write by the first stage if it is `early`, or else by the last.
    fn write(&mut self, register: usize, value: Bits, early: bool) {
        let stage = if early { 0 } else { self.last_stage() };
        self.registers[register] = Some(value);
        self.writers[register] = self.control.tickets[stage].map(|ticket| Writer { ticket, early });
    }

    /// The ladder starts from infinity, which is (1 : 0), and from P, which is (x : 1).
    fn load(&mut self) {
        let (x, _) = self.inputs.point.coordinates();
        for (register, value) in [(X1, Bits::ONE), (Z1, Bits::ZERO), (X2, x), (Z2, Bits::ONE)] {
            self.write(register, value, true);
        }
        self.flags = Flags::default();
    }

    fn clock_datapath(&mut self) {
        // Everything is computed from the registers as they are, before any of them is written.
        let FirstStage { product, early } = self.first_stage();
        let last = self.last_stage();
        let tag = self.control.tags[last];
        let arriving = if last == 0 { &product } else { &self.cuts[last - 1] };
        let result = match arriving {
            Some(product) if tag.valid => Some(self.finish(tag, product.value)),
            _ => None,
        };
        self.test_for_zero();

        self.shift_products(product);
        if let Some(result) = result {
            self.write(tag.to, result, false);
        }
        // If both name one register, this write must win: its instruction is the later one.
        if let Some((register, value)) = self.control.issuing.early_write().zip(early) {
            self.write(register, value, true);
        }
        if self.control.loading {
            self.load();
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
        self.clock_datapath();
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
