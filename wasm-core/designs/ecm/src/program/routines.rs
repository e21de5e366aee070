//! The ECM's instructions, in an order in which they could run one after another.

use tauscope_base::text::superscript;

use crate::program::chain::increments;
use crate::program::instruction::{Test, Word};
use crate::program::selection::select;

/// An instruction with its names.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub id: String,
    pub word: Word,
    /// What its product is, and what it writes in its first stage.
    pub names: [String; 2],
}

/// The instructions of a routine, numbered after one letter.
struct Listing {
    letter: char,
    /// The squarings in one circuit of the powerblock, where the routine uses that.
    squarings: usize,
    lines: Vec<Line>,
}

impl Listing {
    fn new(letter: char) -> Self {
        Self { letter, squarings: 1, lines: Vec::new() }
    }

    /// Appends the instruction for a formula. `names` are those of its product and of its first stage's result.
    fn both(&mut self, formula: &str, names: [&str; 2]) -> &mut Word {
        let word = select(formula, self.squarings).expect("each line of a routine fits one word");
        let id = format!("{}{}", self.letter, self.lines.len() + 1);
        self.lines.push(Line { id, word, names: names.map(String::from) });
        &mut self.lines.last_mut().expect("a line has been appended").word
    }

    fn push(&mut self, formula: &str, product: &str) -> &mut Word {
        self.both(formula, [product, ""])
    }
}

/// Table 2 of the paper, for a key bit of 1: point 1 takes the sum, and point 2 is doubled.
pub(crate) fn step() -> Vec<Line> {
    let mut list = Listing::new('e');
    list.push("X1 = X1*Z2", "A");
    list.push("Z1 = X2*Z1", "B");
    list.both("X2 = b*Z2^4 + X2^4; T = X2", ["X of double", "old Xj"]);
    list.push("Z2 = (T*Z2)^2", "Z of double");
    list.both("T = X1*Z1; Z1 = (X1 + Z1)^2", ["A·B", "Z of sum"]);
    list.push("X1 = x*Z1 + T", "X of sum");
    list.lines.iter_mut().for_each(|line| line.word.step = true);
    list.lines
}

/// Leaves y(x + y) + x³ + ax² + b in Z1. On the curve that is the 0 with which the ladder starts.
/// It relies on X2 = x and Z2 = 1, and restores them. `a` is 0 or 1.
pub(crate) fn validation(a: bool) -> Vec<Line> {
    let mut list = Listing::new('v');
    list.push("T = y*Z2 + x", "x+y");
    list.push(if a { "X2 = x*X2 + x" } else { "X2 = x*X2" }, "x²+ax");
    list.push("T = y*T", "y²+xy");
    list.push("T = x*X2 + T", "b, if valid");
    list.push("Z1 = b*Z2 + T", "0, if valid");
    list.push("X2 = x*Z2", "x").test = Test::Curve;
    list.lines
}

/// The generalized Itoh–Tsujii inversion.
///
/// Let βk = C^(2^k − 1). Then β(j+k) = βj^(2^k)·βk, and 1/C is the square of β(m−1). The powerblock squares n
/// times in each circuit, so the chain counts in units of n, from βn to the last multiple of n up to m − 1.
#[derive(Clone, Debug)]
pub(crate) struct Inversion {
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
        list.push("T = T*Z2", "β2");
        if self.squarings == 4 {
            let keep = if self.short { "X2 = T" } else { "" };
            list.both(&format!("T = T*T^4; {keep}"), ["β4", "β2"]);
        }
        let steps: Vec<(usize, usize)> = self.chain.iter().copied().zip(increments(&self.chain)).collect();
        for &(from, added) in &steps {
            self.raise(list, from, added);
            // A step doubles, or adds the element that was kept. A doubling keeps its own if a later step needs it.
            let doubles = added == from;
            let is_needed_later = steps.iter().any(|&(later, addend)| later > from && addend == from);
            let factor = if doubles { "T" } else { "Z2" };
            let keep = if doubles && is_needed_later { "Z2 = T" } else { "" };
            list.both(&format!("T = {factor}*R; {keep}"), [&self.beta(from + added), &self.beta(from)]);
        }
        if self.short {
            let top = self.chain[self.chain.len() - 1] * self.squarings + 2;
            list.push("T = X2*T^4", &format!("β{top}"));
        }
    }

    /// The name of the chain's element.
    fn beta(&self, element: usize) -> String {
        format!("β{}", element * self.squarings)
    }

    /// Sends the element `from`, which is in T, through `circuits` of the powerblock, a cascade at a time, into R.
    fn raise(&self, list: &mut Listing, from: usize, circuits: usize) {
        for done in (0..circuits).step_by(self.cascade) {
            let taps = self.cascade.min(circuits - done);
            let source = if done == 0 { "T" } else { "R" };
            let name = format!("{}^2{}", self.beta(from), superscript((done + taps) * self.squarings));
            list.both(&format!("R = {source}^(2^{})", taps * self.squarings), ["", &name]);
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
pub(crate) fn recovery(inversion: &Inversion) -> Vec<Line> {
    let mut list = Listing { squarings: inversion.squarings, ..Listing::new('r') };
    list.push("T = Z1*Z2", "W").test = Test::Ladder;
    list.push("Z1 = x*Z1 + X1", "U");
    list.push("X2 = x*Z2 + X2", "V");
    list.push("Z2 = x*Z2", "B");
    list.push("X1 = X1*Z2", "X1·B");
    list.push("X2 = Z1*X2", "U·V");
    list.push("Z1 = Z1*Z2", "U·B");
    list.push("X2 = y*T + X2", "U·V+y·W");
    list.push("Z2 = (x*T)^2", "C²");
    list.push("T = x*T", "C");
    list.push("X2 = x*T + X2", "E");
    list.push("X1 = X1*T", "X1·B·C");
    list.push("Z1 = Z1*X2", "U·B·E");
    inversion.write(&mut list);
    list.push("X1 = X1*T^4 + n*x", "x of kP");
    list.push("Z1 = Z1*T^4 + y + n*x", "y of kP");
    list.lines
}
