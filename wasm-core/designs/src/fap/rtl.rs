//! The generated parts of a FAP's Verilog: constants, F-function and microcode.

use std::fmt::Write;

use tauscope_verilog::{Constant, Row, ascii, module, rom, xor_tree};

use super::plan::Plan;
use super::routines::Method;
use crate::converter::Token;
use crate::{Rtl, Source};

/// The ν copies of F, written as ν-bit slices of each operand so that simulators work on whole words.
fn f_function(plan: &Plan) -> Source {
    let (m, digit, normal) = (plan.curve.degree(), plan.shape.digit, &plan.curve.normal);
    let slice = |name: char, coordinate: usize| {
        format!("{name}[{}+:{digit}]", m - 1 - (coordinate + m - plan.lead()) % m)
    };
    let term = |row: usize| {
        let factors: Vec<String> = normal.rows()[row].iter().map(|&column| slice('b', column)).collect();
        format!("{} & ({})", slice('a', row), factors.join(" ^ "))
    };
    let mut body = String::new();
    for name in ['a', 'b'] {
        let wrapped = if digit == 1 {
            format!("{name}_i")
        } else {
            format!("{{{name}_i, {name}_i[{}-:{}]}}", m - 1, digit - 1)
        };
        let _ = writeln!(body, "  wire [{}:0] {name} = {wrapped};", m + digit - 2);
    }
    body.push_str("\n  always @* begin\n");
    for (part, rows) in plan.parts().enumerate() {
        let tree = xor_tree(&rows.map(term).collect::<Vec<_>>(), 6);
        let _ = writeln!(body, "    sums_o[{}+:{digit}] =\n      {tree};", part * digit);
    }
    body.push_str("  end\n");
    let header = format!(
        "The F-function of the type {} Gaussian normal basis of GF(2^{m}), {digit} times side by side. Generated.\n\n\
         Each line is one coordinate of a, times the coordinates of b that F pairs it with. The {} sums XOR to\n\
         {digit} coordinates of a * b, from coordinate {} on, the first at the top. Combinational.",
        normal.basis_type(),
        plan.parts().len(),
        (m - plan.lead()) % m,
    );
    let operand = |name| format!("input  wire [{}:0] {name}", m - 1);
    let ports = [
        operand("a_i"),
        operand("b_i"),
        format!("output reg  [{}:0] sums_o", plan.parts().len() * digit - 1),
    ];
    Source::Generated { module: "fap_f_function", text: module("fap_f_function", &header, &ports, &body) }
}

fn microcode(plan: &Plan) -> Source {
    let mut rows = Vec::new();
    for entry in &plan.entries {
        let graph = &entry.routine.graph;
        for address in entry.addresses.clone() {
            let line = &plan.rom[address];
            let write = line.writes.map(|operation| {
                format!("write {}", graph.values[graph.operations[operation].results[0]].name)
            });
            let issue = line.issues.map(|operation| format!("issue {}", graph.operations[operation].text));
            let actions: Vec<String> = write.into_iter().chain(issue).collect();
            let heading = format!("{}: {} cycles", entry.spec.title, entry.routine.length);
            rows.push(Row {
                address,
                fields: line.word.fields(plan.widths),
                heading: (address == entry.addresses.start).then(|| ascii(&heading)),
                comment: ascii(&format!("{}: {}", line.cycle, actions.join("; "))),
            });
        }
    }
    let header = "The microcode. Generated from the formulas and their schedules. Combinational.\n\n\
        Fields: last, pause, issue, from_a, variable, shift, write, source, flags, address_a, address_b.\n\
        Each comment starts with the word's cycle within its routine.";
    Source::Generated {
        module: "fap_rom",
        text: rom("fap_rom", header, ("address_i", plan.widths.pc), "word_o", &rows),
    }
}

fn entries(plan: &Plan) -> Source {
    let rows = plan.entries.iter().map(|entry| Row {
        address: entry.spec.state as usize,
        fields: vec![(entry.addresses.start, plan.widths.pc)],
        heading: None,
        comment: ascii(entry.spec.title),
    });
    let header = "Where each routine starts in the microcode. Generated. Combinational.";
    let text = rom("fap_entries", header, ("routine_i", 4), "address_o", &rows.collect::<Vec<_>>());
    Source::Generated { module: "fap_entries", text }
}

fn notes(plan: &Plan) -> Vec<String> {
    let timing = match plan.shape.method {
        Method::Tnaf => {
            "**It is not constant-time.** The number of cycles follows the digits of k, and so reveals them."
        }
        Method::Ladder => "It takes the same number of cycles for every k and P.",
    };
    vec![
        format!(
            "Coordinates are in the type {} Gaussian normal basis of FIPS 186, with its bit 0 at port bit {}. So 1 is \
             all ones. The testbench lists its point and result in this basis.",
            plan.curve.normal.basis_type(),
            plan.curve.degree() - 1
        ),
        timing.into(),
        "Every k that fits the port is handled, 0 and multiples of the order included.".into(),
        "P must be in the subgroup of prime order. The core does not check this, and never raises `error_o`.".into(),
        "It is a teaching and research core, not hardened against power, electromagnetic or fault attacks. Values \
         derived from k stay in its memories after a run."
            .into(),
    ]
}

pub(super) fn generate(plan: &Plan) -> Rtl {
    let m = plan.curve.degree();
    let mut constants = vec![
        Constant::integer("M", m, "the field is GF(2^M)"),
        Constant::integer("DIGIT", plan.shape.digit, "bits of a product formed in one cycle"),
        Constant::integer("MULTIPLIERS", plan.shape.multipliers, "multipliers that the microcode uses"),
        Constant::integer("PARTS", plan.parts().len(), "partial sums of the F-function"),
        Constant::integer("WORDS", plan.words, "words of RAM that the microcode uses"),
        Constant::integer("ADDRESS_BITS", plan.widths.address, "width of a RAM address"),
        Constant::integer("PAUSE_BITS", plan.widths.pause, "width of a microcode word's pause"),
        Constant::integer("PC_BITS", plan.widths.pc, "width of a microcode address"),
        Constant::vector("ROOT_B", m, &plan.root_b, "the square root of the curve's b"),
    ];
    let mut sources = vec![f_function(plan), microcode(plan), entries(plan)];
    let common = [
        "fap/fap_ram.v",
        "fap/fap_adder.v",
        "fap/fap_squarer.v",
        "fap/fap_multiplier.v",
        "fap/fap_decoder.v",
        "fap/fap_unit.v",
        "fap/fap_sequencer.v",
    ];
    let (own, top): (&[&str], _) = match plan.shape.method {
        Method::Tnaf => {
            (&["fap/fap_tnaf_control.v", "converter/tnaf_converter.v", "common/fifo.v"], "fap/core_tnaf.v")
        }
        Method::Ladder => (&["fap/fap_ladder_control.v"], "fap/core_ladder.v"),
    };
    sources.extend(common.iter().chain(own).map(|path| Source::Written(path)));
    if let (Method::Tnaf, Some(trace)) = (plan.shape.method, plan.curve.frobenius_trace()) {
        constants.push(Constant::integer("TRACE", trace, "tau^2 = TRACE tau - 2"));
        constants.push(Constant::integer(
            "POSITION_BITS",
            Token::position_bits(m),
            "width of a digit's position",
        ));
    }
    Rtl { sources, top, constants, notes: notes(plan) }
}
