//! The ECM's signal table.

use tauscope_arith::Bits;
use tauscope_kit::ports::point_ports;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::model::control::Control;
use crate::model::machine::EcmCore;
use crate::program::architecture::Architecture;
use crate::program::instruction::{PHYSICAL, R, T, Tag, Word};

/// The letters of a cut's registers, in the order of [`crate::program::path::Path::widths`].
pub(crate) const CUT_REGISTERS: [char; 3] = ['a', 'b', 'p'];

/// The signal of a register of the bank, or of R.
pub(crate) fn register(number: usize) -> String {
    format!("{}.{}_q", if number == R { "powerblock" } else { "bank" }, PHYSICAL[number].to_lowercase())
}

/// The signal of a word of a pipeline register, which is named after the stage that it feeds.
pub(crate) fn cut_word(stage: usize, register: usize, word: usize) -> String {
    format!("multiplier.{}{stage}.word[{word}].bits_q", CUT_REGISTERS[register])
}

fn bits(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Bits, width)
}

fn sequencer(architecture: &Architecture) -> Table<EcmCore> {
    let layout = Word::layout();
    let word = |core: &EcmCore| {
        core.control.fetched.map_or_else(Word::default, |ticket| ticket.stored(core.architecture()).word)
    };
    Table::<EcmCore>::new()
        .register("loading_q", 1, |core| core.control.loading)
        .register("fetching_q", 1, |core| core.control.fetching)
        .register("busy_q", 1, |core| core.control.busy)
        .register("done_q", 1, |core| core.control.done)
        .register("finished_q", 1, |core| core.control.finished)
        .register("pc_q", bits_for(architecture.rom.len() - 1), |core| core.control.pc)
        .register("position_q", bits_for(architecture.curve.degree() - 1), |core| core.control.position)
        .register("bit_q", 1, |core| core.control.bit)
        .register("next_q", 1, |core| core.control.next)
        .signal("word_q", bits(layout.bits()), move |core| layout.pack(&word(core)))
}

fn decoder(architecture: &Architecture) -> Table<Control> {
    // The register has a bit on either side of the word's controls: {last, controls, forwards_t}.
    let layout = Word::controls();
    let width = layout.bits() + 2;
    let controls = move |control: &Control| {
        let last = Bits::from(control.issuing.last);
        last << (width - 1) | layout.pack(&control.issuing) << 1 | Bits::from(control.forwards_t)
    };
    let mut table = Table::new().signal("controls_q", bits(width), controls);
    for stage in 0..architecture.parameters.stages {
        let layout = Tag::layout();
        let name = format!("stage[{}].tag_q", stage + 1);
        table = table.signal(name, bits(layout.bits()), move |control| layout.pack(&control.tags[stage]));
    }
    table
}

/// The pipeline registers before stage `cut` + 2. They are wider than a signal can be, so each is made of words.
fn cut_registers(mut table: Table<EcmCore>, cut: usize, widths: [usize; 3]) -> Table<EcmCore> {
    for (register, width) in widths.into_iter().enumerate() {
        for (word, low) in (0..width).step_by(Bits::CAPACITY).enumerate() {
            let read = move |core: &EcmCore| {
                let product = core.cuts[cut].as_ref()?;
                Some(product.word(&core.architecture().path, cut, register, word))
            };
            let word_width = Bits::CAPACITY.min(width - low);
            table = table.optional(cut_word(cut + 2, register, word), bits(word_width), read);
        }
    }
    table
}

pub(crate) fn signals(architecture: &Architecture) -> Table<EcmCore> {
    let m = architecture.curve.degree();
    let element = |storage| (storage, Format::Element, m);
    let mut table = point_ports(m, Format::Element, EcmCore::answer)
        .nest("sequencer", sequencer(architecture), |core| core)
        .nest("decoder", decoder(architecture), |core| &core.control)
        .register("bank.infinity_q", 1, |core| core.flags.infinity)
        .register("bank.negated_q", 1, |core| core.flags.negated)
        .register("bank.invalid_q", 1, |core| core.flags.invalid);
    for number in (0..=T).chain([R]) {
        table =
            table.optional(register(number), element(Storage::Register), move |core| core.registers[number]);
    }
    for (cut, step) in architecture.path.cuts().enumerate() {
        table = cut_registers(table, cut, architecture.path.widths(step));
    }
    table
}
