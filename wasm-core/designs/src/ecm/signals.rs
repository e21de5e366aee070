//! The ECM's signal table.

use tauscope_arith::{Bits, Point};
use tauscope_verilog::{bits_for, pack};

use super::control::Control;
use super::instruction::{PHYSICAL, R, T, Word};
use super::machine::Core;
use super::plan::Plan;
use crate::signal::Table;
use crate::{Format, Storage};

/// The letters of a cut's registers, in the order of [`super::path::Path::widths`].
pub(super) const CUT_REGISTERS: [char; 3] = ['a', 'b', 'p'];

/// The signal of a register of the bank, or of R.
pub(super) fn register(number: usize) -> String {
    format!("{}.{}_q", if number == R { "powerblock" } else { "bank" }, PHYSICAL[number].to_lowercase())
}

/// The signal of a word of a pipeline register, which is named after the stage that it feeds.
pub(super) fn cut_word(stage: usize, register: usize, word: usize) -> String {
    format!("multiplier.{}{stage}.word[{word}].bits_q", CUT_REGISTERS[register])
}

fn bits(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Bits, width)
}

fn sequencer(plan: &Plan) -> Table<Core> {
    let word = |core: &Core| {
        core.control.fetched.map_or_else(Word::default, |ticket| ticket.entry(core.plan()).word)
    };
    Table::<Core>::new()
        .register("loading_q", 1, |core| core.control.loading)
        .register("fetching_q", 1, |core| core.control.fetching)
        .register("busy_q", 1, |core| core.control.busy)
        .register("done_q", 1, |core| core.control.done)
        .register("finished_q", 1, |core| core.control.finished)
        .register("pc_q", bits_for(plan.rom.len() - 1), |core| core.control.pc)
        .register("position_q", bits_for(plan.curve.degree() - 1), |core| core.control.position)
        .register("bit_q", 1, |core| core.control.bit)
        .register("next_q", 1, |core| core.control.next)
        .signal("word_q", bits(34), move |core| pack(&word(core).fields()))
}

fn decoder(plan: &Plan) -> Table<Control> {
    let controls = |&Control { issuing, forwards_t, .. }: &Control| {
        pack(&[vec![(issuing.last.into(), 1)], issuing.controls(), vec![(forwards_t.into(), 1)]].concat())
    };
    (0..plan.shape.stages).fold(Table::new().signal("controls_q", bits(23), controls), |table, stage| {
        table.signal(format!("stage[{}].tag_q", stage + 1), bits(11), move |control| {
            pack(&control.tags[stage].fields())
        })
    })
}

pub(super) fn signals(plan: &Plan) -> Table<Core> {
    let (m, flag) = (plan.curve.degree(), |storage| (storage, Format::Unsigned, 1));
    let element = |storage| (storage, Format::Element, m);
    let output = |core: &Core| core.answer().unwrap_or(Point::Infinity).coordinates();
    let mut table = Table::<Core>::new()
        .signal("start_i", flag(Storage::Input), Core::starts)
        .signal("k_i", (Storage::Input, Format::Unsigned, m), |core| core.job().scalar)
        .signal("x_i", element(Storage::Input), |core| core.job().point.coordinates().0)
        .signal("y_i", element(Storage::Input), |core| core.job().point.coordinates().1)
        .signal("busy_o", flag(Storage::Output), |core| core.control.busy)
        .signal("done_o", flag(Storage::Output), |core| core.control.done)
        .signal("infinity_o", flag(Storage::Output), |core| core.answer() == Some(Point::Infinity))
        .signal("error_o", flag(Storage::Output), |core| core.control.finished && core.flags.invalid)
        .signal("x_o", element(Storage::Output), move |core| output(core).0)
        .signal("y_o", element(Storage::Output), move |core| output(core).1)
        .nest("sequencer", sequencer(plan), |core| core)
        .nest("decoder", decoder(plan), |core| &core.control)
        .register("bank.infinity_q", 1, |core| core.flags.infinity)
        .register("bank.negated_q", 1, |core| core.flags.negated)
        .register("bank.invalid_q", 1, |core| core.flags.invalid);
    for number in (0..=T).chain([R]) {
        table =
            table.optional(register(number), element(Storage::Register), move |core| core.registers[number]);
    }
    for (cut, step) in plan.path.cuts().enumerate() {
        for (register, width) in plan.path.widths(step).into_iter().enumerate() {
            for (word, low) in (0..width).step_by(Bits::CAPACITY).enumerate() {
                let read = move |core: &Core| {
                    Some(core.cuts[cut].as_ref()?.word(&core.plan().path, cut, register, word))
                };
                table = table.optional(
                    cut_word(cut + 2, register, word),
                    bits(Bits::CAPACITY.min(width - low)),
                    read,
                );
            }
        }
    }
    table
}
