//! The coprocessor's signal table.

use tauscope_arith::Bits;
use tauscope_kit::ports::point_ports;
use tauscope_kit::verilog::bits_for;
use tauscope_kit::{Format, Storage, Table};

use crate::model::curve::{A, B, DEGREE, KOBLITZ, POLYNOMIAL};
use crate::model::machine::FoldedCore;
use crate::model::multiplier::Registers;
use crate::model::recoder::Recoder;
use crate::program::folding::Folding;
use crate::program::microcode::{Code, Program};
use crate::program::state::State;

pub(crate) fn word_signal(word: usize) -> String {
    format!("storage.mem[{word}]")
}

fn bits(width: usize) -> (Storage, Format, usize) {
    (Storage::Register, Format::Bits, width)
}

fn multiplier(folding: &Folding) -> Table<Registers> {
    let index = bits_for(folding.capacity.div_ceil(folding.block) - 1);
    Table::<Registers>::new()
        .signal("r_q", bits(folding.capacity), |m| m.r)
        .register("fetching_q", 1, |m| m.fetching)
        .register("index_q", index, |m| m.index)
        .register("a_bits_q", 10, |m| m.a_bits)
        .register("b_bits_q", 10, |m| m.b_bits)
        .register("working_q", 1, |m| m.working)
        .register("last_q", 1, |m| m.last)
        .register("done_q", 1, |m| m.done)
        .register("at_q", index, |m| m.at)
        .signal("ai_q", bits(folding.block), |m| m.held.a)
        .signal("fi_q", bits(folding.block), |m| m.held.f)
        .signal("t_q", bits(folding.block), |m| m.held.r)
        .signal("bi_q", bits(folding.word), |m| m.held.b)
        .signal("e_q", bits(folding.word), |m| m.e)
        .signal("uc_q", bits(folding.word), |m| m.uc)
}

fn recoder(width: usize) -> Table<Recoder> {
    let signed = (Storage::Register, Format::Signed, width + 2);
    Table::<Recoder>::new()
        .register("running_q", 1, |r| r.running)
        .register("reducing_q", 1, |r| r.reducing)
        .register("position_q", 10, |r| r.position)
        .register("length_q", 10, |r| r.length)
        .signal("d0_q", signed, move |r| Bits::from_integer(&r.d.0, width + 2))
        .signal("d1_q", signed, move |r| Bits::from_integer(&r.d.1, width + 2))
        .signal("nonzero_q", bits(width + 5), |r| r.nonzero)
        .signal("negative_q", bits(width + 5), |r| r.negative)
        .register("vanished_q", 1, |r| r.d.is_zero())
        .register("here_nonzero_q", 1, |r| r.digit(r.position) != 0)
        .register("here_negative_q", 1, |r| r.digit(r.position) < 0)
        .register("above_nonzero_q", 1, |r| r.digit(r.position + 1) != 0)
}

pub(crate) fn signals(folding: &Folding, program: &Program) -> Table<FoldedCore> {
    let width = folding.capacity;
    let element = |storage| (storage, Format::Element, width);
    let layout = program.layout();
    let part = |address: usize| move |core: &FoldedCore| core.curve.0[address];
    let number = |width| (Storage::Register, Format::Unsigned, width);
    let mut table = point_ports(width, Format::Bits, FoldedCore::answer)
        .signal("curve_write_i", (Storage::Input, Format::Unsigned, 1), |core| core.write.is_some())
        .signal("curve_address_i", (Storage::Input, Format::Unsigned, 3), |core| {
            core.write.unwrap_or_default().address
        })
        .signal("curve_data_i", (Storage::Input, Format::Bits, width + 1), |core| {
            core.write.unwrap_or_default().data
        })
        .starting_with(&["start_i", "k_i", "x_i", "y_i", "curve_write_i", "curve_address_i", "curve_data_i"])
        .optional("x_q", bits(width), |core| core.x)
        .signal("curve.degree_q", number(10), part(DEGREE))
        .signal("curve.f_over_x_q", bits(width), part(POLYNOMIAL))
        .signal("curve.a_q", bits(width), part(A))
        .signal("curve.b_q", bits(width), part(B))
        .signal("curve.koblitz_q", number(1), part(KOBLITZ))
        .nest("recoder", recoder(width), |core| &core.recoder)
        .register("control.state_q", State::BITS, |core| core.control.state as usize)
        .register("control.pc_q", bits_for(program.rom.len() - 1), |core| core.control.pc)
        .signal("control.word_q", bits(layout.bits()), move |core| layout.pack(&core.fetched()))
        .register("control.waiting_q", 1, |core| core.age > 0)
        .register("control.swap_q", 1, |core| core.control.swap)
        .register("control.empty_q", 1, |core| core.control.empty)
        .register("control.invalid_q", 1, |core| core.control.invalid)
        .register("control.done_q", 1, |core| core.control.done)
        .register("control.finished_q", 1, |core| core.control.finished)
        .register("control.bits_q", 4, |core| core.control.bits)
        .register("control.count_q", 10, |core| core.control.count)
        .register("control.plus_q", 1, |core| core.control.plus)
        .register("storage.zero_q", 2, |core| usize::from(core.zero[0]) + 2 * usize::from(core.zero[1]))
        .optional("multiplier.a_q", element(Storage::Register), |core| Some(core.product?.a))
        .optional("multiplier.b_q", bits(width), |core| core.product.map(|_| core.multiplier().b))
        .optional("multiplier.f_q", bits(width), |core| core.f)
        .nest("multiplier", multiplier(folding), FoldedCore::multiplier)
        .register("converter.running_q", 1, |core| core.age_of(&[Code::Convert, Code::Output]).is_some())
        .register("converter.twists_q", 10, |core| {
            core.folding().twist().saturating_sub(core.conversion_steps(core.folding()))
        })
        .register("converter.shifts_q", 10, |core| {
            (core.folding().steps() - core.conversion_steps(core.folding())).min(core.folding().shift())
        })
        .optional("converter.value_q", bits(width), FoldedCore::converted);
    for word in 0..program.storage() {
        table = table.optional(word_signal(word), element(Storage::Memory), move |core| core.storage[word]);
    }
    table
}
