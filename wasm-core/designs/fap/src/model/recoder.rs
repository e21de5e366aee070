//! A converter with the widener behind it, if there is one: what turns a scalar into the digits that a processor gets.

use tauscope_arith::Bits;
use tauscope_converter::{Token, Unit as Converter};
use tauscope_kit::Digit;

use crate::model::widener::Widener;
use crate::program::architecture::Architecture;

#[derive(Clone)]
pub(crate) struct Recoder {
    pub converter: Converter,
    pub widener: Option<Widener>,
    /// For the journal: the latest scalar's digits so far,
    pub digits: Vec<Digit>,
    /// the cycle in which it came,
    pub start: usize,
    /// and how many it has taken.
    pub cycles: usize,
}

impl Recoder {
    /// None if the method needs no converter.
    pub fn new(architecture: &Architecture) -> Option<Self> {
        let plan = architecture.table.as_ref().filter(|_| architecture.parameters.has_table());
        Some(Self {
            converter: Converter::new(architecture.converter?),
            widener: plan.map(|plan| Widener::new(architecture, plan)),
            digits: Vec::new(),
            start: 0,
            cycles: 0,
        })
    }

    /// The edge into `cycle`, which loads k.
    pub fn load(&mut self, k: &Bits, cycle: usize) {
        self.converter.load(k);
        self.start = cycle;
    }

    /// Whether it can take a scalar.
    pub fn is_idle(&self) -> bool {
        self.converter.is_idle() && self.widener.as_ref().is_none_or(Widener::is_idle)
    }

    /// Whether no register will move before the next scalar.
    pub fn is_at_rest(&self) -> bool {
        self.converter.is_at_rest() && self.is_idle()
    }

    /// What it offers in this cycle.
    pub fn token(&self) -> Option<Token> {
        self.widener.as_ref().map_or_else(|| self.converter.token(), Widener::token)
    }

    /// The edge that ends `cycle`. `lane_of` says which processor would get a digit at a position.
    pub fn tick(&mut self, cycle: usize, lane_of: impl Fn(usize) -> usize) {
        let ends = self.token() == Some(Token::End);
        match &mut self.widener {
            Some(widener) => {
                if let Some(value) = widener.found() {
                    self.digits.push(Digit { value, ready: cycle, lane: lane_of(self.digits.len()) });
                }
                widener.tick(self.converter.token());
            }
            None => self.converter.note_digits(&mut self.digits, cycle, lane_of),
        }
        if ends {
            self.cycles = cycle + 1 - self.start;
            let length = self.digits.iter().rposition(|digit| digit.value != 0).map_or(0, |top| top + 1);
            self.digits.truncate(length);
        }
        self.converter.tick();
    }
}
