//! The Montgomery multiplier. The header of `prime/custom_multiplier.v` explains its method.

use tauscope_arith::Bits;

use super::delay::Delay;
use crate::number::{Montgomery, carry, carry_in_place, wrap};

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
    /// Room to work in. It goes round with the pipeline's registers, so that a cycle allocates nothing.
    spare: Vec<i64>,
    /// The same for the folds of the step before.
    spare_folds: Vec<i64>,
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
            spare: Vec::new(),
            spare_folds: limbs(),
        }
    }

    fn first_round(&self, system: &Montgomery) -> Vec<i64> {
        carry(&self.sums[..system.limbs], system.radix, system.rough_bits())
    }

    pub fn result(&self, system: &Montgomery) -> Bits {
        let rough = || self.rough.output(|| self.first_round(system));
        system.pack(&self.result.output(|| carry(&rough(), system.radix, system.limb_bits())))
    }

    /// Appends the bits of all its registers, a number to a word, given those of a limb, a rough limb and a column.
    pub fn gather(&self, [limb, rough, column]: [usize; 3], words: &mut Vec<u64>) {
        let mut append = |numbers: &[i64], bits: usize| {
            words.extend(numbers.iter().map(|number| number.cast_unsigned() & ((1 << bits) - 1)));
        };
        append(&self.a, limb);
        append(&self.b, limb);
        append(&self.sums, column);
        append(&self.folds, column);
        for (delay, bits) in [(&self.products, column), (&self.rough, rough), (&self.result, limb)] {
            delay.stages.iter().for_each(|numbers| append(numbers, bits));
        }
        words.push(self.count as u64);
        for mode in &self.mode.stages {
            words.extend([mode.clears, mode.shifts, mode.is_last].map(u64::from));
        }
    }

    /// Moves the columns down a digit. Adds what falls off to the folds, multiplied by its worth. `low` is room to work in.
    fn shift(&mut self, system: &Montgomery, is_last: bool, low: &mut Vec<i64>) {
        // The columns that fall off are wider than limbs. What is too much for a limb spills into one that stays.
        low.clear();
        low.extend(self.sums.drain(..system.digit).chain([0]));
        let rounds = if system.digit > 1 { 2 } else { 1 };
        for _ in 0..rounds {
            carry_in_place(low, system.radix, system.rough_bits());
        }
        self.sums.resize(system.columns(), 0);
        self.sums[0] += low[system.digit];

        let worths = if is_last { &system.last_fold } else { &system.fold };
        for (&limb, worth) in low.iter().zip(worths) {
            add_row(&mut self.folds, wrap(limb, system.limb_bits()), worth);
        }
    }

    /// The edge for the two rounds of carries. Takes room to work in, and gives it back.
    fn clock_carries(&mut self, system: &Montgomery, mut limbs: Vec<i64>) -> Vec<i64> {
        limbs.clear();
        limbs.extend(&self.sums[..system.limbs]);
        carry_in_place(&mut limbs, system.radix, system.rough_bits());
        limbs = self.rough.tick(limbs);
        carry_in_place(&mut limbs, system.radix, system.limb_bits());
        self.result.tick(limbs)
    }

    /// The edge for the products of the lowest digit of a and b. Takes room to work in, and gives back the products that
    /// reach the columns.
    fn clock_products(&mut self, system: &Montgomery, mut columns: Vec<i64>) -> Vec<i64> {
        columns.clear();
        columns.resize(system.columns(), 0);
        for (place, &limb) in self.a[..system.digit].iter().enumerate() {
            add_row(&mut columns[place..], limb, &self.b);
        }
        self.products.tick(columns)
    }

    /// One clock edge, with the operands of a product that starts. The last stage goes first, so that each finds the
    /// one before it unchanged.
    pub fn tick(&mut self, start: Option<[Bits; 2]>, system: &Montgomery) {
        let spare = std::mem::take(&mut self.spare);
        let mut spare = self.clock_carries(system, spare);

        let first_count = system.steps() + 1;
        let is_first = self.count == first_count;
        let mode = self.mode.tick(Mode {
            clears: is_first,
            shifts: !is_first && self.count > 0,
            is_last: self.count == 1,
        });
        if mode.clears {
            self.sums.fill(0);
        }
        std::mem::swap(&mut self.folds, &mut self.spare_folds);
        self.folds.fill(0);
        if mode.shifts {
            self.shift(system, mode.is_last, &mut spare);
        }
        self.spare = self.clock_products(system, spare);
        add_row(&mut self.sums, 1, &self.spare);
        add_row(&mut self.sums, 1, &self.spare_folds);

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
