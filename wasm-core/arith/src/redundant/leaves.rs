//! The multipliers at the leaves of the tree: four digits by four. They are so small that a table holds all that they
//! can give, and a run spends less time on a look-up than on their adders.

use std::sync::LazyLock;

use wide::u32x4;

use super::four::{Four, LANES};

/// The digits of a factor.
const DIGITS: usize = 4;
/// The bits that a table's entry has for each sign of a product's digits.
const HALF: usize = 16;

/// What the hardware does: a row for each digit of y, added in a tree.
fn schoolbook(x: Four<1>, y: Four<1>) -> Four<1> {
    let row = |index| x.times_digit(&y, index);
    let lower_rows = row(0).add_at(row(1), 1);
    let upper_rows = row(2).add_at(row(3), 1);
    lower_rows.add_at(upper_rows, 2)
}

/// A number of `count` digits in one word: its digits 1, and above them its digits −1.
#[inline(always)]
fn packed(number: Four<1>, count: usize) -> u32x4 {
    number.minus[0] << count | number.plus[0]
}

/// That number again.
#[inline(always)]
fn unpacked(word: u32x4, count: usize) -> Four<1> {
    Four { plus: [word], minus: [word >> count] }.low(count)
}

/// Each packed product. Its index is packed x, and below that packed y.
static PRODUCTS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let products_from = |first: u32| {
        let indexes = u32x4::new([first, first + 1, first + 2, first + 3]);
        let x = unpacked(indexes >> (2 * DIGITS), DIGITS);
        let y = unpacked(indexes, DIGITS);
        packed(schoolbook(x, y), HALF).to_array()
    };
    (0..1 << (4 * DIGITS)).step_by(LANES).flat_map(products_from).collect()
});

/// The product, spelled as [`schoolbook`] spells it.
#[inline(always)]
pub(super) fn product(x: Four<1>, y: Four<1>) -> Four<1> {
    let indexes = packed(x, DIGITS) << (2 * DIGITS) | packed(y, DIGITS);
    let table = PRODUCTS.as_slice();
    let entries = indexes.to_array().map(|index| table[index as usize]);
    unpacked(u32x4::new(entries), HALF)
}
