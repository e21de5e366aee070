//! The modular multiplier. The model multiplies a pair of words when it reaches the accumulator, and works out the
//! pipeline's registers only when they are probed.

use std::rc::Rc;

use tauscope_arith::redundant::{Double, Element, block_product};

use crate::model::units::Adder;
use crate::program::architecture::{Architecture, Pair};

pub(crate) type Operands = Rc<[Element; 2]>;

#[derive(Clone, Debug)]
pub(crate) struct Multiplier {
    pub operands: Option<Operands>,
    /// Those of the product before, whose last pair stays in each stage until a new one comes.
    earlier: Option<Operands>,
    /// The cycles since the latest product's issue. It rests after that product's end.
    pub age: usize,
    pub upper: Double,
    pub lower: Double,
    pub term: usize,
    pub sum: Option<Element>,
    pub adder: Adder,
}

impl Multiplier {
    pub const RESET: Self = Self {
        operands: None,
        earlier: None,
        age: 0,
        upper: Double::ZERO,
        lower: Double::ZERO,
        term: 0,
        sum: None,
        adder: Adder::RESET,
    };

    pub fn start(&mut self, x: Element, y: Element) {
        self.earlier = self.operands.replace(Rc::new([x, y]));
        (self.age, self.upper, self.lower) = (1, Double::ZERO, Double::ZERO);
    }

    pub fn words(
        architecture: &Architecture,
        [x, y]: &[Element; 2],
        Pair { i, j, .. }: Pair,
    ) -> [Element; 2] {
        [
            (*x >> (i * architecture.block)).low(architecture.block),
            (*y >> (j * architecture.block)).low(architecture.block),
        ]
    }

    /// The operands, and the pair of their words, whose values a stage's registers hold.
    pub fn held(&self, architecture: &Architecture, stage: usize) -> Option<(&Operands, usize)> {
        let last = architecture.pairs.len() - 1;
        Some(match self.age.checked_sub(2 + stage) {
            Some(since) => (self.operands.as_ref()?, last.min(since / architecture.interval)),
            None => (self.earlier.as_ref()?, last),
        })
    }

    /// The whole product, once the last pair has been added.
    pub fn product(&self, architecture: &Architecture) -> Double {
        (self.upper << architecture.window().1 | self.lower).fold(2 * architecture.width())
    }

    /// A cycle after the first. In the last it gives the product.
    pub fn tick(&mut self, architecture: &Architecture) -> Option<Element> {
        let (age, (window, below)) = (self.age, architecture.window());
        self.age += 1;
        if age >= architecture.reduction_start() {
            let (product, width) = (self.product(architecture), architecture.width());
            let sum = self.sum.filter(|_| self.term > 1).unwrap_or(product.resize().low(width));
            self.sum = Some(self.adder.tick(&architecture.modulus, || {
                (sum, architecture.terms[self.term].route(&product, width))
            })?);
            if self.term + 1 == architecture.terms.len() {
                return self.sum;
            }
            self.term += 1;
        } else if let Some(pair) =
            architecture.pair_in(architecture.stages(), age).map(|pair| architecture.pairs[pair])
        {
            let [x, y] = Self::words(architecture, self.operands.as_ref()?, pair);
            self.upper = (self.upper + block_product(&x, &y, architecture.block)).fold(window - 1);
            if pair.closes {
                self.lower = self.lower >> architecture.block
                    | self.upper.low(architecture.block) << (below - architecture.block);
                self.upper = self.upper >> architecture.block;
            }
            if self.age == architecture.reduction_start() {
                self.term = 1;
            }
        }
        None
    }
}
