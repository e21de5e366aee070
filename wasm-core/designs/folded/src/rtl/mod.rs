//! Which modules make up the coprocessor's Verilog, and its microcode.

use tauscope_kit::loading::bus_loader;
use tauscope_kit::rom::{Rom, Row, entry_rom};
use tauscope_kit::verilog::{Constant, bits_for};
use tauscope_kit::{Hardware, Rtl, Source, Written, point_notes};

use crate::program::folding::Folding;
use crate::program::microcode::{Program, StoredRoutine, Word};
use crate::program::state::State;

const MODULES: &[&str] = &[
    "folded/folded_partial.v",
    "folded/folded_quotient.v",
    "folded/folded_multiplier.v",
    "folded/folded_converter.v",
    "folded/folded_recoder.v",
    "folded/folded_storage.v",
    "folded/folded_curve.v",
    "folded/folded_control.v",
];

fn pc_bits(program: &Program) -> usize {
    bits_for(program.rom.len() - 1)
}

fn microcode(program: &Program) -> Source {
    let mut rows = Vec::new();
    for stored in &program.routines {
        for (address, &word) in program.rom.iter().enumerate().skip(stored.address) {
            let heading = (address == stored.address).then(|| stored.title.into());
            let operation = word.operation.map(|index| &stored.routine.graph.operations[index]);
            let comment = operation.map_or("nothing".into(), |operation| operation.text.clone());
            rows.push(Row { address, word, heading, comment });
            if word.last {
                break;
            }
        }
    }
    let header = "The microcode, from the formulas. It is the same for every curve.";
    Rom { module: "folded_rom", header, address_bits: pc_bits(program), layout: &program.layout() }
        .generate_in_gates(&rows)
}

fn entries(program: &Program) -> Source {
    let starts = program.routines.iter().map(|stored| (stored.state as usize, stored.address, stored.title));
    entry_rom("folded_entries", State::BITS, pc_bits(program), starts)
}

/// The first word of each routine once more, by the controller's state.
fn openings(program: &Program) -> Source {
    let row = |stored: &StoredRoutine| Row {
        address: stored.state as usize,
        word: program.rom[stored.address],
        heading: None,
        comment: stored.title.into(),
    };
    let rows: Vec<Row<Word>> = program.routines.iter().map(row).collect();
    let header = "The first word of each routine of the microcode, by the controller's state.";
    Rom { module: "folded_openings", header, address_bits: State::BITS, layout: &program.layout() }
        .generate_in_gates(&rows)
}

/// The parameters of the top. Its file explains each.
fn parameters(folding: &Folding, program: &Program) -> Vec<Constant> {
    let curve = &folding.curve;
    let width = folding.capacity;
    vec![
        Constant::integer("W", width),
        Constant::integer("BLOCK", folding.block),
        Constant::integer("WORD", folding.word),
        Constant::integer("WORDS", program.storage()),
        Constant::integer("PC_BITS", pc_bits(program)),
        Constant::integer("DEGREE", curve.degree()),
        Constant::flag("KOBLITZ", folding.trace().is_some()),
        Constant::vector("F_OVER_X", width, &(curve.modulus() >> 1)),
        Constant::vector("A", width, &curve.a),
        Constant::vector("B", width, &curve.b),
    ]
}

pub(crate) fn generate(folding: &Folding, program: &Program, hardware: &dyn Hardware) -> Rtl {
    let encoding = program
        .layout()
        .encoding()
        .with_width("address", program.address_bits())
        .with_codes("state", &State::codes());
    let top = Written::new("folded/tauscope_core.v").with(parameters(folding, program)).decoding(&encoding);
    let mut sources = vec![microcode(program), entries(program), openings(program)];
    sources.extend(Source::modules(MODULES, &encoding));
    sources.push(top.into());

    let basis = format!(
        "Coordinates are in polynomial basis, as in SEC 1: bit i is the coefficient of z^i. The ports have {} bits, of \
         which those from m on must be 0.",
        folding.capacity
    );
    let mut rtl = Rtl::new(sources, point_notes(basis, hardware));
    let loads_by_bus = bus_loader(hardware).is_some();
    rtl.socket = if loads_by_bus { "folded/loadable/tauscope_socket.v" } else { "folded/tauscope_socket.v" };
    rtl.ports.push("folded/ports.md");
    rtl
}
