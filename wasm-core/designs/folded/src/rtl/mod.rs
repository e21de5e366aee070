//! Which modules make up the coprocessor's Verilog, and its microcode.

use tauscope_kit::testbench::{point_bench, point_notes};
use tauscope_kit::verilog::{Constant, Row, ascii, bits_for, declare, rom};
use tauscope_kit::{Blank, Hardware, Rtl, Source, Trial};

use crate::program::folding::Folding;
use crate::program::microcode::Program;

fn microcode(program: &Program, pc_bits: usize) -> [Source; 2] {
    let mut words = Vec::new();
    for (address, word) in program.rom.iter().enumerate() {
        let entry = &program.entries[program.entries.partition_point(|entry| entry.address <= address) - 1];
        words.push(Row {
            address,
            fields: word.fields(),
            heading: (address == entry.address).then(|| ascii(entry.title)),
            comment: word
                .operation
                .map_or("nothing".into(), |index| ascii(&entry.routine.graph.operations[index].text)),
        });
    }
    let starts = program.entries.iter().map(|entry| Row {
        address: entry.state as usize,
        fields: vec![(entry.address, pc_bits)],
        heading: None,
        comment: ascii(entry.title),
    });
    let header = "The microcode, the same for every curve. Generated from the formulas. Combinational.\n\n\
                  Fields: last, operation, source, flags, and the addresses to, a and b.";
    let places = "Where each routine starts in the microcode. Generated. Combinational.";
    [
        ("folded_rom", header, ("address_i", pc_bits), "word_o", words),
        ("folded_entries", places, ("routine_i", 4), "address_o", starts.collect()),
    ]
    .map(|(module, header, input, output, rows)| Source::Generated {
        module,
        text: rom(module, header, input, output, &rows),
    })
}

pub(crate) fn generate(
    folding: &Folding,
    program: &Program,
    hardware: &dyn Hardware,
    trials: &[Trial],
) -> Rtl {
    let (curve, width, pc_bits) = (&folding.curve, folding.capacity, bits_for(program.rom.len() - 1));
    let constants = [
        Constant::integer("W", width, "the capacity: the largest m"),
        Constant::integer("BLOCK", folding.block, "w1: bits of a in a partial product"),
        Constant::integer("WORD", folding.word, "w2: bits of b in a partial product"),
        Constant::integer("WORDS", program.words, "words of storage that the microcode uses"),
        Constant::integer("PC_BITS", pc_bits, "width of a microcode address"),
        Constant::integer("DEGREE", curve.degree(), "the curve after a reset: its m"),
        Constant::vector(
            "F_OVER_X",
            width,
            &(curve.modulus() >> 1),
            "its polynomial, without the lowest bit",
        ),
        Constant::vector("A", width, &curve.a, "its a"),
        Constant::vector("B", width, &curve.b, "its b"),
        Constant::vector("KOBLITZ", 1, &folding.trace().is_some().into(), "whether it uses the tau-NAF"),
    ];
    let written = [
        "folded/folded_partial.v",
        "folded/folded_quotient.v",
        "folded/folded_multiplier.v",
        "folded/folded_converter.v",
        "folded/folded_recoder.v",
        "folded/folded_storage.v",
        "folded/folded_curve.v",
        "folded/folded_control.v",
    ];
    let blanks = vec![
        ("CONSTANTS", Blank::Text(declare(&constants))),
        ("POINT_PORTS", Blank::Fragment("common/point_ports.vh")),
    ];
    let top = Source::Template { module: "tauscope_core", path: "folded/core.v", blanks };
    let basis = format!(
        "Coordinates are in polynomial basis, as in SEC 1: bit i is the coefficient of z^i. The ports have {width} bits, of which \
         those from m on must be 0."
    );
    Rtl {
        sources: microcode(program, pc_bits)
            .into_iter()
            .chain(written.map(Source::Written))
            .chain([top])
            .collect(),
        benches: vec![point_bench("tb_tauscope_core", "common/tb_tauscope_core.v", hardware, trials)],
        ports: vec!["common/point_ports.md", "folded/ports.md"],
        tie_off: Some(("", "folded/idle_curve.vh")),
        clocks: &[],
        notes: point_notes(basis, hardware),
    }
}
