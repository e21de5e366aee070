//! The models of `fap_dispatcher.v` and `fap_switch.v`: whole jobs to free processors and converters.

use tauscope_arith::Bits;
use tauscope_kit::harness::TAG_BITS;
use tauscope_kit::{Format, Storage, Table};

use crate::program::architecture::Architecture;

#[derive(Clone, Debug)]
pub(crate) struct Dispatcher {
    /// For each processor, whether it has a streamed job whose result has not been taken.
    pub held: Vec<bool>,
    /// For each processor, the tag of its last such job.
    pub tags: Vec<usize>,
    /// The processor whose result is offered.
    pub offer: Option<usize>,
    /// The last job's point, which its processor loads from here while the ports move on.
    pub point: (Bits, Bits),
    /// Whether the last job came from `start_i`.
    pub direct: bool,
    /// For each converter, the processor that it last served.
    pub serves: Vec<Option<usize>>,
}

/// Fields of one width side by side, the first at the bottom.
fn side_by_side(fields: impl DoubleEndedIterator<Item = usize>, width: usize) -> Bits {
    fields.rev().fold(Bits::ZERO, |bits, field| bits << width | Bits::from(field))
}

fn one_hot(index: Option<usize>) -> usize {
    index.map_or(0, |index| 1 << index)
}

impl Dispatcher {
    pub fn new(architecture: &Architecture) -> Self {
        let lanes = architecture.parameters.processors;
        let serves = vec![None; architecture.converters()];
        Self {
            held: vec![false; lanes],
            tags: vec![0; lanes],
            offer: None,
            point: Default::default(),
            direct: false,
            serves,
        }
    }

    /// The edge at which a job goes to a processor. One from `start_i` has no tag.
    pub fn accept(&mut self, lane: usize, point: (Bits, Bits), tag: Option<usize>) {
        self.point = point;
        self.direct = tag.is_none();
        if let Some(tag) = tag {
            self.held[lane] = true;
            self.tags[lane] = tag;
        }
    }

    pub fn signals(architecture: &Architecture) -> Table<Self> {
        let lanes = architecture.parameters.processors;
        let m = architecture.curve.degree();
        let bits = |width| (Storage::Register, Format::Bits, width);
        Table::<Self>::new()
            .signal("held_q", bits(lanes), |d| side_by_side(d.held.iter().map(|&held| held.into()), 1))
            .signal("offer_q", bits(lanes), |d| one_hot(d.offer))
            .signal("tags_q", bits(lanes * TAG_BITS), |d| side_by_side(d.tags.iter().copied(), TAG_BITS))
            .signal("x_q", (Storage::Register, Format::Element, m), |d| d.point.0)
            .signal("y_q", (Storage::Register, Format::Element, m), |d| d.point.1)
            .register("direct_q", 1, |d| d.direct)
    }

    /// The switch's register.
    pub fn bindings(&self) -> Bits {
        side_by_side(self.serves.iter().map(|&lane| one_hot(lane)), self.held.len())
    }
}
