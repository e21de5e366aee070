//! Instructions as dependency graphs, and their schedules.

use tauscope_program::{
    Access, Class, Edge, Graph, IssueRule, Kind, Opcode, RegisterFile, Resources, Shift, Task, Timing,
    Transfer, Unit, priority_order, schedule_in_order,
};

use crate::program::architecture::Parameters;
use crate::program::instruction::{Names, PHYSICAL, R, RELATIVE};
use crate::program::routines;
use crate::program::routines::Line;

/// A scheduled routine.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    pub id: &'static str,
    pub title: &'static str,
    pub lines: Vec<Line>,
    pub graph: Graph,
    /// Each line's cycle of issue.
    pub cycles: Vec<usize>,
    /// The cycles until the next routine starts.
    pub length: usize,
}

impl Routine {
    /// The line that is issued in a cycle.
    pub fn issued(&self, cycle: usize) -> Option<usize> {
        self.cycles.iter().position(|&issue| issue == cycle)
    }

    pub fn is_step(&self) -> bool {
        self.lines[0].word.step
    }
}

/// The pipeline as the scheduler and the hazard checker see it.
#[derive(Clone, Debug)]
pub(crate) struct Pipeline {
    pub parameters: Parameters,
    pub resources: Resources,
    /// The squarings of one circuit of the powerblock.
    squarings: usize,
}

impl Pipeline {
    pub fn new(parameters: Parameters, squarings: usize) -> Self {
        // Each instruction brings a timing of its own.
        let timing = Timing::new(0, 1, None);
        let units = vec![
            Unit::new("multiplier", Class::Multiplier, &[Opcode::Multiply], &timing),
            Unit::new("powerblock", Class::Squarer, &[Opcode::Square], &timing),
        ];
        let resources = Resources {
            units,
            slots: 1,
            issue: IssueRule::Overlap,
            register_file: RegisterFile::Unlimited,
            homes: R + 1,
            registers: R + 1,
        };
        Self { parameters, resources, squarings }
    }

    /// The cycles from a line's issue to the end of its last write.
    pub fn latency(&self, line: &Line) -> usize {
        if line.word.tag.valid { self.parameters.stages } else { 1 }
    }

    /// What an instruction reads and writes, and when.
    fn transfer(&self, Line { id, word, .. }: &Line, names: &Names) -> Transfer {
        let Parameters { stages, forwarding, .. } = self.parameters;
        let tag = word.tag;

        // It reads at issue, but its addend in the last stage.
        let mut reads: Vec<Access> =
            word.reads().into_iter().map(|register| Access { register, cycle: 0 }).collect();
        reads.extend(tag.addend.map(|register| Access { register, cycle: stages - 1 }));

        // Its product can be read L cycles later, or by forwarding one cycle sooner if the last stage leaves it as it
        // is. What its first stage writes can be read in the next cycle.
        let product_ready = stages - usize::from(forwarding && tag.is_plain());
        let product = tag.valid.then_some(Access { register: tag.to, cycle: product_ready });
        let early = word.early_write().map(|register| Access { register, cycle: 1 });
        let writes = product.into_iter().chain(early).collect();

        let kind =
            if tag.valid { Kind::Multiply } else { Kind::Square(Shift::Fixed(word.taps * self.squarings)) };
        let texts = [word.product_text(names), word.early_text(names, self.squarings)];
        let text = texts.into_iter().flatten().collect::<Vec<_>>().join("; ");
        Transfer { id: id.clone(), text, kind, reads, writes }
    }

    fn graph(&self, lines: &[Line], names: &Names) -> Graph {
        Graph::of_transfers(names, lines.iter().map(|line| self.transfer(line, names)))
    }

    /// The cycles from a routine's start to the end of its last write.
    pub fn drained(&self, lines: &[Line], cycles: &[usize]) -> usize {
        lines.iter().zip(cycles).map(|(line, cycle)| cycle + self.latency(line)).max().unwrap_or(0)
    }

    /// A routine that starts with `wait` bubbles, and ends with an empty pipeline.
    pub fn straight(&self, [id, title]: [&'static str; 2], lines: Vec<Line>, wait: usize) -> Routine {
        let graph = self.graph(&lines, &PHYSICAL);
        let schedule = schedule_in_order(&graph, &self.resources, &priority_order(&graph, &self.resources));
        let cycles: Vec<usize> = schedule.slots.iter().map(|slot| slot.cycle + wait).collect();
        Routine { id, title, length: self.drained(&lines, &cycles), lines, graph, cycles }
    }

    /// The step after an equal key bit, given its cycles, and the step after another one. In the second, e1 and
    /// e2 have changed places: the points have too, so it is again the later one that needs the e6 before.
    pub fn steps(&self, cycles: &[usize], interval: usize) -> [Routine; 2] {
        let lines = routines::step();
        let graph = Graph { repeats: true, ..self.graph(&lines, &RELATIVE) };
        let same = Routine {
            id: "step",
            title: "Step, same bit",
            lines,
            graph,
            cycles: cycles.into(),
            length: interval,
        };
        let mut changed = Routine { id: "step-changed", title: "Step, other bit", ..same.clone() };
        changed.cycles.swap(0, 1);
        [same, changed]
    }

    /// Two key bits in a row as one graph, with its cycles. Registers have the names that the first gives them.
    pub fn pair(&self, first: &Routine, second: &Routine, changed: bool) -> (Graph, Vec<usize>) {
        let next = second.lines.iter().map(|line| Line {
            id: format!("{}′", line.id),
            word: if changed { line.word.swapped() } else { line.word },
            ..line.clone()
        });
        let lines: Vec<Line> = first.lines.iter().cloned().chain(next).collect();
        let cycles =
            first.cycles.iter().copied().chain(second.cycles.iter().map(|cycle| cycle + first.length));
        (self.graph(&lines, &RELATIVE), cycles.collect())
    }

    /// The step as something to schedule. Its slots serve both copies, in any sequence of key bits, so they must
    /// also respect the dependencies of the second copy, and those between two steps.
    ///
    /// The built-in schedule is the paper's order, e2 first, with each instruction as early as it can be.
    pub fn task(&self) -> Task {
        const COUNT: usize = 6;
        let steps = self.steps(&[0, 1, 2, 3, 4, 5], COUNT);
        let mut graph = steps[0].graph.clone();
        let standard = schedule_in_order(&graph, &self.resources, &[1, 0]).slots;
        for (first, second) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            // With the cycles above, an instruction's cycle is its slot.
            let (pair, slots) = self.pair(&steps[first], &steps[second], second == 1);
            for edge in pair.edges().into_iter().filter(|edge| edge.from < COUNT) {
                graph.share(Edge {
                    from: slots[edge.from],
                    to: slots[edge.to] % COUNT,
                    distance: edge.to / COUNT,
                    condition: Some("after a change of key bit, when e1 and e2 trade places"),
                    ..edge
                });
            }
        }
        let Parameters { stages, forwarding, .. } = self.parameters;
        Task {
            key: "ecm.step".into(),
            title: "Ladder step",
            graph,
            resources: self.resources.clone(),
            timing: format!("L={stages} forwarding={forwarding}"),
            pipelined: true,
            standard,
        }
    }
}
