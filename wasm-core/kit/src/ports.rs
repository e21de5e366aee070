//! The ports that all top modules share, as rows of a signal table.

use tauscope_arith::{Bits, Point};

use crate::harness::{Core, TAG_BITS};
use crate::signal::{Format, Storage, Table};

/// The point ports, in their order among the signals, and so among a trace's columns.
pub(crate) const POINT_PORTS: [&str; 10] =
    ["start_i", "k_i", "x_i", "y_i", "busy_o", "done_o", "infinity_o", "error_o", "x_o", "y_o"];

/// What a set of result ports carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Nothing yet: all of them are 0.
    Pending,
    /// The error flag alone, because the point was refused.
    Refused,
    /// kP, in the basis of the ports.
    Product(Point),
}

impl Answer {
    /// That of a core that has finished, from its two flags. The coordinates count only if neither is set.
    pub fn finished(invalid: bool, infinity: bool, x: Bits, y: Bits) -> Self {
        if invalid {
            Self::Refused
        } else if infinity {
            Self::Product(Point::Infinity)
        } else {
            Self::Product(Point::Affine(x, y))
        }
    }

    /// The point, if there is one.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Product(point) => Some(point),
            Self::Pending | Self::Refused => None,
        }
    }

    fn coordinates(self) -> (Bits, Bits) {
        self.point().unwrap_or(Point::Infinity).coordinates()
    }
}

fn flag(storage: Storage) -> (Storage, Format, usize) {
    (storage, Format::Unsigned, 1)
}

/// The ports of any core: `start_i`, `k_i`, `busy_o` and `done_o`.
pub fn scalar_ports<C: Core>(width: usize) -> Table<C> {
    let scalar = |core: &C| if core.inputs().streaming { Bits::ZERO } else { core.inputs().scalar };
    Table::<C>::new()
        .signal("start_i", flag(Storage::Input), |core| core.inputs().start)
        .signal("k_i", (Storage::Input, Format::Unsigned, width), scalar)
        .signal("busy_o", flag(Storage::Output), C::busy)
        .signal("done_o", flag(Storage::Output), C::done)
}

/// One of the two ways into and out of a core. The one that a run does not use carries 0.
struct PortSet<C> {
    /// What the names of its inputs and of its outputs start with.
    prefixes: [&'static str; 2],
    is_stream: bool,
    answer: fn(&C) -> Answer,
}

fn coordinate_ports<C: Core>(table: Table<C>, width: usize, format: Format, ports: &PortSet<C>) -> Table<C> {
    let &PortSet { prefixes: [job, result], is_stream, answer } = ports;
    let given = move |core: &C| {
        let inputs = core.inputs();
        let point = if inputs.streaming == is_stream { inputs.point } else { Point::Infinity };
        point.coordinates()
    };
    let input = (Storage::Input, format, width);
    let output = (Storage::Output, format, width);
    let is_infinity = move |core: &C| answer(core) == Answer::Product(Point::Infinity);
    table
        .signal(format!("{job}x_i"), input, move |core| given(core).0)
        .signal(format!("{job}y_i"), input, move |core| given(core).1)
        .signal(format!("{result}infinity_o"), flag(Storage::Output), is_infinity)
        .signal(format!("{result}x_o"), output, move |core| answer(core).coordinates().0)
        .signal(format!("{result}y_o"), output, move |core| answer(core).coordinates().1)
        .signal(format!("{result}error_o"), flag(Storage::Output), move |core| {
            answer(core) == Answer::Refused
        })
}

/// The ports of a core that multiplies points. `format` is that of its coordinates.
pub fn point_ports<C: Core>(width: usize, format: Format, answer: fn(&C) -> Answer) -> Table<C> {
    let direct = PortSet { prefixes: ["", ""], is_stream: false, answer };
    coordinate_ports(scalar_ports(width), width, format, &direct).starting_with(&POINT_PORTS)
}

/// Adds the stream ports. `offered` is the tag of the result that the core offers, and `answer` that result.
pub fn stream_ports<C: Core>(
    table: Table<C>,
    width: usize,
    format: Format,
    offered: fn(&C) -> Option<usize>,
    answer: fn(&C) -> Answer,
) -> Table<C> {
    let scalar = |core: &C| if core.inputs().streaming { core.inputs().scalar } else { Bits::ZERO };
    let table = table.signal("job_k_i", (Storage::Input, Format::Unsigned, width), scalar);
    let stream = PortSet { prefixes: ["job_", "result_"], is_stream: true, answer };
    let tag = |storage| (storage, Format::Unsigned, TAG_BITS);
    coordinate_ports(table, width, format, &stream)
        .signal("job_valid_i", flag(Storage::Input), |core| core.inputs().offer.is_some())
        .signal("job_tag_i", tag(Storage::Input), |core| core.inputs().offer.unwrap_or(0))
        .signal("job_ready_o", flag(Storage::Output), C::job_ready)
        .signal("result_ready_i", flag(Storage::Input), |core| core.inputs().streaming)
        .signal("result_valid_o", flag(Storage::Output), move |core| offered(core).is_some())
        .signal("result_tag_o", tag(Storage::Output), move |core| offered(core).unwrap_or(0))
}
