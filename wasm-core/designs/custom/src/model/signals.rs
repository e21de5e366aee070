//! Every flip-flop of a core by its Verilog name, beside the way to read it from the model.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::ports::point_ports;
use tauscope_kit::verilog::{bits_for, pack};
use tauscope_kit::{Core, Format, Storage, Table};

use super::binary::BinaryMultiplier;
use super::blinder::Blinder;
use super::converter::Converter;
use super::key::Key;
use super::machine::CustomCore;
use super::montgomery::MontgomeryMultiplier;
use super::packer::Packer;
use super::sequencer::Sequencer;
use super::units::ShortUnit;
use crate::number::Montgomery;
use crate::parameters::Method;
use crate::program::architecture::Architecture;
use crate::program::instruction::{ACTION_BITS, KeyAction, PAUSE_BITS, SOURCE_BITS, TARGET_BITS};
use crate::protection::SEED_BITS;

/// The signal of a word of the register file.
pub(crate) fn register(address: usize) -> String {
    format!("frame.registers.mem[{address}]")
}

fn element(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Element, width)
}

fn raw(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Bits, width)
}

/// Adds a register in two's complement.
fn signed<T: 'static>(
    table: Table<T>,
    name: String,
    width: usize,
    read: impl Fn(&T) -> i64 + 'static,
) -> Table<T> {
    let kind = (Storage::Register, Format::Signed, width);
    table.signal(name, kind, move |model| Bits::from_signed_fields(&[read(model)], width))
}

fn key(architecture: &Architecture) -> Table<Key> {
    let window = architecture.parameters.window;
    let bits = architecture.digits * window;
    let table = Table::<Key>::new()
        .signal("k_q", raw(bits), |key| key.k)
        .signal("digits_q", raw(architecture.loop_stages * window), |key| key.digits)
        .register("position_q", bits_for(architecture.digits), |key| key.position);
    if architecture.parameters.protection.masks {
        return table
            .signal("masks_q", raw(SEED_BITS), |key| key.masks as usize)
            .register("settled_q", 1, |key| key.settled)
            .signal("written_q", raw(architecture.loop_stages), |key| key.written);
    }
    if architecture.parameters.method != Method::Naf {
        return table;
    }
    table
        .signal("naf.signs_q", raw(bits), |key| key.signs)
        .register("naf.negative_q", 1, |key| key.negative)
        .register("naf.carry_q", 1, |key| key.carry)
}

fn blinder(architecture: &Architecture) -> Table<Blinder> {
    let bits = architecture.parameters.protection.blinding;
    Table::<Blinder>::new()
        .register("index_q", bits_for(architecture.digits), |blinder| blinder.index)
        .signal("sum_q", raw(bits), |blinder| blinder.sum)
        .signal("carries_q", raw(bits), |blinder| blinder.carries)
        .register("carry_q", 1, |blinder| blinder.carry)
}

fn sequencer(architecture: &Rc<Architecture>) -> Table<Sequencer> {
    let packer = Rc::new(Packer::new(architecture));
    let also_packer = Rc::clone(&packer);
    let gathering_packer = Rc::clone(&packer);
    let width = packer.bits();
    let pc_bits = architecture.pc_bits();
    Table::<Sequencer>::new()
        .register("running_q", 1, |sequencer| sequencer.running)
        .register("pc_q", pc_bits, |sequencer| sequencer.pc)
        .register("pause_q", PAUSE_BITS, |sequencer| sequencer.pause)
        .register("count_q", TARGET_BITS, |sequencer| sequencer.count)
        .register("fetches_q", 1, Sequencer::fetches)
        .register("counts_q", 1, Sequencer::counts)
        .register("key_q", KeyAction::BITS, |sequencer| sequencer.key as usize)
        .signal("fetched_q", raw(width), move |sequencer| packer.word(sequencer.fetched, None))
        .signal("instruction_q", raw(width), move |sequencer| {
            also_packer.word(sequencer.executed, Some(&sequencer.offsets))
        })
        .all_gathered(move |sequencer, words| {
            let &Sequencer { running, pc, pause, count, key, .. } = sequencer;
            words.extend([pc, pause, count, key as usize].map(|number| number as u64));
            words.extend([running, sequencer.fetches(), sequencer.counts()].map(u64::from));
            gathering_packer.word(sequencer.fetched, None).push_words(width, words);
            gathering_packer.word(sequencer.executed, Some(&sequencer.offsets)).push_words(width, words);
        })
}

fn binary_multiplier(architecture: &Architecture) -> Table<BinaryMultiplier> {
    let m = architecture.curve.degree();
    let mut table = Table::<BinaryMultiplier>::new()
        .signal("a_q", element(m), |multiplier| multiplier.a)
        .signal("b_q", element(m), |multiplier| multiplier.b)
        .signal("sum_q", element(m), |multiplier| multiplier.sum)
        .register("count_q", bits_for(architecture.latencies.steps), |multiplier| multiplier.count);
    for stage in 0..architecture.parameters.stages - 1 {
        table = table.signal(format!("partial.stage[{stage}].value_q"), raw(m + 1), move |multiplier| {
            let partial = multiplier.partial.stages[stage];
            Bits::from(partial.is_first) << m | partial.product
        });
    }
    table
}

fn montgomery_multiplier(system: &Montgomery, stages: usize) -> Table<MontgomeryMultiplier> {
    let shape = MontgomeryMultiplier::new(system, stages);
    let system = Rc::new(system.clone());
    let limb_bits = system.limb_bits();
    let column_bits = system.column_bits();
    let word = element(system.word_bits());
    let mut table = Table::<MontgomeryMultiplier>::new()
        .signal("a_q", word, move |multiplier| Bits::from_signed_fields(&multiplier.a, limb_bits))
        .signal("b_q", word, move |multiplier| Bits::from_signed_fields(&multiplier.b, limb_bits))
        .register("count_q", bits_for(system.steps() + 1), |multiplier| multiplier.count);
    for stage in 0..shape.mode.stages.len() {
        table = table.signal(format!("mode.stage[{stage}].value_q"), raw(3), move |multiplier| {
            let mode = multiplier.mode.stages[stage];
            pack(&[mode.clears, mode.shifts, mode.is_last].map(|flag| (flag.into(), 1)))
        });
        for column in 0..system.columns() {
            let name = format!("column[{column}].product.stage[{stage}].value_q");
            table =
                signed(table, name, column_bits, move |multiplier| multiplier.products.stages[stage][column]);
        }
    }
    for column in 0..system.columns() {
        table = signed(table, format!("column[{column}].sum_q"), column_bits, move |multiplier| {
            multiplier.sums[column]
        });
    }
    for limb in 0..system.limbs {
        table = signed(table, format!("folded[{limb}].value_q"), column_bits, move |multiplier| {
            multiplier.folds[limb]
        });
        if shape.rough_register(&system).is_some() {
            let name = format!("carried[{limb}].stage[0].value_q");
            let own = Rc::clone(&system);
            table = signed(table, name, system.rough_bits(), move |multiplier| {
                multiplier.rough_register(&own).map_or(0, |limbs| limbs[limb])
            });
        }
    }
    if shape.result_register(&system).is_some() {
        let own = Rc::clone(&system);
        table = table.signal("result.stage[0].value_q", word, move |multiplier| multiplier.result(&own));
    }
    table.all_gathered(move |multiplier, words| multiplier.gather(&system, words))
}

fn squarer(width: usize) -> Table<ShortUnit> {
    Table::<ShortUnit>::new()
        .register("action_q", ACTION_BITS, |unit| unit.action)
        .signal("left.value_q", element(width), |unit| unit.left.value)
        .register("left.source_q", SOURCE_BITS, |unit| unit.left.source)
}

fn adder(architecture: &Architecture) -> Table<ShortUnit> {
    let width = architecture.word_bits();
    let table = squarer(width).signal("right.value_q", element(width), |unit| unit.right.value).register(
        "right.source_q",
        SOURCE_BITS,
        |unit| unit.right.source,
    );
    if !architecture.curve.is_prime() {
        return table;
    }
    table.signal("result_q", element(width), |unit| unit.result).all_gathered(move |unit, words| {
        words.extend([unit.action, unit.left.source, unit.right.source].map(|number| number as u64));
        for value in [&unit.left.value, &unit.right.value, &unit.result] {
            value.push_words(width, words);
        }
    })
}

fn converter(architecture: &Architecture) -> Table<Converter> {
    const CARRY_BITS: usize = 4;
    let width = architecture.word_bits();
    let table = Table::<Converter>::new()
        .signal("value_q", raw(width), |converter| converter.value)
        .register("action_q", ACTION_BITS, |converter| converter.action);
    if !architecture.curve.is_prime() {
        return table;
    }
    signed(table, "carry_q".into(), CARRY_BITS, |converter| converter.carry)
        .register("index_q", 5, |converter| converter.index)
        .register("pass_q", 7, |converter| converter.pass)
        .register("running_q", 1, |converter| converter.running)
        .register("negative_q", 1, |converter| converter.negative)
        .register("done_q", 1, |converter| converter.done)
        .all_gathered(move |converter, words| {
            converter.value.push_words(width, words);
            words.push(converter.carry.cast_unsigned() % (1 << CARRY_BITS));
            words.extend([converter.action, converter.index, converter.pass].map(|number| number as u64));
            words.extend([converter.running, converter.negative, converter.done].map(u64::from));
        })
}

pub(crate) fn signals(architecture: &Rc<Architecture>) -> Table<CustomCore> {
    let parameters = architecture.parameters;
    let m = architecture.curve.degree();
    let width = architecture.word_bits();
    // The ports of a prime field carry ordinary integers, unlike its registers.
    let coordinate = if architecture.curve.is_prime() { Format::Unsigned } else { Format::Element };
    let mut table = point_ports::<CustomCore>(m, coordinate, CustomCore::answer)
        .register("frame.busy_q", 1, |core| core.status.busy)
        .register("frame.done_q", 1, |core| core.done())
        .register("frame.finished_q", 1, |core| core.status.finished)
        .register("frame.infinity_q", 1, |core| core.status.infinity)
        .register("frame.invalid_q", 1, |core| core.status.invalid)
        .signal("frame.zero_q", raw(2), |core| Bits::from_iter(core.status.zero))
        .signal("frame.x_q", (Storage::Register, coordinate, m), |core| core.x)
        .signal("frame.y_q", (Storage::Register, coordinate, m), |core| core.y)
        .register("frame.loader.action_q", ACTION_BITS, |core| core.units.loading)
        .nest("frame.key", key(architecture), |core| &core.key)
        .nest("frame.sequencer", sequencer(architecture), |core| &core.sequencer);
    for address in 0..architecture.addresses.names.len() {
        table = table.optional(register(address), (Storage::Memory, Format::Element, width), move |core| {
            core.memory[address]
        });
    }
    table = table.gathered(architecture.addresses.names.len(), move |core, words| {
        for word in &core.memory {
            word.as_ref().unwrap_or(&Bits::ZERO).push_words(width, words);
        }
    });
    if architecture.random_width() > 0 {
        let port = (Storage::Input, Format::Bits, architecture.random_width());
        table = table.signal("random_i", port, |core| core.inputs().random);
    }
    if parameters.protection.blinding > 0 {
        table = table.nest("frame.blinder", blinder(architecture), |core| &core.key.blinder);
    }
    for unit in 0..parameters.multipliers {
        let name = format!("mul[{unit}]");
        table = match architecture.system() {
            Some(system) => {
                table.nest(&name, montgomery_multiplier(system, parameters.stages), move |core| {
                    &core.units.montgomery[unit]
                })
            }
            None => table.nest(&name, binary_multiplier(architecture), move |core| &core.units.binary[unit]),
        };
    }
    for unit in 0..parameters.adders {
        table = table.nest(&format!("add[{unit}]"), adder(architecture), move |core| &core.units.short[unit]);
    }
    for unit in 0..parameters.squarers {
        table = table.nest(&format!("square[{unit}]"), squarer(width), move |core| {
            &core.units.short[parameters.adders + unit]
        });
    }
    table.nest("converter", converter(architecture), |core| &core.units.converter)
}
