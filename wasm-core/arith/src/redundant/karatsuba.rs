//! Karatsuba's recursion on signed digits (Marzouqi et al., Algorithm 4), down to schoolbook products of four digits.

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

/// Gets each node after its low, middle and high child.
type Record<'a> = Option<&'a mut Vec<Node>>;

#[inline(always)]
fn schoolbook(x: Digits<1>, y: Digits<1>, record: &mut Record) -> Digits<1> {
    let pair = |row| x.times(y.digit(row)).add_at(x.times(y.digit(row + 1)), 1);
    let (product, none) = (pair(0).add_at(pair(2), 2), Double::ZERO);
    if let Some(nodes) = record {
        nodes.push(Node {
            operands: [none; 2],
            sums: [none; 2],
            carried: none,
            middle: none,
            ends: none,
            tail: none,
            product: product.resize(),
        });
    }
    product
}

/// One level, on K digits in N words, with a multiplier of half the size in M words.
#[inline(always)]
fn level<const K: usize, const N: usize, const M: usize>(
    [x, y]: [Digits<N>; 2],
    half: fn(Digits<M>, Digits<M>, &mut Record) -> Digits<M>,
    record: &mut Record,
) -> Digits<N> {
    let h = K / 2;
    let [[xl, xh], [yl, yh]] = [x, y].map(|value| [value.low(h).resize::<M>(), (value >> h).resize()]);
    let (sx, sy) = (xl + xh, yl + yh);
    let (cx, cy) = (sx.digit(h), sy.digit(h));
    let low: Digits<N> = half(xl, yl, record).resize();
    let inner: Digits<N> = half(sx.low(h), sy.low(h), record).resize();
    let high: Digits<N> = half(xh, yh, record).resize();
    let (cross, carry) = ((sx.low(h).times(cy) + sy.low(h).times(cx)).resize(), Digits::single(cx * cy));
    let (middle, ends, extra) = (inner.add_at(cross, h) - (low + high), high << K | low.low(K), low >> K);
    let product = ends.add_at(middle, h).add_at(carry << h | extra, K).fold(2 * K);
    if let Some(nodes) = record {
        let [carried, middle, ends, tail, product] =
            [carry << (h + 1) | cross, middle, ends, carry << 1 | extra, product].map(|value| value.resize());
        nodes.push(Node {
            operands: [x.resize(), y.resize()],
            sums: [sx.resize(), sy.resize()],
            carried,
            middle,
            ends,
            tail,
            product,
        });
    }
    product
}

/// Each size has a function of its own, so that all its shifts are constants.
macro_rules! sizes {
    ($($name:ident: $digits:literal in $words:literal from $half:ident;)*) => {
        $(fn $name(x: Digits<$words>, y: Digits<$words>, record: &mut Record) -> Digits<$words> {
            level::<$digits, $words, _>([x, y], $half, record)
        })*

        fn multiply(x: &Element, y: &Element, block: usize, mut record: Record) -> Double {
            match block {
                $($digits => $name(x.resize(), y.resize(), &mut record).resize(),)*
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
    let mut nodes = Vec::with_capacity(3usize.pow(block.ilog2() - 1) / 2);
    multiply(x, y, block, Some(&mut nodes));
    nodes
}
