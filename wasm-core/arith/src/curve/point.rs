//! A point of any curve.

use crate::Bits;

/// A point, with coordinates in polynomial basis unless its holder says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// The neutral element.
    Infinity,
    /// The point (x, y).
    Affine(Bits, Bits),
}

impl Point {
    /// The point with `change` applied to both coordinates, as a change of basis does.
    #[must_use]
    pub fn map(&self, change: impl Fn(&Bits) -> Bits) -> Self {
        match self {
            Self::Infinity => Self::Infinity,
            Self::Affine(x, y) => Self::Affine(change(x), change(y)),
        }
    }

    /// The coordinates, or (0, 0) for infinity, as the cores' ports carry them.
    pub fn coordinates(&self) -> (Bits, Bits) {
        match *self {
            Self::Infinity => (Bits::ZERO, Bits::ZERO),
            Self::Affine(x, y) => (x, y),
        }
    }
}
