//! The stream of digits that leaves a converter.

use tauscope_arith::Bits;
use tauscope_kit::verilog::{bits_for, pack};

/// What the converter hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A nonzero digit.
    Digit {
        /// Whether it is −1.
        negative: bool,
        /// The exponent of its power of τ.
        position: usize,
    },
    /// There are no more.
    End,
}

impl Token {
    /// The bits of a position, which are never fewer than the controllers' gap comparison needs.
    pub fn position_bits(degree: usize) -> usize {
        bits_for(degree + 4).max(6)
    }

    /// As the wires carry it: the end mark, the sign and the position.
    pub fn encode(self, position_bits: usize) -> Bits {
        match self {
            Self::Digit { negative, position } => {
                pack(&[(0, 1), (negative.into(), 1), (position, position_bits)])
            }
            Self::End => pack(&[(1, 1), (0, 1), (0, position_bits)]),
        }
    }

    /// For a reader: "−1 at 7".
    pub fn describe(self) -> String {
        match self {
            Self::Digit { negative: true, position } => format!("−1 at {position}"),
            Self::Digit { negative: false, position } => format!("+1 at {position}"),
            Self::End => "end mark".into(),
        }
    }
}
