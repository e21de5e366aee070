//! The signal table of the top modules.

use tauscope_converter::{Token, Unit as ConverterUnit};
use tauscope_kit::ports::{Answer, point_ports, stream_ports};
use tauscope_kit::{Fifo, Format, Storage, Table};

use crate::model::control::Control;
use crate::model::dispatcher::Dispatcher;
use crate::model::machine::FapCore;
use crate::model::unit::Unit;
use crate::program::architecture::Architecture;

fn stream(table: Table<FapCore>, architecture: &Architecture) -> Table<FapCore> {
    let m = architecture.curve.degree();
    let lanes = architecture.parameters.processors;
    let offered_tag = |core: &FapCore| core.dispatcher.offer.map(|lane| core.dispatcher.tags[lane]);
    let offered_answer =
        |core: &FapCore| core.dispatcher.offer.map_or(Answer::Pending, |lane| core.answer(lane));
    let table = stream_ports(table, m, Format::Element, offered_tag, offered_answer).nest(
        "dispatcher",
        Dispatcher::signals(architecture),
        |core| &core.dispatcher,
    );
    if architecture.converter.is_some() {
        let kind = (Storage::Register, Format::Bits, architecture.converters() * lanes);
        return table.signal("router.serves_q", kind, |core| core.dispatcher.bindings());
    }
    (0..lanes).fold(table, |table, lane| {
        table.register(&format!("scalar[{lane}].k_q"), m, move |core| core.lanes[lane].scalar)
    })
}

pub(crate) fn signals(architecture: &Architecture) -> Table<FapCore> {
    let (m, bits) = (architecture.curve.degree(), Token::position_bits(architecture.curve.degree()));
    let answer = |core: &FapCore| if core.streams() { Answer::Pending } else { core.answer(0) };
    let mut table = point_ports(m, Format::Element, answer).starting_with(&[
        "k_i",
        "x_i",
        "y_i",
        "infinity_o",
        "x_o",
        "y_o",
    ]);
    table = match (architecture.parameters.independent(), architecture.converter) {
        (true, _) => stream(table, architecture),
        (false, Some(_)) => table.register("dealer.turn_q", 3, |core| core.turn),
        (false, None) => table.register("refused_q", 1, |core| core.refused),
    };
    for lane in 0..architecture.parameters.processors {
        let result = move |core: &FapCore| core.lanes[lane].unit.result(&core.drive(lane));
        table = table
            .nest(&format!("fap[{lane}]"), Unit::signals(architecture), move |core| &core.lanes[lane].unit)
            .signal(format!("fap[{lane}].result"), (Storage::Wire, Format::Element, m), result)
            .nest(&format!("control[{lane}]"), Control::signals(architecture), move |core| {
                &core.lanes[lane].control
            });
    }
    let Some(conversion) = architecture.converter else { return table };
    for index in 0..architecture.converters() {
        table = table.nest(&format!("converter[{index}]"), ConverterUnit::signals(conversion), move |core| {
            &core.converters[index]
        });
    }
    (0..architecture.parameters.processors).fold(table, |table, lane| {
        let queue =
            Fifo::signals(architecture.queue_depth(), bits + 2, move |token: Token| token.encode(bits));
        table.nest(&format!("queue[{lane}]"), queue, move |core| &core.lanes[lane].queue)
    })
}
