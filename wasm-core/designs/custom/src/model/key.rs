//! The scalar, which gives up a digit at a time from the top.

use tauscope_arith::Bits;
use tauscope_kit::verilog::bits_for;

use crate::program::architecture::Architecture;
use crate::program::instruction::KeyAction;

#[derive(Clone, Debug, Default)]
pub(crate) struct Key {
    /// The digits that are left; of a NAF, which of them are not 0.
    pub k: Bits,
    /// The digit of each iteration that is under way, the newest lowest.
    pub digits: usize,
    /// How many are left.
    pub position: usize,
    /// Of a NAF: which digits are −1, whether the newest is, and what the recoder carries.
    pub signs: Bits,
    pub negative: bool,
    pub carry: bool,
}

impl Key {
    pub fn loaded(k: Bits, architecture: &Architecture) -> Self {
        Self { k, position: architecture.digits, ..Self::default() }
    }

    /// One clock edge.
    pub fn tick(&mut self, action: KeyAction, architecture: &Architecture) {
        let window = architecture.parameters.window;
        let bits = architecture.digits * window;
        match action {
            KeyAction::Rest => {}
            KeyAction::Advance => {
                let top_digit = (self.k >> (bits - window)).nibble(0);
                self.digits =
                    (self.digits << window | top_digit) % (1 << (architecture.loop_stages * window));
                self.k = (self.k << window).truncate(bits);
                self.negative = self.signs.bit(bits - 1);
                self.signs = (self.signs << 1).truncate(bits);
                // A pipelined loop goes on past the last digit, and then the counter wraps round.
                self.position = self.position.wrapping_sub(1) % (1 << bits_for(architecture.digits));
            }
            KeyAction::Recode => {
                // An odd number takes the one of +1 and −1 that makes the next digit 0. A −1 carries into the rest.
                let is_odd = self.k.bit(0) != self.carry;
                let is_negative = is_odd && self.k.bit(1);
                if is_odd {
                    self.carry = is_negative;
                }
                self.k = self.k >> 1 | Bits::from(is_odd) << (bits - 1);
                self.signs = self.signs >> 1 | Bits::from(is_negative) << (bits - 1);
            }
        }
    }
}
