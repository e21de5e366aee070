//! A whole core in one cycle: `custom_frame.v` with its units.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::harness::{Inputs, Time};
use tauscope_kit::ports::Answer;
use tauscope_kit::{Core, Journal, Outcome};

use super::activity::Activity;
use super::fault::Target;
use super::key::Key;
use super::sequencer::Sequencer;
use super::units::{Datapath, Units};
use crate::parameters::Method;
use crate::program::architecture::Architecture;
use crate::program::instruction::{Finish, Instruction, Word, emit};

/// The flags that a start clears.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Status {
    pub busy: bool,
    pub finished: bool,
    pub infinity: bool,
    pub invalid: bool,
    /// Whether that is for the result's sake, and not for P's. The hardware does not keep this.
    pub faulty: bool,
    /// The flags A and B.
    pub zero: [bool; 2],
}

#[derive(Clone)]
pub(crate) struct CustomCore {
    pub architecture: Rc<Architecture>,
    inputs: Inputs,
    pub(super) status: Status,
    done: bool,
    /// The result.
    pub(super) x: Bits,
    pub(super) y: Bits,
    pub key: Key,
    pub sequencer: Sequencer,
    /// A word has no value before it is first written.
    pub(super) memory: Vec<Option<Bits>>,
    pub(super) units: Units,
    pub activity: Activity,
}

impl CustomCore {
    /// After a reset.
    pub fn new(architecture: &Rc<Architecture>) -> Self {
        Self {
            architecture: Rc::clone(architecture),
            inputs: Inputs::IDLE,
            status: Status::default(),
            done: false,
            x: Bits::ZERO,
            y: Bits::ZERO,
            key: Key::default(),
            sequencer: Sequencer::default(),
            memory: vec![None; architecture.addresses.names.len()],
            units: Units::new(architecture),
            activity: Activity::new(architecture),
        }
    }

    /// The word that is executed in this cycle.
    pub fn word(&self) -> Option<&Word> {
        self.sequencer.executed.map(|address| &self.architecture.rom[address])
    }

    pub fn answer(&self) -> Answer {
        let Status { finished, invalid, infinity, .. } = self.status;
        if finished { Answer::finished(invalid, infinity, self.x, self.y) } else { Answer::Pending }
    }

    /// Writes the results that appear in this cycle, and gives the words at the read ports.
    fn access_registers(&mut self, instruction: &Instruction) -> Vec<Bits> {
        let offsets = self.sequencer.offsets;
        let read = |memory: &[Option<Bits>]| {
            let word =
                |&access| memory[offsets.resolve(access)].expect("a program reads only what it has written");
            instruction.reads.iter().map(word).collect()
        };
        // Forwarding is as if the writes came first.
        let before = (!self.architecture.parameters.forwarding).then(|| read(&self.memory));
        let datapath =
            Datapath { units: &self.units, inputs: &self.inputs, architecture: &self.architecture };
        for write in &instruction.writes {
            self.memory[offsets.resolve(write.access)] = Some(datapath.result(write.source));
        }
        before.unwrap_or_else(|| read(&self.memory))
    }

    fn finish(&mut self, finish: Finish) {
        self.done = finish != Finish::NotYet;
        if self.done {
            // After a ladder, flag A says that kP is infinity, unless flag B says that it is −P.
            let by_flags = finish == Finish::ByFlags && self.status.zero == [true, false];
            self.status.infinity = finish == Finish::Infinity || by_flags;
            self.status.busy = false;
            self.status.finished = true;
        }
    }

    /// Puts the converter's result where it is meant to go.
    fn take_converted(&mut self) {
        let Some(purpose) = self.units.converter.purpose() else { return };
        let value = self.units.converter.result(&self.architecture.arithmetic);
        match purpose {
            emit::X => self.x = value,
            emit::Y => self.y = value,
            emit::FLAG_A => self.status.zero[0] = value.is_zero(),
            emit::FLAG_B => self.status.zero[1] = value.is_zero(),
            emit::RESULT_CHECK => {
                // Infinity has no coordinates that could fit the equation.
                let is_infinity =
                    !self.architecture.parameters.method.branches() && self.status.zero == [true, false];
                self.status.faulty = !value.is_zero() && !is_infinity && !self.status.invalid;
                self.status.invalid |= self.status.faulty;
            }
            _ => self.status.invalid = !value.is_zero(),
        }
    }
}

impl Core for CustomCore {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    fn busy(&self) -> bool {
        self.status.busy
    }

    fn done(&self) -> bool {
        self.done
    }

    fn rekey(&mut self) {
        self.key.replace(self.inputs.scalar, &self.architecture);
    }

    fn flip(&mut self, signal: &str, bit: usize) {
        let value = Target::named(signal).and_then(|target| match target {
            Target::Word(address) => self.memory[address].as_mut(),
            Target::Scalar => Some(&mut self.key.k),
        });
        if let Some(value) = value {
            *value ^= Bits::ONE << bit;
        }
    }

    /// Each part is clocked before those whose old state it needs have changed.
    fn clock(&mut self, time: Time, journal: &mut Journal) -> Option<Outcome> {
        let architecture = &Rc::clone(&self.architecture);
        let starts = self.inputs.start && !self.status.busy;
        let word = self.sequencer.executed.map(|address| &architecture.rom[address]);
        let idle = Instruction::default();
        let instruction = word.map_or(&idle, |word| &word.instruction);
        let flags = self.status.zero;

        let reads = self.access_registers(instruction);
        self.finish(instruction.finish);
        self.take_converted();
        self.units.tick(instruction, &reads, &self.inputs, architecture);
        if let Some(word) = word {
            self.activity.note_writes(word, &self.sequencer.offsets);
        }
        let key_action = self.sequencer.key;
        self.sequencer.tick(starts, &self.key, flags, architecture);
        self.key.tick(key_action, &self.inputs, architecture);

        self.activity.cycle = time.cycle;
        if starts {
            self.status = Status { busy: true, ..Status::default() };
            self.key = Key::loaded(&self.inputs, architecture);
            self.activity.begin_job(architecture, journal);
        }
        let next_word = self.sequencer.executed.map(|address| &architecture.rom[address]);
        self.activity.note_issues(next_word, &self.sequencer.offsets, architecture, journal);
        self.done.then(|| {
            let point = self.answer().point();
            let recoded = architecture.parameters.method == Method::Naf && point.is_some();
            let error = self.status.faulty.then_some("its result is not on the curve");
            Outcome { point, error, recoded, digits: self.activity.digits.clone(), ..time.outcome() }
        })
    }
}
