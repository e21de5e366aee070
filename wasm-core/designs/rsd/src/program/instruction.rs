//! The instruction set of the main controller, and the layout of its words.

use tauscope_kit::codes;
use tauscope_kit::layout::{Encoding, Layout};

/// The width of an operand, and so of a jump's target.
pub(crate) const OPERAND_BITS: usize = 8;

codes! {
    /// The paper's operation codes, and from 9 on those that other algorithms need.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Opcode in 8 bits {
        Nop = 0,
        /// Loads P, and makes Q infinity.
        Ini = 1,
        /// Compares a state with a value.
        Cmp = 2,
        /// Jumps if those two differed.
        Jmp = 3,
        /// Adds P to Q.
        Wpa = 4,
        /// Doubles Q.
        Wpd = 5,
        /// Gives out Q.
        Fin = 6,
        /// Adds with the doubling's operations.
        Xpa = 7,
        /// Doubles.
        Xpd = 8,
        /// Exchanges Q and P.
        Swp = 9,
        /// Exchanges them if the present digit is not 0.
        Csw = 10,
        /// Goes to bit 0 of k, and upward from there.
        Lsb = 11,
        /// The same through the digits of its non-adjacent form.
        Naf = 12,
        /// Sets the flag if the present digit is −1.
        Sgn = 13,
        /// Subtracts P from Q.
        Wps = 14,
        /// Subtracts with the doubling's operations.
        Xps = 15,
    }
}

codes! {
    /// What `CMP` can test.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum State in 2 bits {
        /// Whether the present digit of the key is not 0.
        Key = 0,
        /// Whether that is its last. This test also moves on to the next digit.
        Last = 1,
        /// Whether Q is infinity.
        Infinity = 2,
        /// Always 0.
        Zero = 3,
    }
}

impl Opcode {
    /// Whether the paper's processor lacks it.
    pub fn is_added(self) -> bool {
        self as usize > Self::Xpd as usize
    }

    /// Its name in a program.
    pub fn mnemonic(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

impl State {
    /// Its name in a program.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The operand of `CMP`.
pub(crate) struct Comparison {
    pub state: State,
    pub value: bool,
}

impl Comparison {
    /// In hex, the value is one digit and the state the other.
    fn layout() -> Layout<Self> {
        Layout::<Self>::new("comparison")
            .gap(3)
            .flag("value", "what the state is compared with", |comparison| comparison.value)
            .gap(2)
            .coded("state", &State::codes(), "what is tested", |comparison| comparison.state as usize)
    }

    pub fn operand(&self) -> usize {
        Self::layout().pack_small(self)
    }

    pub fn from_operand(operand: usize) -> Self {
        let field = |name| Self::layout().unpack(&operand.into(), name);
        Self { state: State::ALL[field("state")], value: field("value") == 1 }
    }
}

/// A word of the program. A user may write it in hex, so an operand may have bits that the hardware ignores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encoded {
    pub opcode: Opcode,
    pub operand: usize,
}

impl Encoded {
    pub fn layout() -> Layout<Self> {
        Layout::<Self>::new("instruction")
            .coded("opcode", &Opcode::codes(), "the instruction", |word| word.opcode as usize)
            .number("operand", OPERAND_BITS, "the target of JMP, or the value and state of CMP", |word| {
                word.operand
            })
    }

    /// The constants with which the Verilog decodes it.
    pub fn encoding() -> Encoding {
        Self::layout().encoding().and(Comparison::layout().encoding())
    }

    pub fn bits(&self) -> usize {
        Self::layout().pack_small(self)
    }

    /// The word with these bits, if it has an operation code.
    pub fn from_bits(bits: usize) -> Option<Self> {
        let field = |name| Self::layout().unpack(&bits.into(), name);
        let opcode = *Opcode::ALL.iter().find(|&&opcode| opcode as usize == field("opcode"))?;
        Some(Self { opcode, operand: field("operand") })
    }
}
