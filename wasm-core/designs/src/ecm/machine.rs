//! The model of the ECM's top module, with the testbench that feeds it its jobs.

use std::rc::Rc;

use tauscope_arith::{Bits, Point};

use super::control::{Control, Ticket};
use super::instruction::{AddX, FORWARDED, Left, R, Side, T, Tag, Test, X1, X2, Z1, Z2};
use super::karatsuba::Product;
use super::plan::{MAX_STAGES, Plan};
use super::{Built, narrate};
use crate::engine::{Digit, Journal, Outcome};
use crate::view::Scene;
use crate::{Job, Machine};

/// What the zero tests found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flags {
    pub infinity: bool,
    pub negated: bool,
    pub invalid: bool,
}

#[derive(Clone)]
pub(super) struct Core {
    built: Rc<Built>,
    pub control: Control,
    /// By number; none before the first write.
    pub registers: [Option<Bits>; R + 1],
    /// Who wrote each, and whether in the first stage.
    pub writers: [Option<(Ticket, bool)>; R + 1],
    pub flags: Flags,
    /// The product that last entered each stage after the first.
    pub cuts: [Option<Rc<Product>>; MAX_STAGES - 1],
    jobs: Rc<[Job]>,
    started: usize,
    cycle: usize,
    job_start: usize,
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let mut core = Self {
            built,
            control: Control::default(),
            registers: Default::default(),
            writers: Default::default(),
            flags: Flags::default(),
            cuts: Default::default(),
            jobs,
            started: 0,
            cycle: 0,
            job_start: 0,
        };
        core.clock(journal);
        core
    }

    pub fn plan(&self) -> &Plan {
        &self.built.plan
    }

    pub fn starts(&self) -> bool {
        !self.control.busy && self.started < self.jobs.len()
    }

    /// The running job, or beside `start_i` the next one.
    pub fn job(&self) -> &Job {
        &self.jobs[self.started + usize::from(self.starts()) - 1]
    }

    /// The point at the output ports.
    pub fn answer(&self) -> Option<Point> {
        let point =
            if self.flags.infinity { Point::Infinity } else { Point::Affine(self.read(X1), self.read(Z1)) };
        (self.control.finished && !self.flags.invalid).then_some(point)
    }

    fn read(&self, source: usize) -> Bits {
        let forwarded = || self.cuts[self.plan().shape.stages - 2].as_ref().map(|product| product.value);
        if source == FORWARDED { forwarded() } else { self.registers[source] }.unwrap_or_default()
    }

    fn squared(&self, value: Bits, times: usize) -> Bits {
        (0..times).fold(value, |power, _| self.plan().curve.field().square(&power))
    }

    /// The first stage's product, and what that stage writes.
    fn issue(&self) -> (Option<Rc<Product>>, Option<Bits>) {
        let (word, curve) = (self.control.issuing, &self.plan().curve);
        let ((x, y), a, b) = (self.job().point.coordinates(), self.read(word.a), self.read(word.b));
        let product = word.tag.valid.then(|| {
            let left = match word.left {
                Left::PortA => a,
                Left::X => x,
                Left::Y => y,
                Left::B => curve.b,
            };
            Rc::new(Product::new(curve.field(), left, self.squared(b, 2 * usize::from(word.quad))))
        });
        let early = match word.side {
            Side::Copy => Some(a),
            Side::SquaredSum => Some(self.squared(a ^ b, 1)),
            Side::None => (word.taps > 0).then(|| {
                let first = if self.control.forwards_t { FORWARDED } else { T };
                self.squared(
                    self.read(if word.again { R } else { first }),
                    word.taps * self.plan().inversion.squarings,
                )
            }),
        };
        (product, early)
    }

    /// What the last stage makes of a product.
    fn finish(&self, tag: Tag, product: Bits) -> Bits {
        let (x, y) = self.job().point.coordinates();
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
        let (word, last) = (self.control.issuing, self.plan().shape.stages - 1);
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
            let x = self.job().point.coordinates().0;
            for (register, value) in [(X1, Bits::ONE), (Z1, Bits::ZERO), (X2, x), (Z2, Bits::ONE)] {
                self.write(register, value, 0, true);
            }
            self.flags = Flags::default();
        }
    }

    /// The edge into `self.cycle`.
    fn clock(&mut self, journal: &mut Journal) {
        let (starts, scalar) = (self.starts(), self.job().scalar);
        self.datapath();
        self.control.tick(&self.built.plan, starts, &scalar);
        if starts {
            (self.started, self.job_start) = (self.started + 1, self.cycle);
        }
        if let Some(span) = narrate::span(self, self.cycle) {
            journal.begin(0, span);
        }
        if self.control.done {
            let digit =
                |position| Digit { value: scalar.bit(position).into(), ready: self.job_start, lane: 0 };
            journal.finish(Outcome {
                point: self.answer(),
                start: self.job_start,
                cycles: self.cycle - self.job_start,
                digits: (0..self.plan().curve.degree()).map(digit).collect(),
                ..Outcome::default()
            });
        }
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        while self.cycle - first < budget && !self.finished() {
            self.cycle += 1;
            self.clock(journal);
        }
        self.cycle - first
    }

    fn finished(&self) -> bool {
        self.control.done && self.started == self.jobs.len()
    }

    fn probe(&self, signal: usize) -> Option<Bits> {
        self.built.table.read(self, signal)
    }

    fn scene(&self, _lane: usize) -> Scene {
        narrate::scene(self)
    }

    fn fork(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
