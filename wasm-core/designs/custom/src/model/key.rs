//! The scalar, which gives up a digit at a time from the top.

use tauscope_arith::Bits;
use tauscope_kit::harness::Inputs;
use tauscope_kit::verilog::bits_for;

use super::blinder::Blinder;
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
    /// With masks: those of the steps to come, the present one lowest,
    pub masks: u32,
    /// whether the last step has had its own,
    pub settled: bool,
    /// and the digits as each iteration writes by them. It reads by `digits`.
    pub written: usize,
    pub blinder: Blinder,
    /// The newest digit with no mask on it. The hardware does not hold it, but the views want it.
    pub plain_digit: usize,
}

impl Key {
    pub fn loaded(inputs: &Inputs, architecture: &Architecture) -> Self {
        // The register of a blinded scalar never holds the plain one.
        let k = if architecture.parameters.protection.blinding > 0 { Bits::ZERO } else { inputs.scalar };
        let masks = architecture.randomness(inputs.random).seed;
        Self { k, masks, position: architecture.digits, ..Self::default() }
    }

    /// What the mode `SIGN` XORs into an address.
    pub fn sign(&self) -> bool {
        self.negative || self.masks % 2 == 1
    }

    /// Takes another scalar for the digits that are left.
    pub fn replace(&mut self, k: Bits, architecture: &Architecture) {
        let window = architecture.parameters.window;
        let taken = architecture.digits - self.position;
        self.k = (k << (taken * window)).truncate(architecture.digits * window);
    }

    /// Goes on to the next mask, from a shift register with the feedback x³² + x²² + x² + x + 1. From 0 it never moves.
    fn draw_mask(&mut self) {
        if !self.settled {
            let feedback = (self.masks ^ self.masks >> 10 ^ self.masks >> 30 ^ self.masks >> 31) % 2;
            self.masks = feedback << 31 | self.masks >> 1;
        }
        // The points stay under the last step's mask.
        self.settled |= self.position == 1;
    }

    /// One clock edge.
    pub fn tick(&mut self, action: KeyAction, inputs: &Inputs, architecture: &Architecture) {
        let window = architecture.parameters.window;
        let bits = architecture.digits * window;
        match action {
            KeyAction::Rest => {}
            KeyAction::Advance => {
                let top_digit = (self.k >> (bits - window)).nibble(0);
                let joined = |history: usize, mask: u32| {
                    let masked = top_digit ^ usize::from(mask % 2 == 1);
                    (history << window | masked) % (1 << (architecture.loop_stages * window))
                };
                self.plain_digit = top_digit;
                self.digits = joined(self.digits, self.masks);
                self.written = joined(self.written, self.masks >> 1);
                self.draw_mask();
                self.k = (self.k << window).truncate(bits);
                self.negative = self.signs.bit(bits - 1);
                self.signs = (self.signs << 1).truncate(bits);
                // A pipelined loop goes on past the last digit, and then the counter wraps round.
                self.position = self.position.wrapping_sub(1) % (1 << bits_for(architecture.digits));
            }
            KeyAction::Recode if architecture.parameters.protection.blinding > 0 => {
                let factor = architecture.randomness(inputs.random).factor;
                let bit = self.blinder.step(&inputs.scalar, factor, &architecture.curve.order);
                self.k = self.k >> 1 | Bits::from(bit) << (bits - 1);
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
