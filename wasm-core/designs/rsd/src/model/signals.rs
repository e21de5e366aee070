//! The processor's signal table.

use std::rc::Rc;

use tauscope_arith::Bits;
use tauscope_kit::ports::point_ports;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::model::machine::RsdCore;
use crate::model::pipeline;
use crate::model::units::Adder;
use crate::program::architecture::{Architecture, Pair};
use crate::program::assembly::Program;
use crate::program::routines::{Code, Routine, STEP_INDEX_BITS};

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
fn feeding(core: &RsdCore) -> (Pair, usize) {
    let (architecture, age) = (core.architecture(), core.datapath.multiplier.age);
    let pair = age.saturating_sub(1).div_ceil(architecture.interval).min(architecture.pairs.len() - 1);
    (architecture.pairs[pair], if age == 0 { 0 } else { architecture.feed(pair).saturating_sub(age) })
}

/// A bit for each stage whose register has just taken a pair of some kind.
fn tags(core: &RsdCore, kind: fn(Pair) -> bool) -> Bits {
    let architecture = core.architecture();
    let tagged = |stage| {
        architecture
            .pair_in(stage, core.datapath.multiplier.age)
            .is_some_and(|pair| kind(architecture.pairs[pair]))
    };
    (1..=architecture.stages()).map(tagged).collect()
}

fn multiplier(table: Table<RsdCore>, architecture: &Architecture) -> Table<RsdCore> {
    let (width, index, (window, below)) =
        (architecture.width(), bits_for(architecture.words() - 1), architecture.window());
    let age = |core: &RsdCore| core.datapath.multiplier.age;
    let table = table
        .optional("multiplier.x_q", digits(width), |core| {
            Some(core.datapath.multiplier.operands.as_ref()?[0].coded())
        })
        .optional("multiplier.y_q", digits(width), |core| {
            Some(core.datapath.multiplier.operands.as_ref()?[1].coded())
        })
        .register("multiplier.feeding_q", 1, move |core| {
            (1..=core.architecture().feed(core.architecture().pairs.len() - 1)).contains(&age(core))
        })
        .register("multiplier.reducing_q", 1, move |core| {
            core.works(Code::Multiply) && age(core) >= core.architecture().reduction_start()
        })
        .register("multiplier.adding_q", 1, |core| core.datapath.multiplier.adder.again)
        .register("multiplier.i_q", index, |core| feeding(core).0.i)
        .register("multiplier.j_q", index, |core| feeding(core).0.j)
        .register("multiplier.pause_q", 2, |core| feeding(core).1)
        .signal("multiplier.valid_q", (Storage::Register, Format::Bits, architecture.stages()), |core| {
            tags(core, |_| true)
        })
        .signal("multiplier.closes_q", (Storage::Register, Format::Bits, architecture.stages()), |core| {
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
    pipeline::signals(table, architecture)
}

pub(crate) fn signals(architecture: &Architecture, program: &Program) -> Table<RsdCore> {
    let width = architecture.width();
    let table = point_ports(width, Format::Unsigned, RsdCore::answer)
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
        .register("points.routine_q", Routine::BITS, |core| core.points.routine as usize)
        .register("points.step_q", STEP_INDEX_BITS, |core| core.points.step)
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
    (0..8).fold(multiplier(table, architecture), |table, word| {
        let kind = (Storage::Memory, Format::Digits, 2 * width);
        table.optional(format!("mem[{word}]"), kind, move |core| Some(core.datapath.memory[word]?.coded()))
    })
}
