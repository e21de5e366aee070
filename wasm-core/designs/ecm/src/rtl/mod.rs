//! Which modules make up an ECM's Verilog, and the constants that configure them.

mod generated;

use tauscope_kit::testbench::{point_bench, point_notes};
use tauscope_kit::verilog::{Constant, bits_for, declare};
use tauscope_kit::{Blank, Hardware, Rtl, Source, Trial};

use crate::program::architecture::Architecture;
use crate::rtl::generated::{linear_circuits, multiplier, program};

fn constants(architecture: &Architecture) -> Vec<Constant> {
    let (m, last) = (architecture.curve.degree(), architecture.rom.len() - 1);
    vec![
        Constant::integer("M", m, "the field is GF(2^M)"),
        Constant::integer(
            "STAGES",
            architecture.parameters.stages,
            "as ecm_multiplier is cut and the program is timed",
        ),
        Constant::vector(
            "FORWARDING",
            1,
            &architecture.parameters.forwarding.into(),
            "the last cut is at the multiplier's output",
        ),
        Constant::integer(
            "QUADS",
            architecture.inversion.squarings / 2,
            "quad circuits in a circuit of the powerblock",
        ),
        Constant::integer("CASCADE", architecture.inversion.cascade, "such circuits in series"),
        Constant::integer("INTERVAL", architecture.interval(), "cycles for each key bit"),
        Constant::integer("SAME", architecture.loop_start(), "address of the ladder step"),
        Constant::integer("LAST", last, "address of the program's last word"),
        Constant::integer("PC_BITS", bits_for(last), "width of an address"),
        Constant::vector("B", m, &architecture.curve.b, "the curve's b"),
    ]
}

pub(crate) fn generate(architecture: &Architecture, hardware: &dyn Hardware, trials: &[Trial]) -> Rtl {
    let (pipelined, splits) = (architecture.parameters.stages > 1, architecture.path.depth() > 0);
    let parts = [
        (pipelined, "ecm/ecm_cut.v"),
        (splits, "ecm/ecm_split.v"),
        (true, "ecm/ecm_schoolbook.v"),
        (splits, "ecm/ecm_combine.v"),
    ];
    let units = [
        "ecm/ecm_powerblock.v",
        "ecm/ecm_operands.v",
        "ecm/ecm_result.v",
        "ecm/ecm_bank.v",
        "ecm/ecm_decoder.v",
        "ecm/ecm_sequencer.v",
    ];
    let blanks = vec![
        ("CONSTANTS", Blank::Text(declare(&constants(architecture)))),
        ("POINT_PORTS", Blank::Fragment("common/point_ports.vh")),
        ("CLOCKING", if pipelined { ".clk_i(clk_i), .valid_i(valid[STAGES-2:0]), " } else { "" }.into()),
    ];
    let mut sources = linear_circuits(architecture).to_vec();
    sources.extend(parts.into_iter().filter(|(used, _)| *used).map(|(_, path)| Source::Written(path)));
    sources.extend([multiplier(architecture), program(architecture)]);
    sources.extend(units.map(Source::Written));
    sources.push(Source::Template { module: "tauscope_core", path: "ecm/core.v", blanks });
    let basis = "Coordinates are in polynomial basis, as in SEC 1: bit i is the coefficient of z^i.";
    Rtl {
        sources,
        benches: vec![point_bench("tb_tauscope_core", "common/tb_tauscope_core.v", hardware, trials)],
        ports: vec!["common/point_ports.md"],
        tie_off: None,
        clocks: &[],
        notes: point_notes(basis.into(), hardware),
    }
}
