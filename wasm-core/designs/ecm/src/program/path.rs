//! The critical path from the register bank back to it, and where the pipeline registers cut it.

use std::ops::Range;

use crate::program::architecture::Parameters;
use crate::program::delay::Delays;

/// A piece of the path. A pipeline register can stand between any two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The read ports, the quad circuit and the choice of operands. A side result takes as long and is due in
    /// the same cycle, so cutting this would gain nothing.
    Operands,
    /// From a level of the Karatsuba tree to the next one down. The root's level is 0.
    Split(usize),
    /// Some rows of the schoolbook multipliers at the leaves.
    Rows(Range<usize>),
    /// Up to a level, from the one below it.
    Combine(usize),
    /// Modulo the field's polynomial. The multiplier ends here.
    Reduce,
    /// Squaring or adding, and the write.
    Finish,
}

/// The path with its cuts.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub delays: Delays,
    /// The coefficients of an operand at each level of the tree. Level j has 3^j nodes.
    pub sizes: Vec<usize>,
    pub steps: Vec<Step>,
    /// The steps of each stage.
    pub stages: Vec<Range<usize>>,
}

/// The stages' delays, the longest first, and then the flip-flops. Less is better.
type Cost = (Vec<usize>, usize);

/// The nodes of a level of the tree.
pub(crate) fn nodes(level: usize) -> usize {
    (0..level).fold(1, |count, _| 3 * count)
}

impl Path {
    pub fn new(degree: usize, delays: Delays, parameters: Parameters) -> Self {
        let halve = |&size: &usize| (size > parameters.threshold).then(|| size.div_ceil(2));
        let sizes: Vec<usize> = std::iter::successors(Some(degree), halve).collect();
        let (depth, leaf) = (sizes.len() - 1, sizes[sizes.len() - 1]);
        // A cut among a leaf's rows holds its operands and its sum, so it is made only for want of other places.
        let groups = parameters.stages.saturating_sub(2 * depth + 3).max(1);
        let rows = (0..groups).map(|group| Step::Rows(group * leaf / groups..(group + 1) * leaf / groups));
        let steps = [Step::Operands]
            .into_iter()
            .chain((0..depth).map(Step::Split))
            .chain(rows)
            .chain((0..depth).rev().map(Step::Combine))
            .chain([Step::Reduce, Step::Finish])
            .collect();
        let mut path = Self { delays, sizes, steps, stages: Vec::new() };
        let (end, own) = (path.steps.len(), usize::from(parameters.forwarding));
        path.stages = path.balance(end - own, parameters.stages - own);
        path.stages.extend(parameters.forwarding.then_some(end - 1..end));
        path
    }

    /// Proposition 3 asks for equal stages. This finds the most equal way to cut the first `end` steps into
    /// `count`, by dynamic programming over the place of the last cut.
    fn balance(&self, end: usize, count: usize) -> Vec<Range<usize>> {
        let mut best: Vec<Option<(Cost, Vec<Range<usize>>)>> = vec![None; end + 1];
        best[0] = Some(Default::default());
        for _ in 0..count {
            let extend = |from: usize, to: usize| {
                let ((mut delays, bits), mut stages) = best[from].clone()?;
                let delay = self.delay(from..to);
                delays.insert(delays.partition_point(|&other| other > delay), delay);
                stages.push(from..to);
                Some(((delays, bits + self.widths(to - 1).iter().sum::<usize>()), stages))
            };
            let cheapest = |to| (0..to).filter_map(|from| extend(from, to)).min_by(|a, b| a.0.cmp(&b.0));
            best = (0..=end).map(cheapest).collect();
        }
        best.swap_remove(end).expect("there are as many steps as stages").1
    }

    pub fn depth(&self) -> usize {
        self.sizes.len() - 1
    }

    /// The circuits that some steps pass through, each with its delay by Table 1.
    pub fn circuits(&self, steps: Range<usize>) -> Vec<(&'static str, usize)> {
        let Delays { luts, square, quad, reduction } = self.delays;
        let alike = |a: &Step, b: &Step| std::mem::discriminant(a) == std::mem::discriminant(b);
        let circuits = |run: &[Step]| match (&run[0], &run[run.len() - 1]) {
            (Step::Operands, _) => {
                vec![("read", luts.multiplexer(6)), ("quad", quad), ("select", luts.multiplexer(2))]
            }
            (Step::Split(level), _) => {
                let summed = self.sizes[*level].div_ceil(self.sizes[level + run.len()]);
                vec![("split", luts.function(summed))]
            }
            (Step::Rows(first), Step::Rows(last)) => {
                vec![(
                    "schoolbook",
                    luts.function(2 * (last.end - first.start) + usize::from(first.start > 0)),
                )]
            }
            (Step::Combine(_), _) => vec![("combine", run.len())],
            (Step::Reduce, _) => vec![("reduce", reduction)],
            _ => vec![("square", square), ("add", luts.function(5)), ("write", luts.multiplexer(2))],
        };
        self.steps[steps].chunk_by(alike).flat_map(circuits).collect()
    }

    /// The LUT delay of some steps.
    pub fn delay(&self, steps: Range<usize>) -> usize {
        self.circuits(steps).iter().map(|(_, delay)| delay).sum()
    }

    /// The LUT delay of the uncut path.
    pub fn total(&self) -> usize {
        self.delay(0..self.steps.len())
    }

    /// The LUT delay of the slowest stage.
    pub fn period(&self) -> usize {
        self.stages.iter().map(|steps| self.delay(steps.clone())).max().unwrap_or(0)
    }

    /// The bits of the two operands and of the product that leave a step.
    pub fn widths(&self, step: usize) -> [usize; 3] {
        let operand = |level: usize| self.sizes[level] * nodes(level);
        let product = |level: usize| (2 * self.sizes[level] - 1) * nodes(level);
        let depth = self.depth();
        match &self.steps[step] {
            Step::Operands => [operand(0), operand(0), 0],
            Step::Split(level) => [operand(level + 1), operand(level + 1), 0],
            Step::Rows(rows) if rows.end < self.sizes[depth] => {
                [(self.sizes[depth] - rows.end) * nodes(depth), operand(depth), product(depth)]
            }
            Step::Rows(_) => [0, 0, product(depth)],
            Step::Combine(level) => [0, 0, product(*level)],
            Step::Reduce | Step::Finish => [0, 0, self.sizes[0]],
        }
    }

    /// For each stage after the first, the step whose output its pipeline register holds.
    pub fn cuts(&self) -> impl Iterator<Item = usize> {
        self.stages[1..].iter().map(|steps| steps.start - 1)
    }
}
