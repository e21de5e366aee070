//! The hazard checker. Every schedule passes it before it is assembled, wherever it came from.

use crate::conflict::{Circumstances, Conflicts, in_order};
use crate::{
    Dependency, Edge, Graph, Hazard, HazardKind, IssueRule, Placed, Ports, Resources, Schedule, Slot,
};

fn hazard(graph: &Graph, kind: HazardKind, hindered: usize, by: usize, sentence: String) -> Hazard {
    let operations = [hindered, by].map(|operation| graph.operations[operation].id.clone());
    Hazard { kind, operations: operations.into(), sentence }
}

/// The hazard of an edge whose later operation comes before cycle `earliest`.
fn broken_edge(graph: &Graph, edge: &Edge, earliest: usize) -> Hazard {
    let own = &graph.operations[edge.to].text;
    let other = &graph.operations[edge.from].text;
    let operand_of = |reader: usize| &graph.values[graph.operations[reader].operands[edge.operand]].name;
    let wait = format!("It must wait until cycle {earliest}.");
    let sentence = if let Some(condition) = edge.condition {
        format!("{own} is too soon after {other} {condition}. {wait}")
    } else if edge.distance > 0 {
        format!("{own} reads its operand before {other} of the previous iteration has written it.")
    } else if edge.kind == Dependency::Data {
        format!("{own} reads {} before it is written. {wait}", operand_of(edge.to))
    } else {
        format!("{own} overwrites {} before {other} has read it. {wait}", operand_of(edge.from))
    };
    let kind = match edge.kind {
        Dependency::Data => HazardKind::Data,
        Dependency::Overwrite => HazardKind::Register,
    };
    hazard(graph, kind, edge.to, edge.from, sentence)
}

fn resource_hazard(conflicts: Conflicts, kind: HazardKind, a: Placed, b: Placed) -> Hazard {
    let Conflicts { graph, resources } = conflicts;
    let (first, second) = in_order(a, b);
    let own = &graph.operations[second.operation].text;
    let other = &graph.operations[first.operation].text;
    let sentence = match kind {
        HazardKind::Unit => {
            let unit = &resources.units[first.unit].name;
            let free = first.cycle + conflicts.timing(first).busy;
            format!("{own} finds {unit} busy with {other}. It is free in cycle {free}.")
        }
        HazardKind::Issue => {
            let room = if resources.slots == 1 { "one".into() } else { resources.slots.to_string() };
            format!("{own} and {other} are both issued in cycle {}, which has room for {room}.", first.cycle)
        }
        HazardKind::Blocking if resources.issue == IssueRule::Serial => {
            let free = first.cycle + conflicts.timing(first).busy;
            format!("{own} is issued while {other} runs, and only one can. That is over in cycle {free}.")
        }
        HazardKind::Blocking => {
            format!("{own} is issued before the write of {other}, which the blocking rule forbids.")
        }
        _ => match resources.ports() {
            Some(Ports { reads, writes }) => format!(
                "{own} and {other} need the register file in one cycle, which has ports for {reads} reads and {writes} writes."
            ),
            None => format!(
                "{own} and {other} need the RAM in one cycle, which has room for one write and two addresses."
            ),
        },
    };
    hazard(graph, kind, second.operation, first.operation, sentence)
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
    for operation in &graph.operations {
        if slots.iter().all(|slot| slot.operation != operation.id) {
            report(&operation.id, format!("{} has no slot.", operation.text));
        }
    }
    (places, hazards)
}

/// The dependencies that some places break, if iterations start `interval` cycles apart.
fn dependency_hazards(
    graph: &Graph,
    resources: &Resources,
    places: &[Option<Placed>],
    interval: usize,
) -> Vec<Hazard> {
    let mut hazards: Vec<Hazard> = Vec::new();
    for edge in graph.constraints() {
        let (Some(from), Some(to)) = (places[edge.from], places[edge.to]) else { continue };
        let earliest = resources.earliest(graph, &edge, from.cycle);
        if to.cycle + edge.distance * interval >= earliest {
            continue;
        }
        // An operation may read one value twice, and that is one fault.
        let found = broken_edge(graph, &edge, earliest);
        if !hazards.iter().any(|other| other.kind == found.kind && other.operations == found.operations) {
            hazards.push(found);
        }
    }
    hazards
}

/// The conflicts within an iteration, and between it and the next `iterations` − 1, which overlap it.
fn resource_hazards(
    conflicts: Conflicts,
    places: &[Placed],
    interval: usize,
    iterations: usize,
) -> Vec<Hazard> {
    // Once the loop is under way, a cycle issues everything that stands a whole number of intervals from it.
    let issued_with =
        |own: Placed| places.iter().filter(|other| other.cycle % interval == own.cycle % interval).count();
    let mut hazards = Vec::new();
    for (index, &placed) in places.iter().enumerate() {
        let rival = conflicts.port_rival(placed, &places[..index], interval);
        hazards.extend(rival.map(|rival| resource_hazard(conflicts, HazardKind::Port, placed, rival)));
    }
    for iteration in 0..iterations {
        let same_iteration = iteration == 0;
        for (index, &a) in places.iter().enumerate() {
            let slots_exceeded = issued_with(a) > conflicts.resources.slots;
            // Within an iteration, each pair is looked at once.
            let partners = if same_iteration { &places[index + 1..] } else { places };
            for partner in partners {
                let b = Placed { cycle: partner.cycle + iteration * interval, ..*partner };
                if let Some(kind) = conflicts.between(a, b, Circumstances { same_iteration, slots_exceeded })
                {
                    hazards.push(resource_hazard(conflicts, kind, a, b));
                }
            }
        }
    }
    hazards
}

/// Every hazard of a schedule; none if it is legal.
pub fn check(graph: &Graph, resources: &Resources, schedule: &Schedule) -> Vec<Hazard> {
    let (places, mut hazards) = resolve(graph, resources, &schedule.slots);
    let length = schedule.length(graph, resources).max(1);
    let interval = schedule.interval.unwrap_or(length).max(1);
    hazards.extend(dependency_hazards(graph, resources, &places, interval));

    let placed: Vec<Placed> = places.into_iter().flatten().collect();
    hazards.extend(resource_hazards(
        Conflicts { graph, resources },
        &placed,
        interval,
        length.div_ceil(interval),
    ));
    hazards
}
