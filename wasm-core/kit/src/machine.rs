//! A running simulation, as the engine sees it.

use tauscope_arith::{Bits, Point};

use crate::journal::Journal;
use crate::view::Scene;

/// One point multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// The scalar k.
    pub scalar: Bits,
    /// The point P, in polynomial basis.
    pub point: Point,
    /// What `random_i` carries, if the core has that port.
    pub random: Bits,
}

impl Job {
    /// One with no randomness.
    pub fn new(scalar: Bits, point: Point) -> Self {
        Self { scalar, point, random: Bits::ZERO }
    }
}

/// A core with the harness that feeds it, in one cycle.
pub trait Machine {
    /// Moves on by `budget` cycles, or to the last one. It may skip cycles in which nothing is decided.
    /// Returns the cycles taken.
    fn advance(&mut self, budget: usize, journal: &mut Journal) -> usize;
    /// Whether this is the cycle in which the last job is done.
    fn finished(&self) -> bool;
    /// A signal's value, by its index in the signal table; `None` before its first write.
    fn probe(&self, signal: usize) -> Option<Bits>;

    /// Whether a signal is known to be as it was a cycle ago, without looking at it.
    fn has_rested(&self, signal: usize) -> bool;
    /// Appends the bits of some signals to `words`, in an order of its own. See [`Table::gather`](crate::Table::gather).
    fn gather(&self, signals: &[usize], words: &mut Vec<u64>);
    /// Goes on as if the running job had this scalar. See [`Hardware::key_lead`](crate::Hardware::key_lead).
    fn rekey(&mut self, scalar: &Bits);
    /// Inverts one bit of a signal for which [`Hardware::can_flip`](crate::Hardware::can_flip) holds, unless nothing has
    /// written it yet.
    fn flip(&mut self, signal: usize, bit: usize);
    /// What is happening in one processor, for the views.
    fn scene(&self, lane: usize) -> Scene;
    /// A copy, which is cheap.
    fn fork(&self) -> Box<dyn Machine>;
}
