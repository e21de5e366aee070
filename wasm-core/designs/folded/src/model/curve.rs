//! The model of `folded_curve.v`, and what a host puts on its ports.

use tauscope_arith::{Bits, Curve};
use tauscope_kit::loading::curve_parts;

/// The parts of a curve, by their addresses.
pub(crate) const PARTS: [&str; 5] = ["m", "f", "a", "b", "τNAF"];
pub(crate) const DEGREE: usize = 0;
pub(crate) const POLYNOMIAL: usize = 1;
pub(crate) const A: usize = 2;
pub(crate) const B: usize = 3;
pub(crate) const KOBLITZ: usize = 4;

/// What `curve_address_i` and `curve_data_i` carry while `curve_write_i` is high.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Write {
    pub address: usize,
    pub data: Bits,
}

impl Write {
    /// That of one part of a curve.
    pub fn of(curve: &Curve, address: usize) -> Self {
        Self { address, data: curve_parts(curve)[address] }
    }
}

/// The registers, by their addresses.
#[derive(Clone, Debug, Default)]
pub(crate) struct CurveRegisters(pub [Bits; PARTS.len()]);

impl CurveRegisters {
    /// As a reset leaves them.
    pub fn new(curve: &Curve) -> Self {
        let mut registers = Self::default();
        for address in 0..PARTS.len() {
            registers.write(Write::of(curve, address));
        }
        registers
    }

    pub fn write(&mut self, Write { address, data }: Write) {
        // The lowest bit of a field polynomial is always 1, and is not kept.
        self.0[address] = if address == POLYNOMIAL { data >> 1 } else { data };
    }
}
