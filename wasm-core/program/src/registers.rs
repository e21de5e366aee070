//! How long each value lives, and which register holds it meanwhile.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use tauscope_base::Order;

use crate::{Graph, Placed, Resources};

/// The end of a life that outlasts its routine.
const FOREVER: usize = usize::MAX;

fn last_read(graph: &Graph, resources: &Resources, places: &[Placed], value: usize) -> Option<usize> {
    let reads = places.iter().flat_map(|placed| {
        let operands = graph.operations[placed.operation].operands.iter();
        let timed = operands.zip(&resources.timing(graph, placed.operation).reads);
        timed.filter(|(operand, _)| **operand == value).map(|(_, read)| placed.cycle + read)
    });
    reads.max()
}

/// Each value's life, from its write to its last read. An input's starts at 0; an output's never ends.
pub(crate) fn lives(graph: &Graph, resources: &Resources, places: &[Placed]) -> Vec<RangeInclusive<usize>> {
    let life = |value: usize| {
        let Some((writer, result)) = graph.writer(value) else {
            return 0..=last_read(graph, resources, places, value).unwrap_or(0);
        };
        let born = places[writer].cycle + resources.timing(graph, writer).writes[result];
        if graph.values[value].home.is_some() {
            return born..=FOREVER;
        }
        // An operation that is chained to its writer is issued before the write.
        born..=last_read(graph, resources, places, value).unwrap_or(born).max(born)
    };
    (0..graph.values.len()).map(life).collect()
}

/// Linear scan: in the order of their writes, temporaries take the lowest register whose last read is past.
/// For intervals that is optimal. They come after the `homes`.
pub(crate) fn allocate(graph: &Graph, homes: usize, lives: &[RangeInclusive<usize>]) -> Vec<usize> {
    let mut by_birth: Vec<usize> = (0..lives.len()).collect();
    by_birth.order_by_key(|&value| lives[value].start());
    // For each temporary register, the last read of what it holds.
    let mut busy_until: Vec<usize> = Vec::new();
    let mut registers = vec![0; lives.len()];
    for value in by_birth {
        if let Some(home) = graph.values[value].home {
            registers[value] = home;
            continue;
        }
        let free = busy_until.iter().position(|read| read < lives[value].start()).unwrap_or_else(|| {
            busy_until.push(0);
            busy_until.len() - 1
        });
        busy_until[free] = *lives[value].end();
        registers[value] = homes + free;
    }
    registers
}

/// The same where a loop starts anew every `interval` cycles, so that the lives lie on a circle. None is longer than
/// that circle. Each temporary takes the lowest register on which it meets no other.
pub(crate) fn allocate_round(
    graph: &Graph,
    homes: usize,
    lives: &[RangeInclusive<usize>],
    interval: usize,
) -> Vec<usize> {
    let covers = |life: &RangeInclusive<usize>, cycle: usize| {
        let since_birth = (cycle % interval + interval - life.start() % interval) % interval;
        since_birth <= life.end() - life.start()
    };
    // Two arcs meet exactly if one holds the other's start.
    let meet =
        |a: usize, b: usize| covers(&lives[a], *lives[b].start()) || covers(&lives[b], *lives[a].start());
    let mut by_birth: Vec<usize> = (0..lives.len()).collect();
    by_birth.order_by_key(|&value| lives[value].start() % interval);
    let mut tenants: Vec<Vec<usize>> = Vec::new();
    let mut registers = vec![0; lives.len()];
    for value in by_birth {
        if let Some(home) = graph.values[value].home {
            registers[value] = home;
            continue;
        }
        let has_room = |others: &Vec<usize>| others.iter().all(|&other| !meet(value, other));
        let free = tenants.iter().position(has_room).unwrap_or_else(|| {
            tenants.push(Vec::new());
            tenants.len() - 1
        });
        tenants[free].push(value);
        registers[value] = homes + free;
    }
    registers
}

/// How a schedule uses the registers.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Usage {
    /// The registers that it reads or writes.
    pub registers: usize,
    /// How many values are alive, from each cycle in which that changes.
    pub alive: Vec<(usize, usize)>,
}

impl Usage {
    /// Of a schedule that has a place for every operation, in their order. It need not be legal.
    pub fn new(graph: &Graph, resources: &Resources, places: &[Placed]) -> Self {
        let lives = lives(graph, resources, places);
        let registers = allocate(graph, resources.homes, &lives);

        // An input that the formula ignores does not count.
        let is_read = |value| graph.operations.iter().any(|operation| operation.operands.contains(&value));
        let is_used = |&value: &usize| graph.values[value].producer.is_some() || is_read(value);
        let used: Vec<usize> = (0..lives.len()).filter(is_used).collect();
        let touched: BTreeSet<usize> = used.iter().map(|&value| registers[value]).collect();

        let span = |&value: &usize| {
            let born = *lives[value].start();
            // What is last in a shared register is needed after the routine.
            let home = graph.values[value].home;
            if home.is_some() && graph.values[value + 1..].iter().all(|later| later.home != home) {
                return born..=FOREVER;
            }
            born..=last_read(graph, resources, places, value).unwrap_or(0).max(born)
        };
        let spans: Vec<RangeInclusive<usize>> = used.iter().map(span).collect();
        let births = spans.iter().map(|span| *span.start());
        let deaths = spans.iter().filter_map(|span| span.end().checked_add(1));
        let changes: BTreeSet<usize> = births.chain(deaths).collect();
        let alive_in = |cycle| spans.iter().filter(|span| span.contains(&cycle)).count();
        Self {
            registers: touched.len(),
            alive: changes.into_iter().map(|cycle| (cycle, alive_in(cycle))).collect(),
        }
    }
}
