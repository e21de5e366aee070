//! The signal table of the top modules.

use tauscope_converter::{Architecture as ConverterArchitecture, Token, Unit as ConverterUnit};
use tauscope_kit::ports::{Answer, point_ports, stream_ports};
use tauscope_kit::{Fifo, Format, Storage, Table};

use crate::model::backlog::Backlog;
use crate::model::control::Control;
use crate::model::dispatcher::Dispatcher;
use crate::model::machine::FapCore;
use crate::model::unit::Unit;
use crate::model::widener::Widener;
use crate::program::architecture::Architecture;

const ABSENT: &str = "a table is only read on the core that it was made for";

/// The signals of a queue that holds all of one processor's digits.
fn digit_queue(architecture: &Architecture) -> Table<Fifo<Token>> {
    let position_bits = architecture.position_bits();
    let width = architecture.parameters.width;
    let encode = move |token: Token| token.encode(position_bits, width);
    Fifo::signals(architecture.queue_depth(), architecture.digit_bits(), encode)
}

/// What only a core with independent processors has.
fn stream(mut table: Table<FapCore>, architecture: &Architecture) -> Table<FapCore> {
    let m = architecture.curve.degree();
    let lanes = architecture.parameters.processors;
    let offered_tag = |core: &FapCore| core.dispatcher.offer.map(|lane| core.dispatcher.tags[lane]);
    let offered_answer =
        |core: &FapCore| core.dispatcher.offer.map_or(Answer::Pending, |lane| core.answer(lane));
    table = stream_ports(table, m, Format::Element, offered_tag, offered_answer);
    table = table.nest("dispatcher", Dispatcher::signals(architecture), |core| &core.dispatcher);
    if architecture.parameters.ahead {
        let backlog = Backlog::signals(architecture, digit_queue);
        table = table.nest("backlog.ahead", backlog, |core| core.backlog.as_ref().expect(ABSENT));
    }
    if architecture.converter.is_some() {
        let kind = (Storage::Register, Format::Bits, architecture.converters() * lanes);
        return table.signal("router.serves_q", kind, |core| core.dispatcher.bindings());
    }
    // The ports move on to the next job, so each ladder keeps its own k.
    for lane in 0..lanes {
        table = table.register(&format!("scalar[{lane}].k_q"), m, move |core| core.lanes[lane].scalar);
    }
    table
}

fn processor(table: Table<FapCore>, architecture: &Architecture, lane: usize) -> Table<FapCore> {
    let element = (Storage::Wire, Format::Element, architecture.curve.degree());
    let result = move |core: &FapCore| core.lanes[lane].unit.result(&core.unit_inputs(lane));
    let unit = Unit::signals(architecture);
    let control = Control::signals(architecture);
    table
        .nest(&format!("fap[{lane}]"), unit, move |core| &core.lanes[lane].unit)
        .signal(format!("fap[{lane}].result"), element, result)
        .nest(&format!("control[{lane}]"), control, move |core| &core.lanes[lane].control)
}

/// The converters, and the queues that they fill.
fn conversion(
    mut table: Table<FapCore>,
    architecture: &Architecture,
    converter: ConverterArchitecture,
) -> Table<FapCore> {
    for index in 0..architecture.converters() {
        let unit = ConverterUnit::signals(converter);
        table = table.nest(&format!("converter[{index}]"), unit, move |core| &core.recoders[index].converter);
        if architecture.parameters.has_table() {
            let name = format!("widener[{index}].wide");
            let widener = Widener::signals(architecture);
            table =
                table.nest(&name, widener, move |core| core.recoders[index].widener.as_ref().expect(ABSENT));
        }
    }
    for lane in 0..architecture.parameters.processors {
        let queue = digit_queue(architecture);
        table = table.nest(&format!("queue[{lane}]"), queue, move |core| &core.lanes[lane].queue);
    }
    table
}

pub(crate) fn signals(architecture: &Architecture) -> Table<FapCore> {
    let answer = |core: &FapCore| if core.streams() { Answer::Pending } else { core.answer(0) };
    let ports = point_ports(architecture.curve.degree(), Format::Element, answer);
    let mut table = ports.starting_with(&["k_i", "x_i", "y_i", "infinity_o", "x_o", "y_o"]);
    table = if architecture.parameters.independent() {
        stream(table, architecture)
    } else if architecture.converter.is_some() {
        table.register("dealer.turn_q", 3, |core| core.turn)
    } else {
        table.register("refused_q", 1, |core| core.refused)
    };
    for lane in 0..architecture.parameters.processors {
        table = processor(table, architecture, lane);
    }
    match architecture.converter {
        Some(converter) => conversion(table, architecture, converter),
        None => table,
    }
}
