//! The way out: from a word to the element as the ports carry it.

use tauscope_arith::Bits;

use crate::number::{Montgomery, wrap};
use crate::program::timing::Arithmetic;

/// In a binary field it is only a register. In a prime field it divides, as `prime/custom_converter.v` explains.
#[derive(Clone, Debug, Default)]
pub(super) struct Converter {
    /// It rotates, so the limb in turn is lowest.
    pub value: Bits,
    pub action: usize,
    pub index: usize,
    pub pass: usize,
    pub carry: i64,
    pub running: bool,
    pub negative: bool,
    pub done: bool,
}

impl Converter {
    /// What its result is for, in the one cycle in which that appears.
    pub fn purpose(&self) -> Option<usize> {
        self.done.then_some(self.action)
    }

    pub fn result(&self, arithmetic: &Arithmetic) -> Bits {
        let Arithmetic::Prime { system, excess } = arithmetic else { return self.value };
        // No limb has a sign any more.
        Bits::from_signed_fields(&system.unpack(&self.value), system.radix) >> *excess
    }

    /// Takes one limb through the present pass.
    fn step(&mut self, system: &Montgomery, excess: usize, p: Bits) {
        let radix = system.radix;
        let is_top = self.index == system.limbs - 1;
        let is_last = self.pass == excess + 1;
        let doubles = self.pass > 0 && !is_last;

        let divisor = ((p << excess) >> (self.index * radix)).truncate(radix).signed_field(0, radix + 1);
        let own = self.value.signed_field(0, system.limb_bits());
        let sum = self.carry
            + match (doubles, self.negative) {
                (true, true) => 2 * own + divisor,
                (true, false) => 2 * own - divisor,
                (false, true) => own + divisor,
                (false, false) => own,
            };

        // Only the top limb keeps a sign.
        let kept = if is_top { sum } else { sum & ((1 << radix) - 1) };
        self.value = self.value >> system.limb_bits()
            | system.pack(&[kept]) << (system.word_bits() - system.limb_bits());
        if is_top {
            self.index = 0;
            self.carry = 0;
            self.pass += 1;
            self.negative = sum < 0;
            self.running = !is_last;
            self.done = is_last;
        } else {
            self.index += 1;
            self.carry = wrap(sum >> radix, 4);
        }
    }

    /// One clock edge, with the action and the word of a conversion that starts.
    pub fn tick(
        &mut self,
        start: Option<(usize, Bits)>,
        arithmetic: &Arithmetic,
        modulus: impl FnOnce() -> Bits,
    ) {
        self.done = false;
        match (start, arithmetic) {
            (Some((action, value)), Arithmetic::Binary) => {
                *self = Self { value, action, done: true, ..Self::default() }
            }
            (None, Arithmetic::Binary) => self.action = 0,
            (Some((action, value)), _) => *self = Self { value, action, running: true, ..Self::default() },
            (None, Arithmetic::Prime { system, excess }) if self.running => {
                self.step(system, *excess, modulus())
            }
            (None, _) => {}
        }
    }
}
