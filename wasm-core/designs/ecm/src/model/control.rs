//! The sequencer and the decoder. Nothing that the datapath computes reaches them, so the time is fixed.

use tauscope_arith::Bits;

use crate::program::architecture::{Architecture, Entry, MAX_STAGES};
use crate::program::instruction::{FORWARDED, T, Tag, Word};

/// Which word is in a place, and for which key bit. The hardware does not need this; the views do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    pub address: usize,
    pub position: usize,
    pub bit: bool,
}

impl Ticket {
    pub fn entry(self, architecture: &Architecture) -> Entry {
        architecture.rom[self.address]
    }

    /// Its instruction, on the registers that it really uses.
    pub fn word(self, architecture: &Architecture) -> Word {
        let word = self.entry(architecture).word;
        if word.step && !self.bit { word.swapped() } else { word }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Control {
    pub loading: bool,
    pub fetching: bool,
    pub busy: bool,
    pub done: bool,
    pub finished: bool,
    pub pc: usize,
    pub position: usize,
    pub bit: bool,
    pub next: bool,
    /// The word being decoded.
    pub fetched: Option<Ticket>,
    /// The instruction being issued, with its forwarded operands marked.
    pub issuing: Word,
    /// Whether T would come from the product register.
    pub forwards_t: bool,
    pub tags: [Tag; MAX_STAGES],
    pub tickets: [Option<Ticket>; MAX_STAGES],
}

impl Control {
    fn decode(&mut self, architecture: &Architecture) {
        let (stages, word) = (
            architecture.parameters.stages,
            self.fetched.map(|ticket| ticket.word(architecture)).unwrap_or_default(),
        );
        let ahead = self.tags[stages.saturating_sub(2)];
        let forwards =
            |register| architecture.parameters.forwarding && ahead.is_plain() && ahead.to == register;
        let source = |register| if forwards(register) { FORWARDED } else { register };
        (self.issuing, self.forwards_t) =
            (Word { a: source(word.a), b: source(word.b), ..word }, forwards(T));
        self.tags.copy_within(..stages - 1, 1);
        self.tickets.copy_within(..stages - 1, 1);
        (self.tags[0], self.tickets[0]) = (word.tag, self.fetched);
    }

    fn fetch(&mut self, architecture: &Architecture, scalar: &Bits) {
        let (same, interval) = (architecture.loop_start(), architecture.interval());
        let changes = self.bit != self.next;
        (self.bit, self.next) = (scalar.bit(self.position), (*scalar << 1).bit(self.position));
        self.fetched = Some(Ticket { address: self.pc, position: self.position, bit: self.bit });
        if self.pc + 1 == architecture.rom.len() {
            self.fetching = false;
        } else if ![same + interval, same + 2 * interval].contains(&(self.pc + 1)) {
            self.pc += 1;
        } else if self.position == 0 {
            self.pc = same + 2 * interval;
        } else {
            (self.pc, self.position) = (same + usize::from(changes) * interval, self.position - 1);
        }
    }

    /// One clock edge.
    pub fn tick(&mut self, architecture: &Architecture, start: bool, scalar: &Bits) {
        (self.loading, self.done) = (start && !self.busy, self.issuing.last);
        self.decode(architecture);
        self.fetched = None;
        if self.loading {
            (self.fetching, self.busy, self.finished) = (true, true, false);
            (self.pc, self.position, self.bit, self.next) =
                (0, architecture.curve.degree() - 1, false, false);
        } else if self.fetching {
            self.fetch(architecture, scalar);
        } else if self.done {
            (self.busy, self.finished) = (false, true);
        }
    }

    /// The cycle in which a job is done, counted by running the control alone.
    pub fn count_cycles(architecture: &Architecture) -> usize {
        let mut control = Self::default();
        let mut done_after = |cycle: &usize| {
            control.tick(architecture, *cycle == 0, &Bits::ZERO);
            control.done
        };
        (0..).take_while(|cycle| !done_after(cycle)).count()
    }
}
