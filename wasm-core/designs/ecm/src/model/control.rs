//! The sequencer and the decoder. Nothing that the datapath computes reaches them, so the time is fixed.
//!
//! A word is fetched in one cycle, decoded in the next, and issued in the third.

use tauscope_arith::Bits;

use crate::parameters::MAX_STAGES;
use crate::program::architecture::{Architecture, StoredWord};
use crate::program::instruction::{FORWARDED, T, Tag, Word};

/// Which word is in a place, and for which key bit. The hardware does not need this; the views do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    pub address: usize,
    pub position: usize,
    pub bit: bool,
}

impl Ticket {
    pub fn stored(self, architecture: &Architecture) -> &StoredWord {
        &architecture.rom[self.address]
    }

    /// Its instruction, on the registers that it really uses. A step is written for a key bit of 1.
    pub fn word(self, architecture: &Architecture) -> Word {
        let word = self.stored(architecture).word;
        if word.step && !self.bit { word.swapped() } else { word }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Control {
    /// High in a job's cycle 0, in which the bank takes its first values.
    pub loading: bool,
    pub fetching: bool,
    pub busy: bool,
    /// High for one cycle when a job ends.
    pub done: bool,
    /// High from then until the next job starts.
    pub finished: bool,
    pub pc: usize,
    /// That of the key bit whose step is being fetched.
    pub position: usize,
    /// That bit and the one below it, a cycle later.
    pub bit: bool,
    pub next: bool,
    /// The word being decoded.
    pub fetched: Option<Ticket>,
    /// The instruction being issued, with its forwarded operands marked.
    pub issuing: Word,
    /// Whether T would come from the product register.
    pub forwards_t: bool,
    /// For each stage, what is to become of its product.
    pub tags: [Tag; MAX_STAGES],
    pub tickets: [Option<Ticket>; MAX_STAGES],
}

impl Control {
    /// The decoder's edge: the fetched word is issued, and everything in the pipeline moves on by a stage.
    fn decode(&mut self, architecture: &Architecture) {
        let stages = architecture.parameters.stages;
        let word = self.fetched.map(|ticket| ticket.word(architecture)).unwrap_or_default();

        // This product will be in the last stage when the word is issued: complete, but not yet in the bank.
        let arriving = self.tags[stages.saturating_sub(2)];
        let can_forward = architecture.parameters.forwarding && arriving.is_plain();
        let forwards = |register| can_forward && arriving.to == register;
        let source = |register| if forwards(register) { FORWARDED } else { register };
        self.issuing = Word { a: source(word.a), b: source(word.b), ..word };
        self.forwards_t = forwards(T);

        self.tags.copy_within(..stages - 1, 1);
        self.tags[0] = word.tag;
        self.tickets.copy_within(..stages - 1, 1);
        self.tickets[0] = self.fetched;
    }

    /// The sequencer's edge while it fetches.
    fn fetch(&mut self, architecture: &Architecture, scalar: &Bits) {
        let bit_changes = self.bit != self.next;
        self.bit = scalar.bit(self.position);
        self.next = self.position > 0 && scalar.bit(self.position - 1);
        self.fetched = Some(Ticket { address: self.pc, position: self.position, bit: self.bit });

        // The ROM has the step twice, and then the y-recovery. Both copies are equally long, so k does not show.
        let same_step = architecture.loop_start();
        let changed_step = same_step + architecture.interval();
        let recovery = changed_step + architecture.interval();
        let following = self.pc + 1;
        let step_ends = following == changed_step || following == recovery;
        if following == architecture.rom.len() {
            self.fetching = false;
        } else if !step_ends {
            self.pc = following;
        } else if self.position == 0 {
            self.pc = recovery;
        } else {
            self.pc = if bit_changes { changed_step } else { same_step };
            self.position -= 1;
        }
    }

    /// The sequencer's edge that starts a job.
    fn begin_job(&mut self, architecture: &Architecture) {
        self.fetching = true;
        self.busy = true;
        self.finished = false;
        self.pc = 0;
        // The ladder starts from infinity, so it can take all m bits, and leading zeros do not show.
        self.position = architecture.curve.degree() - 1;
        self.bit = false;
        self.next = false;
    }

    /// One clock edge.
    pub fn tick(&mut self, architecture: &Architecture, start: bool, scalar: &Bits) {
        self.loading = start && !self.busy;
        self.done = self.issuing.last;
        // The decoder goes first, since it takes the word that the sequencer fetched before this edge.
        self.decode(architecture);
        self.fetched = None;
        if self.loading {
            self.begin_job(architecture);
        } else if self.fetching {
            self.fetch(architecture, scalar);
        } else if self.done {
            self.busy = false;
            self.finished = true;
        }
    }

    /// The cycle in which a job is done, counted by running the control alone.
    pub fn count_cycles(architecture: &Architecture) -> usize {
        let mut control = Self::default();
        control.tick(architecture, true, &Bits::ZERO);
        let mut cycle = 0;
        while !control.done {
            control.tick(architecture, false, &Bits::ZERO);
            cycle += 1;
        }
        cycle
    }
}
