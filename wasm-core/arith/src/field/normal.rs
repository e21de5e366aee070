//! GF(2^m) in a Gaussian normal basis {β, β², β⁴, …}, with the conventions of FIPS 186.
//!
//! Coordinate i is the coefficient of β^(2^i) and is held at bit m−1−i. So squaring rotates right, and 1 is
//! all ones. Because squaring is a rotation, one function F gives every coordinate of a product:
//! c_i = F(a ⋘ i, b ⋘ i). That function is the heart of a Massey–Omura multiplier.

use super::{BinaryField, Field};
use crate::Bits;
use crate::bits::with_words;

/// A linear map over GF(2), tabulated a byte of its input at a time.
#[derive(Clone, Debug)]
struct LinearMap {
    bits: usize,
    /// For each byte of the input and each of its 256 values, the words of the image. They lie close together, so that
    /// the processor's cache holds them.
    images: Vec<u64>,
}

impl LinearMap {
    /// `images[i]` is the image of the vector with only bit i set.
    fn new(images: &[Bits]) -> Self {
        let mut map = Self { bits: images.len(), images: Vec::new() };
        with_words!(map.bits, map.tabulate(images));
        map
    }

    fn tabulate<const W: usize>(&mut self, images: &[Bits]) {
        for of_byte in images.chunks(8) {
            // Each further bit doubles the table: every entry so far, and then each with that bit's image added.
            let mut table = vec![[0; W]];
            for image in of_byte {
                for entry in 0..table.len() {
                    table.push(std::array::from_fn(|i| table[entry][i] ^ image.0[i]));
                }
            }
            table.resize(256, [0; W]);
            self.images.extend(table.as_flattened());
        }
    }

    fn apply(&self, vector: &Bits) -> Bits {
        with_words!(self.bits, self.apply_within(vector))
    }

    fn apply_within<const W: usize>(&self, vector: &Bits) -> Bits {
        let (images, _) = self.images.as_chunks::<W>();
        let (tables, _) = images.as_chunks::<256>();
        let bytes: [[u8; 8]; W] = vector.lowest_words().map(u64::to_le_bytes);
        let mut sum = [0; W];
        for (table, &byte) in tables.iter().zip(bytes.as_flattened()) {
            let image = &table[usize::from(byte)];
            sum = std::array::from_fn(|i| sum[i] ^ image[i]);
        }
        Bits::from_words(sum)
    }
}

/// A vector with what a linear map makes of it. A sum of two such pairs is another.
#[derive(Clone, Copy)]
struct Mapped {
    vector: Bits,
    image: Bits,
}

/// The images of the inverse map, by Gauss–Jordan elimination. The images must be independent.
fn inverse_images(images: &[Bits]) -> Vec<Bits> {
    let unit_row = |(bit, &image)| Mapped { vector: Bits::ONE << bit, image };
    let mut rows: Vec<Mapped> = images.iter().enumerate().map(unit_row).collect();
    for column in 0..rows.len() {
        let found = (column..rows.len()).find(|&row| rows[row].image.bit(column));
        rows.swap(column, found.expect("the conjugates of a normal element are independent"));
        let pivot = rows[column];
        for (index, row) in rows.iter_mut().enumerate() {
            if index != column && row.image.bit(column) {
                row.vector ^= pivot.vector;
                row.image ^= pivot.image;
            }
        }
    }
    // The image in row i has only bit i left, so the inverse takes that bit to the row's vector.
    rows.into_iter().map(|row| row.vector).collect()
}

/// The terms of F for a basis of even type T (FIPS 186-4, Appendix D.3).
///
/// With p = Tm + 1 and u of order T modulo p, let J(2^i·u^j mod p) = i. Then F(a, b) is the sum of
/// a_J(k+1)·b_J(p−k) over k = 1 … p−2. Terms that occur twice cancel.
fn f_function(m: usize, basis_type: usize) -> Vec<Vec<usize>> {
    let p = basis_type * m + 1;

    // The powers of u are the residues whose T-th power is 1.
    let is_power_of_u = |&residue: &usize| (0..basis_type).fold(1, |power, _| power * residue % p) == 1;
    let mut j_of = vec![0; p];
    for mut residue in (1..p).filter(is_power_of_u) {
        for i in 0..m {
            j_of[residue] = i;
            residue = residue * 2 % p;
        }
    }

    let mut rows = vec![Vec::new(); m];
    for k in 1..p - 1 {
        let row = &mut rows[j_of[k + 1]];
        let column = j_of[p - k];
        match row.binary_search(&column) {
            Ok(at) => drop(row.remove(at)),
            Err(at) => row.insert(at, column),
        }
    }
    rows
}

/// A Gaussian normal basis, and the conversion to and from a polynomial basis of the same field.
#[derive(Clone, Debug)]
pub struct NormalBasis {
    field: BinaryField,
    basis_type: usize,
    rows: Vec<Vec<usize>>,
    to_polynomial: LinearMap,
    to_normal: LinearMap,
}

impl NormalBasis {
    /// The basis of type `basis_type`, whose generator is `beta` in the polynomial basis of `field`.
    pub fn new(field: BinaryField, basis_type: usize, beta: Bits) -> Self {
        let m = field.degree();
        let mut conjugates: Vec<Bits> =
            std::iter::successors(Some(beta), |element| Some(field.square(element))).take(m).collect();
        // β itself is held at the top bit.
        conjugates.reverse();
        Self {
            basis_type,
            rows: f_function(m, basis_type),
            to_polynomial: LinearMap::new(&conjugates),
            to_normal: LinearMap::new(&inverse_images(&conjugates)),
            field,
        }
    }

    /// The type T.
    pub fn basis_type(&self) -> usize {
        self.basis_type
    }

    /// The F-function: F(a, b) is the sum over i of a_i times the sum of b_j for j in row i.
    pub fn rows(&self) -> &[Vec<usize>] {
        &self.rows
    }

    /// The element 1.
    pub fn one(&self) -> Bits {
        Bits::ones(self.field.degree())
    }

    /// From this basis to the polynomial basis.
    pub fn to_polynomial(&self, element: &Bits) -> Bits {
        self.to_polynomial.apply(element)
    }

    /// From the polynomial basis to this one.
    pub fn to_normal(&self, element: &Bits) -> Bits {
        self.to_normal.apply(element)
    }

    /// a^(2^times).
    pub fn square(&self, a: &Bits, times: usize) -> Bits {
        a.rotate_right(times, self.field.degree())
    }

    /// a·b. In software the way through the polynomial basis is far quicker than F.
    pub fn multiply(&self, a: &Bits, b: &Bits) -> Bits {
        let product = self.field.multiply(&self.to_polynomial(a), &self.to_polynomial(b));
        self.to_normal(&product)
    }

    /// What the given rows of F contribute to every coordinate of a·b. Over all rows, that is a·b.
    pub fn partial_product(&self, a: &Bits, b: &Bits, rows: std::ops::Range<usize>) -> Bits {
        let m = self.field.degree();
        // A rotation by i puts coordinate c + i at the place of c. So whole words give all m coordinates at once.
        let mut sum = Bits::ZERO;
        for i in rows {
            let factor = self.rows[i].iter().fold(Bits::ZERO, |factor, &j| factor ^ b.rotate_left(j, m));
            sum ^= a.rotate_left(i, m) & factor;
        }
        sum
    }
}
