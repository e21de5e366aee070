//! The hybrid Karatsuba multiplier, step by step, for what its pipeline registers hold.
//!
//! With a = l + zᴴh and b = l′ + zᴴh′, three products of half the size give the whole:
//!
//! ```text
//! a·b = L + zᴴ(L + U + B) + z²ᴴU      L = l·l′,  U = h·h′,  B = (l + h)(l′ + h′)
//! ```
//!
//! A run needs only the products, and takes them from the field. The tree is worked through when a pipeline
//! register is probed.

use std::cell::OnceCell;

use tauscope_arith::{BinaryField, Bits, Field};

use crate::program::path::{Path, Step};

/// Coefficients, the lowest first.
type Polynomial = Vec<bool>;
/// The nodes of one level of the tree: all the low halves, then the high ones, then the sums.
type Level = Vec<Polynomial>;

/// Adds `term` times z^`shift`. What would not fit is zero, since it comes from padding.
fn add(sum: &mut [bool], term: &[bool], shift: usize) {
    sum[shift..].iter_mut().zip(term).for_each(|(bit, other)| *bit ^= other);
}

fn split(level: &Level) -> Level {
    let half = level[0].len().div_ceil(2);
    let part = |node: &Polynomial, (low, high): (bool, bool)| {
        (0..half).map(|i| (low && node[i]) ^ (high && node.get(half + i) == Some(&true))).collect()
    };
    let kinds = [(true, false), (false, true), (true, true)];
    kinds.into_iter().flat_map(|kind| level.iter().map(move |node| part(node, kind))).collect()
}

fn combine(level: &Level, size: usize) -> Level {
    let (count, half) = (level.len() / 3, size.div_ceil(2));
    let whole = |node: usize| {
        let (low, high, both) = (&level[node], &level[count + node], &level[2 * count + node]);
        let mut sum = vec![false; 2 * size - 1];
        for (term, shift) in [(low, 0), (low, half), (both, half), (high, half), (high, 2 * half)] {
            add(&mut sum, term, shift);
        }
        sum
    };
    (0..count).map(whole).collect()
}

/// A level as the RTL's registers hold it: coefficient by coefficient from `first` on, in words.
fn words(level: &Level, first: usize) -> Vec<Bits> {
    let coefficients = first..level.first().map_or(0, Vec::len);
    let bits: Vec<bool> = coefficients.flat_map(|i| level.iter().map(move |node| node[i])).collect();
    bits.chunks(Bits::CAPACITY).map(|word| word.iter().copied().collect()).collect()
}

/// A product on its way through the pipeline.
pub(crate) struct Product {
    operands: [Bits; 2],
    pub value: Bits,
    /// For each cut, the words of its two operand registers and of its product register.
    held: OnceCell<Vec<[Vec<Bits>; 3]>>,
}

impl Product {
    pub fn new(field: &BinaryField, a: Bits, b: Bits) -> Self {
        Self { operands: [a, b], value: field.multiply(&a, &b), held: OnceCell::new() }
    }

    fn work_through(&self, path: &Path) -> Vec<[Vec<Bits>; 3]> {
        let root = |value: Bits| vec![(0..path.sizes[0]).map(|i| value.bit(i)).collect()];
        let ([mut a, mut b], mut sums) = (self.operands.map(root), Level::new());
        let (mut held, mut used) = (Vec::new(), 0);
        for (index, step) in path.steps.iter().enumerate() {
            match step {
                Step::Operands | Step::Finish => {}
                Step::Split(_) => (a, b) = (split(&a), split(&b)),
                Step::Rows(rows) => {
                    sums.resize(a.len(), vec![false; 2 * a[0].len() - 1]);
                    for ((sum, a), b) in sums.iter_mut().zip(&a).zip(&b) {
                        rows.clone().filter(|&row| a[row]).for_each(|row| add(sum, b, row));
                    }
                    used = rows.end;
                }
                Step::Combine(level) => sums = combine(&sums, path.sizes[*level]),
                Step::Reduce => sums = root(self.value),
            }
            if path.cuts().any(|cut| cut == index) {
                held.push([words(&a, used), words(&b, 0), words(&sums, 0)]);
            }
        }
        held
    }

    /// A word of a register of the cut before stage `cut` + 2, while this product is in that stage.
    pub fn word(&self, path: &Path, cut: usize, register: usize, word: usize) -> Bits {
        self.held.get_or_init(|| self.work_through(path))[cut][register][word]
    }
}
