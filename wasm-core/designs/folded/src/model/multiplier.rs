//! The model of `folded_multiplier.v`: Algorithms 3 and 4 of the paper.
//!
//! A run takes each product at once. The registers in between are worked out when someone looks: R at the start of
//! a word is a product too, and from there the blocks are stepped through as the hardware does.

use std::cell::RefCell;

use tauscope_arith::{Bits, Field};

use crate::program::folding::Folding;

/// A product of two converted elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Whether blocks are on their way to the internal registers.
    pub fetching: bool,
    /// Which blocks those are, counted from the top.
    pub index: usize,
    /// The bits of A and of B from those being fetched down.
    pub a_bits: usize,
    pub b_bits: usize,
    /// Whether the internal registers hold a partial product that is being computed.
    pub working: bool,
    /// Whether that is of the lowest block.
    pub last: bool,
    pub done: bool,
    /// Which block it is of.
    pub at: usize,
    /// The partial product whose operands the internal registers hold.
    pub held: Partial,
    /// The quotient of the present row.
    pub e: Bits,
    /// The word that one block carries to the next below.
    pub uc: Bits,
}

/// The row that was worked out last. Whoever looks at every cycle asks for each of its partial products in turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastRow {
    /// Its product, and its word of B.
    of: RefCell<Option<(Product, usize)>>,
    partials: RefCell<Vec<Partial>>,
}

/// A block times a word, as polynomials.
fn carryless(block: Bits, word: Bits) -> Bits {
    let set_bits = (0..word.bit_length()).filter(|&bit| word.bit(bit));
    set_bits.fold(Bits::ZERO, |sum, bit| sum ^ block << bit)
}

impl Folding {
    /// The `width` bits that start `offset` below the top of a register. Below its bit 0 there are zeros.
    pub fn slice(&self, value: &Bits, offset: usize, width: usize) -> Bits {
        let end = offset + width;
        let aligned = if end <= self.capacity {
            *value >> (self.capacity - end)
        } else {
            *value << (end - self.capacity)
        };
        aligned.truncate(width)
    }

    /// A register with such a slice replaced.
    fn splice(&self, value: Bits, offset: usize, width: usize, slice: Bits) -> Bits {
        let end = offset + width;
        let change = self.slice(&value, offset, width) ^ slice.truncate(width);
        let in_place = if end <= self.capacity {
            change << (self.capacity - end)
        } else {
            change >> (end - self.capacity)
        };
        value ^ in_place
    }

    /// Algorithm 4: the word above x^m, divided by f. It is a long division, for which the top bits of f are enough.
    fn quotient(&self, excess: Bits) -> Bits {
        let top_of_f = self.slice(&self.f, 0, self.word);
        // That lacks its x^m, so a bit that is divided out stays, as a bit of the quotient.
        let mut quotient = excess;
        for bit in (1..self.word).rev() {
            if quotient.bit(bit) {
                quotient ^= top_of_f >> (self.word - bit);
            }
        }
        quotient
    }
}

impl Product {
    /// R after the top `words` of B: A times those words, modulo f.
    pub fn after(&self, folding: &Folding, words: usize) -> Bits {
        let field = folding.curve.binary_field();
        let bits = words * folding.word;
        // The last word may reach below B's m bits. Each zero that it has there multiplies by x once more.
        let own_bits = bits.min(field.degree());
        let a = self.a >> folding.shift();
        let b = self.b >> (folding.capacity - own_bits);
        let product = field.multiply(&a, &b) << folding.shift();
        folding.restore(&product, bits - own_bits)
    }

    pub fn result(&self, folding: &Folding) -> Bits {
        self.after(folding, folding.words())
    }

    /// Steps 4 to 12 of Algorithm 3: the partial products for one word of B, from the top block down. Together they
    /// are a step of Horner's rule: R ← R·x^w2 + A·b + F·e.
    pub fn row(&self, folding: &Folding, word: usize) -> Vec<Partial> {
        let w1 = folding.block;
        let w2 = folding.word;
        let b = folding.slice(&self.b, word * w2, w2);
        let mut register = self.after(folding, word);
        let mut e = Bits::ZERO;
        let mut carry = Bits::ZERO;
        let mut partials = Vec::with_capacity(folding.blocks());
        for index in 0..folding.blocks() {
            let offset = index * w1;
            let a = folding.slice(&self.a, offset, w1);
            let f = folding.slice(&folding.f, offset, w1);
            let r = folding.slice(&register, offset, w1);

            // A partial product is a word longer than a block, so its top word overlaps the low word of the one above.
            let unreduced = r << w2 ^ carry << w1 ^ carryless(a, b);
            // The top block's top word lies above x^m. It decides the multiple of f for the whole row.
            if index == 0 {
                e = folding.quotient(unreduced >> w1);
            }
            let t = unreduced ^ carryless(f, e);
            carry = t.truncate(w2);

            // That low word is complete only once the next block has added to it, and is written then.
            let withheld = if index + 1 == folding.blocks() { 0 } else { w2 };
            register = folding.splice(register, offset, w1 - withheld, t >> withheld);
            if index > 0 {
                register = folding.splice(register, offset - w2, w2, t >> w1);
            }
            partials.push(Partial { a, f, r, b, e, t, after: register });
        }
        partials
    }

    /// The last of the first `count` partial products; all zeros if there are none.
    fn latest(&self, folding: &Folding, count: usize, last_row: &LastRow) -> Partial {
        let Some(step) = count.checked_sub(1) else { return Partial::default() };
        let word = step / folding.blocks();
        let wanted = Some((*self, word));
        if last_row.of.replace(wanted) != wanted {
            last_row.partials.replace(self.row(folding, word));
        }
        last_row.partials.borrow()[step % folding.blocks()]
    }

    /// The registers `age` cycles after the issue, from 1 on.
    pub fn registers(&self, folding: &Folding, age: usize, last_row: &LastRow) -> Registers {
        let m = folding.curve.degree();
        let blocks = folding.blocks();
        let partials = folding.partials();
        // A partial product is fetched in one cycle, and computed in the next.
        let fetched = (age - 1).min(partials);
        let computed = age.saturating_sub(2).min(partials);

        let used_words = fetched / blocks;
        let index = fetched % blocks;
        let at = fetched.saturating_sub(1) % blocks;
        let latest = self.latest(folding, computed, last_row);
        Registers {
            b: (self.b << (used_words * folding.word)).truncate(folding.capacity),
            r: latest.after,
            fetching: fetched < partials,
            index,
            a_bits: m - index * folding.block,
            b_bits: m - used_words.min(folding.words() - 1) * folding.word,
            working: fetched > computed,
            last: fetched > 0 && at + 1 == blocks,
            done: age == partials + 2,
            at,
            held: self.latest(folding, fetched, last_row),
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

    fn folding(f: Bits, capacity: usize, block: usize, word: usize) -> Folding {
        let curve = Curve::defined(BinaryField::new(f), Bits::ONE, Bits::ONE);
        Folding::new(Rc::new(curve), capacity, block, word)
    }

    fn converted(folding: &Folding, a: Bits, b: Bits) -> Product {
        let convert = |value| folding.convert(&value, folding.steps(), false);
        Product { a: convert(a), b: convert(b) }
    }

    #[test]
    fn the_example_of_section_2_4() {
        let folding = folding(0b1_1001_0100_0001.into(), 12, 4, 2);
        let product = Product { a: 0b1100_1010_1001.into(), b: 0b0111_0001_1110.into() };
        let rows: Vec<Bits> = (0..6).map(|word| product.row(&folding, word)[2].after).collect();
        let expected = [
            0b1100_1010_1001,
            0b1100_1001_1100,
            0b0000_1111_0010,
            0b1111_0110_0001,
            0b0011_1011_1100,
            0b1110_1110_0011,
        ];
        assert_eq!(rows, expected.map(Bits::from));

        // The paper prints the row of the last word, 10, with r = 0.
        let printed = Product { b: 0b1000_0000_0000.into(), ..product }.row(&folding, 0);
        let results: Vec<Bits> = printed.iter().map(|partial| partial.t).collect();
        assert_eq!(results, [0b01_0001, 0, 0b01_0011].map(Bits::from));
    }

    #[test]
    fn the_example_of_section_2_7() {
        let folding = folding(0b10_0101.into(), 8, 8, 8);
        let product = converted(&folding, 0b10001.into(), 0b10011.into());
        assert_eq!(product.a, 0b1010_0000.into());
        assert_eq!(product.b, 0b1110_1000.into());
        let result = product.row(&folding, 0)[0].after;
        assert_eq!(result, 0b1111_0000.into());
        assert_eq!(folding.restore(&result, folding.steps()), 0b01011.into());
    }

    /// a·b modulo f, a bit at a time.
    fn schoolbook(a: Bits, b: Bits, f: Bits) -> Bits {
        let m = f.bit_length() - 1;
        let mut sum = Bits::ZERO;
        for bit in (0..m).rev() {
            sum = sum << 1;
            if sum.bit(m) {
                sum ^= f;
            }
            if b.bit(bit) {
                sum ^= a;
            }
        }
        sum
    }

    /// The algorithm needs no field, so f is any polynomial with a constant term.
    #[test]
    fn every_size_of_multiplier_works_modulo_every_polynomial() {
        let mut rng = Pcg64::seed_from_u64(1);
        for round in 0..600 {
            let largest = if round % 4 == 0 { 571 } else { 40 };
            let m = rng.random_range(4..=largest);
            let block = rng.random_range(1..=(m + 8).min(512));
            let word = rng.random_range(1..=block.min(64));
            let capacity = rng.random_range(m..=(m + 70).min(571));
            let mut random = || (0..m).map(|_| rng.random()).collect::<Bits>();
            let f = random() | Bits::ONE | Bits::ONE << m;
            let a = random();
            let b = random();

            let folding = folding(f, capacity, block, word);
            let product = converted(&folding, a, b);
            // Each row must end where the next one starts, and the last on the product.
            for row in 0..folding.words() {
                let end = product.row(&folding, row)[folding.blocks() - 1].after;
                assert_eq!(end, product.after(&folding, row + 1), "{m} {block}×{word}");
            }
            let result = folding.restore(&product.result(&folding), folding.steps());
            assert_eq!(result, schoolbook(a, b, f), "{m} {block}×{word}");
        }
    }
}
