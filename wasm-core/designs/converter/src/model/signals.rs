//! The signal tables of a converter and of the top module around it.

use std::ops::Range;

use tauscope_arith::Bits;
use tauscope_arith::long::Long;
use tauscope_kit::ports::scalar_ports;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::architecture::Architecture;
use crate::model::machine::ConverterCore;
use crate::model::state::State;
use crate::model::token::Token;
use crate::model::unit::Unit;

/// Finds one of the six registers in a state.
type Register = fn(&State) -> &Long;
/// Says which of its bits a stage has.
type Slice = fn(&Architecture, usize) -> Range<usize>;

const REGISTERS: [(&str, Register, Slice); 6] = [
    ("a0_q", |state| &state.a.r0, Architecture::short_slice),
    ("a1_q", |state| &state.a.r1, Architecture::short_slice),
    ("b0_q", |state| &state.b.r0, Architecture::short_slice),
    ("b1_q", |state| &state.b.r1, Architecture::short_slice),
    ("d0_q", |state| &state.d.r0, Architecture::long_slice),
    ("d1_q", |state| &state.d.r1, Architecture::long_slice),
];

impl Unit {
    /// A register as the hardware holds it: each slice from the state that its stage has reached.
    fn skewed(&self, register: Register, slice: Slice) -> Bits {
        let mut bits = Bits::ZERO;
        for stage in 0..self.architecture.stages {
            let Range { start, end } = slice(&self.architecture, stage);
            let up_to_end = register(self.stage(stage)).bits(end);
            bits = bits | up_to_end >> start << start;
        }
        bits
    }

    /// Its flip-flops, by their names in the Verilog.
    pub fn signals(architecture: Architecture) -> Table<Self> {
        let position_bits = Token::position_bits(architecture.ring.degree);
        let mut table = Table::<Self>::new()
            .register("phase_q", 3, |unit| unit.stage(0).step as usize)
            .register("count_q", position_bits, |unit| unit.stage(0).count);
        for (name, register, slice) in REGISTERS {
            let width = slice(&architecture, architecture.stages - 1).end;
            let signed = (Storage::Register, Format::Signed, width);
            table = table.signal(name, signed, move |unit| unit.skewed(register, slice));
        }
        if architecture.accelerated() {
            table = table.register("sign_q", 1, |unit| unit.stage(0).sign);
            table = table.register("pace_q", bits_for(architecture.divider - 1), |unit| unit.pace);
        }
        let bits = |width| (Storage::Register, Format::Bits, width);
        for stage in 1..architecture.stages {
            let lag = format!("stage[{stage}].lag");
            table = table
                .signal(format!("{lag}.control_q"), bits(7), move |unit| unit.command(stage).encode())
                .signal(format!("{lag}.carry_q"), bits(8), move |unit| unit.carries(stage));
        }
        table
    }
}

pub(crate) fn signals(architecture: Architecture) -> Table<ConverterCore> {
    let degree = architecture.ring.degree;
    let flag = (Storage::Output, Format::Unsigned, 1);
    let position = (Storage::Output, Format::Unsigned, Token::position_bits(degree));
    scalar_ports::<ConverterCore>(degree)
        .signal("valid_o", flag, |core| core.outputs().valid)
        .signal("negative_o", flag, |core| core.outputs().negative)
        .signal("position_o", position, |core| core.outputs().position)
        .nest("converter[0]", Unit::signals(architecture), |core| &core.unit)
}
