//! GF(2^m) in polynomial basis: bit i of an element is the coefficient of z^i.

use crate::bits::{Bits, WORDS, with_words};

/// A product before its reduction.
type Double = [u64; 2 * WORDS + 1];

/// The most terms below z^m for which reducing term by term pays.
const SPARSE: usize = 12;

/// The field GF(2)\[z\] / f(z).
#[derive(Clone, Debug)]
pub struct Field {
    m: usize,
    modulus: Bits,
    /// The exponents of f below m, so that z^m is the sum of these powers.
    tail: Vec<usize>,
}

impl Field {
    /// The field of an irreducible polynomial, given as its coefficients.
    pub fn new(modulus: Bits) -> Self {
        let m = modulus.bit_length() - 1;
        Self { m, modulus, tail: (0..m).filter(|&i| modulus.bit(i)).collect() }
    }

    /// The degree m.
    pub fn degree(&self) -> usize {
        self.m
    }

    /// The polynomial f.
    pub fn modulus(&self) -> Bits {
        self.modulus
    }

    /// a·b, by the comb method with four-bit windows (Hankerson, Menezes and Vanstone, "Guide to Elliptic
    /// Curve Cryptography", Algorithm 2.36). The multiples u(z)·b have m + 3 ≤ 576 bits.
    pub fn multiply(&self, a: &Bits, b: &Bits) -> Bits {
        if self.tail.len() > SPARSE {
            return self.multiply_serially(a, b);
        }
        self.reduce(with_words!((self.m + 3), self.comb(a, b)))
    }

    fn comb<const W: usize>(&self, a: &Bits, b: &Bits) -> Double {
        let shifted = |words: &[u64; W], below: u64, by: u32| -> [u64; W] {
            std::array::from_fn(|i| words[i] << by | (if i == 0 { below } else { words[i - 1] }) >> (64 - by))
        };
        let mut multiples = [[0; W]; 16];
        for u in 1..8 {
            multiples[2 * u - 1] = std::array::from_fn(|i| multiples[2 * u - 2][i] ^ b.0[i]);
            multiples[2 * u] = shifted(&multiples[u], 0, 1);
        }
        multiples[15] = std::array::from_fn(|i| multiples[14][i] ^ b.0[i]);
        let (mut low, mut high) = ([0; W], [0; W]);
        for window in (0..self.m.div_ceil(4).min(16)).rev() {
            (low, high) = (shifted(&low, 0, 4), shifted(&high, low[W - 1], 4));
            for j in 0..W {
                let multiple = &multiples[usize::from((a.0[j] >> (4 * window)).to_le_bytes()[0] & 15)];
                for (i, word) in multiple.iter().enumerate() {
                    *(if i + j < W { &mut low[i + j] } else { &mut high[i + j - W] }) ^= word;
                }
            }
        }
        std::array::from_fn(|i| *low.get(i).or_else(|| high.get(i - W)).unwrap_or(&0))
    }

    /// a·b by Horner's rule, which takes the same time for any f.
    fn multiply_serially(&self, a: &Bits, b: &Bits) -> Bits {
        (0..self.m).rev().fold(Bits::ZERO, |sum, bit| {
            let shifted = if sum.bit(self.m - 1) { sum << 1 ^ self.modulus } else { sum << 1 };
            if b.bit(bit) { shifted ^ *a } else { shifted }
        })
    }

    /// The least degree of a factor of f, if f is reducible, by Ben-Or's test: z^(2^d) + z is the product of the
    /// irreducible polynomials whose degree divides d.
    pub fn smallest_factor(&self) -> Option<usize> {
        let z = Bits::ONE << 1;
        let powers = std::iter::successors(Some(self.square(&z)), |power| Some(self.square(power)));
        let shares_factor = |power: Bits| {
            let (mut u, mut v) = (self.modulus, power ^ z);
            while !v.is_zero() {
                match u.bit_length().checked_sub(v.bit_length()) {
                    Some(gap) => u ^= v << gap,
                    None => std::mem::swap(&mut u, &mut v),
                }
            }
            u != Bits::ONE
        };
        powers.take(self.m / 2).position(shares_factor).map(|index| index + 1)
    }

    /// Folds the terms of degree m and above back in, a word at a time from the top.
    fn reduce(&self, mut product: Double) -> Bits {
        for i in (self.m / 64..(2 * self.m).div_ceil(64)).rev() {
            let low = self.m.saturating_sub(64 * i);
            while product[i] >> low != 0 {
                let excess = product[i] >> low;
                product[i] ^= excess << low;
                for exponent in &self.tail {
                    let at = 64 * i + low - self.m + exponent;
                    product[at / 64] ^= excess << (at % 64);
                    product[at / 64 + 1] ^= excess >> 1 >> (63 - at % 64);
                }
            }
        }
        Bits(std::array::from_fn(|i| product[i]))
    }

    /// a².
    pub fn square(&self, a: &Bits) -> Bits {
        self.multiply(a, a)
    }

    /// √a = a^(2^(m−1)), since m squarings are the identity.
    pub fn square_root(&self, a: &Bits) -> Bits {
        (1..self.m).fold(*a, |root, _| self.square(&root))
    }

    /// 1/a by the extended Euclidean algorithm, and 0 for 0.
    ///
    /// The invariant is g·a ≡ u and h·a ≡ v (mod f). The hardware inverts by Itoh and Tsujii's method
    /// instead, so the two check each other.
    pub fn invert(&self, a: &Bits) -> Bits {
        let (mut u, mut v, mut g, mut h) = (*a, self.modulus, Bits::ONE, Bits::ZERO);
        if a.is_zero() {
            return Bits::ZERO;
        }
        while u != Bits::ONE {
            if u.bit_length() < v.bit_length() {
                std::mem::swap(&mut u, &mut v);
                std::mem::swap(&mut g, &mut h);
            }
            let gap = u.bit_length() - v.bit_length();
            u ^= v << gap;
            g ^= h << gap;
        }
        g
    }

    /// a/b.
    pub fn divide(&self, a: &Bits, b: &Bits) -> Bits {
        self.multiply(a, &self.invert(b))
    }

    /// A w with w² + w = c. Each row is a w² + w with its w, filed under its top bit.
    fn eliminate(&self, c: &Bits) -> Option<Bits> {
        let mut rows = vec![None; self.m + 1];
        let reduce = |rows: &[Option<(Bits, Bits)>], (mut image, mut w): (Bits, Bits)| {
            while let Some((other, source)) = rows[image.bit_length()] {
                (image, w) = (image ^ other, w ^ source);
            }
            (image, w)
        };
        for w in (1..self.m).map(|bit| Bits::ONE << bit) {
            let row = reduce(&rows, (self.square(&w) ^ w, w));
            rows[row.0.bit_length()] = Some(row).filter(|(image, _)| !image.is_zero());
        }
        let (rest, w) = reduce(&rows, (*c, Bits::ZERO));
        rest.is_zero().then_some(w)
    }

    /// A root w of w² + w = c, if there is one; the other is w + 1. For odd m it is the half-trace,
    /// the sum of c^(4^i) for i = 0 … (m−1)/2. For even m the linear system is solved by elimination.
    pub fn solve_quadratic(&self, c: &Bits) -> Option<Bits> {
        if self.m.is_multiple_of(2) {
            return self.eliminate(c);
        }
        let w = (0..self.m / 2).fold(*c, |sum, _| self.square(&self.square(&sum)) ^ *c);
        (self.square(&w) ^ w == *c).then_some(w)
    }
}
