//! The layout of a word of microcode, stated once.
//!
//! Three things come from a [`Layout`], and so cannot disagree: the bits of a word, the [ROM](crate::rom) with the comment that
//! explains it, and the constants with which the hand-written Verilog takes a word apart (its [`Encoding`]).
//!
//! ```
//! use tauscope_kit::layout::Layout;
//!
//! struct Word {
//!     last: bool,
//!     address: usize,
//! }
//! let layout = Layout::<Word>::new("word")
//!     .flag("last", "the routine ends here", |word| word.last)
//!     .number("address", 4, "the register that is read", |word| word.address);
//! assert_eq!(layout.pack(&Word { last: true, address: 3 }), 0b1_0011.into());
//! assert_eq!(layout.encoding().find("LAST_AT").unwrap().value, "4");
//! ```

mod codes;
mod encoding;

use std::rc::Rc;

pub use codes::Codes;
pub use encoding::Encoding;
use tauscope_arith::Bits;

use crate::verilog::literal;

/// A run of bits that holds one value.
struct Field<W> {
    name: String,
    bits: usize,
    meaning: String,
    read: Rc<dyn Fn(&W) -> Bits>,
}

impl<W> Field<W> {
    fn value(&self, word: &W) -> Bits {
        let value = (self.read)(word);
        assert!(value.bit_length() <= self.bits, "{value:?} does not fit the field {}", self.name);
        value
    }
}

/// A value in Verilog. All values of one width are equally long, so that a ROM has columns.
pub(crate) fn padded_literal(bits: usize, value: &Bits) -> String {
    const WIDEST_DECIMAL: usize = 16;
    if bits > WIDEST_DECIMAL {
        return literal(bits, value);
    }
    let largest = (1usize << bits) - 1;
    let digits = largest.to_string().len();
    format!("{bits}'d{:0digits$}", value.to_natural())
}

/// Verilog's `packed[lowest +: bits]`.
fn slice(packed: &Bits, lowest: usize, bits: usize) -> usize {
    (0..bits).filter(|bit| packed.bit(lowest + bit)).map(|bit| 1 << bit).sum()
}

/// The fields of a word whose model is `W`, from its top bit down. It is built at run time, and may be of any width.
pub struct Layout<W> {
    name: String,
    /// Every field, those of nested layouts included.
    fields: Vec<Field<W>>,
    /// Its own fields and its nested layouts, each with the number of bits from the word's top to its lowest.
    members: Vec<(String, usize)>,
    /// All constants but its own width and its members' positions, which are known only once it is complete.
    settled: Encoding,
}

impl<W: 'static> Layout<W> {
    /// One without fields. `name` is in snake case, as are those of its fields.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), fields: Vec::new(), members: Vec::new(), settled: Encoding::default() }
    }

    /// Adds a field below those that it has. `read` finds its value in a word.
    #[must_use]
    pub fn number<V: Into<Bits>>(
        self,
        name: &str,
        bits: usize,
        meaning: &str,
        read: impl Fn(&W) -> V + 'static,
    ) -> Self {
        let read = Rc::new(move |word: &W| read(word).into());
        self.push(Field { name: name.into(), bits, meaning: meaning.into(), read })
    }

    fn push(mut self, field: Field<W>) -> Self {
        assert!(field.bits > 0, "the field {} has no bits", field.name);
        self.settled = self.settled.with_width(&field.name, field.bits);
        self.members.push((field.name.clone(), self.bits() + field.bits));
        self.fields.push(field);
        self
    }

    /// Adds a field of one bit.
    #[must_use]
    pub fn flag(self, name: &str, meaning: &str, read: impl Fn(&W) -> bool + 'static) -> Self {
        self.number(name, 1, meaning, read)
    }

    /// Adds a field whose values have names.
    #[must_use]
    pub fn coded(
        mut self,
        name: &str,
        codes: &Codes,
        meaning: &str,
        read: impl Fn(&W) -> usize + 'static,
    ) -> Self {
        self.settled = self.settled.with_codes(name, codes);
        self.number(name, codes.bits, &format!("{meaning}: {}", codes.legend()), read)
    }

    /// Adds bits that mean nothing, and are 0.
    #[must_use]
    pub fn gap(mut self, bits: usize) -> Self {
        let read = Rc::new(|_: &W| Bits::ZERO);
        self.fields.push(Field { name: "-".into(), bits, meaning: "unused".into(), read });
        self
    }

    /// Adds a part of the word that has a layout of its own, since the hardware hands it on whole.
    #[must_use]
    pub fn nest<U: 'static>(self, inner: &Layout<U>, find: impl Fn(&W) -> &U + 'static) -> Self {
        self.repeat(inner, 1, move |word, _| find(word))
    }

    /// Adds `count` parts with one layout, such as the slots of a wide word. Part 0 is lowest, so the Verilog finds
    /// part `i` of `slot` at `SLOT_AT + i * SLOT_BITS`.
    #[must_use]
    pub fn repeat<U: 'static>(
        mut self,
        inner: &Layout<U>,
        count: usize,
        find: impl Fn(&W, usize) -> &U + 'static,
    ) -> Self {
        let find = Rc::new(find);
        for index in (0..count).rev() {
            let prefix = if count > 1 { format!("{}[{index}].", inner.name) } else { String::new() };
            for field in &inner.fields {
                let find = Rc::clone(&find);
                let read = Rc::clone(&field.read);
                self.fields.push(Field {
                    name: format!("{prefix}{}", field.name),
                    bits: field.bits,
                    meaning: field.meaning.clone(),
                    read: Rc::new(move |word| read(find(word, index))),
                });
            }
        }
        self.members.push((inner.name.clone(), self.bits()));
        self.settled = self.settled.and(inner.encoding());
        self
    }

    /// The width of a word.
    pub fn bits(&self) -> usize {
        self.fields.iter().map(|field| field.bits).sum()
    }

    /// Each field with its lowest bit, from the top down.
    fn placed(&self) -> impl Iterator<Item = (&Field<W>, usize)> {
        let mut lowest = self.bits();
        self.fields.iter().map(move |field| {
            lowest -= field.bits;
            (field, lowest)
        })
    }

    /// A word as the value of a signal. A signal has at most [`Bits::CAPACITY`] bits, so a wider word is held in
    /// several registers, each packed by a nested layout.
    pub fn pack(&self, word: &W) -> Bits {
        assert!(self.bits() <= Bits::CAPACITY, "a {} is too wide for one signal", self.name);
        self.fields.iter().fold(Bits::ZERO, |above, field| above << field.bits | field.value(word))
    }

    /// A word that fits a `usize`, as one.
    pub fn pack_small(&self, word: &W) -> usize {
        slice(&self.pack(word), 0, self.bits())
    }

    /// The field `name` of a packed word.
    pub fn unpack(&self, packed: &Bits, name: &str) -> usize {
        let (field, lowest) = self.placed().find(|(field, _)| field.name == name).expect("it names a field");
        slice(packed, lowest, field.bits)
    }

    /// A word in Verilog, field by field: `{1'd1, 4'd03}`.
    pub fn literal(&self, word: &W) -> String {
        let fields: Vec<String> =
            self.fields.iter().map(|field| padded_literal(field.bits, &field.value(word))).collect();
        format!("{{{}}}", fields.join(", "))
    }

    /// Its constants for the Verilog, with those of the layouts nested in it.
    pub fn encoding(&self) -> Encoding {
        let mut encoding = self.settled.clone().with_width(&self.name, self.bits());
        for (name, bits_from_top) in &self.members {
            encoding = encoding.with_position(name, self.bits() - bits_from_top);
        }
        encoding
    }

    /// A table of its fields, for a comment.
    pub(crate) fn describe(&self) -> String {
        let name_column = self.fields.iter().map(|field| field.name.len()).max().unwrap_or(0);
        let mut table = String::new();
        for (field, lowest) in self.placed() {
            let highest = lowest + field.bits - 1;
            let range = if field.bits == 1 { lowest.to_string() } else { format!("{highest}:{lowest}") };
            table += &format!("{range:>7}  {:name_column$}  {}\n", field.name, field.meaning);
        }
        table
    }
}
