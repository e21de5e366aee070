//! The model of `rsd_multiplier.v`.
//!
//! Pairs of words go through the Karatsuba pipeline, and their products are accumulated a column at a time. Then the
//! terms of the reduction are added up. The model multiplies a pair when it reaches the accumulator, and works out
//! the pipeline's registers only when they are probed.

use std::rc::Rc;

use tauscope_arith::redundant::{Double, Element, block_product};

use crate::model::adder::Adder;
use crate::program::architecture::{Architecture, Pair};

#[derive(Debug)]
pub(crate) struct Factors {
    pub x: Element,
    pub y: Element,
}

impl Factors {
    /// A pair of their words.
    pub fn words(&self, Pair { i, j, .. }: Pair, block: usize) -> Self {
        Self { x: (self.x >> (i * block)).low(block), y: (self.y >> (j * block)).low(block) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Multiplier {
    pub factors: Option<Rc<Factors>>,
    /// Those of the product before, whose last pair stays in each stage until a new one comes.
    earlier: Option<Rc<Factors>>,
    /// The cycles since the latest product's issue. It rests after that product's end.
    pub age: usize,
    /// The accumulator.
    pub upper: Double,
    /// The finished words of the product, which shift in from the top.
    pub lower: Double,
    /// The term that the reduction is adding.
    pub term: usize,
    /// The sum of the terms before that.
    pub sum: Option<Element>,
    pub adder: Adder,
}

impl Multiplier {
    pub const RESET: Self = Self {
        factors: None,
        earlier: None,
        age: 0,
        upper: Double::ZERO,
        lower: Double::ZERO,
        term: 0,
        sum: None,
        adder: Adder::RESET,
    };

    pub fn start(&mut self, x: Element, y: Element) {
        self.earlier = self.factors.replace(Rc::new(Factors { x, y }));
        self.age = 1;
        self.upper = Double::ZERO;
        self.lower = Double::ZERO;
    }

    /// The factors, and the index of the pair of their words, whose values a stage's registers hold.
    pub fn held(&self, architecture: &Architecture, stage: usize) -> Option<(&Rc<Factors>, usize)> {
        let last = architecture.pairs.len() - 1;
        // A stage's registers show a pair from the cycle after the one in which it works on that.
        let first_arrival = architecture.feed(0) + stage + 1;
        Some(match self.age.checked_sub(first_arrival) {
            Some(since) => (self.factors.as_ref()?, last.min(since / architecture.interval)),
            None => (self.earlier.as_ref()?, last),
        })
    }

    /// The whole product, once the last pair has been added.
    pub fn product(&self, architecture: &Architecture) -> Double {
        let digits = self.upper << architecture.lower_digits() | self.lower;
        digits.fold(2 * architecture.width())
    }

    /// Adds the product of a pair that leaves the pipeline.
    fn accumulate(&mut self, architecture: &Architecture, pair: Pair) {
        let block = architecture.block;
        let Some(factors) = &self.factors else { return };
        let words = factors.words(pair, block);
        let sum = self.upper + block_product(&words.x, &words.y, block);
        self.upper = sum.fold(architecture.upper_digits() - 1);
        // When a column is complete, nothing more is added to its lowest word. So that leaves the accumulator.
        if pair.closes {
            let finished = self.upper.low(block);
            self.lower = self.lower >> block | finished << (architecture.lower_digits() - block);
            self.upper = self.upper >> block;
        }
    }

    /// A cycle of the reduction, in which each term takes one to three. In the last it gives the product.
    fn reduce(&mut self, architecture: &Architecture) -> Option<Element> {
        let width = architecture.width();
        let product = self.product(architecture);
        // Term 0 is the product's low half, which the sum starts from.
        let so_far = match self.sum {
            Some(sum) if self.term > 1 => sum,
            _ => product.resize().low(width),
        };
        let term = &architecture.terms[self.term];
        let sum = self.adder.tick(&architecture.modulus, || (so_far, term.route(&product, width)))?;
        self.sum = Some(sum);
        if self.term + 1 == architecture.terms.len() {
            return Some(sum);
        }
        self.term += 1;
        None
    }

    /// A cycle after the first. In the last it gives the product.
    pub fn tick(&mut self, architecture: &Architecture) -> Option<Element> {
        let age = self.age;
        self.age += 1;
        if age >= architecture.reduction_start() {
            return self.reduce(architecture);
        }
        if let Some(pair) = architecture.pair_in(architecture.stages(), age) {
            self.accumulate(architecture, pair);
        }
        if self.age == architecture.reduction_start() {
            self.term = 1;
        }
        None
    }
}
