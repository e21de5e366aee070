//! A loop's dependencies as numbers, and the longest paths through them.

use crate::{Edge, Task};

/// `to` is issued at least `lag` cycles after the `from` of `distance` iterations before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub from: usize,
    pub to: usize,
    pub lag: isize,
    pub distance: isize,
}

impl Arc {
    /// The lag with both cycles counted within their own iterations. Each iteration between them is an interval gained.
    pub fn weight(self, interval: usize) -> isize {
        self.lag - self.distance * interval.cast_signed()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Precedence {
    pub edges: Vec<Edge>,
    /// One for each edge.
    pub arcs: Vec<Arc>,
    count: usize,
}

impl Precedence {
    pub fn new(task: &Task) -> Self {
        let edges = task.graph.constraints();
        let arc = |edge: &Edge| Arc {
            from: edge.from,
            to: edge.to,
            lag: task.resources.lag(&task.graph, edge),
            distance: edge.distance.cast_signed(),
        };
        Self { arcs: edges.iter().map(arc).collect(), edges, count: task.graph.operations.len() }
    }

    /// One pass of Bellman and Ford's method: pushes each operation behind those that it waits for. Returns one that
    /// moved, and notes in `pushed_by` the arc that moved each.
    fn relax(&self, cycles: &mut [isize], pushed_by: &mut [usize], interval: usize) -> Option<usize> {
        let mut moved = None;
        for (index, arc) in self.arcs.iter().enumerate() {
            let earliest = cycles[arc.from] + arc.weight(interval);
            if earliest > cycles[arc.to] {
                cycles[arc.to] = earliest;
                pushed_by[arc.to] = index;
                moved = Some(arc.to);
            }
        }
        moved
    }

    /// Each operation's earliest cycle from its floor on, if units were unlimited. Where the interval is too short,
    /// some operations push one another round for ever, and the error holds the arcs of that cycle in their order.
    pub fn earliest(&self, floors: &[isize], interval: usize) -> Result<Vec<isize>, Vec<usize>> {
        let mut cycles = floors.to_vec();
        let mut pushed_by = vec![0; self.count];
        let mut restless = 0;
        for _ in 0..=self.count {
            let Some(moved) = self.relax(&mut cycles, &mut pushed_by, interval) else { return Ok(cycles) };
            restless = moved;
        }
        // No path has more arcs than there are operations, so going back that far surely ends on the cycle.
        let back = |operation: usize| self.arcs[pushed_by[operation]].from;
        let start = (0..self.count).fold(restless, |operation, _| back(operation));
        let on_cycle = std::iter::successors(Some(start), |&operation| {
            Some(back(operation)).filter(|&next| next != start)
        });
        let mut cycle: Vec<usize> = on_cycle.map(|operation| pushed_by[operation]).collect();
        cycle.reverse();
        Err(cycle)
    }

    /// For each operation, the longest path from it to the end of its iteration, also by way of later iterations.
    /// `ends` has the cycles that each takes by itself. The interval must not be too short.
    pub fn heights(&self, ends: &[isize], interval: usize) -> Vec<isize> {
        let reversed = |arc: &Arc| Arc { from: arc.to, to: arc.from, ..*arc };
        let backwards =
            Self { edges: Vec::new(), arcs: self.arcs.iter().rev().map(reversed).collect(), ..*self };
        backwards.earliest(ends, interval).unwrap_or_else(|_| ends.to_vec())
    }

    /// The cycles by which a schedule misses its dependencies, all told.
    pub fn shortfall(&self, cycles: &[isize], interval: usize) -> isize {
        self.arcs.iter().map(|arc| (cycles[arc.from] + arc.weight(interval) - cycles[arc.to]).max(0)).sum()
    }

    /// The least interval that the dependencies between iterations allow a schedule.
    pub fn least_interval(&self, cycles: &[isize]) -> usize {
        let carried = self.arcs.iter().filter(|arc| arc.distance > 0);
        let needs = carried.map(|arc| cycles[arc.from] + arc.lag - cycles[arc.to]);
        needs.fold(1, isize::max).cast_unsigned()
    }
}
