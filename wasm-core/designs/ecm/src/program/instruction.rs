//! A word of the program, and its layout.

pub(crate) use register::{FORWARDED, R, T, X1, X2, Z1, Z2};
use tauscope_base::text::superscript;
use tauscope_kit::codes;
use tauscope_kit::layout::{Encoding, Layout};

codes! {
    /// The registers' numbers. The read ports of `ecm_operands` are trees of multiplexers, with a level for each bit.
    /// So bit 2 is clear in a point's registers, among which bit 1 says which point and bit 0 which coordinate.
    pub(crate) mod register in 3 bits {
        X1 = 0,
        Z1 = 1,
        X2 = 2,
        Z2 = 3,
        T = 4,
        /// As a source only: the pipeline register at the multiplier's output.
        FORWARDED = 5,
        /// The powerblock's register.
        R = 6,
    }
}

/// The width of a word's `taps`.
pub(crate) const TAP_BITS: usize = 4;

/// The registers by number.
pub(crate) type Names = [&'static str; R + 1];
pub(crate) const PHYSICAL: Names = ["X1", "Z1", "X2", "Z2", "T", "", "R"];
/// As the paper writes a step: point i takes the sum, and point j is doubled.
pub(crate) const RELATIVE: Names = ["Xi", "Zi", "Xj", "Zj", "T", "", "R"];

codes! {
    /// The multiplier's left operand.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Left in 2 bits {
        #[default]
        PortA = 0,
        X = 1,
        Y = 2,
        B = 3,
    }
}

codes! {
    /// A result that needs no product, and is written at the end of the first stage.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Side in 2 bits {
        #[default]
        None = 0,
        /// Port a.
        Copy = 1,
        /// The square of the two ports' sum.
        SquaredSum = 2,
    }
}

codes! {
    /// Which flags take the zeros among Z1 and Z2. They read the bank itself, with no forwarding.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Test in 2 bits {
        #[default]
        None = 0,
        Ladder = 1,
        Curve = 2,
    }
}

codes! {
    /// When x is added to a product.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum AddX in 2 bits {
        #[default]
        Never = 0,
        IfNegated = 1,
        Always = 2,
    }
}

codes! {
    /// The registers that the last stage can read. They are few, so they have shorter numbers of their own.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Addend in 2 bits {
        None = 0,
        T = 1,
        X1 = 2,
        X2 = 3,
    }
}

/// What the last stage needs to know. It travels with the product.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tag {
    pub valid: bool,
    pub to: usize,
    pub square: bool,
    /// T, X1 or X2, read in the last stage.
    pub addend: Option<usize>,
    /// Whether the addend is raised to the fourth.
    pub raise: bool,
    pub add_x: AddX,
    pub add_y: bool,
}

/// An instruction. The default is a bubble.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Word {
    /// Whether the program ends with it.
    pub last: bool,
    /// Whether a key bit of 0 exchanges its two points.
    pub step: bool,
    pub test: Test,
    pub a: usize,
    pub b: usize,
    pub left: Left,
    /// Whether the right operand is port b to the fourth.
    pub quad: bool,
    pub side: Side,
    pub side_to: usize,
    /// The circuits of the powerblock that it passes.
    pub taps: usize,
    /// Whether the powerblock starts from R, not from T.
    pub again: bool,
    pub tag: Tag,
}

impl Tag {
    /// Whether it writes the product as it is, so that it can be forwarded.
    pub fn is_plain(&self) -> bool {
        *self == Self { valid: true, to: self.to, ..Self::default() }
    }

    fn addend_code(&self) -> Addend {
        match self.addend {
            None => Addend::None,
            Some(T) => Addend::T,
            Some(X1) => Addend::X1,
            Some(X2) => Addend::X2,
            Some(other) => unreachable!("the last stage cannot read register {other}"),
        }
    }

    pub fn layout() -> Layout<Self> {
        // These fields go to `ecm_result`. All are 0 for a product that is written as it is.
        let finish = Layout::<Self>::new("finish")
            .flag("square", "the product is squared", |tag| tag.square)
            .coded("addend", &Addend::codes(), "what is added to it", |tag| tag.addend_code() as usize)
            .flag("raise", "that addend is raised to the fourth", |tag| tag.raise)
            .coded("add_x", &AddX::codes(), "when x is added", |tag| tag.add_x as usize)
            .flag("add_y", "y is added", |tag| tag.add_y);
        Layout::<Self>::new("tag")
            .flag("valid", "a product enters the pipeline", |tag| tag.valid)
            .number("to", register::BITS, "the register that takes it", |tag| tag.to)
            .nest(&finish, |tag| tag)
    }
}

impl Word {
    /// The fields that steer the first stage.
    pub fn controls() -> Layout<Self> {
        Layout::<Self>::new("controls")
            .coded("test", &Test::codes(), "which flags take the zeros", |word| word.test as usize)
            .coded("port_a", &register::codes(), "the register at port a", |word| word.a)
            .number("port_b", register::BITS, "that at port b, numbered alike", |word| word.b)
            .coded("left", &Left::codes(), "the left operand", |word| word.left as usize)
            .flag("quad", "the right operand is port b to the fourth", |word| word.quad)
            .coded("side", &Side::codes(), "a result without a product", |word| word.side as usize)
            .number("side_to", register::BITS, "the register that takes it", |word| word.side_to)
            .number("taps", TAP_BITS, "the circuits of the powerblock to pass", |word| word.taps)
            .flag("again", "the powerblock starts from R, not from T", |word| word.again)
    }

    pub fn layout() -> Layout<Self> {
        Layout::<Self>::new("word")
            .flag("last", "the program ends with it", |word| word.last)
            .flag("step", "a key bit of 0 exchanges its two points", |word| word.step)
            .nest(&Self::controls(), |word| word)
            .nest(&Tag::layout(), |word| &word.tag)
    }

    /// The constants with which the Verilog decodes it.
    pub fn encoding() -> Encoding {
        Self::layout().encoding().with_codes("register", &register::codes())
    }

    /// The same with the two points exchanged.
    pub fn swapped(self) -> Self {
        let swap = |register: usize| if register < T { register ^ X2 } else { register };
        let tag = Tag { to: swap(self.tag.to), addend: self.tag.addend.map(swap), ..self.tag };
        Self { a: swap(self.a), b: swap(self.b), side_to: swap(self.side_to), tag, ..self }
    }

    /// The registers that it reads when it is issued.
    pub fn reads(&self) -> Vec<usize> {
        let mut reads = Vec::new();
        let multiplies_port_a = self.tag.valid && self.left == Left::PortA;
        if multiplies_port_a || self.side != Side::None {
            reads.push(self.a);
        }
        if self.tag.valid {
            reads.push(self.b);
        }
        if self.taps > 0 {
            reads.push(if self.again { R } else { T });
        }
        if self.test == Test::Curve {
            reads.push(Z1);
        }
        reads.dedup();
        reads
    }

    /// The register that it writes at the end of its first stage.
    pub fn early_write(&self) -> Option<usize> {
        if self.taps > 0 { Some(R) } else { (self.side != Side::None).then_some(self.side_to) }
    }

    /// The multiplier's operands: `b` and `Z2⁴`.
    pub fn operand_texts(&self, names: &Names) -> [String; 2] {
        let left = match self.left {
            Left::PortA => names[self.a],
            Left::X => "x",
            Left::Y => "y",
            Left::B => "b",
        };
        [left.into(), maybe_raised(names[self.b], self.quad)]
    }

    /// The assignment of its product: `X1 ← x·Z1 + T`.
    pub fn product_text(&self, names: &Names) -> Option<String> {
        let tag = self.tag;
        let product = self.operand_texts(names).join("·");
        let mut terms = vec![if tag.square { format!("({product})²") } else { product }];
        if let Some(addend) = tag.addend {
            terms.push(maybe_raised(names[addend], tag.raise));
        }
        if tag.add_y {
            terms.push("y".into());
        }
        match tag.add_x {
            AddX::Never => {}
            AddX::IfNegated => terms.push("(x if −P)".into()),
            AddX::Always => terms.push("x".into()),
        }
        tag.valid.then(|| format!("{} ← {}", names[tag.to], terms.join(" + ")))
    }

    /// The assignment of its first stage. Each circuit of the powerblock squares `squarings` times.
    pub fn early_text(&self, names: &Names, squarings: usize) -> Option<String> {
        let to = self.early_write()?;
        let value = match self.side {
            Side::None => {
                let base = if self.again { "R" } else { "T" };
                format!("{base}^2{}", superscript(self.taps * squarings))
            }
            Side::Copy => names[self.a].into(),
            Side::SquaredSum => format!("({} + {})²", names[self.a], names[self.b]),
        };
        Some(format!("{} ← {value}", names[to]))
    }
}

/// A register's name, or its fourth power.
fn maybe_raised(name: &str, is_raised: bool) -> String {
    if is_raised { format!("{name}⁴") } else { name.into() }
}
