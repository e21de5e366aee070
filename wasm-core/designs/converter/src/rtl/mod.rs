//! Which modules make up a converter's Verilog, and the constants that configure them.

use tauscope_arith::recode;
use tauscope_kit::testbench::job_call;
use tauscope_kit::verilog::{Constant, literal};
use tauscope_kit::{Rtl, Source, Testbench, Trial, Written};

use crate::architecture::Architecture;
use crate::model::token::Token;
use crate::parameters::Algorithm;

fn adder(ripple: bool) -> Source {
    Written::new(if ripple { "converter/ripple/carry_adder.v" } else { "converter/inferred/carry_adder.v" })
        .into()
}

/// The modules of the accelerated form, given its adder.
pub fn accelerated_sources(ripple: bool) -> Vec<Source> {
    let stage = Written::new("converter/tnaf_stage.v");
    let converter = Written::new("converter/tnaf_converter.v");
    vec![adder(ripple), stage.into(), converter.into()]
}

fn sources(architecture: &Architecture, ripple: bool) -> Vec<Source> {
    let m = architecture.ring.degree;
    let of_the_curve = [
        Constant::integer("M", m),
        Constant::integer("TRACE", architecture.ring.trace),
        Constant::integer("POSITION_BITS", Token::position_bits(m)),
    ];
    if architecture.accelerated() {
        let stages = Constant::integer("STAGES", architecture.stages);
        let top = Written::new("converter/accelerated/tauscope_core.v").with(of_the_curve).with([stages]);
        let mut sources = accelerated_sources(ripple);
        sources.push(top.into());
        sources
    } else {
        let double = Constant::integer("DOUBLE", u8::from(architecture.algorithm == Algorithm::DoubleLazy));
        let top = Written::new("converter/lazy/tauscope_core.v").with(of_the_curve).with([double]);
        vec![adder(ripple), Written::new("converter/tnaf_lazy.v").into(), top.into()]
    }
}

pub(crate) fn generate(architecture: &Architecture, ripple: bool) -> Rtl {
    let m = architecture.ring.degree;
    let digits = architecture.length();
    let notes = vec![
        format!("It gives up to {digits} non-adjacent digits, congruent to k modulo τ^{m} − 1."),
        "It takes the same number of cycles for every k, but `valid_o` shows the digits.".into(),
        "It is a teaching and research core, not hardened against power, electromagnetic or fault attacks."
            .into(),
    ];
    Rtl { ports: vec!["converter/ports.md"], ..Rtl::new(sources(architecture, ripple), notes) }
}

pub(crate) fn testbench(architecture: &Architecture, trials: &[Trial]) -> Testbench {
    let m = architecture.ring.degree;
    let call = |trial: &Trial| {
        let digits = trial.outcome.values();
        let places_of = |value| literal(architecture.length(), &recode::positions(&digits, value));
        job_call(trial.title, &[literal(m, &trial.job.scalar), places_of(1), places_of(-1)])
    };
    let calls: Vec<String> = trials.iter().map(call).collect();
    let file = Written::new("converter/tb_tauscope_core.v").with([
        Constant::integer("W", m),
        Constant::integer("POSITION_BITS", Token::position_bits(m)),
        Constant::integer("CYCLES", trials[0].outcome.cycles),
    ]);
    Testbench { file, blanks: vec![("JOBS", calls.join("\n"))] }
}
