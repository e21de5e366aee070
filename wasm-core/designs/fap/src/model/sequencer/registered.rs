//! The model of `registered/fap_sequencer.v`, which has a register after every lookup.

use tauscope_kit::{Format, Storage, Table};

use crate::program::architecture::Architecture;
use crate::program::microcode::{Instruction, Widths, Word};
use crate::program::state::State;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Registered {
    /// Whether the controller has just chosen a routine.
    jump: bool,
    routine: State,
    fetching: bool,
    pc: usize,
    word: Word,
    /// The cycles until `word` moves on.
    pub pause: usize,
    /// What drives the datapath.
    pub issued: Word,
}

impl Registered {
    /// Whether only the pause's counter moves.
    pub fn is_pausing(&self) -> bool {
        self.pause > 0 && self.issued == Word::default()
    }

    /// One clock edge. `jump` is the state whose routine starts.
    pub fn tick(&mut self, architecture: &Architecture, jump: Option<State>) {
        // From the last stage to the first, so that each takes what the one before it held.
        let moves = self.pause == 0;
        self.issued = if moves { self.word } else { Word::default() };
        if let Some(stored) = self.jump.then(|| architecture.routine_in(self.routine)).flatten() {
            self.fetching = true;
            self.pc = stored.addresses.start;
        } else if moves {
            self.pause = self.word.pause;
            self.fetching &= !self.word.last;
            self.word = Word::default();
            if self.fetching {
                self.word = architecture.rom[self.pc].word;
                self.pc = (self.pc + 1) % (1 << architecture.widths.pc);
            }
        } else {
            self.pause -= 1;
        }
        self.jump = jump.is_some();
        self.routine = jump.unwrap_or(self.routine);
    }

    pub fn signals(widths: Widths) -> Table<Self> {
        let word = Word::layout(widths);
        let instruction = Instruction::layout(widths.address);
        let bits = |width| (Storage::Register, Format::Bits, width);
        Table::<Self>::new()
            .register("jump_q", 1, |s| s.jump)
            .register("routine_q", State::BITS, |s| s.routine as usize)
            .register("fetching_q", 1, |s| s.fetching)
            .register("pc_q", widths.pc, |s| s.pc)
            .register("pause_q", widths.pause, |s| s.pause)
            .signal("word_q", bits(word.bits()), move |s| word.pack(&s.word))
            .signal("instruction_q", bits(instruction.bits()), move |s| {
                instruction.pack(&s.issued.instruction)
            })
            .register("last_q", 1, |s| s.issued.last)
    }
}
