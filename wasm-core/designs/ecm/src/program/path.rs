//! The critical path from the register bank back to it, and where the pipeline registers cut it.

use std::ops::Range;

use crate::parameters::Parameters;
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

impl Step {
    /// Whether two steps belong to one circuit, whose LUTs they share where no register parts them.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// A row of Table 1.
#[derive(Clone, Copy)]
pub(crate) struct Circuit {
    pub name: &'static str,
    /// In LUTs.
    pub delay: usize,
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

/// One way to cut the first steps of the path.
#[derive(Clone, Default)]
struct Partition {
    stages: Vec<Range<usize>>,
    /// Their delays, the longest first.
    delays: Vec<usize>,
    flip_flops: usize,
}

impl Partition {
    /// Less is better. The slowest stage decides, then the next slowest, and last of all the flip-flops.
    fn cost(&self) -> (&[usize], usize) {
        (&self.delays, self.flip_flops)
    }

    fn with_stage(&self, path: &Path, steps: Range<usize>) -> Self {
        let mut longer = self.clone();
        let delay = path.delay(steps.clone());
        let rank = self.delays.partition_point(|&other| other > delay);
        longer.delays.insert(rank, delay);
        longer.flip_flops += path.widths(steps.end - 1).iter().sum::<usize>();
        longer.stages.push(steps);
        longer
    }
}

/// The nodes of a level of the tree.
pub(crate) fn nodes(level: usize) -> usize {
    (0..level).fold(1, |count, _| 3 * count)
}

/// The size of an operand at each level, when operands are halved until they have at most `threshold` coefficients.
pub(crate) fn level_sizes(degree: usize, threshold: usize) -> Vec<usize> {
    let halve = |&size: &usize| (size > threshold).then(|| size.div_ceil(2));
    std::iter::successors(Some(degree), halve).collect()
}

/// Down the tree, through its leaves and up again. There are at least as many steps as `stages`.
fn steps(sizes: &[usize], stages: usize) -> Vec<Step> {
    let depth = sizes.len() - 1;
    let leaf = sizes[depth];
    // A cut among a leaf's rows holds its operands and its sum, so it is made only for want of other places.
    let other_steps = 2 * depth + 3;
    let groups = stages.saturating_sub(other_steps).max(1);
    let first_row = |group: usize| group * leaf / groups;

    let mut steps = vec![Step::Operands];
    steps.extend((0..depth).map(Step::Split));
    steps.extend((0..groups).map(|group| Step::Rows(first_row(group)..first_row(group + 1))));
    steps.extend((0..depth).rev().map(Step::Combine));
    steps.extend([Step::Reduce, Step::Finish]);
    steps
}

impl Path {
    pub fn new(degree: usize, delays: Delays, parameters: Parameters) -> Self {
        let sizes = level_sizes(degree, parameters.threshold);
        let steps = steps(&sizes, parameters.stages);
        let end = steps.len();
        let mut path = Self { delays, sizes, steps, stages: Vec::new() };
        if parameters.forwarding {
            // A product is forwarded from a register, so the last cut must be at the multiplier's output.
            path.stages = path.balance(end - 1, parameters.stages - 1);
            path.stages.push(end - 1..end);
        } else {
            path.stages = path.balance(end, parameters.stages);
        }
        path
    }

    /// Proposition 3 asks for equal stages. This finds the most equal way to cut the first `end` steps into
    /// `count`, by dynamic programming over the place of the last cut.
    fn balance(&self, end: usize, count: usize) -> Vec<Range<usize>> {
        // After n rounds, best[i] is the best way to make n stages of the first i steps, if there is one.
        let mut best: Vec<Option<Partition>> = vec![None; end + 1];
        best[0] = Some(Partition::default());
        for _ in 0..count {
            let best_up_to = |to: usize| {
                let candidates =
                    (0..to).filter_map(|from| Some(best[from].as_ref()?.with_stage(self, from..to)));
                candidates.min_by(|a, b| a.cost().cmp(&b.cost()))
            };
            best = (0..=end).map(best_up_to).collect();
        }
        best.swap_remove(end).expect("there are as many steps as stages").stages
    }

    pub fn depth(&self) -> usize {
        self.sizes.len() - 1
    }

    /// The AND gates of all the schoolbook multipliers.
    pub fn leaf_gates(&self) -> usize {
        nodes(self.depth()) * self.sizes[self.depth()].pow(2)
    }

    /// The circuits of some neighbouring steps that are alike.
    fn circuits_of_run(&self, run: &[Step]) -> Vec<Circuit> {
        let Delays { luts, square, quad, reduction } = self.delays;
        let circuit = |name, delay| Circuit { name, delay };
        match (&run[0], &run[run.len() - 1]) {
            (Step::Operands, _) => {
                vec![
                    circuit("read", luts.multiplexer(6)),
                    circuit("quad", quad),
                    circuit("select", luts.multiplexer(2)),
                ]
            }
            (Step::Split(level), _) => {
                // A coefficient at the bottom sums one from each piece of the operand at the top.
                let pieces = self.sizes[*level].div_ceil(self.sizes[level + run.len()]);
                vec![circuit("split", luts.function(pieces))]
            }
            (Step::Rows(first), Step::Rows(last)) => {
                // Two inputs for each row, and one for the sum of any rows before them.
                let inputs = 2 * (last.end - first.start) + usize::from(first.start > 0);
                vec![circuit("schoolbook", luts.function(inputs))]
            }
            (Step::Combine(_), _) => vec![circuit("combine", run.len())],
            (Step::Reduce, _) => vec![circuit("reduce", reduction)],
            _ => vec![
                circuit("square", square),
                circuit("add", luts.function(5)),
                circuit("write", luts.multiplexer(2)),
            ],
        }
    }

    /// The circuits that some steps pass through.
    pub fn circuits(&self, steps: Range<usize>) -> Vec<Circuit> {
        self.steps[steps].chunk_by(Step::is_like).flat_map(|run| self.circuits_of_run(run)).collect()
    }

    /// The LUT delay of some steps.
    pub fn delay(&self, steps: Range<usize>) -> usize {
        self.circuits(steps).iter().map(|circuit| circuit.delay).sum()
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
            // Each row uses up one coefficient of the first operand, and needs all of the second.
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
