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
    /// What the columns were in the cycles before, for each register after a round of carries. Most of what passes
    /// through those is never used, so it is only worked out from these when it is asked for.
    earlier_sums: Delay<Vec<i64>>,
    /// Room to work in. It goes round with the pipeline's registers, so that a cycle allocates nothing.
    spare: Vec<i64>,
    /// The same for the folds of the step before,
    spare_folds: Vec<i64>,
    /// and for the limbs that fall off.
    fallen: Vec<i64>,
}

/// Adds factor times each of some limbs to its column.
#[inline]
fn add_row(columns: &mut [i64], factor: i64, limbs: &[i64]) {
    for (column, limb) in columns.iter_mut().zip(limbs) {
        *column += factor * limb;
    }
}

/// Drops the lowest `count` numbers, and fills up with zeros.
#[inline]
fn move_down(numbers: &mut [i64], count: usize) {
    for place in 0..numbers.len() {
        numbers[place] = numbers.get(place + count).copied().unwrap_or(0);
    }
}

fn first_round(sums: &[i64], system: &Montgomery) -> Vec<i64> {
    carry(&sums[..system.limbs], system.radix, system.rough_bits())
}

fn both_rounds(sums: &[i64], system: &Montgomery) -> Vec<i64> {
    let mut limbs = first_round(sums, system);
    carry_in_place(&mut limbs, system.radix, system.limb_bits());
    limbs
}

impl MontgomeryMultiplier {
    pub fn new(system: &Montgomery, stages: usize) -> Self {
        // The columns are one stage. The second follows the products, the next two the rounds of carries, and any
        // more the products again.
        let carry_depth = stages.saturating_sub(2).min(2);
        let product_depth = stages - 1 - carry_depth;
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
            earlier_sums: Delay::new(carry_depth, columns()),
            spare: columns(),
            spare_folds: limbs(),
            fallen: vec![0; system.digit + 1],
        }
    }

    /// Its register after the first round of carries, if it has one.
    pub fn rough_register(&self, system: &Montgomery) -> Option<Vec<i64>> {
        self.earlier_sums.stages.first().map(|sums| first_round(sums, system))
    }

    /// The same after the second.
    pub fn result_register(&self, system: &Montgomery) -> Option<Vec<i64>> {
        self.earlier_sums.stages.get(1).map(|sums| both_rounds(sums, system))
    }

    pub fn result(&self, system: &Montgomery) -> Bits {
        let sums = self.earlier_sums.stages.last().unwrap_or(&self.sums);
        system.pack(&both_rounds(sums, system))
    }

    /// Appends the bits of all its registers, a number to a word.
    pub fn gather(&self, system: &Montgomery, words: &mut Vec<u64>) {
        let mut append = |numbers: &[i64], bits: usize| {
            words.extend(numbers.iter().map(|number| number.cast_unsigned() & ((1 << bits) - 1)));
        };
        append(&self.a, system.limb_bits());
        append(&self.b, system.limb_bits());
        for columns in [&self.sums, &self.folds].into_iter().chain(&self.products.stages) {
            append(columns, system.column_bits());
        }
        append(&self.rough_register(system).unwrap_or_default(), system.rough_bits());
        append(&self.result_register(system).unwrap_or_default(), system.limb_bits());
        words.push(self.count as u64);
        for mode in &self.mode.stages {
            words.extend([mode.clears, mode.shifts, mode.is_last].map(u64::from));
        }
    }

    /// Moves the columns down a digit. Adds what falls off to the folds, multiplied by its worth.
    fn shift(&mut self, system: &Montgomery, is_last: bool) {
        // The columns that fall off are wider than limbs. What is too much for a limb spills into one that stays.
        let low = &mut self.fallen;
        low[..system.digit].copy_from_slice(&self.sums[..system.digit]);
        low[system.digit] = 0;
        let rounds = if system.digit > 1 { 2 } else { 1 };
        for _ in 0..rounds {
            carry_in_place(low, system.radix, system.rough_bits());
        }
        move_down(&mut self.sums, system.digit);
        self.sums[0] += low[system.digit];

        let worths = if is_last { &system.last_fold } else { &system.fold };
        for (&limb, worth) in low.iter().zip(worths) {
            add_row(&mut self.folds, wrap(limb, system.limb_bits()), worth);
        }
    }

    /// The edge for the products of the lowest digit of a and b. Leaves those that reach the columns in `spare`.
    fn clock_products(&mut self, system: &Montgomery) {
        self.spare.fill(0);
        for (place, &limb) in self.a[..system.digit].iter().enumerate() {
            add_row(&mut self.spare[place..], limb, &self.b);
        }
        self.products.tick(&mut self.spare);
    }

    /// One clock edge, with the operands of a product that starts. The last stage goes first, so that each finds the
    /// one before it unchanged.
    pub fn tick(&mut self, start: Option<[&Bits; 2]>, system: &Montgomery) {
        self.spare.copy_from_slice(&self.sums);
        self.earlier_sums.tick(&mut self.spare);

        let first_count = system.steps() + 1;
        let is_first = self.count == first_count;
        let mut mode =
            Mode { clears: is_first, shifts: !is_first && self.count > 0, is_last: self.count == 1 };
        self.mode.tick(&mut mode);
        if mode.clears {
            self.sums.fill(0);
        }
        std::mem::swap(&mut self.folds, &mut self.spare_folds);
        self.folds.fill(0);
        if mode.shifts {
            self.shift(system, mode.is_last);
        }
        self.clock_products(system);
        add_row(&mut self.sums, 1, &self.spare);
        add_row(&mut self.sums, 1, &self.spare_folds);

        if let Some([a, b]) = start {
            self.a = system.unpack(a);
            self.b = system.unpack(b);
            self.count = first_count;
        } else {
            move_down(&mut self.a, system.digit);
            self.count = self.count.saturating_sub(1);
        }
    }
}
