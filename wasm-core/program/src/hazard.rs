//! The hazard checker: everything that makes a schedule illegal, as data.

use serde::Serialize;
use tsify::Tsify;

use crate::{Class, Dependency, Edge, Graph, IssueRule, Placed, Resources, Schedule, Slot};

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
    /// Two operations are issued in one cycle.
    Issue,
    /// An operation is issued while the blocking rule holds it back.
    Blocking,
    /// The RAM would need two writes or three addresses in one cycle.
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

/// Whether `writer` writes in a cycle in which `reader` needs both ports for other addresses.
fn crowds(graph: &Graph, resources: &Resources, writer: Placed, reader: Placed, same_pass: bool) -> bool {
    let (operands, reads) =
        (&graph.operations[reader.operation].operands, &resources.units[reader.unit].timing.reads);
    let results = graph.operations[writer.operation].results.iter();
    results.zip(&resources.units[writer.unit].timing.writes).any(|(result, write)| {
        let now =
            || operands.iter().zip(reads).filter(|(_, read)| reader.cycle + **read == writer.cycle + write);
        let home = graph.values[*result].home;
        let returned = |operand: &usize| {
            if same_pass { operand == result } else { home.is_some() && graph.values[*operand].home == home }
        };
        now().count() - usize::from(now().any(|(operand, _)| returned(operand))) > 1
    })
}

/// Why two operations cannot both have their slots, dependencies apart. `same_pass` is false if they
/// belong to different iterations.
pub(crate) fn clash(
    graph: &Graph,
    resources: &Resources,
    a: Placed,
    b: Placed,
    same_pass: bool,
) -> Option<HazardKind> {
    let (first, second) = if a.cycle <= b.cycle { (a, b) } else { (b, a) };
    let (early, late) = (&resources.units[first.unit], &resources.units[second.unit]);
    let gap = second.cycle - first.cycle;
    if gap > early.timing.writes.iter().fold(early.timing.busy, |most, &write| most.max(write)) {
        return None;
    }
    let unwritten = early.timing.writes.iter().any(|&write| gap < write);
    let joins =
        first.unit != second.unit && early.class == Class::Multiplier && late.class == Class::Multiplier;
    let two_writes = || late.timing.writes.iter().any(|write| early.timing.writes.contains(&(gap + write)));
    let three_addresses =
        || crowds(graph, resources, a, b, same_pass) || crowds(graph, resources, b, a, same_pass);
    if first.unit == second.unit && gap < early.timing.busy {
        Some(HazardKind::Unit)
    } else if gap == 0 {
        Some(HazardKind::Issue)
    } else if resources.issue == IssueRule::Blocking && unwritten && !joins {
        Some(HazardKind::Blocking)
    } else if resources.dual_port && (two_writes() || three_addresses()) {
        Some(HazardKind::Port)
    } else {
        None
    }
}

/// A hazard whose sentence is made from the texts of the hindered operation and of the other.
fn hazard(graph: &Graph, kind: HazardKind, pair: [usize; 2], say: impl Fn(&str, &str) -> String) -> Hazard {
    let [hindered, by] = pair.map(|operation| &graph.operations[operation]);
    Hazard {
        kind,
        operations: vec![hindered.id.clone(), by.id.clone()],
        sentence: say(&hindered.text, &by.text),
    }
}

fn broken_edge(graph: &Graph, resources: &Resources, edge: &Edge, from: usize) -> Hazard {
    let (earliest, pair) = (resources.earliest(graph, edge, from), [edge.to, edge.from]);
    let kind = if edge.kind == Dependency::Data { HazardKind::Data } else { HazardKind::Register };
    let name = |reader: usize| &graph.values[graph.operations[reader].operands[edge.operand]].name;
    hazard(graph, kind, pair, |own, other| match (edge.condition, edge.distance, edge.kind) {
        (Some(condition), ..) => {
            format!("{own} is too soon after {other} {condition}. It must wait until cycle {earliest}.")
        }
        (_, 1.., _) => {
            format!("{own} reads its operand before {other} of the previous iteration has written it.")
        }
        (.., Dependency::Data) => {
            format!(
                "{own} reads {} before it is written. It must wait until cycle {earliest}.",
                name(edge.to)
            )
        }
        (.., Dependency::Overwrite) => format!(
            "{own} overwrites {} before {other} has read it. It must wait until cycle {earliest}.",
            name(edge.from)
        ),
    })
}

fn resource_hazard(graph: &Graph, resources: &Resources, kind: HazardKind, a: Placed, b: Placed) -> Hazard {
    let (first, second) = if a.cycle <= b.cycle { (a, b) } else { (b, a) };
    let unit = &resources.units[first.unit];
    hazard(graph, kind, [second.operation, first.operation], |own, other| match kind {
        HazardKind::Unit => {
            format!(
                "{own} finds {} busy with {other}. It is free in cycle {}.",
                unit.name,
                first.cycle + unit.timing.busy
            )
        }
        HazardKind::Issue => {
            format!("{own} and {other} are both issued in cycle {}, which has room for one.", a.cycle)
        }
        HazardKind::Blocking => {
            format!("{own} is issued before the write of {other}, which the blocking rule forbids.")
        }
        _ => format!(
            "{own} and {other} need the RAM in one cycle, which has room for one write and two addresses."
        ),
    })
}

/// Each operation's place, and the hazards of slots that are missing, doubled or unusable.
pub(crate) fn resolve(
    graph: &Graph,
    resources: &Resources,
    slots: &[Slot],
) -> (Vec<Option<Placed>>, Vec<Hazard>) {
    let mut hazards = Vec::new();
    let mut report = |id: &str, sentence| {
        hazards.push(Hazard { kind: HazardKind::Slot, operations: vec![id.to_owned()], sentence });
    };
    let mut places = vec![None; graph.operations.len()];
    for slot in slots {
        let id = &slot.operation;
        match slot.resolve(graph, resources) {
            None if graph.find(id).is_none() => report(id, format!("The formula has no operation {id}.")),
            None => report(id, format!("This machine has no {} that can execute {id}.", slot.unit)),
            Some(placed) if places[placed.operation].is_some() => report(id, format!("{id} has two slots.")),
            Some(placed) => places[placed.operation] = Some(placed),
        }
    }
    for operation in graph.operations.iter().filter(|o| slots.iter().all(|s| s.operation != o.id)) {
        report(&operation.id, format!("{} has no slot.", operation.text));
    }
    (places, hazards)
}

/// Every hazard of a schedule; none if it is legal.
pub fn check(graph: &Graph, resources: &Resources, schedule: &Schedule) -> Vec<Hazard> {
    let (places, mut hazards) = resolve(graph, resources, &schedule.slots);
    let length = schedule.length(graph, resources).max(1);
    let interval = schedule.interval.unwrap_or(length).max(1);
    for edge in graph.constraints() {
        if let (Some(from), Some(to)) = (places[edge.from], places[edge.to])
            && to.cycle + edge.distance * interval < resources.earliest(graph, &edge, from.cycle)
        {
            let hazard = broken_edge(graph, resources, &edge, from.cycle);
            // An operation may read one value twice.
            if !hazards
                .iter()
                .any(|other| (other.kind, &other.operations) == (hazard.kind, &hazard.operations))
            {
                hazards.push(hazard);
            }
        }
    }
    let placed: Vec<Placed> = places.into_iter().flatten().collect();
    for iteration in 0..length.div_ceil(interval) {
        for (index, &a) in placed.iter().enumerate() {
            for &b in &placed[if iteration == 0 { index + 1 } else { 0 }..] {
                let b = Placed { cycle: b.cycle + iteration * interval, ..b };
                let kind = clash(graph, resources, a, b, iteration == 0);
                hazards.extend(kind.map(|kind| resource_hazard(graph, resources, kind, a, b)));
            }
        }
    }
    hazards
}
