//! The model of `hdl/common/fifo.v`.

use tauscope_arith::Bits;

use crate::signal::Table;
use crate::verilog::bits_for;
use crate::{Format, Storage};

/// A queue in a ring of words. A word keeps its value after it has been taken.
#[derive(Clone, Debug)]
pub struct Fifo<T> {
    words: Vec<Option<T>>,
    write: usize,
    read: usize,
    count: usize,
    /// Whether the newest word leaves first.
    reversed: bool,
}

impl<T: Copy + 'static> Fifo<T> {
    /// An empty one.
    pub fn new(depth: usize) -> Self {
        Self { words: vec![None; depth], write: 0, read: 0, count: 0, reversed: false }
    }

    /// An empty one that is a stack. It is never pushed and popped at once.
    pub fn reversed(depth: usize) -> Self {
        Self { reversed: true, ..Self::new(depth) }
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// How many words it holds.
    pub fn len(&self) -> usize {
        self.count
    }

    /// The word at its output.
    pub fn next_out(&self) -> Option<T> {
        if self.count > 0 { self.words[self.read] } else { None }
    }

    /// One clock edge.
    pub fn tick(&mut self, push: Option<T>, pop: bool) {
        let depth = self.words.len();
        if pop {
            if self.reversed {
                self.write = self.read;
                self.read = (self.read + depth - 1) % depth;
            } else {
                self.read = (self.read + 1) % depth;
            }
            self.count -= 1;
        }
        if push.is_some() {
            self.words[self.write] = push;
            if self.reversed {
                self.read = self.write;
            }
            self.write = (self.write + 1) % depth;
            self.count += 1;
        }
    }

    /// Its signals, for words of `width` bits.
    pub fn signals(depth: usize, width: usize, encode: impl Fn(T) -> Bits + Copy + 'static) -> Table<Self> {
        let mut table = Table::<Self>::new()
            .register("write_q", bits_for(depth - 1), |fifo| fifo.write)
            .register("read_q", bits_for(depth - 1), |fifo| fifo.read)
            .register("count_q", bits_for(depth), |fifo| fifo.count);
        let word = (Storage::Memory, Format::Bits, width);
        for index in 0..depth {
            table = table.optional(format!("mem[{index}]"), word, move |fifo| fifo.words[index].map(encode));
        }
        table
    }
}
