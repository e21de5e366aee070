//! Which modules make up the processor's Verilog, with its two ROMs.

mod crossbar;

use tauscope_kit::rom::{Rom, Row};
use tauscope_kit::verilog::Constant;
use tauscope_kit::{Hardware, Rtl, Source, Written, point_notes};

use crate::program::architecture::Architecture;
use crate::program::assembly::Program;
use crate::program::instruction::Encoded;
use crate::program::routines::{Routine, STEP_INDEX_BITS, StepWord, title};
use crate::rtl::crossbar::crossbar;

const MODULES: &[&str] = &[
    "rsd/rsd_adder.v",
    "rsd/rsd_scale.v",
    "rsd/rsd_fold.v",
    "rsd/rsd_delay.v",
    "rsd/rsd_schoolbook.v",
    "rsd/rsd_karatsuba.v",
    "rsd/rsd_modular_adder.v",
    "rsd/rsd_multiplier.v",
    "rsd/rsd_divider.v",
    "rsd/rsd_to_binary.v",
    "rsd/rsd_points.v",
    "rsd/rsd_scanner.v",
    "rsd/rsd_control.v",
    "rsd/rsd_watchdog.v",
];

fn program_rom(program: &Program) -> Source {
    let mut rows = Vec::new();
    for (address, word) in program.words.iter().enumerate() {
        let comment = format!("{:04x}  {}", word.encoded.bits(), program.disassemble(address));
        rows.push(Row { address, word: word.encoded, heading: None, comment });
    }
    let header = "The program, from the assembler.";
    Rom { module: "rsd_program", header, address_bits: program.pc_bits(), layout: &Encoded::layout() }
        .generate(&rows)
}

fn routine_rom(architecture: &Architecture) -> Source {
    let mut rows = Vec::new();
    for (routine, steps) in architecture.routines.iter().enumerate() {
        assert!(steps.len() <= 1 << STEP_INDEX_BITS, "a routine runs into the next");
        for (index, step) in steps.iter().enumerate() {
            rows.push(Row {
                address: routine << STEP_INDEX_BITS | index,
                word: StepWord { last: index + 1 == steps.len(), step: step.clone() },
                heading: (index == 0).then(|| title(routine).into()),
                comment: step.text.replace('λ', "slope"),
            });
        }
    }
    let header = "The field operations of each routine. An address is {routine, step}.";
    let address_bits = Routine::BITS + STEP_INDEX_BITS;
    Rom { module: "rsd_routines", header, address_bits, layout: &StepWord::layout() }.generate(&rows)
}

/// The parameters of the top. Its file explains each.
fn parameters(architecture: &Architecture, program: &Program) -> Vec<Constant> {
    let curve = &architecture.curve;
    let width = architecture.width();
    vec![
        Constant::integer("W", width),
        Constant::integer("BLOCK", architecture.block),
        Constant::integer("INTERVAL", architecture.interval),
        Constant::integer("PC_BITS", program.pc_bits()),
        Constant::integer("EXTENDED", usize::from(program.is_extended())),
        Constant::integer("WATCHDOG", architecture.watchdog.unwrap_or(0)),
        Constant::vector("P", width, &curve.modulus()),
        Constant::vector("A", width, &curve.a),
        Constant::vector("B", width, &curve.b),
    ]
}

pub(crate) fn generate(architecture: &Architecture, program: &Program, hardware: &dyn Hardware) -> Rtl {
    let encoding = Encoded::encoding()
        .and(StepWord::layout().encoding())
        .with_codes("routine", &Routine::codes())
        .with_width("step_index", STEP_INDEX_BITS);
    let top = Written::new("rsd/tauscope_core.v").with(parameters(architecture, program)).decoding(&encoding);
    let mut sources = vec![program_rom(program), routine_rom(architecture), crossbar(architecture)];
    sources.extend(Source::modules(MODULES, &encoding));
    sources.push(top.into());

    let basis = "Coordinates are plain integers, as in SEC 1. The inputs count modulo p, and the outputs are below p. \
                 The time of each field operation depends on its operands, with XPA and XPD too.";
    let mut notes = point_notes(basis.into(), hardware);
    if let Some(limit) = architecture.watchdog {
        notes.push(format!(
            "A watchdog ends a job that needs more than {limit} instructions. Such a job gives 0 and raises `error_o`."
        ));
    }
    Rtl::new(sources, notes)
}
