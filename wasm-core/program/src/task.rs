//! A routine as something to schedule: what an editor asks about it.

use tauscope_base::Order;

use crate::checker::resolve;
use crate::conflict::Conflicts;
use crate::{Edge, Graph, Hazard, HazardKind, Placed, Resources, Schedule, Slot, check};

/// How soon the next iteration of a routine may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    /// When this one has written every result.
    None,
    /// When this one has issued its last operation.
    AfterIssue,
    /// As soon as the two do not collide, which may be long before that.
    Modulo,
}

/// A graph on a machine.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its name in projects: `tnaf.add`.
    pub key: String,
    /// Its name for a reader.
    pub title: &'static str,
    /// The operations.
    pub graph: Graph,
    /// The machine.
    pub resources: Resources,
    /// The parameters that its timing depends on, as a word or two.
    pub timing: String,
    /// How soon its next iteration may start.
    pub overlap: Overlap,
    /// The built-in schedule.
    pub standard: Vec<Slot>,
}

fn cycle_of(places: &[Placed], operation: usize) -> Option<usize> {
    places.iter().find(|placed| placed.operation == operation).map(|placed| placed.cycle)
}

impl Task {
    /// Whether a name is its key, with or without the family.
    pub fn is_named(&self, name: &str) -> bool {
        self.key == name || self.key.split_once('.').is_some_and(|(_, own)| own == name)
    }

    /// A checksum (FNV-1a) of the operations.
    pub(crate) fn checksum(&self) -> u32 {
        const OFFSET: u32 = 0x811c_9dc5;
        const PRIME: u32 = 0x0100_0193;
        let operations = self.graph.operations.iter();
        let bytes = operations.flat_map(|operation| operation.id.bytes().chain(operation.text.bytes()));
        bytes.fold(OFFSET, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(PRIME))
    }

    /// The timing, and that checksum.
    pub fn machine(&self) -> String {
        format!("{} formula={:08x}", self.timing, self.checksum())
    }

    pub(crate) fn conflicts(&self) -> Conflicts<'_> {
        Conflicts { graph: &self.graph, resources: &self.resources }
    }

    /// The constraints within an iteration (0), or from one to the next (1).
    pub(crate) fn edges_at(&self, distance: usize) -> Vec<Edge> {
        let mut edges = self.graph.constraints();
        edges.retain(|edge| edge.distance == distance);
        edges
    }

    /// The places of the slots that name an operation and a unit for it, in the order of the operations.
    pub fn places(&self, slots: &[Slot]) -> Vec<Placed> {
        resolve(&self.graph, &self.resources, slots).0.into_iter().flatten().collect()
    }

    /// The same places by name, in the order of their issue.
    pub fn slots(&self, places: &[Placed]) -> Vec<Slot> {
        let mut slots: Vec<Slot> = places.iter().map(|p| p.name(&self.graph, &self.resources)).collect();
        slots.order_by_key(|slot| slot.cycle);
        slots
    }

    /// The cycles from an operation's issue to the earliest end of the routine.
    pub(crate) fn duration(&self, operation: usize) -> usize {
        if self.overlap == Overlap::AfterIssue { 1 } else { self.resources.duration(&self.graph, operation) }
    }

    /// The cycles from one start of the routine to the next.
    pub fn length(&self, places: &[Placed]) -> usize {
        if self.overlap == Overlap::Modulo { self.interval(places) } else { self.span(places) }
    }

    /// The same if the next iteration waited for the end of this one.
    pub fn span(&self, places: &[Placed]) -> usize {
        let ends = places.iter().map(|placed| placed.cycle + self.duration(placed.operation));
        // The next iteration must also start late enough for what it takes over from this one.
        let carried = self.edges_at(1).into_iter().filter_map(|edge| {
            let ready = self.resources.earliest(&self.graph, &edge, cycle_of(places, edge.from)?);
            Some(ready.saturating_sub(cycle_of(places, edge.to)?))
        });
        ends.chain(carried).max().unwrap_or(1)
    }

    /// The last cycle in which anything may be issued. It keeps a slip of the hand from making an endless run.
    pub fn last_cycle(&self) -> usize {
        let operations = 0..self.graph.operations.len();
        1000 + 2 * operations.map(|o| self.resources.duration(&self.graph, o)).sum::<usize>()
    }

    /// Every hazard of some slots.
    pub fn hazards(&self, slots: &[Slot]) -> Vec<Hazard> {
        let last = self.last_cycle();
        if let Some(Slot { operation, cycle, .. }) = slots.iter().find(|slot| slot.cycle > last) {
            let sentence =
                format!("{operation} is issued in cycle {cycle}, and the last that can be used is {last}.");
            return vec![Hazard { kind: HazardKind::Slot, operations: vec![operation.clone()], sentence }];
        }
        let interval = Some(self.length(&self.places(slots)));
        check(&self.graph, &self.resources, &Schedule { slots: slots.to_vec(), interval })
    }

    /// Where an operation could go, before cycle `end`, if the others stayed: each unit with its first and last
    /// cycle of every legal stretch.
    pub fn room(&self, places: &[Placed], operation: usize, end: usize) -> Vec<(usize, usize, usize)> {
        let others: Vec<Placed> =
            places.iter().copied().filter(|placed| placed.operation != operation).collect();
        let mut edges = self.edges_at(0);
        edges.retain(|edge| edge.from == operation || edge.to == operation);
        let is_legal = |moved: Placed| {
            let cycle = |of| if of == operation { Some(moved.cycle) } else { cycle_of(&others, of) };
            let holds = |edge: &Edge| match (cycle(edge.from), cycle(edge.to)) {
                (Some(from), Some(to)) => to >= self.resources.earliest(&self.graph, edge, from),
                _ => true,
            };
            edges.iter().all(holds) && self.conflicts().allow(moved, &others)
        };

        let mut stretches: Vec<(usize, usize, usize)> = Vec::new();
        for unit in self.resources.units_for(&self.graph, operation) {
            for cycle in (0..end).filter(|&cycle| is_legal(Placed { operation, cycle, unit })) {
                match stretches.last_mut() {
                    Some((same_unit, _, last)) if *same_unit == unit && *last + 1 == cycle => *last = cycle,
                    _ => stretches.push((unit, cycle, cycle)),
                }
            }
        }
        stretches
    }

    /// For each operation, the cycles for which it could be delayed before its dependencies make the routine longer.
    /// `places` has every operation, in their order.
    pub fn slack(&self, places: &[Placed]) -> Vec<usize> {
        let length = self.length(places);
        let span = self.span(places);
        let mut latest: Vec<usize> = self.tails().into_iter().map(|tail| span.saturating_sub(tail)).collect();
        let in_time_for =
            |edge: &Edge, due: usize| due.saturating_add_signed(-self.resources.lag(&self.graph, edge));
        // What the next iteration needs is due when that needs it, and this passes back along the edges.
        for edge in &self.edges_at(1) {
            latest[edge.from] = latest[edge.from].min(in_time_for(edge, places[edge.to].cycle + length));
        }
        for edge in self.edges_at(0).iter().rev() {
            latest[edge.from] = latest[edge.from].min(in_time_for(edge, latest[edge.to]));
        }
        places.iter().zip(latest).map(|(placed, latest)| latest.saturating_sub(placed.cycle)).collect()
    }

    /// For each operation, the fewest cycles from its issue to the routine's end that its dependencies allow.
    pub(crate) fn tails(&self) -> Vec<usize> {
        let count = self.graph.operations.len();
        let mut tails: Vec<usize> = (0..count).map(|operation| self.duration(operation)).collect();
        let edges = self.edges_at(0);
        // Edges may point backwards in the formula, so one pass is not always enough (Bellman and Ford).
        for _ in 0..count {
            let before = tails.clone();
            for edge in edges.iter().rev() {
                let through = tails[edge.to].saturating_add_signed(self.resources.lag(&self.graph, edge));
                tails[edge.from] = tails[edge.from].max(through);
            }
            if tails == before {
                break;
            }
        }
        tails
    }
}
