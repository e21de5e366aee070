//! Pipeline registers in a row.

use std::collections::VecDeque;

/// With no register, it is a wire.
#[derive(Clone, Debug)]
pub(super) struct Delay<T> {
    /// The newest first.
    pub stages: VecDeque<T>,
}

impl<T: Clone> Delay<T> {
    pub fn new(depth: usize, reset: T) -> Self {
        Self { stages: vec![reset; depth].into() }
    }

    /// What comes out in this cycle. `input` is what goes in, and is only needed if that is the same.
    pub fn output(&self, input: impl FnOnce() -> T) -> T {
        self.stages.back().cloned().unwrap_or_else(input)
    }

    /// One clock edge. Returns what came out in the cycle before it.
    pub fn tick(&mut self, input: T) -> T {
        self.stages.push_front(input);
        self.stages.pop_back().expect("something has just gone in")
    }
}
