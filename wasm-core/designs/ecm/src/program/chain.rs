//! Addition chains for the Itoh–Tsujii inversion.
//!
//! Each step of a chain costs one product. The register bank has room for the current element and one
//! earlier one, so a step either doubles or adds the element that was kept. A doubling may keep the element
//! that it starts from.

/// The element that is kept, and how often another has taken its place.
#[derive(Clone, Copy)]
struct Kept {
    element: usize,
    changes: usize,
}

/// A depth-first search for the chain of a given length that changes the kept element least often.
struct Search {
    goal: usize,
    /// The chain so far.
    chain: Vec<usize>,
    best: Option<Vec<usize>>,
    best_changes: usize,
}

impl Search {
    /// Tries every way to go on for exactly `steps` more.
    fn extend(&mut self, kept: Kept, steps: usize) {
        let current = self.chain[self.chain.len() - 1];
        // No step does more than double.
        let can_reach_goal = current <= self.goal && self.goal <= current << steps;
        if !can_reach_goal || kept.changes >= self.best_changes {
            return;
        }
        if steps == 0 {
            self.best = Some(self.chain.clone());
            self.best_changes = kept.changes;
            return;
        }
        let keeping_current = Kept { element: current, changes: kept.changes + 1 };
        for (addend, kept) in [(current, kept), (kept.element, kept), (current, keeping_current)] {
            self.chain.push(current + addend);
            self.extend(kept, steps - 1);
            self.chain.pop();
        }
    }
}

/// The shortest such chain from 1 to `goal`, found by iterative deepening.
pub(crate) fn addition_chain(goal: usize) -> Vec<usize> {
    let mut search = Search { goal, chain: vec![1], best: None, best_changes: usize::MAX };
    let mut steps = 0;
    loop {
        search.extend(Kept { element: 1, changes: 0 }, steps);
        if let Some(chain) = search.best {
            return chain;
        }
        steps += 1;
    }
}

/// What each step adds.
pub(crate) fn increments(chain: &[usize]) -> impl Iterator<Item = usize> {
    chain.windows(2).map(|pair| pair[1] - pair[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chains_of_table_5_are_found() {
        assert_eq!(addition_chain(81), [1, 2, 4, 5, 10, 20, 40, 80, 81]);
        assert_eq!(addition_chain(40), [1, 2, 4, 5, 10, 20, 40]);
    }

    /// The lengths are those of the shortest addition chains of any kind (OEIS A003313).
    #[test]
    fn one_kept_element_costs_the_standard_fields_nothing() {
        let shortest =
            [(1, 0), (58, 8), (70, 8), (102, 8), (116, 9), (141, 10), (142, 10), (204, 9), (285, 11)];
        for (goal, steps) in shortest {
            let chain = addition_chain(goal);
            assert_eq!((chain[chain.len() - 1], chain.len() - 1), (goal, steps));
        }
    }
}
