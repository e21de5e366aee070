//! The sequencer and the decoder. Nothing that the datapath computes reaches them, so the time is fixed.

use tauscope_arith::Bits;

use super::instruction::{FORWARDED, T, Tag, Word};
use super::plan::{Entry, MAX_STAGES, Plan};

/// Which word is in a place, and for which key bit. The hardware does not need this; the views do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ticket {
    pub address: usize,
    pub position: usize,
    pub bit: bool,
}

impl Ticket {
    pub fn entry(self, plan: &Plan) -> Entry {
        plan.rom[self.address]
    }

    /// Its instruction, on the registers that it really uses.
    pub fn word(self, plan: &Plan) -> Word {
        let word = self.entry(plan).word;
        if word.step && !self.bit { word.swapped() } else { word }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Control {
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
    fn decode(&mut self, plan: &Plan) {
        let (stages, word) =
            (plan.shape.stages, self.fetched.map(|ticket| ticket.word(plan)).unwrap_or_default());
        let ahead = self.tags[stages.saturating_sub(2)];
        let forwards = |register| plan.shape.forwarding && ahead.is_plain() && ahead.to == register;
        let source = |register| if forwards(register) { FORWARDED } else { register };
        (self.issuing, self.forwards_t) =
            (Word { a: source(word.a), b: source(word.b), ..word }, forwards(T));
        self.tags.copy_within(..stages - 1, 1);
        self.tickets.copy_within(..stages - 1, 1);
        (self.tags[0], self.tickets[0]) = (word.tag, self.fetched);
    }

    fn fetch(&mut self, plan: &Plan, scalar: &Bits) {
        let (same, interval) = (plan.loop_start(), plan.interval());
        let changes = self.bit != self.next;
        (self.bit, self.next) = (scalar.bit(self.position), (*scalar << 1).bit(self.position));
        self.fetched = Some(Ticket { address: self.pc, position: self.position, bit: self.bit });
        if self.pc + 1 == plan.rom.len() {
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
    pub fn tick(&mut self, plan: &Plan, start: bool, scalar: &Bits) {
        (self.loading, self.done) = (start && !self.busy, self.issuing.last);
        self.decode(plan);
        self.fetched = None;
        if self.loading {
            (self.fetching, self.busy, self.finished) = (true, true, false);
            (self.pc, self.position, self.bit, self.next) = (0, plan.curve.degree() - 1, false, false);
        } else if self.fetching {
            self.fetch(plan, scalar);
        } else if self.done {
            (self.busy, self.finished) = (false, true);
        }
    }

    /// The cycle in which a job is done, counted by running the control alone.
    pub fn count_cycles(plan: &Plan) -> usize {
        let mut control = Self::default();
        let mut done_after = |cycle: &usize| {
            control.tick(plan, *cycle == 0, &Bits::ZERO);
            control.done
        };
        (0..).take_while(|cycle| !done_after(cycle)).count()
    }
}
