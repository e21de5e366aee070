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
use std::ops::Range;

use tauscope_arith::{BinaryField, Bits, Field};

use crate::program::path::{Path, Step};

/// Coefficients, the lowest first.
type Polynomial = Vec<bool>;
/// The nodes of one level of the tree: all the low halves, then the high ones, then the sums.
type Level = Vec<Polynomial>;

/// Adds `term` times z^`shift`. What would not fit is zero, since it comes from padding.
fn add(sum: &mut [bool], term: &[bool], shift: usize) {
    for (bit, other) in sum[shift..].iter_mut().zip(term) {
        *bit ^= other;
    }
}

/// One level down: each operand l + zᴴh becomes l, h and l + h.
fn split(level: &Level) -> Level {
    let half = level[0].len().div_ceil(2);
    let mut lows = Level::new();
    let mut highs = Level::new();
    let mut sums = Level::new();
    for node in level {
        let (low, high) = node.split_at(half);
        // Of an odd number of coefficients, the high half is one short.
        let mut padded = high.to_vec();
        padded.resize(half, false);
        let mut sum = low.to_vec();
        add(&mut sum, high, 0);
        lows.push(low.to_vec());
        highs.push(padded);
        sums.push(sum);
    }
    lows.into_iter().chain(highs).chain(sums).collect()
}

/// One level up, to the products of operands with `size` coefficients.
fn combine(level: &Level, size: usize) -> Level {
    let count = level.len() / 3;
    let half = size.div_ceil(2);
    let whole = |node: usize| {
        let low = &level[node];
        let high = &level[count + node];
        let both = &level[2 * count + node];
        let mut sum = vec![false; 2 * size - 1];
        add(&mut sum, low, 0);
        for middle in [low, high, both] {
            add(&mut sum, middle, half);
        }
        add(&mut sum, high, 2 * half);
        sum
    };
    (0..count).map(whole).collect()
}

/// Adds some rows of the schoolbook products at the leaves. Row r is coefficient r of a, times b, moved up by r.
fn add_rows(sums: &mut Level, a: &Level, b: &Level, rows: &Range<usize>) {
    // The first rows start from zero.
    sums.resize(a.len(), vec![false; 2 * a[0].len() - 1]);
    for (node, sum) in sums.iter_mut().enumerate() {
        for row in rows.clone().filter(|&row| a[node][row]) {
            add(sum, &b[node], row);
        }
    }
}

/// A level as the RTL's registers hold it: coefficient by coefficient from `first` on, in words.
fn words(level: &Level, first: usize) -> Vec<Bits> {
    let coefficients = first..level.first().map_or(0, Vec::len);
    let bits: Vec<bool> = coefficients.flat_map(|i| level.iter().map(move |node| node[i])).collect();
    bits.chunks(Bits::CAPACITY).map(|word| word.iter().copied().collect()).collect()
}

/// The words of a cut's two operand registers and of its product register.
type CutRegisters = [Vec<Bits>; 3];

/// A product on its way through the pipeline.
pub(crate) struct Product {
    operands: [Bits; 2],
    pub value: Bits,
    /// What each cut holds of it, once that has been asked for.
    held: OnceCell<Vec<CutRegisters>>,
}

impl Product {
    pub fn new(field: &BinaryField, a: Bits, b: Bits) -> Self {
        Self { operands: [a, b], value: field.multiply(&a, &b), held: OnceCell::new() }
    }

    fn work_through(&self, path: &Path) -> Vec<CutRegisters> {
        let root = |value: Bits| vec![(0..path.sizes[0]).map(|i| value.bit(i)).collect()];
        let [mut a, mut b] = self.operands.map(root);
        let mut sums = Level::new();
        // The coefficients of a whose rows have been added. No register holds them any more.
        let mut used = 0;
        let mut held = Vec::new();
        for (index, step) in path.steps.iter().enumerate() {
            match step {
                Step::Operands | Step::Finish => {}
                Step::Split(_) => {
                    a = split(&a);
                    b = split(&b);
                }
                Step::Rows(rows) => {
                    add_rows(&mut sums, &a, &b, rows);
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
