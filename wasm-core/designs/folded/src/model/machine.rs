//! The model of the coprocessor's top module.

use std::cell::OnceCell;
use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Digit, Journal, Outcome};

use crate::model::control::Control;
use crate::model::curve::{CurveRegisters, PARTS, Write};
use crate::model::multiplier::{Product, Registers};
use crate::model::recoder::Recoder;
use crate::model::spans;
use crate::model::stage::Stage;
use crate::program::folding::Folding;
use crate::program::microcode::{Code, Program, Word, source};
use crate::program::state::State;

/// What the converter was last given. Its register follows from that and from the steps since.
#[derive(Clone, Copy)]
struct Conversion {
    word: Word,
    value: Bits,
    /// The stage in which it was given.
    stage: usize,
}

#[derive(Clone)]
pub(crate) struct FoldedCore {
    /// The curve of the reset, and each that the host will load.
    stages: Rc<[Rc<Stage>]>,
    /// The one that is loaded.
    pub stage: usize,
    inputs: Inputs,
    /// What the ports for the curve carry, and how many parts of the next curve have gone through them.
    pub write: Option<Write>,
    written: usize,
    pub curve: CurveRegisters,
    pub control: Control,
    pub recoder: Recoder,
    /// The cycles since the running instruction's issue.
    pub age: usize,
    pub storage: Vec<Option<Bits>>,
    /// The zero flags, A and B.
    pub zero: [bool; 2],
    /// The latest product.
    pub product: Option<Product>,
    /// The stage in which it was taken. Loading a curve leaves the multiplier's registers as they are.
    pub product_stage: usize,
    /// The latest conversion.
    conversion: Option<Conversion>,
    /// The multiplier's copy of the polynomial.
    pub f: Option<Bits>,
    /// The x of the result. The converter keeps y.
    pub x: Option<Bits>,
    /// The multiplier's registers in this cycle, once they have been looked at.
    multiplier: OnceCell<Box<Registers>>,
    /// The cycle in which the running job's recoding was over.
    recoded: usize,
}

impl FoldedCore {
    pub fn new(stages: Rc<[Rc<Stage>]>) -> Self {
        Self {
            stage: 0,
            inputs: Inputs::IDLE,
            write: None,
            written: 0,
            curve: CurveRegisters::new(&stages[0].folding.curve),
            control: Control::default(),
            recoder: Recoder::default(),
            age: 0,
            storage: vec![None; stages[0].program.storage()],
            zero: [false; 2],
            product: None,
            product_stage: 0,
            conversion: None,
            f: None,
            x: None,
            multiplier: OnceCell::new(),
            recoded: 0,
            stages,
        }
    }

    pub fn folding(&self) -> &Folding {
        &self.stages[self.stage].folding
    }

    pub fn program(&self) -> &Program {
        &self.stages[self.stage].program
    }

    /// The stage whose curve the host loads next.
    pub fn next_stage(&self) -> Option<&Stage> {
        self.stages.get(self.stage + 1).map(Rc::as_ref)
    }

    /// The running instruction.
    pub fn word(&self) -> Option<Word> {
        match self.control.state {
            State::Idle | State::Recode => None,
            _ => Some(self.program().rom[self.control.pc]),
        }
    }

    /// That instruction as the controller's register holds it: with the words that its reads reach.
    pub fn fetched(&self) -> Word {
        let word = self.word().unwrap_or_default();
        Word { a: self.physical(word.a), b: self.physical(word.b), ..word }
    }

    /// Whether this is the last cycle of that instruction.
    pub fn ends(&self, word: &Word) -> bool {
        self.age + 1 == word.cycles
    }

    /// The word that an address of a read reaches.
    pub fn physical(&self, address: usize) -> usize {
        address ^ usize::from(self.control.swap && address < 2)
    }

    /// The age of the instruction that a unit works on, if it works.
    pub fn age_of(&self, codes: &[Code]) -> Option<usize> {
        let word = self.word()?;
        // In the cycle of its issue, the unit has yet to take it.
        (self.age > 0 && codes.contains(&word.code)).then_some(self.age)
    }

    /// The product that is issued in this cycle, which the multiplier has yet to take.
    pub fn issued_product(&self) -> Option<Product> {
        let word = self.word().filter(|word| self.age == 0 && word.code == Code::Multiply)?;
        Some(Product { a: self.read(word.a), b: self.read(word.b) })
    }

    /// The multiplier's registers. Between products they rest as the last one left them.
    pub fn multiplier(&self) -> &Registers {
        let Stage { folding, last_row, .. } = &*self.stages[self.product_stage];
        let age = self.age_of(&[Code::Multiply]).unwrap_or(folding.product_cycles());
        self.multiplier.get_or_init(|| {
            let registers = self.product.map(|product| product.registers(folding, age, last_row));
            Box::new(registers.unwrap_or_default())
        })
    }

    /// The steps that the converter has taken on a field: all of them, unless it is at work.
    pub fn conversion_steps(&self, folding: &Folding) -> usize {
        self.age_of(&[Code::Convert, Code::Output]).map_or(folding.steps(), |age| age - 1)
    }

    /// The converter's register.
    pub fn converted(&self) -> Option<Bits> {
        let Conversion { word, value, stage } = self.conversion?;
        let folding = &self.stages[stage].folding;
        let steps = self.conversion_steps(folding);
        Some(if word.code == Code::Output {
            folding.restore(&value, steps)
        } else {
            folding.convert(&value, steps, word.source == source::F)
        })
    }

    /// What the output ports carry. y is still in the converter.
    pub fn answer(&self) -> Answer {
        if !self.control.finished {
            return Answer::Pending;
        }
        let x = self.x.unwrap_or_default();
        let y = self.converted().unwrap_or_default();
        Answer::finished(self.control.invalid, self.control.empty, x, y)
    }

    fn read(&self, address: usize) -> Bits {
        self.storage[self.physical(address)].expect("the microcode reads only words that it has written")
    }

    /// What the converter takes in, by the `source` field.
    fn incoming(&self, from: usize) -> Bits {
        let (x, y) = self.inputs.point.coordinates();
        let curve = &self.folding().curve;
        match from {
            source::X => x,
            source::Y => y,
            source::A => curve.a,
            source::B => curve.b,
            source::ONE => Bits::ONE,
            _ => curve.modulus().truncate(self.folding().capacity),
        }
    }

    /// An instruction's first cycle: a unit that takes several gets its operands.
    fn issue(&mut self, word: Word) {
        let stage = self.stage;
        match word.code {
            Code::Multiply => {
                self.product = Some(Product { a: self.read(word.a), b: self.read(word.b) });
                self.product_stage = stage;
            }
            Code::Convert => {
                self.conversion = Some(Conversion { word, value: self.incoming(word.source), stage })
            }
            Code::Output => self.conversion = Some(Conversion { word, value: self.read(word.a), stage }),
            Code::Nothing | Code::Copy | Code::Add => {}
        }
    }

    /// Its last cycle: the result is written, and may set a flag.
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
            (Code::Output, source::X) => self.x = result,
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
        // Only a τNAF has a first pass before its digits.
        let reduction = if self.folding().trace().is_some() { self.folding().curve.degree() } else { 0 };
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

    /// An edge between two jobs, at which the host may write a part of the next curve.
    fn take_curve(&mut self) {
        let Some(write) = self.write.take() else { return };
        self.curve.write(write);
        self.written += 1;
        if self.written == PARTS.len() {
            self.written = 0;
            self.stage += 1;
        }
    }

    /// One cycle of an instruction. Says whether its routine is over.
    fn execute(&mut self, word: Word) -> bool {
        if self.age == 0 {
            self.issue(word);
        }
        if !self.ends(&word) {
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
    const RESTING: &[&str] =
        &["curve.", "recoder.", "storage.mem", "x_q", "multiplier.a_q", "multiplier.f_q"];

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

    /// The host reads the result in the cycle of `done_o`. Then it writes the parts of the job's curve, one in each cycle.
    fn prepare(&mut self, job: usize) -> bool {
        let Some(next) = self.next_stage().filter(|next| next.job == job) else { return true };
        self.write = (!self.control.done).then(|| Write::of(&next.folding.curve, self.written));
        false
    }

    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        // The controller sees the flags as they were before this edge.
        let zero = self.zero;
        let was_reducing = self.recoder.reducing;
        // What was worked out for the cycle before does not hold for the next.
        self.multiplier.take();
        let was_done = std::mem::take(&mut self.control.done);
        if !self.busy() && !self.inputs.start {
            if was_done {
                journal.begin(0, spans::reload(self, time.cycle));
            }
            self.take_curve();
            return None;
        }

        // A routine runs, or a job starts, or the recoder works. The controller decides when any of them is over.
        let decides = if let Some(word) = self.word() {
            self.execute(word)
        } else if self.inputs.start {
            self.recoder = Recoder::new(self.folding(), &self.inputs.scalar);
            true
        } else {
            self.recoder.tick(&self.stages[self.stage].folding);
            self.recoded = time.cycle;
            !self.recoder.running
        };
        if decides {
            let Stage { folding, program, .. } = &*self.stages[self.stage];
            self.control.decide(folding, &mut self.recoder, zero);
            let routine = program.routine_of(self.control.state);
            self.control.pc = routine.map_or(0, |routine| program.routines[routine].address);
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
