//! Everything about the processor that is fixed before it runs, but for its program.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_arith::redundant::Modulus;
use tauscope_base::Result;

use crate::parameters::Parameters;
use crate::program::reduction::{Term, terms};
use crate::program::routines::{Routine, Step, routines};

/// A pair of words that goes through the multiplier's pipeline: word i of x, and word j of y.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub i: usize,
    pub j: usize,
    /// Whether it is the last of its column.
    pub closes: bool,
}

pub(crate) struct Architecture {
    pub curve: Rc<Curve>,
    pub modulus: Modulus,
    /// The digits of a word.
    pub block: usize,
    /// The cycles from one pair to the next.
    pub interval: usize,
    pub validate: bool,
    /// The most instructions of a job, if a watchdog counts them.
    pub watchdog: Option<usize>,
    /// In their order.
    pub pairs: Vec<Pair>,
    /// Those of the reduction.
    pub terms: Vec<Term>,
    /// The steps of each, in the order of [`Routine`].
    pub routines: Vec<Vec<Step>>,
}

/// Every pair of two operands' words, column by column from the lowest. A column is the pairs with one sum i + j.
/// In this order the product's words are finished one by one, so the accumulator can be short.
fn pairs(words: usize) -> Vec<Pair> {
    let top = words - 1;
    let mut pairs = Vec::new();
    for column in 0..=2 * top {
        let first = column.saturating_sub(top);
        let last = column.min(top);
        pairs.extend((first..=last).map(|i| Pair { i, j: column - i, closes: i == last }));
    }
    pairs
}

impl Architecture {
    pub fn new(curve: Rc<Curve>, parameters: Parameters) -> Result<Self> {
        let Parameters { block, interval, validate, watchdog, .. } = parameters;
        Ok(Self {
            terms: terms(&curve)?,
            modulus: Modulus::new(&curve.modulus()),
            block,
            interval,
            validate,
            watchdog,
            pairs: pairs(curve.degree().div_ceil(block)),
            routines: routines(validate),
            curve,
        })
    }

    pub fn steps(&self, routine: Routine) -> &[Step] {
        &self.routines[routine as usize]
    }

    /// The digits of a field element.
    pub fn width(&self) -> usize {
        self.modulus.width
    }

    /// The words of an operand.
    pub fn words(&self) -> usize {
        self.width().div_ceil(self.block)
    }

    /// The pipeline's registers in series. The accumulator follows them.
    pub fn stages(&self) -> usize {
        self.block.ilog2() as usize + 1
    }

    /// The digits of the accumulator: a product of two words, and room for the sum of a column.
    pub fn upper_digits(&self) -> usize {
        2 * self.block + 7
    }

    /// The digits of the register that takes a finished word from each column.
    pub fn lower_digits(&self) -> usize {
        (2 * self.words() - 1) * self.block
    }

    /// The cycle of a product, counted from its issue, in which a pair enters the first stage.
    pub fn feed(&self, pair: usize) -> usize {
        1 + pair * self.interval
    }

    /// That of the last pair.
    pub fn last_feed(&self) -> usize {
        self.feed(self.pairs.len() - 1)
    }

    /// The pair that a stage works on in a cycle of a product. The stage after the last is the accumulator.
    pub fn pair_in(&self, stage: usize, age: usize) -> Option<Pair> {
        let since_first = age.checked_sub(self.feed(0) + stage)?;
        if since_first % self.interval != 0 {
            return None;
        }
        self.pairs.get(since_first / self.interval).copied()
    }

    /// The cycle of a product in which its reduction starts: the one after the last pair has been accumulated.
    pub fn reduction_start(&self) -> usize {
        self.last_feed() + self.stages() + 1
    }
}
