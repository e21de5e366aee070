//! The model of `fap_backlog.v`: jobs that have a converter and wait for a processor.
//!
//! Each converter has a place for one job and its digits. The places are filled and emptied in turn, so the jobs keep
//! their order.

use tauscope_arith::Bits;
use tauscope_converter::Token;
use tauscope_kit::harness::TAG_BITS;
use tauscope_kit::{Fifo, Format, Storage, Table};

use crate::program::architecture::Architecture;

#[derive(Clone)]
pub(crate) struct Place {
    /// Whether its job has no processor yet.
    pub waiting: bool,
    /// Whether it has one, to which the digits are passing.
    draining: bool,
    pub tag: usize,
    pub point: (Bits, Bits),
    digits: Fifo<Token>,
}

impl Place {
    /// The token that it passes on in this cycle.
    pub fn token(&self) -> Option<Token> {
        self.digits.next_out().filter(|_| self.draining)
    }

    /// The edge for its digits, with what its converter offers.
    pub fn pass_digits(&mut self, offered: Option<Token>) {
        let passed = self.token();
        self.draining &= passed != Some(Token::End);
        self.digits.tick(offered, passed.is_some());
    }
}

#[derive(Clone)]
pub(crate) struct Backlog {
    pub places: Vec<Place>,
    /// The place of the job that gets the next free processor.
    pub head: usize,
    /// The place for the next job to come.
    tail: usize,
}

impl Backlog {
    pub fn new(architecture: &Architecture) -> Self {
        let digits = Fifo::new(architecture.queue_depth());
        let place = Place { waiting: false, draining: false, tag: 0, point: Default::default(), digits };
        Self { places: vec![place; architecture.converters()], head: 0, tail: 0 }
    }

    pub fn has_room(&self) -> bool {
        let Place { waiting, draining, .. } = self.places[self.tail];
        !waiting && !draining
    }

    /// The oldest job that waits.
    pub fn next(&self) -> Option<&Place> {
        Some(&self.places[self.head]).filter(|place| place.waiting)
    }

    pub fn is_at_rest(&self) -> bool {
        self.places.iter().all(|place| !place.draining)
    }

    /// The edge that takes a job. Returns its place, which is also the number of its converter.
    pub fn take(&mut self, tag: usize, point: (Bits, Bits)) -> usize {
        let index = self.tail;
        let place = &mut self.places[index];
        place.waiting = true;
        place.tag = tag;
        place.point = point;
        self.tail = (index + 1) % self.places.len();
        index
    }

    /// The edge at which the head's job gets a processor. A job from `start_i` never waits, and only borrows the place.
    pub fn release(&mut self) {
        let place = &mut self.places[self.head];
        place.draining = true;
        if std::mem::take(&mut place.waiting) {
            self.head = (self.head + 1) % self.places.len();
        }
    }

    /// `digit_queue` makes the table of a queue of digits.
    pub fn signals(
        architecture: &Architecture,
        digit_queue: fn(&Architecture) -> Table<Fifo<Token>>,
    ) -> Table<Self> {
        let count = architecture.converters();
        let turn = (Storage::Register, Format::Bits, count);
        let element = (Storage::Register, Format::Element, architecture.curve.degree());
        let mut table = Table::<Self>::new().signal("head_q", turn, |backlog| 1usize << backlog.head).signal(
            "tail_q",
            turn,
            |backlog| 1usize << backlog.tail,
        );
        for index in 0..count {
            let place = Table::<Place>::new()
                .register("waiting_q", 1, |place| place.waiting)
                .register("draining_q", 1, |place| place.draining)
                .register("tag_q", TAG_BITS, |place| place.tag)
                .signal("x_q", element, |place| place.point.0)
                .signal("y_q", element, |place| place.point.1)
                .nest("digits", digit_queue(architecture), |place| &place.digits);
            table = table.nest(&format!("place[{index}]"), place, move |backlog| &backlog.places[index]);
        }
        table
    }
}
