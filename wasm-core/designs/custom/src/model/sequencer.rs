//! Steps through the microcode: a word is fetched, then its addresses are resolved, and then it is executed.

use super::key::Key;
use crate::program::architecture::Architecture;
use crate::program::instruction::{Access, Flow, Instruction, KeyAction, Word, mode};

/// What the modes stood for when a word's addresses were resolved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Offsets {
    window: usize,
    count: usize,
    flag_b: bool,
    sign: bool,
    digits: usize,
    /// The newest digit with no mask on it, its sign and its position. They are no modes, but the views want them.
    pub plain_digit: usize,
    pub negative: bool,
    pub position: usize,
}

/// All that decides which register an access comes to.
pub(super) type Modes = [usize; 4];

impl Offsets {
    pub(super) fn modes(&self) -> Modes {
        [self.count % (1 << self.window), self.flag_b.into(), self.sign.into(), self.digits]
    }

    /// The digit of the iteration that is in a stage of the loop.
    pub fn digit(&self, stage: usize) -> usize {
        (self.digits >> (stage * self.window)) % (1 << self.window)
    }

    /// The register that an access comes to.
    pub fn resolve(&self, access: Access) -> usize {
        let offset = match access.mode {
            mode::PLAIN => 0,
            mode::COUNT => self.count % (1 << self.window),
            mode::FLAG_B => self.flag_b.into(),
            mode::SIGN => self.sign.into(),
            by_digit => self.digit(by_digit - mode::DIGIT),
        };
        access.address ^ offset
    }

    /// An instruction with its final addresses, and no modes.
    pub fn resolve_all(&self, mut instruction: Instruction) -> Instruction {
        let written = instruction.writes.iter_mut().map(|write| &mut write.access);
        for access in instruction.reads.iter_mut().chain(written) {
            *access = Access { mode: mode::PLAIN, address: self.resolve(*access) };
        }
        instruction
    }
}

/// The registers that hold a whole instruction in the hardware hold its address in the ROM here.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sequencer {
    pub running: bool,
    pub pc: usize,
    pub pause: usize,
    /// The times that a loop has yet to be repeated.
    pub count: usize,
    pub key: KeyAction,
    pub fetched: Option<usize>,
    pub executed: Option<usize>,
    /// Those of the word that is executed.
    pub offsets: Offsets,
}

impl Sequencer {
    /// Whether it reads a word of the ROM in this cycle.
    pub fn fetches(&self) -> bool {
        self.running && self.pause == 0
    }

    /// Whether a loop has yet to be repeated.
    pub fn counts(&self) -> bool {
        self.count > 0
    }

    fn fetch(&mut self, word: &Word, key: &Key, zero: [bool; 2], pc_bits: usize) {
        let jumps = match word.flow {
            Flow::Next | Flow::Stop | Flow::Count => false,
            Flow::Repeat => self.counts(),
            Flow::Jump => true,
            Flow::IfMore => (key.position > 0) != word.unless,
            Flow::IfDigit => (key.digits % 2 == 1) != word.unless,
            Flow::IfA => zero[0] != word.unless,
            Flow::IfB => zero[1] != word.unless,
        };
        match word.flow {
            Flow::Stop => self.running = false,
            Flow::Count => self.count = word.target,
            Flow::Repeat => self.count = self.count.saturating_sub(1),
            _ => {}
        }
        self.fetched = Some(self.pc);
        self.key = word.key;
        self.pause = word.pause;
        self.pc = if jumps { word.target } else { (self.pc + 1) % (1 << pc_bits) };
    }

    /// One clock edge. `zero` has the flags A and B.
    pub fn tick(&mut self, starts: bool, key: &Key, zero: [bool; 2], architecture: &Architecture) {
        self.executed = self.fetched.take();
        self.offsets = Offsets {
            window: architecture.parameters.window,
            count: self.count,
            flag_b: zero[1],
            sign: key.sign(),
            // Only a masked ladder has modes for the written ones.
            digits: key.digits
                | if architecture.parameters.protection.masks {
                    key.written << architecture.loop_stages
                } else {
                    0
                },
            plain_digit: key.plain_digit,
            negative: key.negative,
            position: key.position,
        };
        self.key = KeyAction::Rest;
        if starts {
            *self = Self { running: true, ..Self::default() };
        } else if self.fetches() {
            self.fetch(&architecture.rom[self.pc], key, zero, architecture.pc_bits());
        } else if self.running {
            self.pause -= 1;
        }
    }
}
