//! The linear circuits of an ECM, and its program.

use tauscope_kit::Source;
use tauscope_kit::rom::{Rom, Row};
use tauscope_kit::verilog::{bits_for, module, port, xor_tree};

use crate::program::architecture::Architecture;
use crate::program::delay::matrix;
use crate::program::instruction::Word;

/// The circuit that maps z^i to z^(i·`step`) modulo the field's polynomial, for each of its `inputs` bits.
fn linear(architecture: &Architecture, name: &'static str, what: &str, inputs: usize, step: usize) -> Source {
    let m = architecture.curve.degree();
    // It is a function, so that a simulator sees one change of the output, and not m.
    let mut body = format!("  function [{}:0] map(input [{}:0] a);\n    begin\n", m - 1, inputs - 1);
    for (bit, row) in matrix(architecture.curve.binary_field(), inputs, step).iter().enumerate() {
        let terms: Vec<String> = row.iter().map(|input| format!("a[{input}]")).collect();
        let tree = xor_tree(&terms, 0);
        let on_one_line = tree.split_whitespace().collect::<Vec<_>>().join(" ");
        body += &format!("      map[{bit}] = {on_one_line};\n");
    }
    body += "    end\n  endfunction\n\n  assign b_o = map(a_i);\n";
    let header = format!(
        "{what} in GF(2^{m}). It is linear, so each bit is a sum of input bits. Generated; combinational."
    );
    let ports = [port("input  wire", inputs, "a_i"), port("output wire", m, "b_o")];
    Source::Generated { module: name, text: module(name, &header, &ports, &body) }
}

pub(crate) fn linear_circuits(architecture: &Architecture) -> [Source; 3] {
    let m = architecture.curve.degree();
    [
        linear(architecture, "ecm_square", "The square", m, 2),
        linear(architecture, "ecm_quad", "The fourth power", m, 4),
        linear(architecture, "ecm_reduce", "The reduction of a product", 2 * m - 1, 1),
    ]
}

pub(crate) fn program(architecture: &Architecture) -> Source {
    let mut rows = Vec::new();
    let mut previous_routine = None;
    for (address, stored) in architecture.rom.iter().enumerate() {
        // A bubble is all zeros, which is what the ROM gives where it has no row.
        if stored.word == Word::default() {
            continue;
        }
        let routine = &architecture.routines[stored.routine];
        let comment = match stored.instruction {
            Some(instruction) => {
                let operation = &routine.graph.operations[instruction];
                format!("{}: {}", operation.id, operation.text)
            }
            None => "done".into(),
        };
        let starts_routine = previous_routine != Some(stored.routine);
        previous_routine = Some(stored.routine);
        rows.push(Row {
            address,
            word: stored.word,
            heading: starts_routine.then(|| routine.title.into()),
            comment,
        });
    }
    let header = "The program, one word a cycle. A missing address is a bubble.";
    let address_bits = bits_for(architecture.rom.len() - 1);
    Rom { module: "ecm_rom", header, address_bits, layout: &Word::layout() }.generate(&rows)
}
