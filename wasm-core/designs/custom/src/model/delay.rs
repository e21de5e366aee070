//! Pipeline registers in a row.

/// With no register, it is a wire.
#[derive(Clone, Debug)]
pub(super) struct Delay<T> {
    /// The newest first.
    pub stages: Vec<T>,
}

impl<T: Clone> Delay<T> {
    pub fn new(depth: usize, reset: T) -> Self {
        Self { stages: vec![reset; depth] }
    }

    /// What comes out in this cycle. `input` is what goes in, and is only needed if that is the same.
    pub fn output(&self, input: impl FnOnce() -> T) -> T {
        self.stages.last().cloned().unwrap_or_else(input)
    }

    /// One clock edge. `value` goes in, and is replaced by what came out in the cycle before.
    #[inline]
    pub fn tick(&mut self, value: &mut T) {
        for stage in &mut self.stages {
            std::mem::swap(stage, value);
        }
    }
}
