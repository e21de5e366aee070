//! Which modules make up a converter's Verilog, and the constants that configure them.

use tauscope_arith::recode;
use tauscope_kit::testbench::bench;
use tauscope_kit::verilog::{Constant, declare, literal};
use tauscope_kit::{Blank, Rtl, Source, Trial};

use crate::{Architecture, Token};

/// The modules of the accelerated form, given its adder.
pub fn accelerated_sources(ripple: bool) -> [Source; 3] {
    [adder(ripple), "converter/tnaf_stage.v", "converter/tnaf_converter.v"].map(Source::Written)
}

fn adder(ripple: bool) -> &'static str {
    if ripple { "converter/ripple/carry_adder.v" } else { "converter/inferred/carry_adder.v" }
}

pub(crate) fn generate(architecture: &Architecture, ripple: bool, trials: &[Trial]) -> Rtl {
    let m = architecture.ring.degree;
    let position_bits =
        Constant::integer("POSITION_BITS", Token::position_bits(m), "width of a digit's position");
    let constants = [
        Constant::integer("M", m, "the field is GF(2^M)"),
        Constant::integer("TRACE", architecture.ring.trace, "tau^2 = TRACE tau - 2"),
        position_bits.clone(),
    ];
    let (mut sources, module, setting) = if architecture.accelerated() {
        (accelerated_sources(ripple).to_vec(), "tnaf_converter", format!(".STAGES({})", architecture.stages))
    } else {
        let sources = [adder(ripple), "converter/tnaf_lazy.v"].map(Source::Written);
        (sources.to_vec(), "tnaf_lazy", format!(".DOUBLE({})", architecture.stride() - 1))
    };
    let blanks = vec![
        ("CONSTANTS", Blank::Text(declare(&constants))),
        ("POSITION_MSB", Blank::Text((Token::position_bits(m) - 1).to_string())),
        ("CONVERTER", module.into()),
        ("FORM", Blank::Text(setting)),
    ];
    sources.push(Source::Template { module: "tauscope_core", path: "converter/core.v", blanks });
    let call = |Trial { title, job, outcome, .. }: &Trial| {
        let places = |value| literal(architecture.length(), &recode::positions(&outcome.values(), value));
        (*title, vec![literal(m, &job.scalar), places(1), places(-1)])
    };
    let calls = trials.iter().map(call).collect();
    Rtl {
            sources,
            benches: vec![bench("tb_tauscope_core", "converter/tb_tauscope_core.v", m, &trials[0], &[position_bits], calls)],
            tie_off: None,
            clocks: &[],
            ports: vec!["converter/ports.md"],
            notes: vec![
                format!("It gives up to {} non-adjacent digits, congruent to k modulo τ^{m} − 1.", architecture.length()),
                "It takes the same number of cycles for every k, but `valid_o` shows the digits.".into(),
                "It is a teaching and research core, not hardened against power, electromagnetic or fault attacks.".into(),
            ],
        }
}
