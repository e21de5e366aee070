//! The Montgomery multiplier. The header of `prime/custom_multiplier.v` explains its method.

use tauscope_arith::Bits;

use super::delay::Delay;
use crate::number::{Montgomery, carry, wrap};

/// What the columns do in a step. If they neither clear nor shift, they only add.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mode {
    pub clears: bool,
    pub shifts: bool,
    pub is_last: bool,
}

#[derive(Clone, Debug)]
pub(super) struct MontgomeryMultiplier {
    pub a: Vec<i64>,
    pub b: Vec<i64>,
    pub count: usize,
    pub mode: Delay<Mode>,
    /// For each column, the products of a step.
    pub products: Delay<Vec<i64>>,
    pub sums: Vec<i64>,
    /// What fell off the bottom in the step before, multiplied by its worth.
    pub folds: Vec<i64>,
    /// The columns after one round of carries, and after two.
    pub rough: Delay<Vec<i64>>,
    pub result: Delay<Vec<i64>>,
}

/// Adds factor times each of some limbs to its column.
fn add_row(columns: &mut [i64], factor: i64, limbs: &[i64]) {
    for (column, limb) in columns.iter_mut().zip(limbs) {
        *column += factor * limb;
    }
}

impl MontgomeryMultiplier {
    pub fn new(system: &Montgomery, stages: usize) -> Self {
        // The columns are one stage. The second follows the products, the next two the rounds of carries, and any
        // more the products again.
        let rough_depth = usize::from(stages > 2);
        let result_depth = usize::from(stages > 3);
        let product_depth = stages - 1 - rough_depth - result_depth;
        let limbs = || vec![0; system.limbs];
        let columns = || vec![0; system.columns()];
        Self {
            a: limbs(),
            b: limbs(),
            count: 0,
            mode: Delay::new(product_depth, Mode::default()),
            products: Delay::new(product_depth, columns()),
            sums: columns(),
            folds: limbs(),
            rough: Delay::new(rough_depth, limbs()),
            result: Delay::new(result_depth, limbs()),
        }
    }

    fn first_round(&self, system: &Montgomery) -> Vec<i64> {
        carry(&self.sums[..system.limbs], system.radix, system.rough_bits())
    }

    pub fn result(&self, system: &Montgomery) -> Bits {
        let rough = || self.rough.output(|| self.first_round(system));
        system.pack(&self.result.output(|| carry(&rough(), system.radix, system.limb_bits())))
    }

    /// The lowest digit of a, times b.
    fn step_products(&self, system: &Montgomery) -> Vec<i64> {
        let mut columns = vec![0; system.columns()];
        for (place, &limb) in self.a[..system.digit].iter().enumerate() {
            add_row(&mut columns[place..], limb, &self.b);
        }
        columns
    }

    /// Moves the columns down a digit. Returns what falls off, multiplied by its worth.
    fn shift(&mut self, system: &Montgomery, is_last: bool) -> Vec<i64> {
        // The columns that fall off are wider than limbs. What is too much for a limb spills into one that stays.
        let mut low: Vec<i64> = self.sums.drain(..system.digit).chain([0]).collect();
        let rounds = if system.digit > 1 { 2 } else { 1 };
        for _ in 0..rounds {
            low = carry(&low, system.radix, system.rough_bits());
        }
        self.sums.resize(system.columns(), 0);
        self.sums[0] += low[system.digit];

        let worths = if is_last { &system.last_fold } else { &system.fold };
        let mut folds = vec![0; system.limbs];
        for (&limb, worth) in low.iter().zip(worths) {
            add_row(&mut folds, wrap(limb, system.limb_bits()), worth);
        }
        folds
    }

    /// One clock edge, with the operands of a product that starts. The last stage goes first, so that each finds the
    /// one before it unchanged.
    pub fn tick(&mut self, start: Option<[Bits; 2]>, system: &Montgomery) {
        let rough = self.first_round(system);
        let rough = self.rough.tick(rough);
        self.result.tick(carry(&rough, system.radix, system.limb_bits()));

        let first_count = system.steps() + 1;
        let is_first = self.count == first_count;
        let mode = self.mode.tick(Mode {
            clears: is_first,
            shifts: !is_first && self.count > 0,
            is_last: self.count == 1,
        });
        let products = self.step_products(system);
        let products = self.products.tick(products);

        if mode.clears {
            self.sums.fill(0);
        }
        let folds = if mode.shifts { self.shift(system, mode.is_last) } else { vec![0; system.limbs] };
        add_row(&mut self.sums, 1, &products);
        add_row(&mut self.sums, 1, &self.folds);
        self.folds = folds;

        if let Some([a, b]) = start {
            self.a = system.unpack(&a);
            self.b = system.unpack(&b);
            self.count = first_count;
        } else {
            self.a.drain(..system.digit);
            self.a.resize(system.limbs, 0);
            self.count = self.count.saturating_sub(1);
        }
    }
}
