//! Which modules make up a converter's Verilog, and the constants that configure them.

use tauscope_arith::recode;
use tauscope_kit::testbench::job_call;
use tauscope_kit::verilog::{Constant, literal};
use tauscope_kit::{Multicycle, Rtl, Source, Testbench, Trial, Written};

use crate::architecture::Architecture;
use crate::model::token::Token;
use crate::parameters::Algorithm;

fn adder(ripple: bool) -> Source {
    Written::new(if ripple { "converter/ripple/carry_adder.v" } else { "converter/inferred/carry_adder.v" })
        .into()
}

/// The modules of the accelerated form, given its adder.
pub fn accelerated_sources(ripple: bool) -> Vec<Source> {
    let long_adder = Written::new("converter/tnaf_adder.v");
    let stage = Written::new("converter/tnaf_stage.v");
    let converter = Written::new("converter/tnaf_converter.v");
    vec![adder(ripple), long_adder.into(), stage.into(), converter.into()]
}

/// The paths of the accelerated form that have a whole step of `divider` cycles.
pub fn multicycles(divider: usize) -> Vec<Multicycle> {
    const DATA: &[&str] = &["a0_q", "a1_q", "b0_q", "b1_q", "d0_q", "d1_q"];
    if divider == 1 {
        return Vec::new();
    }
    let among_data = Multicycle {
        reason: "A converter's long adders have a whole step: their registers change only at its end, or at the start.",
        cycles: divider,
        instance: "converter",
        from: DATA,
        through: &[],
        to: DATA,
    };
    let from_phase = Multicycle {
        reason: "So has its phase, but only on the way through the adders: it also decides the next start, in one cycle.",
        from: &["phase_q"],
        through: &["a0_d", "a1_d", "b0_d", "b1_d", "d0_d", "d1_d"],
        ..among_data
    };
    vec![among_data, from_phase]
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
