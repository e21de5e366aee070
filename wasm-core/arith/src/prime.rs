//! The group law on y² = x³ + ax + b over GF(p), on plain integers.

use num_bigint::BigUint;

use crate::{Bits, Point};

#[derive(Clone, Debug)]
pub(crate) struct PrimeCurve {
    pub modulus: Bits,
    pub width: usize,
    p: BigUint,
    a: BigUint,
    b: BigUint,
}

fn point(x: &BigUint, y: &BigUint) -> Point {
    let bits = |value| Bits::from_natural(value).expect("a residue is narrower than a register");
    Point::Affine(bits(x), bits(y))
}

impl PrimeCurve {
    pub fn new(modulus: Bits, a: Bits, b: Bits) -> Self {
        Self {
            modulus,
            width: modulus.bit_length(),
            p: modulus.to_natural(),
            a: a.to_natural(),
            b: b.to_natural(),
        }
    }

    fn minus(&self, a: &BigUint, b: &BigUint) -> BigUint {
        (a + &self.p - b % &self.p) % &self.p
    }

    fn cubic(&self, x: &BigUint) -> BigUint {
        ((x * x + &self.a) * x + &self.b) % &self.p
    }

    pub fn contains(&self, x: &Bits, y: &Bits) -> bool {
        y.to_natural().pow(2) % &self.p == self.cubic(&x.to_natural())
    }

    /// A square root if there is one, by Cipolla's method: where w² = t² − c has no root, (t + w)^((p+1)/2) is one
    /// of c. The simple power c^((p+1)/4) would not do for P-224.
    fn root(&self, c: &BigUint) -> Option<BigUint> {
        let (p, half) = (&self.p, &self.p >> 1u8);
        let lacks_root = |value: &BigUint| value.modpow(&half, p) + 1u8 == *p;
        if *c == BigUint::ZERO || lacks_root(c) {
            return (*c == BigUint::ZERO).then(|| c.clone());
        }
        let candidates = (1u32..).map(|t| (BigUint::from(t), self.minus(&BigUint::from(t).pow(2), c)));
        let (t, square) = candidates.into_iter().find(|(_, square)| lacks_root(square))?;
        let (exponent, mut u, mut v) = (&half + 1u8, BigUint::from(1u8), BigUint::ZERO);
        for bit in (0..exponent.bits()).rev() {
            (u, v) = ((&u * &u + &v * &v * &square) % p, &u * &v * 2u8 % p);
            if exponent.bit(bit) {
                (u, v) = ((&u * &t + &v * &square) % p, (&v * &t + &u) % p);
            }
        }
        Some(u)
    }

    pub fn decompress(&self, x: &Bits, odd: bool) -> Option<Point> {
        let y = self.root(&self.cubic(&x.to_natural()))?;
        Some(point(&x.to_natural(), &if y.bit(0) == odd { y } else { self.minus(&BigUint::ZERO, &y) }))
    }

    pub fn add(&self, first: (Bits, Bits), second: (Bits, Bits)) -> Point {
        let [x1, y1, x2, y2] = [first.0, first.1, second.0, second.1].map(|value| value.to_natural());
        let (rise, run) = if first == second {
            (&x1 * &x1 * 3u8 + &self.a, &y1 * 2u8)
        } else {
            (self.minus(&y2, &y1), self.minus(&x2, &x1))
        };
        let Some(inverse) = run.modinv(&self.p) else { return Point::Infinity };
        let slope = rise * inverse % &self.p;
        let x3 = self.minus(&(&slope * &slope), &(&x1 + &x2));
        point(&x3, &self.minus(&(&slope * self.minus(&x1, &x3)), &y1))
    }
}
