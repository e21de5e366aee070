//! The model of the coprocessor's top module.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::{Bits, Point};
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Digit, Journal, Outcome};

use crate::model::control::Control;
use crate::model::multiplier::{Product, Registers};
use crate::model::recoder::Recoder;
use crate::model::spans;
use crate::program::folding::Folding;
use crate::program::microcode::{Code, Program, Word, source};
use crate::program::state::State;

#[derive(Clone)]
pub(crate) struct FoldedCore {
    folding: Rc<Folding>,
    pub program: Rc<Program>,
    inputs: Inputs,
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
    /// The cycle in which the running job's recoding was over.
    recoded: usize,
}

impl FoldedCore {
    pub fn new(folding: &Rc<Folding>, program: &Rc<Program>) -> Self {
        Self {
            folding: Rc::clone(folding),
            program: Rc::clone(program),
            inputs: Inputs::IDLE,
            control: Control::default(),
            recoder: Recoder::default(),
            age: 0,
            storage: vec![None; program.words],
            zero: [false; 2],
            product: None,
            conversion: None,
            f: None,
            x: None,
            multiplier: OnceCell::new(),
            recoded: 0,
        }
    }

    pub fn folding(&self) -> &Folding {
        &self.folding
    }

    /// The running instruction.
    pub fn word(&self) -> Option<Word> {
        (!matches!(self.control.state, State::Idle | State::Recode))
            .then(|| self.program.rom[self.control.pc])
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
        let age = self.busy(&[Code::Multiply]).unwrap_or(self.folding().product_cycles());
        self.multiplier.get_or_init(|| {
            Box::new(self.product.map(|product| product.registers(self.folding(), age)).unwrap_or_default())
        })
    }

    /// The steps that the converter has taken.
    pub fn conversion_steps(&self) -> usize {
        self.busy(&[Code::Convert, Code::Output]).map_or(self.folding().steps(), |age| age - 1)
    }

    /// The converter's register.
    pub fn converted(&self) -> Option<Bits> {
        let ((word, value), folding, steps) = (self.conversion?, self.folding(), self.conversion_steps());
        Some(if word.code == Code::Output {
            folding.restore(&value, steps)
        } else {
            folding.convert(&value, steps, word.source == source::F)
        })
    }

    /// What the output ports carry. y is still in the converter.
    pub fn answer(&self) -> Answer {
        if !self.control.finished {
            Answer::Pending
        } else if self.control.invalid {
            Answer::Refused
        } else if self.control.empty {
            Answer::Product(Point::Infinity)
        } else {
            Answer::Product(Point::Affine(self.x.unwrap_or_default(), self.converted().unwrap_or_default()))
        }
    }

    fn read(&self, address: usize) -> Bits {
        self.storage[self.physical(address)].expect("the microcode reads only words that it has written")
    }

    fn issue(&mut self, word: Word) {
        let ((x, y), curve) = (self.inputs.point.coordinates(), &self.folding().curve);
        let incoming = [x, y, curve.a, curve.b, Bits::ONE, curve.modulus().truncate(self.folding().capacity)];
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
            Code::Multiply => self.product.map(|product| product.result(self.folding())),
            Code::Convert | Code::Output => self.converted(),
        };
        match (word.code, word.source) {
            (Code::Convert, source::F) => self.f = result,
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

    fn outcome(&self, time: Time) -> Outcome {
        let reduction = self.folding.trace().map_or(0, |_| self.folding.curve.degree());
        let digit = |position| Digit {
            value: self.recoder.digit(position),
            ready: time.job_start + reduction + position + 1,
            lane: 0,
        };
        Outcome {
            point: self.answer().point(),
            conversion_cycles: self.recoded - time.job_start,
            digits: (0..self.recoder.length).map(digit).collect(),
            recoded: true,
            ..time.outcome()
        }
    }

    /// One cycle of an instruction. Says whether its routine is over.
    fn execute(&mut self, word: Word) -> bool {
        if self.age == 0 {
            self.issue(word);
        }
        if self.age + 1 < word.cycles {
            self.age += 1;
            return false;
        }
        self.finish(word);
        self.age = 0;
        self.control.pc += 1;
        word.last
    }
}

impl Core for FoldedCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        self.control.state != State::Idle
    }

    fn done(&self) -> bool {
        self.control.done
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        // The controller sees the flags as they were before this edge.
        let zero = self.zero;
        let was_reducing = self.recoder.reducing;
        self.multiplier.take();
        self.control.done = false;

        let decides = if let Some(word) = self.word() {
            self.execute(word)
        } else if self.inputs.start {
            self.recoder = Recoder::new(&self.folding, &self.inputs.scalar);
            true
        } else {
            self.recoder.tick(&self.folding);
            self.recoded = time.cycle;
            !self.recoder.running
        };
        if decides {
            self.control.decide(&self.folding, &mut self.recoder, zero);
            let routine = self.program.routine_of(self.control.state);
            self.control.pc = routine.map_or(0, |routine| self.program.entries[routine].address);
        }

        if decides || was_reducing != self.recoder.reducing {
            journal.begin(0, spans::span(self, time.cycle));
        }
        self.control.done.then(|| self.outcome(time))
    }

    /// Between an instruction's first and last cycle, nothing moves that is not worked out when asked.
    fn skip(&mut self, _time: Time, most: usize) -> usize {
        let running = self.word().filter(|_| self.age > 0);
        let skipped = running.map_or(0, |word| word.cycles - 1 - self.age).min(most);
        self.age += skipped;
        self.multiplier.take();
        skipped
    }
}
