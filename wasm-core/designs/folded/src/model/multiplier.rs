//! The model of `folded_multiplier.v`: Algorithms 3 and 4 of the paper.
//!
//! A run takes each product at once. The registers in between are worked out when someone looks: R at the start of
//! a word is a product too, and from there the blocks are stepped through as the hardware does.

use tauscope_arith::{Bits, Field};

use crate::program::folding::Folding;

/// A product of two converted elements.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Product {
    pub a: Bits,
    pub b: Bits,
}

/// One partial product.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Partial {
    /// The blocks of A, F and R, and the word of B, that it starts from.
    pub a: Bits,
    pub f: Bits,
    pub r: Bits,
    pub b: Bits,
    /// The quotient of its row.
    pub e: Bits,
    /// Its result: a block and a word, of which the low word is carried.
    pub t: Bits,
    /// R after it.
    pub after: Bits,
}

/// The registers in one cycle, by their names in the Verilog.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Registers {
    pub b: Bits,
    pub r: Bits,
    pub fetching: bool,
    pub index: usize,
    pub a_bits: usize,
    pub b_bits: usize,
    pub working: bool,
    pub last: bool,
    pub done: bool,
    pub at: usize,
    /// The partial product whose operands the internal registers hold.
    pub held: Partial,
    pub e: Bits,
    pub uc: Bits,
}

fn carryless(block: Bits, word: Bits) -> Bits {
    (0..word.bit_length()).filter(|&bit| word.bit(bit)).fold(Bits::ZERO, |sum, bit| sum ^ block << bit)
}

impl Folding {
    /// The `width` bits that start `offset` below the top of a register. Below its bit 0 there are zeros.
    pub fn slice(&self, value: &Bits, offset: usize, width: usize) -> Bits {
        let end = offset + width;
        (*value >> self.capacity.saturating_sub(end) << end.saturating_sub(self.capacity)).truncate(width)
    }

    /// A register with such a slice replaced.
    fn splice(&self, value: Bits, offset: usize, width: usize, slice: Bits) -> Bits {
        let (end, change) = (offset + width, self.slice(&value, offset, width) ^ slice.truncate(width));
        value ^ change >> end.saturating_sub(self.capacity) << self.capacity.saturating_sub(end)
    }

    /// Algorithm 4: the word above x^m, divided by f.
    fn quotient(&self, excess: Bits) -> Bits {
        let top = self.slice(&self.f, 0, self.word);
        (1..self.word).rev().fold(excess, |u, bit| if u.bit(bit) { u ^ top >> (self.word - bit) } else { u })
    }
}

impl Product {
    /// R after the top `words` of B.
    pub fn after(&self, folding: &Folding, words: usize) -> Bits {
        let (field, bits) = (folding.curve.binary_field(), words * folding.word);
        let taken = self.b >> folding.capacity.saturating_sub(bits).max(folding.shift());
        let product = field.multiply(&(self.a >> folding.shift()), &taken) << folding.shift();
        folding.restore(&product, bits.saturating_sub(field.degree()))
    }

    pub fn result(&self, folding: &Folding) -> Bits {
        self.after(folding, folding.words())
    }

    /// Steps 4 to 12 of Algorithm 3: the partial products for one word of B, from the top block down.
    pub fn row(&self, folding: &Folding, word: usize) -> Vec<Partial> {
        let (w1, w2) = (folding.block, folding.word);
        let (b, mut after) = (folding.slice(&self.b, word * w2, w2), self.after(folding, word));
        let (mut e, mut carry) = (Bits::ZERO, Bits::ZERO);
        let step = |index: usize| {
            let [a, f, r] = [self.a, folding.f, after].map(|value| folding.slice(&value, index * w1, w1));
            let partial = r << w2 ^ carry << w1 ^ carryless(a, b);
            if index == 0 {
                e = folding.quotient(partial >> w1);
            }
            let t = partial ^ carryless(f, e);
            carry = t.truncate(w2);
            let kept = if index + 1 == folding.blocks() { 0 } else { w2 };
            after = folding.splice(after, index * w1, w1 - kept, t >> kept);
            if index > 0 {
                after = folding.splice(after, index * w1 - w2, w2, t >> w1);
            }
            Partial { a, f, r, b, e, t, after }
        };
        (0..folding.blocks()).map(step).collect()
    }

    /// The registers `age` cycles after the issue, from 1 on.
    pub fn registers(&self, folding: &Folding, age: usize) -> Registers {
        let (blocks, count, m) = (folding.blocks(), folding.partials(), folding.curve.degree());
        let (fetched, worked) = ((age - 1).min(count), age.saturating_sub(2).min(count));
        let partial = |done: usize| {
            done.checked_sub(1)
                .map_or_else(Partial::default, |step| self.row(folding, step / blocks)[step % blocks])
        };
        let (latest, at) = (partial(worked), fetched.saturating_sub(1) % blocks);
        Registers {
            b: (self.b << (fetched / blocks * folding.word)).truncate(folding.capacity),
            r: latest.after,
            fetching: fetched < count,
            index: fetched % blocks,
            a_bits: m - fetched % blocks * folding.block,
            b_bits: m - (fetched / blocks).min(folding.words() - 1) * folding.word,
            working: fetched > worked,
            last: fetched > 0 && at + 1 == blocks,
            done: age == count + 2,
            at,
            held: partial(fetched),
            e: latest.e,
            uc: latest.t.truncate(folding.word),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;
    use tauscope_arith::{BinaryField, Curve};

    use super::*;

    fn folding(f: usize, capacity: usize, block: usize, word: usize) -> Folding {
        Folding::new(
            Rc::new(Curve::defined(BinaryField::new(f.into()), Bits::ONE, Bits::ONE)),
            capacity,
            block,
            word,
        )
    }

    #[test]
    fn the_example_of_section_2_4() {
        let (folding, product) = (
            folding(0b1_1001_0100_0001, 12, 4, 2),
            Product { a: 0b1100_1010_1001.into(), b: 0b0111_0001_1110.into() },
        );
        let rows: Vec<Bits> = (0..6).map(|word| product.row(&folding, word)[2].after).collect();
        assert_eq!(
            rows,
            [
                0b1100_1010_1001,
                0b1100_1001_1100,
                0b0000_1111_0010,
                0b1111_0110_0001,
                0b0011_1011_1100,
                0b1110_1110_0011
            ]
            .map(Bits::from)
        );
        // The paper prints the row of the last word, 10, with r = 0.
        let printed = Product { b: 0b1000_0000_0000.into(), ..product }.row(&folding, 0);
        assert_eq!(
            printed.iter().map(|partial| partial.t).collect::<Vec<_>>(),
            [0b01_0001, 0, 0b01_0011].map(Bits::from)
        );
    }

    #[test]
    fn the_example_of_section_2_7() {
        let folding = folding(0b10_0101, 8, 8, 8);
        let [a, b] = [0b10001, 0b10011].map(|value| folding.convert(&value.into(), folding.steps(), false));
        let product = Product { a, b }.row(&folding, 0)[0].after;
        assert_eq!(
            [a, b, product, folding.restore(&product, folding.steps())],
            [0b1010_0000, 0b1110_1000, 0b1111_0000, 0b01011].map(Bits::from)
        );
    }

    /// The algorithm needs no field, so f is any polynomial with a constant term.
    #[test]
    fn every_shape_multiplies_modulo_every_polynomial() {
        let mut rng = Pcg64::seed_from_u64(1);
        for round in 0..600 {
            let m = rng.random_range(4..=if round % 4 == 0 { 571 } else { 40 });
            let block = rng.random_range(1..=(m + 8).min(512));
            let (word, capacity) =
                (rng.random_range(1..=block.min(64)), rng.random_range(m..=(m + 70).min(571)));
            let [f, a, b]: [Bits; 3] = std::array::from_fn(|_| (0..m).map(|_| rng.random()).collect());
            let f = f | Bits::ONE | Bits::ONE << m;
            let folding =
                Folding::new(Rc::new(Curve::defined(BinaryField::new(f), a, b)), capacity, block, word);
            let product = Product {
                a: folding.convert(&a, folding.steps(), false),
                b: folding.convert(&b, folding.steps(), false),
            };
            // Each row must end where the next one starts, and the last on the product.
            for word in 0..folding.words() {
                assert_eq!(
                    product.row(&folding, word)[folding.blocks() - 1].after,
                    product.after(&folding, word + 1),
                    "{m} {block}×{}",
                    folding.word
                );
            }
            let schoolbook = (0..m).rev().fold(Bits::ZERO, |sum, bit| {
                sum << 1
                    ^ (if sum.bit(m - 1) { f } else { Bits::ZERO })
                    ^ if b.bit(bit) { a } else { Bits::ZERO }
            });
            assert_eq!(
                folding.restore(&product.result(&folding), folding.steps()),
                schoolbook,
                "{m} {block}×{word}"
            );
        }
    }
}
