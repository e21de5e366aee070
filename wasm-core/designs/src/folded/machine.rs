//! The model of the coprocessor's top module, with the testbench that feeds it its jobs.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::{Bits, Point};

use super::control::{Control, State};
use super::form::Form;
use super::multiplier::{Product, Registers};
use super::program::{Code, SOURCE_F, Word};
use super::recoder::Recoder;
use super::{Built, narrate};
use crate::engine::{Digit, Journal, Outcome};
use crate::view::Scene;
use crate::{Job, Machine};

#[derive(Clone)]
pub(super) struct Core {
    pub built: Rc<Built>,
    pub control: Control,
    pub recoder: Recoder,
    /// The cycles since the running instruction's issue.
    pub age: usize,
    pub storage: Vec<Option<Bits>>,
    pub zero: [bool; 2],
    /// The latest product, and the latest conversion with what it started from.
    pub product: Option<Product>,
    conversion: Option<(Word, Bits)>,
    pub f: Option<Bits>,
    pub x: Option<Bits>,
    /// The multiplier's registers in this cycle, once they have been looked at.
    multiplier: OnceCell<Box<Registers>>,
    jobs: Rc<[Job]>,
    started: usize,
    cycle: usize,
    /// The cycles in which the running job started, and in which its recoding was over.
    job_start: usize,
    recoded: usize,
}

impl Core {
    pub fn start(built: Rc<Built>, jobs: Rc<[Job]>, journal: &mut Journal) -> Self {
        let mut core = Self {
            storage: vec![None; built.program.words],
            built,
            control: Control::default(),
            recoder: Recoder::default(),
            age: 0,
            zero: [false; 2],
            product: None,
            conversion: None,
            f: None,
            x: None,
            multiplier: OnceCell::new(),
            jobs,
            started: 0,
            cycle: 0,
            job_start: 0,
            recoded: 0,
        };
        core.clock(journal);
        core
    }

    pub fn form(&self) -> &Form {
        &self.built.form
    }

    pub fn starts(&self) -> bool {
        self.control.state == State::Idle && self.started < self.jobs.len()
    }

    /// The running job, or beside `start_i` the next one.
    pub fn job(&self) -> &Job {
        &self.jobs[self.started + usize::from(self.starts()) - 1]
    }

    /// The running instruction.
    pub fn word(&self) -> Option<Word> {
        (!matches!(self.control.state, State::Idle | State::Recode))
            .then(|| self.built.program.rom[self.control.pc])
    }

    /// The word that an address of a read reaches.
    pub fn physical(&self, address: usize) -> usize {
        address ^ usize::from(self.control.swap && address < 2)
    }

    /// The age of the instruction that a unit works on, if it works.
    pub fn busy(&self, codes: &[Code]) -> Option<usize> {
        Some(self.age).filter(|&age| age > 0 && self.word().is_some_and(|word| codes.contains(&word.code)))
    }

    pub fn multiplier(&self) -> &Registers {
        let age = self.busy(&[Code::Multiply]).unwrap_or(self.form().product_cycles());
        self.multiplier.get_or_init(|| {
            Box::new(self.product.map(|product| product.registers(self.form(), age)).unwrap_or_default())
        })
    }

    /// The steps that the converter has taken.
    pub fn conversion_steps(&self) -> usize {
        self.busy(&[Code::Convert, Code::Output]).map_or(self.form().steps(), |age| age - 1)
    }

    /// The converter's register.
    pub fn converted(&self) -> Option<Bits> {
        let ((word, value), form, steps) = (self.conversion?, self.form(), self.conversion_steps());
        Some(if word.code == Code::Output {
            form.restore(&value, steps)
        } else {
            form.convert(&value, steps, word.source == SOURCE_F)
        })
    }

    /// The point at the output ports.
    pub fn answer(&self) -> Option<Point> {
        let Control { finished, invalid, empty, .. } = self.control;
        let affine = || Point::Affine(self.x.unwrap_or_default(), self.converted().unwrap_or_default());
        (finished && !invalid).then(|| if empty { Point::Infinity } else { affine() })
    }

    fn read(&self, address: usize) -> Bits {
        self.storage[self.physical(address)].expect("the microcode reads only words that it has written")
    }

    fn issue(&mut self, word: Word) {
        let ((x, y), curve) = (self.job().point.coordinates(), &self.form().curve);
        let incoming =
            [x, y, curve.a, curve.b, Bits::ONE, curve.field().modulus().truncate(self.form().capacity)];
        match word.code {
            Code::Multiply => self.product = Some(Product { a: self.read(word.a), b: self.read(word.b) }),
            Code::Convert => self.conversion = Some((word, incoming[word.source])),
            Code::Output => self.conversion = Some((word, self.read(word.a))),
            Code::Nothing | Code::Copy | Code::Add => {}
        }
    }

    fn finish(&mut self, word: Word) {
        let result = match word.code {
            Code::Nothing => None,
            Code::Copy => Some(self.read(word.a)),
            Code::Add => Some(self.read(word.a) ^ self.read(word.b)),
            Code::Multiply => self.product.map(|product| product.result(self.form())),
            Code::Convert | Code::Output => self.converted(),
        };
        match (word.code, word.source) {
            (Code::Convert, SOURCE_F) => self.f = result,
            (Code::Output, 0) => self.x = result,
            _ => {}
        }
        if word.writes() {
            self.storage[word.to] = result;
        }
        for flag in (0..2).filter(|flag| word.flags >> flag & 1 == 1) {
            self.zero[flag] = result == Some(Bits::ZERO);
        }
    }

    fn outcome(&self) -> Outcome {
        let reduction = self.form().trace().map_or(0, |_| self.form().curve.degree());
        let digit = |position| Digit {
            value: self.recoder.digit(position),
            ready: self.job_start + reduction + position + 1,
            lane: 0,
        };
        Outcome {
            point: self.answer(),
            start: self.job_start,
            cycles: self.cycle - self.job_start,
            conversion_cycles: self.recoded - self.job_start,
            digits: (0..self.recoder.length).map(digit).collect(),
            recoded: true,
            ..Outcome::default()
        }
    }

    /// The edge into `self.cycle`.
    fn clock(&mut self, journal: &mut Journal) {
        let (built, zero, reducing) = (Rc::clone(&self.built), self.zero, self.recoder.reducing);
        self.control.done = false;
        let decides = match self.word() {
            Some(word) => {
                if self.age == 0 {
                    self.issue(word);
                }
                let finishes = self.age + 1 == word.cycles;
                if finishes {
                    self.finish(word);
                    self.control.pc += 1;
                }
                self.age = if finishes { 0 } else { self.age + 1 };
                finishes && word.last
            }
            None if self.starts() => {
                self.recoder = Recoder::new(&built.form, &self.job().scalar);
                (self.started, self.job_start) = (self.started + 1, self.cycle);
                true
            }
            None => {
                self.recoder.tick(&built.form);
                self.recoded = self.cycle;
                !self.recoder.running
            }
        };
        if decides {
            self.control.decide(&built.form, &mut self.recoder, zero);
            self.control.pc = built
                .program
                .routine_of(self.control.state)
                .map_or(0, |routine| built.program.entries[routine].address);
        }
        if decides || reducing != self.recoder.reducing {
            journal.begin(0, narrate::span(self, self.cycle));
        }
        if self.control.done {
            journal.finish(self.outcome());
        }
    }
}

impl Machine for Core {
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize {
        let first = self.cycle;
        self.multiplier.take();
        while self.cycle - first < budget && !self.finished() {
            // Between an instruction's first and last cycle, nothing moves that is not worked out when asked.
            let quiet = self.word().filter(|_| self.age > 0).map_or(0, |word| word.cycles - 1 - self.age);
            let skipped = quiet.min(budget - (self.cycle - first));
            (self.cycle, self.age) = (self.cycle + skipped.max(1), self.age + skipped);
            if skipped == 0 {
                self.clock(journal);
            }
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
