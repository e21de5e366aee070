//! The generated parts of a FAP's Verilog: F-function, microcode and base points.

use std::fmt::Write;

use tauscope_kit::Source;
use tauscope_kit::verilog::{Row, ascii, module, rom, xor_tree};

use crate::program::architecture::Architecture;

/// The ν copies of F, written as ν-bit slices of each operand so that simulators work on whole words.
pub(crate) fn f_function(architecture: &Architecture) -> Source {
    let (m, digit, normal) =
        (architecture.curve.degree(), architecture.parameters.digit, architecture.curve.normal());
    let slice = |name: char, coordinate: usize| {
        format!("{name}[{}+:{digit}]", m - 1 - (coordinate + m - architecture.lead()) % m)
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
    for (part, rows) in architecture.parts().enumerate() {
        let tree = xor_tree(&rows.map(term).collect::<Vec<_>>(), 6);
        let _ = writeln!(body, "    sums_o[{}+:{digit}] =\n      {tree};", part * digit);
    }
    body.push_str("  end\n");
    let header = format!(
        "The F-function of the type {} Gaussian normal basis of GF(2^{m}), {digit} times side by side. Generated.\n\n\
         Each line is one coordinate of a, times the coordinates of b that F pairs it with. The {} sums XOR to\n\
         {digit} coordinates of a * b, from coordinate {} on, the first at the top. Combinational.",
        normal.basis_type(),
        architecture.parts().len(),
        (m - architecture.lead()) % m,
    );
    let operand = |name| format!("input  wire [{}:0] {name}", m - 1);
    let ports = [
        operand("a_i"),
        operand("b_i"),
        format!("output reg  [{}:0] sums_o", architecture.parts().len() * digit - 1),
    ];
    Source::Generated { module: "fap_f_function", text: module("fap_f_function", &header, &ports, &body) }
}

pub(crate) fn microcode(architecture: &Architecture) -> Source {
    let mut rows = Vec::new();
    for entry in &architecture.entries {
        let graph = &entry.routine.graph;
        for address in entry.addresses.clone() {
            let line = &architecture.rom[address];
            let write = line.writes.map(|operation| {
                format!("write {}", graph.values[graph.operations[operation].results[0]].name)
            });
            let issue = line.issues.map(|operation| format!("issue {}", graph.operations[operation].text));
            let actions: Vec<String> = write.into_iter().chain(issue).collect();
            let heading = format!("{}: {} cycles", entry.spec.title, entry.routine.length);
            rows.push(Row {
                address,
                fields: line.word.fields(architecture.widths),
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
        text: rom("fap_rom", header, ("address_i", architecture.widths.pc), "word_o", &rows),
    }
}

pub(crate) fn entries(architecture: &Architecture) -> Source {
    let rows = architecture.entries.iter().map(|entry| Row {
        address: entry.spec.state as usize,
        fields: vec![(entry.addresses.start, architecture.widths.pc)],
        heading: None,
        comment: ascii(entry.spec.title),
    });
    let header = "Where each routine starts in the microcode. Generated. Combinational.";
    let text = rom("fap_entries", header, ("routine_i", 5), "address_o", &rows.collect::<Vec<_>>());
    Source::Generated { module: "fap_entries", text }
}

/// Each processor's base point, and whether the core's input is the point that they were made from.
pub(crate) fn bases(architecture: &Architecture) -> Source {
    let (m, lanes) = (architecture.curve.degree(), architecture.parameters.processors);
    let (mut header, mut body) =
        ("The base point of each processor. Generated. Combinational.".to_owned(), String::new());
    for (lane, (x, y)) in architecture.bases.iter().enumerate() {
        let _ = writeln!(body, "  // 2^{} P", lane * architecture.window());
        for (name, value) in [('x', x), ('y', y)] {
            let _ = writeln!(body, "  assign {name}_o[{}+:{m}] = {m}'h{};", lane * m, value.hex(m));
        }
    }
    if architecture.bases.is_empty() {
        header.push_str("\n\nOne processor needs no table, and takes any point.");
        body.push_str("  assign {x_o, y_o, known_o} = {x_i, y_i, 1'b1};\n");
    } else {
        let _ = writeln!(body, "\n  assign known_o = x_i == x_o[0+:{m}] && y_i == y_o[0+:{m}];");
    }
    let port = |direction, width: usize, name| format!("{direction} wire [{}:0] {name}", width - 1);
    let ports = [
        port("input ", m, "x_i"),
        port("input ", m, "y_i"),
        port("output", lanes * m, "x_o"),
        port("output", lanes * m, "y_o"),
        "output wire known_o".into(),
    ];
    Source::Generated { module: "fap_bases", text: module("fap_bases", &header, &ports, &body) }
}
