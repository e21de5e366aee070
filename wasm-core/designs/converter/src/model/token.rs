//! The stream of digits that leaves a converter.

use tauscope_arith::Bits;
use tauscope_arith::window::DigitSet;
use tauscope_kit::verilog::{bits_for, pack};

/// What the converter hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A nonzero digit.
    Digit {
        /// ±1, or an odd digit of a wider τNAF.
        value: i8,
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

    /// As the wires carry it in a τNAF of some width: the end mark, the sign, the place in the table and the position.
    pub fn encode(self, position_bits: usize, width: usize) -> Bits {
        let entry_bits = width - 2;
        match self {
            Self::Digit { value, position } => {
                let negative = usize::from(value < 0);
                pack(&[
                    (0, 1),
                    (negative, 1),
                    (DigitSet::entry_of(value), entry_bits),
                    (position, position_bits),
                ])
            }
            Self::End => pack(&[(1, 1), (0, 1), (0, entry_bits), (0, position_bits)]),
        }
    }

    /// For a reader: "−1 at 7".
    pub fn describe(self) -> String {
        match self {
            Self::Digit { value: value @ ..0, position } => format!("−{} at {position}", -value),
            Self::Digit { value, position } => format!("+{value} at {position}"),
            Self::End => "end mark".into(),
        }
    }
}
