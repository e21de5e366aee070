//! What can be measured on a project's hardware.

use serde::Serialize;
use tauscope_base::Order;
use tauscope_kit::Hardware;
use tauscope_project::Setup;
use tsify::Tsify;

use crate::campaign::Test;
use crate::meter::{REST, state_of};

/// A block of the drawing that holds state.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct MeasuredUnit {
    /// The block's id.
    pub id: String,
    /// Its title.
    pub title: String,
    /// Its flip-flops and memory bits.
    pub bits: usize,
}

/// A signal that a fault can be put into.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FaultTarget {
    /// Its name in the Verilog.
    pub signal: String,
    /// Its name on the screen.
    pub title: String,
    /// Its bits.
    pub width: usize,
}

/// The choices of a form.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// The units that can be measured.
    pub units: Vec<MeasuredUnit>,
    /// The tests that cannot be made, each with the reason.
    pub refused: Vec<(Test, &'static str)>,
    /// Whether it can be given any point.
    pub takes_points: bool,
    /// The bits of a key.
    pub key_bits: usize,
    /// Where a fault can go.
    pub targets: Vec<FaultTarget>,
    /// Whether its design has countermeasures to compare on this curve.
    pub has_countermeasures: bool,
}

pub(crate) fn units(hardware: &dyn Hardware) -> Vec<MeasuredUnit> {
    let blocks = hardware.drawing(0).blocks;
    let mut units: Vec<MeasuredUnit> = Vec::new();
    for (signal, id) in state_of(hardware) {
        let bits = hardware.signals()[signal].width;
        if let Some(unit) = units.iter_mut().find(|unit| unit.id == id) {
            unit.bits += bits;
            continue;
        }
        let block = blocks.iter().find(|block| block.id == id);
        let title = block.map_or(if id == REST { "The rest" } else { &id }, |block| &block.title).to_owned();
        units.push(MeasuredUnit { id, title, bits });
    }
    units
}

/// The name that the drawing gives a word of its memory.
pub(crate) fn word_names(hardware: &dyn Hardware) -> impl Fn(&str) -> Option<String> + use<> {
    let names = hardware.drawing(0).registers;
    move |signal| names.iter().find(|(other, _)| other == signal).map(|(_, title)| title.clone())
}

fn targets(hardware: &dyn Hardware) -> Vec<FaultTarget> {
    let name_of = word_names(hardware);
    let signals = hardware.signals().iter().filter(|signal| hardware.can_flip(&signal.name));
    let mut targets: Vec<FaultTarget> = signals
        .map(|signal| FaultTarget {
            signal: signal.name.clone(),
            title: name_of(&signal.name).unwrap_or(signal.name.clone()),
            width: signal.width,
        })
        .collect();
    // The words of the register file come first.
    targets.order_by_key(|target| target.title == target.signal);
    targets
}

pub(crate) fn takes_points(setup: &Setup) -> bool {
    setup.design.profile().multiplies && setup.hardware.fixed_base().is_none()
}

/// Why a test cannot be made on this hardware, if it cannot.
pub(crate) fn obstacle(setup: &Setup, test: Test) -> Option<&'static str> {
    let hardware = &*setup.hardware;
    let guesses_bits = matches!(test, Test::Cpa | Test::Address);
    if guesses_bits && !takes_points(setup) {
        Some("The attack needs many points, and this core takes none.")
    } else if guesses_bits && hardware.key_lead().is_none() {
        Some("The attack goes bit by bit through a ladder in fixed time, which this core does not offer.")
    } else if test == Test::Address && setup.design.countermeasures(hardware.curve()).is_none() {
        Some("This design keeps its addresses in no unit of their own.")
    } else if test == Test::Faults && targets(hardware).is_empty() {
        Some("This design's model takes no faults.")
    } else {
        None
    }
}

/// What can be measured on this hardware.
pub fn offer(setup: &Setup) -> Offer {
    let hardware = &*setup.hardware;
    let tests = [Test::Tvla, Test::Cpa, Test::Address, Test::Timing, Test::Faults];
    Offer {
        units: units(hardware),
        refused: tests.into_iter().filter_map(|test| Some((test, obstacle(setup, test)?))).collect(),
        takes_points: takes_points(setup),
        key_bits: hardware.curve().degree(),
        targets: targets(hardware),
        has_countermeasures: setup.design.countermeasures(hardware.curve()).is_some(),
    }
}
