//! Karatsuba's recursion on signed digits (Marzouqi et al., Algorithm 4), down to schoolbook products of four digits.
//!
//! With x = x_low + x_high·2^h and y likewise, three products of half the size give the whole:
//!
//! ```text
//! x·y = low + (cross − low − high)·2^h + high·2^2h
//! ```
//!
//! where low = x_low·y_low, high = x_high·y_high and cross = (x_low + x_high)(y_low + y_high). Those two sums have
//! h + 1 digits. Their top digits, the carries, are multiplied apart, so that all three multipliers have one size.

use super::{Digits, Double, Element};

/// The values in one multiplier of the tree that a pipeline holds. A leaf has only its product.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// What it multiplies.
    pub operands: [Double; 2],
    /// The sums of each operand's halves.
    pub sums: [Double; 2],
    /// The product of their carries, above what each carry makes of the other sum.
    pub carried: Double,
    /// The middle product less the outer ones.
    pub middle: Double,
    /// The high product above the low one, without the low one's extra digit.
    pub ends: Double,
    /// The carries' product above that extra digit.
    pub tail: Double,
    /// The product, of one digit more than both operands.
    pub product: Double,
}

impl Node {
    fn leaf(product: Double) -> Self {
        let none = Double::ZERO;
        Self {
            operands: [none; 2],
            sums: [none; 2],
            carried: none,
            middle: none,
            ends: none,
            tail: none,
            product,
        }
    }
}

/// Gets each node after its low, middle and high child.
type NodeLog<'a> = Option<&'a mut Vec<Node>>;

/// Four digits by four: a row for each digit of y, added in a tree.
#[inline(always)]
fn schoolbook(x: Digits<1>, y: Digits<1>, log: &mut NodeLog) -> Digits<1> {
    let row = |index| x.times(y.digit(index));
    let lower_rows = row(0).add_at(row(1), 1);
    let upper_rows = row(2).add_at(row(3), 1);
    let product = lower_rows.add_at(upper_rows, 2);
    if let Some(nodes) = log {
        nodes.push(Node::leaf(product.resize()));
    }
    product
}

/// One level, on K digits in N words, with a multiplier of half the size in M words.
#[inline(always)]
fn level<const K: usize, const N: usize, const M: usize>(
    x: Digits<N>,
    y: Digits<N>,
    multiply_halves: fn(Digits<M>, Digits<M>, &mut NodeLog) -> Digits<M>,
    log: &mut NodeLog,
) -> Digits<N> {
    let h = K / 2;
    let x_low: Digits<M> = x.low(h).resize();
    let y_low: Digits<M> = y.low(h).resize();
    let x_high: Digits<M> = (x >> h).resize();
    let y_high: Digits<M> = (y >> h).resize();

    // Each sum is h digits and a carry.
    let x_sum = x_low + x_high;
    let y_sum = y_low + y_high;
    let x_carry = x_sum.digit(h);
    let y_carry = y_sum.digit(h);

    let low: Digits<N> = multiply_halves(x_low, y_low, log).resize();
    let inner: Digits<N> = multiply_halves(x_sum.low(h), y_sum.low(h), log).resize();
    let high: Digits<N> = multiply_halves(x_high, y_high, log).resize();

    // cross = inner + by_carries·2^h + of_carries·2^2h. A carry is one digit, so neither needs a multiplier.
    let by_carries: Digits<N> = (x_sum.low(h).times(y_carry) + y_sum.low(h).times(x_carry)).resize();
    let of_carries = Digits::single(x_carry * y_carry);
    let middle = inner.add_at(by_carries, h) - (low + high);

    // The outer products lie side by side and need no adder, but for the low one's extra digit. That digit and the
    // carries' product, which also lie apart, share the last addition.
    let ends = high << K | low.low(K);
    let extra = low >> K;
    let product = ends.add_at(middle, h).add_at(of_carries << h | extra, K).fold(2 * K);

    if let Some(nodes) = log {
        nodes.push(Node {
            operands: [x.resize(), y.resize()],
            sums: [x_sum.resize(), y_sum.resize()],
            carried: (of_carries << (h + 1) | by_carries).resize(),
            middle: middle.resize(),
            ends: ends.resize(),
            tail: (of_carries << 1 | extra).resize(),
            product: product.resize(),
        });
    }
    product
}

/// Each size has a function of its own, so that all its shifts are constants.
macro_rules! sizes {
    ($($name:ident: $digits:literal in $words:literal from $half:ident;)*) => {
        $(fn $name(x: Digits<$words>, y: Digits<$words>, log: &mut NodeLog) -> Digits<$words> {
            level::<$digits, $words, _>(x, y, $half, log)
        })*

        fn multiply(x: &Element, y: &Element, block: usize, mut log: NodeLog) -> Double {
            match block {
                $($digits => $name(x.resize(), y.resize(), &mut log).resize(),)*
                _ => panic!("a block is a power of two from 8 to 256"),
            }
        }
    };
}

sizes! {
    of_8: 8 in 1 from schoolbook;
    of_16: 16 in 1 from of_8;
    of_32: 32 in 2 from of_16;
    of_64: 64 in 3 from of_32;
    of_128: 128 in 5 from of_64;
    of_256: 256 in 9 from of_128;
}

/// The product of two numbers of `block` digits, which is a power of two from 8 to 256.
pub fn block_product(x: &Element, y: &Element, block: usize) -> Double {
    multiply(x, y, block, None)
}

/// Every node of that product, each after its low, middle and high child.
pub fn traced_product(x: &Element, y: &Element, block: usize) -> Vec<Node> {
    // A ternary tree of l levels has (3^l − 1)/2 nodes.
    let levels = block.ilog2() - 1;
    let mut nodes = Vec::with_capacity(3usize.pow(levels) / 2);
    multiply(x, y, block, Some(&mut nodes));
    nodes
}
