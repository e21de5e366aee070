//! GF(2^m) in polynomial basis: bit i of an element is the coefficient of z^i.

use super::Field;
use crate::bits::{Bits, spread, with_words};

/// A product before its reduction: its low words, its high words, and room for a fold to spill zeros into.
type Unreduced<const W: usize> = [[u64; W]; 3];

/// The most terms below z^m for which reducing term by term pays.
const SPARSE: usize = 12;

/// The field GF(2)\[z\] / f(z).
#[derive(Clone, Debug)]
pub struct BinaryField {
    m: usize,
    modulus: Bits,
    /// The exponents of f below m, so that z^m is the sum of these powers.
    tail: Vec<usize>,
}

/// `words` shifted up by 1 to 63 bits, with the top bits of the word `below` coming in.
fn shifted<const W: usize>(words: &[u64; W], below: u64, by: u32) -> [u64; W] {
    std::array::from_fn(|i| {
        let lower = if i == 0 { below } else { words[i - 1] };
        words[i] << by | lower >> (64 - by)
    })
}

/// The greatest common divisor of two polynomials, by Euclid's algorithm.
fn common_divisor(mut u: Bits, mut v: Bits) -> Bits {
    while !v.is_zero() {
        match u.bit_length().checked_sub(v.bit_length()) {
            Some(gap) => u ^= v << gap,
            None => std::mem::swap(&mut u, &mut v),
        }
    }
    u
}

impl BinaryField {
    /// The field of an irreducible polynomial, given as its coefficients.
    pub fn new(modulus: Bits) -> Self {
        let m = modulus.bit_length() - 1;
        let tail = (0..m).filter(|&i| modulus.bit(i)).collect();
        Self { m, modulus, tail }
    }

    /// a·b before reduction, by the comb method with four-bit windows (Hankerson, Menezes and Vanstone, "Guide
    /// to Elliptic Curve Cryptography", Algorithm 2.36).
    fn comb<const W: usize>(&self, a: &Bits, b: &Bits) -> Unreduced<W> {
        // The multiples u(z)·b for every u of four bits. They have m + 3 ≤ 576 bits.
        let plus_b = |multiple: &[u64; W]| std::array::from_fn(|i| multiple[i] ^ b.0[i]);
        let mut multiples = [[0; W]; 16];
        for u in 1..8 {
            multiples[2 * u - 1] = plus_b(&multiples[2 * u - 2]);
            multiples[2 * u] = shifted(&multiples[u], 0, 1);
        }
        multiples[15] = plus_b(&multiples[14]);

        // One pass takes the same window of every word of a, so the sum is shifted only 16 times in all.
        let mut low = [0; W];
        let mut high = [0; W];
        for window in (0..self.m.div_ceil(4).min(16)).rev() {
            high = shifted(&high, low[W - 1], 4);
            low = shifted(&low, 0, 4);
            for j in 0..W {
                let u = (a.0[j] >> (4 * window)).to_le_bytes()[0] & 15;
                for (i, word) in multiples[usize::from(u)].iter().enumerate() {
                    let sum = if i + j < W { &mut low[i + j] } else { &mut high[i + j - W] };
                    *sum ^= word;
                }
            }
        }
        [low, high, [0; W]]
    }

    /// Folds the terms of degree m and above back in: z^m times the excess is the tail of f times it.
    fn reduce<const W: usize>(&self, unreduced: &mut Unreduced<W>) -> Bits {
        let product = unreduced.as_flattened_mut();
        let top = self.m / 64;
        let kept = self.m % 64;
        // A fold may reach z^m again, and then that must be folded too.
        loop {
            // Two shifts, here and below, because one by 64 is not defined.
            let excess: [u64; W] =
                std::array::from_fn(|i| product[top + i] >> kept | product[top + i + 1] << 1 << (63 - kept));
            if excess.iter().all(|&word| word == 0) {
                return Bits::from_words(unreduced[0]);
            }
            product[top] &= (1 << kept) - 1;
            product[top + 1..][..W].fill(0);
            for exponent in &self.tail {
                let target = &mut product[exponent / 64..][..=W];
                let offset = exponent % 64;
                let mut spilled = 0;
                for (sum, word) in target.iter_mut().zip(excess) {
                    *sum ^= word << offset | spilled;
                    spilled = word >> 1 >> (63 - offset);
                }
                target[W] ^= spilled;
            }
        }
    }

    fn multiply_within<const W: usize>(&self, a: &Bits, b: &Bits) -> Bits {
        self.reduce(&mut self.comb::<W>(a, b))
    }

    /// The mixed terms of a square come in pairs, and cancel. So z^i just becomes z^(2i).
    fn square_within<const W: usize>(&self, a: &Bits) -> Bits {
        let mut square = [[0; W]; 3];
        let (pairs, _) = square.as_flattened_mut().as_chunks_mut();
        for (pair, word) in pairs.iter_mut().zip(a.lowest_words::<W>()) {
            *pair = [spread(word), spread(word >> 32)];
        }
        self.reduce(&mut square)
    }

    /// a·b by Horner's rule, which takes the same time for any f.
    fn multiply_serially(&self, a: &Bits, b: &Bits) -> Bits {
        let mut sum = Bits::ZERO;
        for bit in (0..self.m).rev() {
            sum = sum << 1;
            if sum.bit(self.m) {
                sum ^= self.modulus;
            }
            if b.bit(bit) {
                sum ^= *a;
            }
        }
        sum
    }

    /// √a = a^(2^(m−1)), since m squarings are the identity. Every element has exactly one root.
    pub fn root(&self, a: &Bits) -> Bits {
        self.square_repeatedly(a, self.m - 1)
    }

    /// The least degree of a factor of f, if f is reducible, by Ben-Or's test: z^(2^d) + z is the product of the
    /// irreducible polynomials whose degree divides d.
    pub fn smallest_factor(&self) -> Option<usize> {
        let z = Bits::ONE << 1;
        let mut power = z;
        (1..=self.m / 2).find(|_| {
            power = self.square(&power);
            common_divisor(self.modulus, power ^ z) != Bits::ONE
        })
    }

    /// A root w of w² + w = c, if there is one; the other is w + 1.
    pub fn solve_quadratic(&self, c: &Bits) -> Option<Bits> {
        if self.m.is_multiple_of(2) {
            return self.solve_by_elimination(c);
        }
        // For odd m it is the half-trace: the sum of c^(4^i) for i = 0 … (m−1)/2.
        let half_trace = (0..self.m / 2).fold(*c, |sum, _| self.square_repeatedly(&sum, 2) ^ *c);
        let solves = self.square(&half_trace) ^ half_trace == *c;
        solves.then_some(half_trace)
    }

    /// The map w ↦ w² + w is linear over GF(2), so Gaussian elimination finds a w for c.
    fn solve_by_elimination(&self, c: &Bits) -> Option<Bits> {
        // Each row is an image with its w, filed under the image's length.
        let mut rows = vec![None; self.m + 1];
        let eliminate = |rows: &[Option<(Bits, Bits)>], mut image: Bits, mut w: Bits| {
            while let Some((row_image, row_w)) = rows[image.bit_length()] {
                image ^= row_image;
                w ^= row_w;
            }
            (image, w)
        };
        for basis_element in (1..self.m).map(|bit| Bits::ONE << bit) {
            let (image, w) = eliminate(&rows, self.square(&basis_element) ^ basis_element, basis_element);
            if !image.is_zero() {
                rows[image.bit_length()] = Some((image, w));
            }
        }
        let (rest, w) = eliminate(&rows, *c, Bits::ZERO);
        rest.is_zero().then_some(w)
    }
}

impl Field for BinaryField {
    fn degree(&self) -> usize {
        self.m
    }

    fn modulus(&self) -> Bits {
        self.modulus
    }

    fn contains(&self, value: &Bits) -> bool {
        value.bit_length() <= self.m
    }

    fn integer(&self, count: usize) -> Bits {
        Bits::from(count % 2)
    }

    fn add(&self, a: &Bits, b: &Bits) -> Bits {
        *a ^ *b
    }

    /// Since 1 + 1 = 0, every element is its own negative.
    fn subtract(&self, a: &Bits, b: &Bits) -> Bits {
        *a ^ *b
    }

    fn multiply(&self, a: &Bits, b: &Bits) -> Bits {
        if self.tail.len() > SPARSE {
            return self.multiply_serially(a, b);
        }
        with_words!((self.m + 3), self.multiply_within(a, b))
    }

    fn square(&self, a: &Bits) -> Bits {
        if self.tail.len() > SPARSE {
            return self.multiply_serially(a, a);
        }
        with_words!((self.m + 3), self.square_within(a))
    }

    /// By the extended Euclidean algorithm. The hardware inverts by Itoh and Tsujii's method instead, so the two
    /// check each other.
    fn invert(&self, a: &Bits) -> Bits {
        if a.is_zero() {
            return Bits::ZERO;
        }
        // Throughout, g·a ≡ u and h·a ≡ v (mod f). So g is the inverse once u is 1.
        let mut u = *a;
        let mut g = Bits::ONE;
        let mut v = self.modulus;
        let mut h = Bits::ZERO;
        while u != Bits::ONE {
            if u.bit_length() < v.bit_length() {
                std::mem::swap(&mut u, &mut v);
                std::mem::swap(&mut g, &mut h);
            }
            // This cancels the top term of u.
            let gap = u.bit_length() - v.bit_length();
            u ^= v << gap;
            g ^= h << gap;
        }
        g
    }

    fn square_root(&self, a: &Bits) -> Option<Bits> {
        Some(self.root(a))
    }
}
