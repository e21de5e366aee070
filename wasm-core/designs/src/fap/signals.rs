//! The signal table of the top modules.

use tauscope_arith::{Bits, Point};

use super::control::Control;
use super::dispatcher::{Dispatcher, TAG_BITS};
use super::machine::Core;
use super::plan::Plan;
use super::unit::Unit;
use crate::converter::{self, Token};
use crate::fifo::Fifo;
use crate::signal::Table;
use crate::{Format, Storage};

const IN: Storage = Storage::Input;
const OUT: Storage = Storage::Output;

fn flag(storage: Storage) -> (Storage, Format, usize) {
    (storage, Format::Unsigned, 1)
}

/// A job's inputs, which are 0 unless `driven`, and a result's outputs, which are 0 unless there is one.
fn ports(
    table: Table<Core>,
    m: usize,
    [job, result]: [&str; 2],
    driven: fn(&Core) -> bool,
    output: fn(&Core) -> Option<Point>,
) -> Table<Core> {
    let input = move |core: &Core, value| if driven(core) { value } else { Bits::ZERO };
    let coordinates = move |core: &Core| output(core).unwrap_or(Point::Infinity).coordinates();
    table
        .signal(format!("{job}k_i"), (IN, Format::Unsigned, m), move |core| input(core, core.scalar))
        .signal(format!("{job}x_i"), (IN, Format::Element, m), move |core| input(core, core.point.0))
        .signal(format!("{job}y_i"), (IN, Format::Element, m), move |core| input(core, core.point.1))
        .signal(format!("{result}infinity_o"), flag(OUT), move |core| output(core) == Some(Point::Infinity))
        .signal(format!("{result}x_o"), (OUT, Format::Element, m), move |core| coordinates(core).0)
        .signal(format!("{result}y_o"), (OUT, Format::Element, m), move |core| coordinates(core).1)
}

fn stream(table: Table<Core>, plan: &Plan) -> Table<Core> {
    let (m, lanes) = (plan.curve.degree(), plan.shape.processors);
    let offered_tag = |core: &Core| core.dispatcher.offer.map_or(0, |lane| core.dispatcher.tags[lane]);
    let table =
        ports(table, m, ["job_", "result_"], Core::streams, |core| core.answer(core.dispatcher.offer?))
            .signal("result_error_o", flag(OUT), |core| {
                core.dispatcher.offer.is_some_and(|lane| core.error(lane))
            })
            .signal("job_valid_i", flag(IN), |core| core.job_offer().is_some())
            .signal("job_tag_i", (IN, Format::Unsigned, TAG_BITS), |core| core.job_offer().unwrap_or(0))
            .signal("job_ready_o", flag(OUT), Core::job_ready)
            .signal("result_ready_i", flag(IN), Core::streams)
            .signal("result_valid_o", flag(OUT), |core| core.dispatcher.offer.is_some())
            .signal("result_tag_o", (OUT, Format::Unsigned, TAG_BITS), offered_tag)
            .nest("dispatcher", Dispatcher::signals(plan), |core| &core.dispatcher);
    if plan.converter.is_some() {
        let kind = (Storage::Register, Format::Bits, plan.converters() * lanes);
        return table.signal("router.serves_q", kind, |core| core.dispatcher.bindings());
    }
    (0..lanes).fold(table, |table, lane| {
        table.register(&format!("scalar[{lane}].k_q"), m, move |core| core.lanes[lane].scalar)
    })
}

pub(super) fn signals(plan: &Plan) -> Table<Core> {
    let (m, bits) = (plan.curve.degree(), Token::position_bits(plan.curve.degree()));
    let output = |core: &Core| core.answer(0).filter(|_| !core.streams());
    let mut table = ports(Table::new(), m, ["", ""], |core| !core.streams(), output)
        .signal("start_i", flag(IN), Core::start_input)
        .signal("busy_o", flag(OUT), Core::busy)
        .signal("done_o", flag(OUT), |core| core.lanes[0].control.done && !core.streams())
        .signal("error_o", flag(OUT), |core| core.error(0) && !core.streams());
    table = match (plan.shape.independent(), plan.converter) {
        (true, _) => stream(table, plan),
        (false, Some(_)) => table.register("dealer.turn_q", 3, |core| core.turn),
        (false, None) => table.register("refused_q", 1, |core| core.refused),
    };
    for lane in 0..plan.shape.processors {
        let result = move |core: &Core| core.lanes[lane].unit.result(&core.drive(lane));
        table = table
            .nest(&format!("fap[{lane}]"), Unit::signals(plan), move |core| &core.lanes[lane].unit)
            .signal(format!("fap[{lane}].result"), (Storage::Wire, Format::Element, m), result)
            .nest(&format!("control[{lane}]"), Control::signals(plan), move |core| &core.lanes[lane].control);
    }
    let Some(form) = plan.converter else { return table };
    for index in 0..plan.converters() {
        table = table.nest(&format!("converter[{index}]"), converter::Unit::signals(form), move |core| {
            &core.converters[index]
        });
    }
    (0..plan.shape.processors).fold(table, |table, lane| {
        let queue = Fifo::signals(plan.queue_depth(), bits + 2, move |token: Token| token.encode(bits));
        table.nest(&format!("queue[{lane}]"), queue, move |core| &core.lanes[lane].queue)
    })
}
