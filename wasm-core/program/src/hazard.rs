//! Everything that can make a schedule illegal, as data.

use serde::Serialize;
use tsify::Tsify;

/// What a schedule gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HazardKind {
    /// An operation has no slot or two, or a slot names nothing that fits.
    Slot,
    /// A value is read before it is written.
    Data,
    /// A register is overwritten before its old value is read.
    Register,
    /// A unit is given an operation while it is busy.
    Unit,
    /// More operations are issued in one cycle than it has slots.
    Issue,
    /// An operation is issued while the blocking rule holds it back.
    Blocking,
    /// The registers would need more ports in one cycle than they have.
    Port,
}

/// One fault of a schedule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Hazard {
    /// Its kind.
    pub kind: HazardKind,
    /// The id of the operation that is hindered, then of the one that hinders it, if there is one.
    pub operations: Vec<String>,
    /// The fault in a sentence.
    pub sentence: String,
}
