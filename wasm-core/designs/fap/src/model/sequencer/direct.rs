//! The model of `fap_sequencer.v`, which issues a word in the cycle after it has read it.

use tauscope_kit::{Format, Storage, Table};

use crate::program::microcode::{RomLine, Widths, Word};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Direct {
    running: bool,
    pc: usize,
    word: Word,
    /// The idle cycles before `word` is issued.
    pub pause: usize,
}

impl Direct {
    fn is_issuing(&self) -> bool {
        self.running && self.pause == 0
    }

    /// The word that is issued in this cycle; in a pause, one that does nothing.
    pub fn issued(&self) -> &Word {
        if self.is_issuing() { &self.word } else { &Word::IDLE }
    }

    /// One clock edge. `jump` is the address of a routine that starts.
    #[inline]
    pub fn tick(&mut self, rom: &[RomLine], jump: Option<usize>) {
        let Word { last, pause, .. } = *self.issued();
        let steps_on = self.is_issuing() && !last;
        let next = if steps_on { Some(self.pc + 1) } else { None };
        match jump.or(next) {
            // The next word is fetched at once, and waits out the pause of the one that has just been issued.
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
