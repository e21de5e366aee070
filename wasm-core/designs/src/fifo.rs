//! The model of `hdl/common/fifo.v`.

use tauscope_arith::Bits;
use tauscope_verilog::bits_for;

use crate::signal::Table;
use crate::{Format, Storage};

#[derive(Clone, Debug)]
pub(crate) struct Fifo<T> {
    words: Vec<Option<T>>,
    write: usize,
    read: usize,
    count: usize,
}

impl<T: Copy + 'static> Fifo<T> {
    pub fn new(depth: usize) -> Self {
        Self { words: vec![None; depth], write: 0, read: 0, count: 0 }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn oldest(&self) -> Option<T> {
        if self.count > 0 { self.words[self.read] } else { None }
    }

    pub fn tick(&mut self, push: Option<T>, pop: bool) {
        if pop {
            (self.read, self.count) = ((self.read + 1) % self.words.len(), self.count - 1);
        }
        if push.is_some() {
            self.words[self.write] = push;
            (self.write, self.count) = ((self.write + 1) % self.words.len(), self.count + 1);
        }
    }

    pub fn signals(depth: usize, width: usize, encode: impl Fn(T) -> Bits + Copy + 'static) -> Table<Self> {
        let table = Table::<Self>::new()
            .register("write_q", bits_for(depth - 1), |fifo| fifo.write)
            .register("read_q", bits_for(depth - 1), |fifo| fifo.read)
            .register("count_q", bits_for(depth), |fifo| fifo.count);
        (0..depth).fold(table, |table, index| {
            let kind = (Storage::Memory, Format::Bits, width);
            table.optional(format!("mem[{index}]"), kind, move |fifo| fifo.words[index].map(encode))
        })
    }
}
