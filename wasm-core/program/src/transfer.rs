//! Graphs of programs that name their registers themselves, as an assembly program does.

use crate::{Graph, Kind, Operation, Timing, Value};

/// A read or a write.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// The register.
    pub register: usize,
    /// The cycles after the instruction's issue. For a write, the first in which a read returns the new value.
    pub cycle: usize,
}

/// An instruction that holds its unit for one cycle, and may read and write several registers.
#[derive(Clone, Debug)]
pub struct Transfer {
    /// Its name in schedules.
    pub id: String,
    /// What it does, for a reader.
    pub text: String,
    /// The main thing that it does, which decides its unit.
    pub kind: Kind,
    /// What it reads.
    pub reads: Vec<Access>,
    /// What it writes.
    pub writes: Vec<Access>,
}

impl Graph {
    /// The graph of instructions that would run one after another, on registers with these names.
    ///
    /// Each write makes a new value, and each read means the value that was written last. So the graph keeps only
    /// the order that matters.
    pub fn of_transfers(registers: &[&str], transfers: impl IntoIterator<Item = Transfer>) -> Self {
        let value = |register: usize, producer| Value {
            name: registers[register].into(),
            producer,
            home: Some(register),
            flag: None,
        };
        let inputs = (0..registers.len()).map(|register| value(register, None));
        let mut graph = Self { values: inputs.collect(), ..Self::default() };
        let mut held: Vec<usize> = (0..registers.len()).collect();

        for (index, Transfer { id, text, kind, reads, writes }) in transfers.into_iter().enumerate() {
            let operands = reads.iter().map(|read| held[read.register]).collect();
            let mut results = Vec::new();
            for write in &writes {
                held[write.register] = graph.values.len();
                results.push(graph.values.len());
                graph.values.push(value(write.register, Some(index)));
            }
            let cycles = |accesses: &[Access]| accesses.iter().map(|access| access.cycle).collect();
            let timing = Timing { busy: 1, reads: cycles(&reads), writes: cycles(&writes) };
            graph.operations.push(Operation { id, kind, operands, results, text, timing: Some(timing) });
        }
        graph
    }
}
