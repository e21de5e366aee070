//! When two operations cannot both have their places, dependencies apart. The checker, the list scheduler and the
//! exact search all ask here.

use crate::{Class, Graph, HazardKind, IssueRule, Placed, RegisterFile, Resources, Timing};

/// A graph on a machine.
#[derive(Clone, Copy)]
pub(crate) struct Conflicts<'a> {
    pub graph: &'a Graph,
    pub resources: &'a Resources,
}

/// What else is known of two operations.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances {
    /// Whether they belong to the same iteration of a loop.
    pub same_iteration: bool,
    /// If they are issued in one cycle: whether it has more operations than slots.
    pub slots_exceeded: bool,
}

/// Two places, the earlier first.
pub(crate) fn in_order(a: Placed, b: Placed) -> (Placed, Placed) {
    if a.cycle <= b.cycle { (a, b) } else { (b, a) }
}

impl<'a> Conflicts<'a> {
    pub fn timing(self, placed: Placed) -> &'a Timing {
        self.resources.timing(self.graph, placed.operation)
    }

    /// Whether `writer` writes in a cycle in which `reader` needs both ports for other addresses.
    fn crowds(self, writer: Placed, reader: Placed, same_iteration: bool) -> bool {
        let Self { graph, .. } = self;
        let operands = graph.operations[reader.operation].operands.iter().zip(&self.timing(reader).reads);
        let mut results = graph.operations[writer.operation].results.iter().zip(&self.timing(writer).writes);
        results.any(|(&result, write)| {
            let write_cycle = writer.cycle + write;
            let read_then = operands.clone().filter(|(_, read)| reader.cycle + **read == write_cycle);
            // The write port returns what it writes, so reading that very value takes no address.
            let home = graph.values[result].home;
            let is_returned = |operand: usize| {
                if same_iteration {
                    operand == result
                } else {
                    home.is_some() && graph.values[operand].home == home
                }
            };
            let saved = read_then.clone().any(|(&operand, _)| is_returned(operand));
            read_then.count() - usize::from(saved) > 1
        })
    }

    /// Whether a dual-port RAM would need two writes or three addresses in one cycle.
    fn overload_ports(self, first: Placed, second: Placed, same_iteration: bool) -> bool {
        let gap = second.cycle - first.cycle;
        let first_writes = &self.timing(first).writes;
        let two_writes = self.timing(second).writes.iter().any(|write| first_writes.contains(&(gap + write)));
        two_writes || self.crowds(first, second, same_iteration) || self.crowds(second, first, same_iteration)
    }

    /// If the register file's ports are counted, and too few for `wanted` beside the `others`: one that takes some.
    /// Cycles that are a whole `interval` apart count as one.
    pub fn port_rival(self, wanted: Placed, others: &[Placed], interval: usize) -> Option<Placed> {
        let ports = self.resources.ports()?;
        let others = || others.iter().copied().filter(move |other| other.operation != wanted.operation);
        let reads = |placed: Placed| self.graph.operations[placed.operation].distinct_operands().len();
        let readers = || {
            others().filter(|&other| other.cycle % interval == wanted.cycle % interval && reads(other) > 0)
        };
        if reads(wanted) > 0 && reads(wanted) + readers().map(reads).sum::<usize>() > ports.reads {
            return readers().next();
        }
        let write_cycle =
            |placed: Placed| Some((placed.cycle + self.timing(placed).writes.first()?) % interval);
        let own_write = write_cycle(wanted)?;
        others().filter(|&other| write_cycle(other) == Some(own_write)).nth(ports.writes - 1)
    }

    /// Whether the blocking rule holds `second` back.
    fn blocks(self, first: Placed, second: Placed) -> bool {
        let unwritten = self.timing(first).writes.iter().any(|write| second.cycle < first.cycle + write);
        let is_multiplier = |placed: Placed| self.resources.units[placed.unit].class == Class::Multiplier;
        let other_multiplier = first.unit != second.unit && is_multiplier(first) && is_multiplier(second);
        unwritten && !other_multiplier
    }

    /// Why two operations cannot both have their places, if they cannot.
    pub fn between(self, a: Placed, b: Placed, circumstances: Circumstances) -> Option<HazardKind> {
        let (first, second) = in_order(a, b);
        let gap = second.cycle - first.cycle;
        let timing = self.timing(first);
        // Most pairs are so far apart that the first is over before the second starts.
        let last_effect = timing.writes.iter().copied().fold(timing.busy, usize::max);
        if gap > last_effect {
            return None;
        }
        let is_dual_port = self.resources.register_file == RegisterFile::DualPort;
        if first.unit == second.unit && gap < timing.busy {
            Some(HazardKind::Unit)
        } else if gap == 0 && circumstances.slots_exceeded {
            Some(HazardKind::Issue)
        } else if self.resources.issue != IssueRule::Overlap && self.blocks(first, second) {
            Some(HazardKind::Blocking)
        } else if is_dual_port && self.overload_ports(first, second, circumstances.same_iteration) {
            Some(HazardKind::Port)
        } else {
            None
        }
    }

    /// Each of the `others` of its iteration that keeps an operation from the place `wanted`, and why.
    pub fn against(self, wanted: Placed, others: &'a [Placed]) -> impl Iterator<Item = (HazardKind, Placed)> {
        let issued_then = others.iter().filter(|other| other.cycle == wanted.cycle).count();
        let circumstances =
            Circumstances { same_iteration: true, slots_exceeded: issued_then >= self.resources.slots };
        let pairwise = move |&other: &Placed| Some((self.between(wanted, other, circumstances)?, other));
        let at_ports = self.port_rival(wanted, others, usize::MAX).map(|other| (HazardKind::Port, other));
        others.iter().filter_map(pairwise).chain(at_ports)
    }

    /// Whether an operation can have the place `wanted` beside the `others`.
    pub fn allow(self, wanted: Placed, others: &'a [Placed]) -> bool {
        self.against(wanted, others).next().is_none()
    }

    /// The first place that an operation can have beside the `others`, on the unit and from the cycle of `wanted`.
    fn first_fit(self, mut wanted: Placed, others: &'a [Placed]) -> Placed {
        // Where it is plain how long a conflict lasts, all those cycles are passed over at once.
        let over_in = |(kind, other): (HazardKind, Placed)| match kind {
            HazardKind::Unit => other.cycle + self.timing(other).busy,
            HazardKind::Blocking => other.cycle + self.timing(other).writes.first().unwrap_or(&0),
            _ => 0,
        };
        while let Some(cycle) = self.against(wanted, others).map(over_in).max() {
            wanted.cycle = cycle.max(wanted.cycle + 1);
        }
        wanted
    }

    /// The earliest place for an operation from cycle `from` on, on any of `units`.
    pub fn earliest_place(
        self,
        operation: usize,
        from: usize,
        units: impl Iterator<Item = usize>,
        others: &'a [Placed],
    ) -> Placed {
        let fits = units.map(|unit| self.first_fit(Placed { operation, cycle: from, unit }, others));
        fits.min_by_key(|placed| placed.cycle).expect("every operation has a unit")
    }
}
