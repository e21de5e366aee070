//! A word of the program. `ecm_decoder.v` takes the same fields apart.

use tauscope_base::text::superscript;
use tauscope_kit::verilog::Field;

pub(crate) const X1: usize = 0;
pub(crate) const Z1: usize = 1;
pub(crate) const X2: usize = 2;
pub(crate) const Z2: usize = 3;
pub(crate) const T: usize = 4;
/// As a source only: the pipeline register at the multiplier's output.
pub(crate) const FORWARDED: usize = 5;
/// The powerblock's register.
pub(crate) const R: usize = 6;

/// The registers by number.
pub(crate) type Names = [&'static str; R + 1];
pub(crate) const PHYSICAL: Names = ["X1", "Z1", "X2", "Z2", "T", "", "R"];
/// As the paper writes a step: point i takes the sum, and point j is doubled.
pub(crate) const RELATIVE: Names = ["Xi", "Zi", "Xj", "Zj", "T", "", "R"];

/// The multiplier's left operand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Left {
    #[default]
    PortA,
    X,
    Y,
    B,
}

/// A result that needs no product, and is written at the end of the first stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    None,
    /// Port a.
    Copy,
    /// The square of the two ports' sum.
    SquaredSum,
}

/// Which flags take the zeros among Z1 and Z2. They read the bank itself, with no forwarding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Test {
    #[default]
    None,
    Ladder,
    Curve,
}

/// When x is added to a product.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AddX {
    #[default]
    Never,
    IfNegated,
    Always,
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

fn flag(set: bool) -> Field {
    (set.into(), 1)
}

impl Tag {
    /// Whether it writes the product as it is, so that it can be forwarded.
    pub fn is_plain(&self) -> bool {
        *self == Self { valid: true, to: self.to, ..Self::default() }
    }

    pub fn fields(&self) -> Vec<Field> {
        let addend = [Some(T), Some(X1), Some(X2)].iter().position(|&code| code == self.addend);
        vec![
            flag(self.valid),
            (self.to, 3),
            flag(self.square),
            (addend.map_or(0, |code| code + 1), 2),
            flag(self.raise),
            (self.add_x as usize, 2),
            flag(self.add_y),
        ]
    }
}

impl Word {
    /// The same with the two points exchanged.
    pub fn swapped(self) -> Self {
        let swap = |register: usize| if register < T { register ^ 2 } else { register };
        let tag = Tag { to: swap(self.tag.to), addend: self.tag.addend.map(swap), ..self.tag };
        Self { a: swap(self.a), b: swap(self.b), side_to: swap(self.side_to), tag, ..self }
    }

    /// The fields that steer the first stage.
    pub fn controls(&self) -> Vec<Field> {
        vec![
            (self.test as usize, 2),
            (self.a, 3),
            (self.b, 3),
            (self.left as usize, 2),
            flag(self.quad),
            (self.side as usize, 2),
            (self.side_to, 3),
            (self.taps, 4),
            flag(self.again),
        ]
    }

    pub fn fields(&self) -> Vec<Field> {
        [vec![flag(self.last), flag(self.step)], self.controls(), self.tag.fields()].concat()
    }

    /// The registers that it reads when it is issued.
    pub fn reads(&self) -> Vec<usize> {
        let port_a = self.side != Side::None || (self.tag.valid && self.left == Left::PortA);
        let mut reads: Vec<usize> = [
            port_a.then_some(self.a),
            self.tag.valid.then_some(self.b),
            (self.taps > 0).then_some(if self.again { R } else { T }),
            (self.test == Test::Curve).then_some(Z1),
        ]
        .into_iter()
        .flatten()
        .collect();
        reads.dedup();
        reads
    }

    /// The register that it writes at the end of its first stage.
    pub fn early_write(&self) -> Option<usize> {
        (self.taps > 0).then_some(R).or((self.side != Side::None).then_some(self.side_to))
    }

    /// The multiplier's operands: `b` and `Z2⁴`.
    pub fn operand_texts(&self, names: &Names) -> [String; 2] {
        let left = [names[self.a], "x", "y", "b"][self.left as usize];
        [left.into(), format!("{}{}", names[self.b], if self.quad { "⁴" } else { "" })]
    }

    /// The assignment of its product: `X1 ← x·Z1 + T`.
    pub fn product_text(&self, names: &Names) -> Option<String> {
        let (tag, product) = (self.tag, self.operand_texts(names).join("·"));
        let mut terms = vec![if tag.square { format!("({product})²") } else { product }];
        terms.extend(
            tag.addend.map(|addend| format!("{}{}", names[addend], if tag.raise { "⁴" } else { "" })),
        );
        terms.extend(tag.add_y.then(|| "y".into()));
        terms.extend([None, Some("(x if −P)".into()), Some("x".into())][tag.add_x as usize].take());
        tag.valid.then(|| format!("{} ← {}", names[tag.to], terms.join(" + ")))
    }

    /// The assignment of its first stage. Each circuit of the powerblock squares `squarings` times.
    pub fn early_text(&self, names: &Names, squarings: usize) -> Option<String> {
        let value = match self.side {
            Side::None => {
                format!("{}^2{}", if self.again { "R" } else { "T" }, superscript(self.taps * squarings))
            }
            Side::Copy => names[self.a].into(),
            Side::SquaredSum => format!("({} + {})²", names[self.a], names[self.b]),
        };
        self.early_write().map(|to| format!("{} ← {value}", names[to]))
    }
}
