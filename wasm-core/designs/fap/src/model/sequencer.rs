//! The model of `fap_sequencer.v`.

use tauscope_kit::{Format, Storage, Table};

use crate::program::microcode::{Line, Widths, Word};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sequencer {
    running: bool,
    pub pc: usize,
    word: Word,
    /// The idle cycles before `word` is issued.
    pub pause: usize,
}

impl Sequencer {
    /// The word that is issued in this cycle; in a pause, one that does nothing.
    pub fn issued(&self) -> Word {
        if self.running && self.pause == 0 { self.word } else { Word::default() }
    }

    pub fn tick(&mut self, rom: &[Line], jump: Option<usize>) {
        let Word { last, pause, .. } = self.issued();
        match jump.or((self.running && self.pause == 0 && !last).then_some(self.pc + 1)) {
            Some(pc) => *self = Self { running: true, pc, word: rom[pc].word, pause },
            None if last => self.running = false,
            None => self.pause = self.pause.saturating_sub(1),
        }
    }

    pub fn signals(widths: Widths) -> Table<Self> {
        let layout = Word::layout(widths);
        Table::<Self>::new()
            .register("running_q", 1, |sequencer| sequencer.running)
            .register("pc_q", widths.pc, |sequencer| sequencer.pc)
            .register("pause_q", widths.pause, |sequencer| sequencer.pause)
            .signal("word_q", (Storage::Register, Format::Bits, layout.bits()), move |s| layout.pack(&s.word))
    }
}
