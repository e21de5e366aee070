//! One try at a schedule for a given interval, with the operations taken in a given order.

use tauscope_base::Order;

use super::precedence::{Arc, Precedence};
use super::table::{Demand, Margins, Room, Table};
use crate::{Placed, Task};

/// How often the operations are placed again, after those that came too early for the iteration before are held back.
const ROUNDS: usize = 6;

/// What a try came to.
pub(super) enum Attempt {
    /// A legal schedule, in the order of the operations.
    Legal(Vec<Placed>),
    /// The cycles by which the best round missed its dependencies; many, if an operation found no place at all.
    Missed(isize),
}

/// What is known of a loop before any try.
#[derive(Clone, Debug)]
pub(super) struct Loop {
    pub precedence: Precedence,
    pub demands: Vec<Demand>,
    /// For each operation, the arcs into it.
    waits: Vec<Vec<Arc>>,
    room: Room,
    units: usize,
}

/// A table that also sees to it that long operations stay packed.
///
/// A gap on a multiplier that is shorter than a product is lost. Only so much may be lost, or the last products will
/// find no place, though there are free cycles enough.
struct Packing {
    table: Table,
    /// For each group of like units, under its first: how many more operations would fit than are still to come.
    spare: Vec<isize>,
}

/// How many fewer operations fit into a gap after one has been put into it, not counting that one: 0 or 1.
fn loss(Margins { before, after }: Margins, busy: usize) -> isize {
    ((before + after) / busy - before / busy - after / busy).cast_signed()
}

impl Packing {
    fn new(body: &Loop, interval: usize) -> Self {
        let mut spare = vec![0; body.units];
        for Demand { units, busy, .. } in &body.demands {
            spare[units[0]] = (units.len() * (interval / busy)).cast_signed();
        }
        for demand in &body.demands {
            spare[demand.units[0]] -= 1;
        }
        Self { table: Table::new(body.room, body.units, interval), spare }
    }

    /// The first cycle from `from` to `last` in which an operation fits on a unit, and the loss that it causes there.
    fn first_fit(&self, demand: &Demand, unit: usize, from: usize, last: usize) -> Option<(usize, isize)> {
        let mut cycle = from;
        while cycle <= last {
            match self.table.margins(unit, cycle, demand.busy).map(|margins| loss(margins, demand.busy)) {
                Err(blocked) => cycle += blocked,
                Ok(lost) if lost <= self.spare[demand.units[0]] && self.table.has_room(demand, cycle) => {
                    return Some((cycle, lost));
                }
                Ok(_) => cycle += 1,
            }
        }
        None
    }

    /// Gives an operation the earliest place. After a whole interval the table repeats, so there is none later.
    fn place(&mut self, operation: usize, demand: &Demand, from: usize, interval: usize) -> Option<Placed> {
        let fit_on = |&unit: &usize| Some((self.first_fit(demand, unit, from, from + interval - 1)?, unit));
        let ((cycle, lost), unit) = demand.units.iter().filter_map(fit_on).min()?;
        let placed = Placed { operation, cycle, unit };
        self.table.reserve(demand, placed);
        self.spare[demand.units[0]] -= lost;
        Some(placed)
    }
}

impl Loop {
    pub fn new(task: &Task) -> Self {
        let precedence = Precedence::new(task);
        let demands = Demand::of_each(task);
        let mut waits = vec![Vec::new(); demands.len()];
        for arc in &precedence.arcs {
            waits[arc.to].push(*arc);
        }
        Self { precedence, demands, waits, room: Room::of(task), units: task.resources.units.len() }
    }

    /// The operations by rising key, except that each comes after those of its iteration that it waits for.
    pub fn order_by(&self, keys: &[isize]) -> Vec<usize> {
        let mut pending: Vec<usize> = (0..keys.len()).collect();
        pending.order_by_key(|&operation| keys[operation]);
        let mut is_taken = vec![false; keys.len()];
        let mut order = Vec::new();
        while !pending.is_empty() {
            let is_ready = |&operation: &usize| {
                self.waits[operation].iter().all(|arc| arc.distance > 0 || is_taken[arc.from])
            };
            let operation =
                pending.remove(pending.iter().position(is_ready).expect("a formula has no cycle of its own"));
            is_taken[operation] = true;
            order.push(operation);
        }
        order
    }

    /// Places the operations in order, each as early as its floor and those before it allow. The error says how many
    /// were left when one found no place.
    fn round(&self, order: &[usize], floors: &[isize], interval: usize) -> Result<Vec<Placed>, usize> {
        let mut packing = Packing::new(self, interval);
        let mut places: Vec<Option<Placed>> = vec![None; order.len()];
        for (done, &operation) in order.iter().enumerate() {
            let bound = |arc: &Arc| Some(places[arc.from]?.cycle.cast_signed() + arc.weight(interval));
            let from = self.waits[operation].iter().filter_map(bound).fold(floors[operation], isize::max);
            let placed = packing.place(operation, &self.demands[operation], from.cast_unsigned(), interval);
            places[operation] = Some(placed.ok_or(order.len() - done)?);
        }
        Ok(places.into_iter().flatten().collect())
    }

    /// Tries for a legal schedule. No operation is placed before its floor.
    pub fn attempt(&self, order: &[usize], floors: &[isize], interval: usize) -> Attempt {
        let mut floors = floors.to_vec();
        let mut least_miss = isize::MAX;
        for _ in 0..ROUNDS {
            let Ok(raised) = self.precedence.earliest(&floors, interval) else { break };
            floors = raised;
            let places = match self.round(order, &floors, interval) {
                Ok(places) => places,
                Err(left) => return Attempt::Missed(least_miss.min((left * interval).cast_signed())),
            };
            let cycles = cycles_of(&places);
            match self.precedence.shortfall(&cycles, interval) {
                0 => return Attempt::Legal(from_cycle_zero(places)),
                miss => least_miss = least_miss.min(miss),
            }
            for arc in self.precedence.arcs.iter().filter(|arc| arc.distance > 0) {
                floors[arc.to] = floors[arc.to].max(cycles[arc.from] + arc.weight(interval));
            }
        }
        Attempt::Missed(least_miss)
    }

    /// The least interval at which a schedule does not collide with itself, if there is one below `limit`.
    /// `places` has every operation, in their order.
    pub fn interval_of(&self, places: &[Placed], limit: usize) -> Option<usize> {
        let folds_into = |&interval: &usize| {
            let mut table = Table::new(self.room, self.units, interval);
            places.iter().all(|&placed| table.try_reserve(&self.demands[placed.operation], placed))
        };
        (self.precedence.least_interval(&cycles_of(places))..limit).find(folds_into)
    }
}

pub(super) fn cycles_of(places: &[Placed]) -> Vec<isize> {
    places.iter().map(|placed| placed.cycle.cast_signed()).collect()
}

fn from_cycle_zero(mut places: Vec<Placed>) -> Vec<Placed> {
    let first = places.iter().map(|placed| placed.cycle).min().unwrap_or(0);
    places.iter_mut().for_each(|placed| placed.cycle -= first);
    places
}
