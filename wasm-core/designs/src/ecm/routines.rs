//! The ECM's instructions, in an order in which they could run one after another.

use tauscope_program::formula::superscript;

use super::chain::increments;
use super::instruction::{AddX, Left, R, Side, T, Test, Word, X1, X2, Z1, Z2};

/// An instruction with its names.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub id: String,
    pub word: Word,
    /// What its product is, and what it writes in its first stage.
    pub names: [String; 2],
}

/// The instructions of a routine, numbered after one letter.
struct Listing {
    letter: char,
    lines: Vec<Line>,
}

impl Listing {
    fn new(letter: char) -> Self {
        Self { letter, lines: Vec::new() }
    }

    fn both(&mut self, product: &str, early: &str, word: Word) {
        let id = format!("{}{}", self.letter, self.lines.len() + 1);
        self.lines.push(Line { id, word, names: [product.into(), early.into()] });
    }

    fn push(&mut self, product: &str, word: Word) {
        self.both(product, "", word);
    }
}

/// Table 2 of the paper, for a key bit of 1: point 1 takes the sum, and point 2 is doubled.
pub(super) fn step() -> Vec<Line> {
    let mut list = Listing::new('e');
    list.push("A", Word::product(X1, X1, Z2));
    list.push("B", Word::product(Z1, X2, Z1));
    let double_x = Word::scaled(X2, Left::B, Z2).plus(X2).finish(|tag| tag.raise = true);
    list.both("X of double", "old Xj", Word { quad: true, a: X2, side: Side::Copy, side_to: T, ..double_x });
    list.push("Z of double", Word::product(Z2, T, Z2).finish(|tag| tag.square = true));
    list.both("A·B", "Z of sum", Word { side: Side::SquaredSum, side_to: Z1, ..Word::product(T, X1, Z1) });
    list.push("X of sum", Word::scaled(X1, Left::X, Z1).plus(T));
    list.lines.iter_mut().for_each(|line| line.word.step = true);
    list.lines
}

/// Leaves y(x + y) + x³ + ax² + b in Z1. On the curve that is the 0 with which the ladder starts.
/// It relies on X2 = x and Z2 = 1, and restores them. `a` is 0 or 1.
pub(super) fn validation(a: bool) -> Vec<Line> {
    let mut list = Listing::new('v');
    let add_x = |word: Word, add| word.finish(|tag| tag.add_x = if add { AddX::Always } else { AddX::Never });
    list.push("x+y", add_x(Word::scaled(T, Left::Y, Z2), true));
    list.push("x²+ax", add_x(Word::scaled(X2, Left::X, X2), a));
    list.push("y²+xy", Word::scaled(T, Left::Y, T));
    list.push("b, if valid", Word::scaled(T, Left::X, X2).plus(T));
    list.push("0, if valid", Word::scaled(Z1, Left::B, Z2).plus(T));
    list.push("x", Word { test: Test::Curve, ..Word::scaled(X2, Left::X, Z2) });
    list.lines
}

/// The generalized Itoh–Tsujii inversion.
///
/// Let βk = C^(2^k − 1). Then β(j+k) = βj^(2^k)·βk, and 1/C is the square of β(m−1). The powerblock squares n
/// times in each circuit, so the chain counts in units of n, from βn to the last multiple of n up to m − 1.
#[derive(Clone, Debug)]
pub(super) struct Inversion {
    /// The n: 2 or 4.
    pub squarings: usize,
    /// The circuits in series, u_s.
    pub cascade: usize,
    pub chain: Vec<usize>,
    /// Whether the chain ends 2 short of m − 1.
    pub short: bool,
}

impl Inversion {
    /// From C in T and C² in Z2 to β(m−1) in T. It keeps β2 in X2, and an element of the chain in Z2.
    fn write(&self, list: &mut Listing) {
        let beta = |units: usize| format!("β{}", units * self.squarings);
        let keep = |word: Word, wanted: bool, to| {
            if wanted { Word { side: Side::Copy, side_to: to, ..word } } else { word }
        };
        list.push("β2", Word::product(T, T, Z2));
        if self.squarings == 4 {
            list.both("β4", "β2", keep(Word { quad: true, ..Word::product(T, T, T) }, self.short, X2));
        }
        let steps: Vec<(usize, usize)> = self.chain.iter().copied().zip(increments(&self.chain)).collect();
        for &(from, added) in &steps {
            for done in (0..added).step_by(self.cascade) {
                let taps = self.cascade.min(added - done);
                let name = format!("{}^2{}", beta(from), superscript((done + taps) * self.squarings));
                list.both("", &name, Word { taps, again: done > 0, ..Word::default() });
            }
            let needed = added == from && steps.iter().any(|&(later, addend)| later > from && addend == from);
            let product = Word::product(T, if added == from { T } else { Z2 }, R);
            list.both(&beta(from + added), &beta(from), keep(product, needed, Z2));
        }
        if self.short {
            let top = self.chain[self.chain.len() - 1] * self.squarings + 2;
            list.push(&format!("β{top}"), Word { quad: true, ..Word::product(T, X2, T) });
        }
    }
}

/// From the x-coordinates of kP and (k+1)P to x of kP in X1 and its y in Z1, after López and Dahab:
///
/// ```text
/// W = Z1·Z2    U = X1 + x·Z1    V = X2 + x·Z2    B = x·Z2    C = x·W    E = U·V + y·W + x·C
/// x3 = X1·B·C / C²                y3 = U·B·E / C² + y
/// ```
///
/// Dividing by C² lets both coordinates come straight from β(m−1) to the fourth, one cycle apart. If (k+1)P is
/// infinity, C and both quotients are 0, and adding x to each gives −P = (x, x + y).
pub(super) fn recovery(inversion: &Inversion) -> Vec<Line> {
    let mut list = Listing::new('r');
    list.push("W", Word { test: Test::Ladder, ..Word::product(T, Z1, Z2) });
    list.push("U", Word::scaled(Z1, Left::X, Z1).plus(X1));
    list.push("V", Word::scaled(X2, Left::X, Z2).plus(X2));
    list.push("B", Word::scaled(Z2, Left::X, Z2));
    list.push("X1·B", Word::product(X1, X1, Z2));
    list.push("U·V", Word::product(X2, Z1, X2));
    list.push("U·B", Word::product(Z1, Z1, Z2));
    list.push("U·V+y·W", Word::scaled(X2, Left::Y, T).plus(X2));
    list.push("C²", Word::scaled(Z2, Left::X, T).finish(|tag| tag.square = true));
    list.push("C", Word::scaled(T, Left::X, T));
    list.push("E", Word::scaled(X2, Left::X, T).plus(X2));
    list.push("X1·B·C", Word::product(X1, X1, T));
    list.push("U·B·E", Word::product(Z1, Z1, X2));
    inversion.write(&mut list);
    for (name, register, add_y) in [("x of kP", X1, false), ("y of kP", Z1, true)] {
        let quotient = Word { quad: true, ..Word::product(register, register, T) };
        list.push(name, quotient.finish(|tag| (tag.add_x, tag.add_y) = (AddX::IfNegated, add_y)));
    }
    list.lines
}
