//! The generated parts of a FAP's Verilog: the F-function and the microcode.

use tauscope_kit::Source;
use tauscope_kit::rom::{Rom, Row, entry_rom};
use tauscope_kit::verilog::{module, port, xor_tree};
use tauscope_program::Graph;

use crate::program::architecture::Architecture;
use crate::program::microcode::{RomLine, Word};
use crate::program::state::State;

/// The wire `a` or `b`: that operand with its top bits once more below it, so that no slice has to wrap around.
fn unrolled_operand(name: char, m: usize, digit: usize) -> String {
    let value = match digit {
        1 => format!("{name}_i"),
        _ => format!("{{{name}_i, {name}_i[{}-:{}]}}", m - 1, digit - 1),
    };
    format!("  wire [{}:0] {name} = {value};\n", m + digit - 2)
}

/// The ν copies of F, written as ν-bit slices of each operand so that simulators work on whole words.
pub(crate) fn f_function(architecture: &Architecture) -> Source {
    let m = architecture.curve.degree();
    let digit = architecture.parameters.digit;
    let normal = architecture.curve.normal();
    // The first digit starts `lead` coordinates before coordinate 0.
    let shifted = |coordinate: usize| (coordinate + m - architecture.lead()) % m;
    // Each copy reads the coordinate after that of its neighbour, and coordinate 0 is the top bit.
    let slice = |name: char, coordinate: usize| format!("{name}[{}+:{digit}]", m - 1 - shifted(coordinate));
    let term = |row: usize| {
        let factors: Vec<String> = normal.rows()[row].iter().map(|&column| slice('b', column)).collect();
        format!("{} & ({})", slice('a', row), factors.join(" ^ "))
    };

    let mut body = unrolled_operand('a', m, digit) + &unrolled_operand('b', m, digit);
    body += "\n  always @* begin\n";
    for (part, rows) in architecture.parts().enumerate() {
        let terms: Vec<String> = rows.map(term).collect();
        body += &format!("    sums_o[{}+:{digit}] =\n      {};\n", part * digit, xor_tree(&terms, 6));
    }
    body += "  end\n";

    let parts = architecture.parts().len();
    let header = format!(
        "The F-function of the type {} Gaussian normal basis of GF(2^{m}), {digit} times side by side. Generated.\n\n\
         Each line is one coordinate of a, times the coordinates of b that F pairs it with. The {parts} sums XOR to\n\
         {digit} coordinates of a * b, from coordinate {} on, the first at the top. Combinational.",
        normal.basis_type(),
        shifted(0),
    );
    let ports = [
        port("input  wire", m, "a_i"),
        port("input  wire", m, "b_i"),
        port("output reg ", parts * digit, "sums_o"),
    ];
    Source::Generated { module: "fap_f_function", text: module("fap_f_function", &header, &ports, &body) }
}

/// Like `17: write A; issue B = A^2`.
fn comment(line: &RomLine, graph: &Graph) -> String {
    let mut actions = Vec::new();
    if let Some(operation) = line.writes {
        let result = graph.operations[operation].results[0];
        actions.push(format!("write {}", graph.values[result].name));
    }
    if let Some(operation) = line.issues {
        actions.push(format!("issue {}", graph.operations[operation].text));
    }
    format!("{}: {}", line.cycle, actions.join("; "))
}

pub(crate) fn microcode(architecture: &Architecture) -> Source {
    let mut rows = Vec::new();
    for stored in &architecture.routines {
        for address in stored.addresses.clone() {
            let line = &architecture.rom[address];
            let is_first = address == stored.addresses.start;
            rows.push(Row {
                address,
                word: line.word,
                heading: is_first
                    .then(|| format!("{}: {} cycles", stored.source.title, stored.routine.length)),
                comment: comment(line, &stored.routine.graph),
            });
        }
    }
    let header = "The microcode, from the formulas and their schedules.\n\
                  Each comment starts with the word's cycle within its routine.";
    let layout = &Word::layout(architecture.widths);
    Rom { module: "fap_rom", header, address_bits: architecture.widths.pc, layout }.generate_in_gates(&rows)
}

pub(crate) fn entries(architecture: &Architecture) -> Source {
    let starts = architecture
        .routines
        .iter()
        .map(|stored| (stored.source.state as usize, stored.addresses.start, stored.source.title));
    entry_rom("fap_entries", State::BITS, architecture.widths.pc, starts)
}
