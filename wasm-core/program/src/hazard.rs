//! The hazard checker: everything that makes a schedule illegal, as data.

use crate::{Class, Dependency, Edge, Graph, IssueRule, Placed, Resources, Schedule};

/// What a schedule gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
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

fn hazard(graph: &Graph, kind: HazardKind, hindered: usize, by: usize, reason: &str) -> Hazard {
    let (hindered, by) = (&graph.operations[hindered], &graph.operations[by]);
    Hazard {
        kind,
        operations: vec![hindered.id.clone(), by.id.clone()],
        sentence: format!("{} {reason} {}.", hindered.text, by.text),
    }
}

fn broken_edge(graph: &Graph, edge: &Edge) -> Hazard {
    let (kind, reason) = match (edge.kind, edge.distance) {
        (Dependency::Data, 0) => (HazardKind::Data, "reads its operand before it is written by"),
        (Dependency::Data, _) => {
            (HazardKind::Data, "reads its operand before the previous iteration finishes")
        }
        (Dependency::Overwrite, _) => (HazardKind::Register, "overwrites a register before it is read by"),
    };
    hazard(graph, kind, edge.to, edge.from, reason)
}

fn resource_hazard(graph: &Graph, kind: HazardKind, a: Placed, b: Placed) -> Hazard {
    let reason = match kind {
        HazardKind::Unit => "finds its unit busy with",
        HazardKind::Issue => "is issued in the same cycle as",
        HazardKind::Blocking => "breaks the blocking rule: it is issued before the write of",
        _ => "needs a RAM port that is taken by",
    };
    let (first, second) = if a.cycle <= b.cycle { (a, b) } else { (b, a) };
    hazard(graph, kind, second.operation, first.operation, reason)
}

/// Each operation's place, and the hazards of slots that are missing, doubled or unusable.
fn resolve(graph: &Graph, resources: &Resources, schedule: &Schedule) -> (Vec<Option<Placed>>, Vec<Hazard>) {
    let mut hazards = Vec::new();
    let mut report = |id: &str, sentence| {
        hazards.push(Hazard { kind: HazardKind::Slot, operations: vec![id.to_owned()], sentence });
    };
    let mut places = vec![None; graph.operations.len()];
    for slot in &schedule.slots {
        let id = &slot.operation;
        match slot.resolve(graph, resources) {
            None if graph.find(id).is_none() => report(id, format!("The formula has no operation {id}.")),
            None => report(id, format!("This machine has no {} that can execute {id}.", slot.unit)),
            Some(placed) if places[placed.operation].is_some() => report(id, format!("{id} has two slots.")),
            Some(placed) => places[placed.operation] = Some(placed),
        }
    }
    for operation in graph.operations.iter().filter(|o| schedule.slots.iter().all(|s| s.operation != o.id)) {
        report(&operation.id, format!("{} has no slot.", operation.text));
    }
    (places, hazards)
}

/// Every hazard of a schedule; none if it is legal.
pub fn check(graph: &Graph, resources: &Resources, schedule: &Schedule) -> Vec<Hazard> {
    let (places, mut hazards) = resolve(graph, resources, schedule);
    let length = schedule.length(graph, resources).max(1);
    let interval = schedule.interval.unwrap_or(length).max(1);
    for edge in graph.edges() {
        if let (Some(from), Some(to)) = (places[edge.from], places[edge.to])
            && to.cycle + edge.distance * interval < resources.earliest(graph, &edge, from.cycle)
        {
            hazards.push(broken_edge(graph, &edge));
        }
    }
    let placed: Vec<Placed> = places.into_iter().flatten().collect();
    for iteration in 0..length.div_ceil(interval) {
        for (index, &a) in placed.iter().enumerate() {
            for &b in &placed[if iteration == 0 { index + 1 } else { 0 }..] {
                let b = Placed { cycle: b.cycle + iteration * interval, ..b };
                let kind = clash(graph, resources, a, b, iteration == 0);
                hazards.extend(kind.map(|kind| resource_hazard(graph, kind, a, b)));
            }
        }
    }
    hazards
}
