//! The processor's signal table.

use std::rc::Rc;

use tauscope_arith::{Bits, Point};
use tauscope_verilog::bits_for;

use super::assembly::Program;
use super::form::{Form, Pair};
use super::machine::Core;
use super::pipeline;
use super::routines::Code;
use super::units::Adder;
use crate::signal::Table;
use crate::{Format, Storage};

fn digits(count: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Digits, 2 * count)
}

fn number(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Unsigned, width)
}

fn adder(width: usize) -> Table<Adder> {
    Table::<Adder>::new().register("again_q", 1, |adder| adder.again).signal(
        "t_q",
        digits(width + 1),
        |adder| adder.t.coded(),
    )
}

/// The pair that is fed next, or else last, and the cycles until then.
fn feeding(core: &Core) -> (Pair, usize) {
    let (form, age) = (core.form(), core.datapath.multiplier.age);
    let pair = age.saturating_sub(1).div_ceil(form.interval).min(form.pairs.len() - 1);
    (form.pairs[pair], if age == 0 { 0 } else { form.feed(pair).saturating_sub(age) })
}

/// A bit for each stage whose register has just taken a pair of some kind.
fn tags(core: &Core, kind: fn(Pair) -> bool) -> Bits {
    let form = core.form();
    let tagged =
        |stage| form.pair_in(stage, core.datapath.multiplier.age).is_some_and(|pair| kind(form.pairs[pair]));
    (1..=form.stages()).map(tagged).collect()
}

fn multiplier(table: Table<Core>, form: &Form) -> Table<Core> {
    let (width, index, (window, below)) = (form.width(), bits_for(form.words() - 1), form.window());
    let age = |core: &Core| core.datapath.multiplier.age;
    let table = table
        .optional("multiplier.x_q", digits(width), |core| {
            Some(core.datapath.multiplier.operands.as_ref()?[0].coded())
        })
        .optional("multiplier.y_q", digits(width), |core| {
            Some(core.datapath.multiplier.operands.as_ref()?[1].coded())
        })
        .register("multiplier.feeding_q", 1, move |core| {
            (1..=core.form().feed(core.form().pairs.len() - 1)).contains(&age(core))
        })
        .register("multiplier.reducing_q", 1, move |core| {
            core.works(Code::Multiply) && age(core) >= core.form().reduction_start()
        })
        .register("multiplier.adding_q", 1, |core| core.datapath.multiplier.adder.again)
        .register("multiplier.i_q", index, |core| feeding(core).0.i)
        .register("multiplier.j_q", index, |core| feeding(core).0.j)
        .register("multiplier.pause_q", 2, |core| feeding(core).1)
        .signal("multiplier.valid_q", (Storage::Register, Format::Bits, form.stages()), |core| {
            tags(core, |_| true)
        })
        .signal("multiplier.closes_q", (Storage::Register, Format::Bits, form.stages()), |core| {
            tags(core, |pair| pair.closes)
        })
        .register("multiplier.term_q", 4, |core| core.datapath.multiplier.term)
        .optional("multiplier.sum_q", digits(width), |core| Some(core.datapath.multiplier.sum?.coded()))
        .nest("multiplier.adder", adder(width), |core| &core.datapath.multiplier.adder);
    let table = pipeline::delay(
        table,
        ("upper", 0),
        window,
        Rc::new(move |core, code| (age(core) > 0).then(|| code(&core.datapath.multiplier.upper))),
    );
    let table = pipeline::delay(
        table,
        ("lower", 0),
        below,
        Rc::new(move |core, code| (age(core) > 0).then(|| code(&core.datapath.multiplier.lower))),
    );
    pipeline::signals(table, form)
}

pub(super) fn signals(form: &Form, program: &Program) -> Table<Core> {
    let (width, flag) = (form.width(), |storage| (storage, Format::Unsigned, 1));
    let port = |storage| (storage, Format::Unsigned, width);
    let output = |core: &Core| core.answer().unwrap_or(Point::Infinity).coordinates();
    let table = Table::<Core>::new()
        .signal("start_i", flag(Storage::Input), Core::starts)
        .signal("k_i", port(Storage::Input), |core| core.job().scalar)
        .signal("x_i", port(Storage::Input), |core| core.job().point.coordinates().0)
        .signal("y_i", port(Storage::Input), |core| core.job().point.coordinates().1)
        .signal("busy_o", flag(Storage::Output), |core| core.control.busy)
        .signal("done_o", flag(Storage::Output), |core| core.control.done)
        .signal("infinity_o", flag(Storage::Output), |core| core.answer() == Some(Point::Infinity))
        .signal("error_o", flag(Storage::Output), |core| core.control.invalid)
        .signal("x_o", port(Storage::Output), move |core| output(core).0)
        .signal("y_o", port(Storage::Output), move |core| output(core).1)
        .optional("x_q", number(width), |core| core.datapath.x)
        .register("control.busy_q", 1, |core| core.control.busy)
        .register("control.done_q", 1, |core| core.control.done)
        .register("control.finished_q", 1, |core| core.control.finished)
        .register("control.differs_q", 1, |core| core.control.differs)
        .register("control.infinity_q", 1, |core| core.control.infinity)
        .register("control.invalid_q", 1, |core| core.control.invalid)
        .register("control.pc_q", program.pc_bits(), |core| core.control.pc)
        .register("control.index_q", bits_for(width - 1), |core| core.control.index)
        .register("points.running_q", 1, |core| core.points.running)
        .register("points.waiting_q", 1, |core| core.datapath.age > 0)
        .register("points.routine_q", 3, |core| core.points.routine as usize)
        .register("points.step_q", 4, |core| core.points.step)
        .nest("adder", adder(width), |core| &core.datapath.adder)
        .register("divider.running_q", 1, |core| core.works(Code::Divide))
        .optional("divider.swapped_q", number(1), |core| Some(core.datapath.divider?.swapped.into()))
        .optional("divider.a_q", digits(width), |core| Some(core.datapath.divider?.a.coded()))
        .optional("divider.b_q", digits(width), |core| Some(core.datapath.divider?.b.coded()))
        .optional("divider.u_q", digits(width), |core| Some(core.datapath.divider?.u.coded()))
        .optional("divider.v_q", digits(width), |core| Some(core.datapath.divider?.v.coded()))
        .optional("divider.delta_q", (Storage::Register, Format::Signed, 10), |core| {
            Some(usize::from(core.datapath.divider?.delta.cast_unsigned() % 1024).into())
        })
        .register("converter.running_q", 1, |core| core.works(Code::Output))
        .optional("converter.carry_q", number(1), |core| Some(core.datapath.converter?.carry.into()))
        .optional("converter.pass_q", number(2), |core| Some(core.datapath.converter?.pass.into()))
        .optional("converter.count_q", number(6), |core| Some(core.datapath.converter?.count.into()))
        .optional("converter.value_q", number(width), |core| Some(core.datapath.converter?.value))
        .optional("converter.operand_q", number(width), |core| Some(core.datapath.converter?.operand));
    (0..8).fold(multiplier(table, form), |table, word| {
        let kind = (Storage::Memory, Format::Digits, 2 * width);
        table.optional(format!("mem[{word}]"), kind, move |core| Some(core.datapath.memory[word]?.coded()))
    })
}
