//! Which modules make up an ECM's Verilog, and the constants that configure them.

mod generated;
mod multiplier;

use tauscope_kit::verilog::{Constant, bits_for};
use tauscope_kit::{Hardware, Rtl, Source, Written, point_notes};

use crate::program::architecture::Architecture;
use crate::program::instruction::Word;
use crate::rtl::generated::{linear_circuits, program};
use crate::rtl::multiplier::multiplier;

/// The modules around the multiplier.
const UNITS: &[&str] = &[
    "ecm/ecm_powerblock.v",
    "ecm/ecm_operands.v",
    "ecm/ecm_result.v",
    "ecm/ecm_bank.v",
    "ecm/ecm_decoder.v",
    "ecm/ecm_sequencer.v",
];

/// The parameters of the top. Its file explains each.
fn parameters(architecture: &Architecture) -> Vec<Constant> {
    let m = architecture.curve.degree();
    let last_address = architecture.rom.len() - 1;
    vec![
        Constant::integer("M", m),
        Constant::integer("STAGES", architecture.parameters.stages),
        Constant::flag("FORWARDING", architecture.parameters.forwarding),
        // A quad circuit squares twice.
        Constant::integer("QUADS", architecture.inversion.squarings / 2),
        Constant::integer("CASCADE", architecture.inversion.cascade),
        Constant::integer("INTERVAL", architecture.interval()),
        Constant::integer("SAME", architecture.loop_start()),
        Constant::integer("LAST", last_address),
        Constant::integer("PC_BITS", bits_for(last_address)),
        Constant::vector("B", m, &architecture.curve.b),
    ]
}

/// The modules that this multiplier is made of.
fn multiplier_parts(architecture: &Architecture) -> Vec<&'static str> {
    let mut parts = vec!["ecm/ecm_schoolbook.v"];
    if architecture.path.depth() > 0 {
        parts.extend(["ecm/ecm_split.v", "ecm/ecm_combine.v"]);
    }
    if architecture.parameters.stages > 1 {
        parts.push("ecm/ecm_cut.v");
    }
    parts
}

pub(crate) fn generate(architecture: &Architecture, hardware: &dyn Hardware) -> Rtl {
    let encoding = Word::encoding();
    let mut sources = linear_circuits(architecture).to_vec();
    sources.extend(Source::modules(&multiplier_parts(architecture), &encoding));
    sources.extend([multiplier(architecture), program(architecture)]);
    sources.extend(Source::modules(UNITS, &encoding));
    sources
        .push(Written::new("ecm/tauscope_core.v").with(parameters(architecture)).decoding(&encoding).into());

    let basis = "Coordinates are in polynomial basis, as in SEC 1: bit i is the coefficient of z^i.";
    Rtl::new(sources, point_notes(basis.into(), hardware))
}
