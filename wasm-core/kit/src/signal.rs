//! The signal table: each signal's Verilog name beside the way to read it from the model.

use std::rc::Rc;

use serde::Serialize;
use tauscope_arith::Bits;
use tauscope_base::Order;
use tsify::Tsify;

/// What holds a signal in the RTL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Storage {
    /// Flip-flops.
    Register,
    /// A word of a memory.
    Memory,
    /// Combinational logic.
    Wire,
    /// An input port: what a testbench must drive.
    Input,
    /// An output port.
    Output,
}

/// What a signal's bits mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// A field element in the design's basis.
    Element,
    /// A natural number or a flag.
    Unsigned,
    /// An integer in two's complement.
    Signed,
    /// Signed digits of two bits each: 10 is 1, and 01 is −1.
    Digits,
    /// Bits with no value as a number.
    Bits,
}

/// One signal.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Signal {
    /// Its hierarchical Verilog name below the core.
    pub name: String,
    /// Its bits.
    pub width: usize,
    /// What holds it.
    pub storage: Storage,
    /// What it means.
    pub format: Format,
}

type Reader<T> = Box<dyn Fn(&T) -> Option<Bits>>;
type Gatherer<T> = Box<dyn Fn(&T, &mut Vec<u64>)>;

/// How a signal's bits are gathered.
enum Gathering<T> {
    /// By reading it.
    Alone,
    /// With the signals after it, all at once.
    Leads(Gatherer<T>),
    /// With one before it.
    Follows,
}

/// The signals of a module whose model is `T`.
pub struct Table<T> {
    /// The signals, in the order in which they were added.
    pub signals: Vec<Signal>,
    readers: Vec<(Reader<T>, Gathering<T>)>,
}

impl<T: 'static> Default for Table<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: 'static> Table<T> {
    /// One without signals.
    pub fn new() -> Self {
        Self { signals: Vec::new(), readers: Vec::new() }
    }

    /// Adds a signal that may be unknown, because it has no reset.
    pub fn optional(
        self,
        name: impl AsRef<str>,
        kind: (Storage, Format, usize),
        read: impl Fn(&T) -> Option<Bits> + 'static,
    ) -> Self {
        self.push(name.as_ref(), kind, Box::new(read))
    }

    /// One copy serves every signal, which keeps the WASM file small.
    #[inline(never)]
    fn push(
        mut self,
        name: &str,
        (storage, format, width): (Storage, Format, usize),
        read: Reader<T>,
    ) -> Self {
        self.signals.push(Signal { name: name.into(), width, storage, format });
        self.readers.push((read, Gathering::Alone));
        self
    }

    /// Adds a signal that always has a value.
    pub fn signal<V: Into<Bits>>(
        self,
        name: impl AsRef<str>,
        kind: (Storage, Format, usize),
        read: impl Fn(&T) -> V + 'static,
    ) -> Self {
        self.optional(name, kind, move |model| Some(read(model).into()))
    }

    /// Adds a register that holds a count, a state or a flag.
    pub fn register<V: Into<Bits>>(self, name: &str, width: usize, read: impl Fn(&T) -> V + 'static) -> Self {
        self.signal(name, (Storage::Register, Format::Unsigned, width), read)
    }

    /// Gives the last `count` signals, which are of one unit, a faster way to be [gathered](Self::gather). It must append
    /// each of their bits once, and nothing else but zeros.
    #[must_use]
    pub fn gathered(mut self, count: usize, gather: impl Fn(&T, &mut Vec<u64>) + 'static) -> Self {
        let first = self.readers.len() - count;
        for (_, gathering) in &mut self.readers[first..] {
            *gathering = Gathering::Follows;
        }
        self.readers[first].1 = Gathering::Leads(Box::new(gather));
        self
    }

    /// The same for all its signals.
    #[must_use]
    pub fn all_gathered(self, gather: impl Fn(&T, &mut Vec<u64>) + 'static) -> Self {
        let count = self.signals.len();
        self.gathered(count, gather)
    }

    /// Adds the signals of an instance.
    pub fn nest<U: 'static>(
        mut self,
        instance: &str,
        inner: Table<U>,
        find: impl Fn(&T) -> &U + 'static,
    ) -> Self {
        let find: Rc<dyn Fn(&T) -> &U> = Rc::new(find);
        for (signal, (read, gathering)) in inner.signals.into_iter().zip(inner.readers) {
            let gathering = match gathering {
                Gathering::Alone => Gathering::Alone,
                Gathering::Follows => Gathering::Follows,
                Gathering::Leads(gather) => {
                    let find = Rc::clone(&find);
                    Gathering::Leads(Box::new(move |model, words| gather(find(model), words)))
                }
            };
            let find = Rc::clone(&find);
            self.signals.push(Signal { name: format!("{instance}.{}", signal.name), ..signal });
            self.readers.push((Box::new(move |model| read(find(model))), gathering));
        }
        self
    }

    /// Moves the signals with these names to the front, in this order. A trace's columns keep their released order so.
    #[must_use]
    pub fn starting_with(self, names: &[&str]) -> Self {
        let mut rows: Vec<_> = self.signals.into_iter().zip(self.readers).collect();
        // The sort is stable, so the others stay in their order.
        let rank =
            |signal: &Signal| names.iter().position(|name| *name == signal.name).unwrap_or(names.len());
        rows.order_by_key(|(signal, _)| rank(signal));
        let (signals, readers) = rows.into_iter().unzip();
        Self { signals, readers }
    }

    /// The value of a signal, by its index; `None` before its first write.
    pub fn read(&self, model: &T, signal: usize) -> Option<Bits> {
        self.readers[signal].0(model)
    }

    /// Appends the bits of some signals to `words`. Each bit has the same place in every cycle, which is all that is needed
    /// to count those that toggle. What has not been written counts as 0. The signals must be whole units.
    pub fn gather(&self, model: &T, signals: &[usize], words: &mut Vec<u64>) {
        for &signal in signals {
            match &self.readers[signal] {
                (read, Gathering::Alone) => {
                    let value = read(model);
                    value.as_ref().unwrap_or(&Bits::ZERO).push_words(self.signals[signal].width, words);
                }
                (_, Gathering::Leads(gather)) => gather(model, words),
                (_, Gathering::Follows) => {}
            }
        }
    }
}
