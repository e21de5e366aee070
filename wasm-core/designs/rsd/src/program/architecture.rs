//! What a configuration fixes.

use std::rc::Rc;

use tauscope_arith::Curve;
use tauscope_arith::redundant::Modulus;
use tauscope_kit::Config;

use crate::program::reduction::{Term, terms};
use crate::program::routines::{Step, routines};

/// A pair of words that goes through the multiplier's pipeline.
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
    pub block: usize,
    /// The cycles from one pair to the next.
    pub interval: usize,
    pub validate: bool,
    /// In their order: column by column, the lowest first.
    pub pairs: Vec<Pair>,
    pub terms: Vec<Term>,
    pub routines: Vec<Vec<Step>>,
}

impl Architecture {
    pub fn new(curve: Rc<Curve>, config: &Config) -> Self {
        let (block, validate) = (config.integer("block"), config.is("validate", "true"));
        let last = curve.degree().div_ceil(block) - 1;
        let column = |sum: usize| {
            (sum.saturating_sub(last)..=sum.min(last)).map(move |i| Pair {
                i,
                j: sum - i,
                closes: i == sum.min(last),
            })
        };
        Self {
            modulus: Modulus::new(&curve.modulus()),
            block,
            interval: config.integer("interval"),
            validate,
            pairs: (0..=2 * last).flat_map(column).collect(),
            terms: terms(curve.degree()),
            routines: routines(validate),
            curve,
        }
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

    /// The digits of the accumulator, and of the register that its finished words go to.
    pub fn window(&self) -> (usize, usize) {
        (2 * self.block + 7, (2 * self.words() - 1) * self.block)
    }

    /// The cycle of a product, counted from its issue, in which a pair enters the first stage.
    pub fn feed(&self, pair: usize) -> usize {
        1 + pair * self.interval
    }

    /// The pair that a stage works on in a cycle of a product. The stage after the last is the accumulator.
    pub fn pair_in(&self, stage: usize, age: usize) -> Option<usize> {
        let since = age.checked_sub(1 + stage).filter(|since| since % self.interval == 0)?;
        Some(since / self.interval).filter(|&pair| pair < self.pairs.len())
    }

    /// The cycle of a product in which its reduction starts.
    pub fn reduction_start(&self) -> usize {
        self.feed(self.pairs.len() - 1) + self.stages() + 1
    }
}
