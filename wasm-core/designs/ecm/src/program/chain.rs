//! Addition chains for the Itoh–Tsujii inversion.
//!
//! Each step of a chain costs one product. The register bank has room for the current element and one
//! earlier one, so a step either doubles or adds the element that was kept. A doubling may keep the element
//! that it starts from.

/// The best chain so far, and how often it changes the kept element.
type Best = Option<(Vec<usize>, usize)>;

fn search(
    chain: &mut Vec<usize>,
    (kept, changes): (usize, usize),
    steps: usize,
    goal: usize,
    best: &mut Best,
) {
    let current = chain[chain.len() - 1];
    if current > goal || current << steps < goal || best.as_ref().is_some_and(|(_, least)| *least <= changes)
    {
        return;
    }
    if steps == 0 {
        *best = Some((chain.clone(), changes));
        return;
    }
    for (addend, state) in
        [(current, (kept, changes)), (kept, (kept, changes)), (current, (current, changes + 1))]
    {
        chain.push(current + addend);
        search(chain, state, steps - 1, goal, best);
        chain.pop();
    }
}

/// The shortest such chain from 1 to `goal`, found by iterative deepening.
pub(crate) fn addition_chain(goal: usize) -> Vec<usize> {
    let mut best = None;
    for steps in 0.. {
        search(&mut vec![1], (1, 0), steps, goal, &mut best);
        if best.is_some() {
            break;
        }
    }
    best.map(|(chain, _)| chain).unwrap_or_default()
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
