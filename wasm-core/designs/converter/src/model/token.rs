//! The stream of digits that leaves a converter.

use tauscope_arith::Bits;
use tauscope_kit::Digit;
use tauscope_kit::verilog::{bits_for, pack};

/// What the converter hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A nonzero digit.
    Digit { negative: bool, position: usize },
    /// There are no more.
    End,
}

impl Token {
    /// The bits of a position, which are never fewer than the controllers' gap comparison needs.
    pub fn position_bits(degree: usize) -> usize {
        bits_for(degree + 4).max(6)
    }

    pub fn encode(self, position_bits: usize) -> Bits {
        let (end, negative, position) = match self {
            Self::Digit { negative, position } => (0, usize::from(negative), position),
            Self::End => (1, 0, 0),
        };
        pack(&[(end, 1), (negative, 1), (position, position_bits)])
    }

    pub fn describe(self) -> String {
        match self {
            Self::Digit { negative, position } => {
                format!("{}1 at {position}", if negative { '−' } else { '+' })
            }
            Self::End => "end mark".into(),
        }
    }

    /// Appends a digit that leaves the converter in `cycle`, and the zeros before it. A step of the converter
    /// takes `pace` cycles and gives `stride` digits; `lane` says who gets a position.
    pub fn append(
        self,
        digits: &mut Vec<Digit>,
        cycle: usize,
        (stride, pace): (usize, usize),
        lane: impl Fn(usize) -> usize,
    ) {
        let Self::Digit { negative, position } = self else { return };
        let zero = |at: usize| Digit {
            value: 0,
            ready: cycle - (position / stride - at / stride) * pace,
            lane: lane(at),
        };
        digits.extend((digits.len()..position).map(zero));
        digits.push(Digit { value: if negative { -1 } else { 1 }, ready: cycle, lane: lane(position) });
    }
}
