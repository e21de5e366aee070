//! Instructions as dependency graphs, and their schedules.

use tauscope_program::{
    Class, Edge, Graph, IssueRule, Kind, Operation, Resources, Shift, Task, Timing, Unit, Value,
    priority_order, schedule_in_order,
};

use super::instruction::{Names, PHYSICAL, R, RELATIVE};
use super::plan::Shape;
use super::routines::{self, Line};

/// A scheduled routine.
#[derive(Clone, Debug)]
pub(super) struct Routine {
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
pub(super) struct Pipeline {
    pub shape: Shape,
    pub resources: Resources,
    /// The squarings of one circuit of the powerblock.
    squarings: usize,
}

impl Pipeline {
    pub fn new(shape: Shape, squarings: usize) -> Self {
        let timing = Timing { busy: 1, reads: Vec::new(), writes: Vec::new() };
        let unit = |name: &str, class| Unit { name: name.into(), class, timing: timing.clone() };
        let units = vec![unit("multiplier", Class::Multiplier), unit("powerblock", Class::Squarer)];
        let resources =
            Resources { units, issue: IssueRule::Overlap, dual_port: false, homes: R + 1, registers: R + 1 };
        Self { shape, resources, squarings }
    }

    /// The cycles from a line's issue to the end of its last write.
    pub fn latency(&self, line: &Line) -> usize {
        if line.word.tag.valid { self.shape.stages } else { 1 }
    }

    /// An instruction reads at issue, but its addend in the last stage. What its first stage writes can be read
    /// a cycle later, its product L cycles later, and a plain product by forwarding one cycle sooner.
    fn graph(&self, lines: &[Line], names: &Names) -> Graph {
        let values =
            (0..=R).map(|home| Value { name: names[home].into(), home: Some(home), ..Value::default() });
        let mut graph = Graph { values: values.collect(), ..Graph::default() };
        let mut held: Vec<usize> = (0..=R).collect();
        for (index, Line { id, word, .. }) in lines.iter().enumerate() {
            let (tag, stages) = (word.tag, self.shape.stages);
            let early = word.reads().into_iter().map(|register| (held[register], 0));
            let (operands, reads) =
                early.chain(tag.addend.map(|register| (held[register], stages - 1))).unzip();
            let product =
                tag.valid.then(|| (tag.to, stages - usize::from(self.shape.forwarding && tag.is_plain())));
            let (mut results, mut writes) = (Vec::new(), Vec::new());
            for (home, write) in product.into_iter().chain(word.early_write().map(|register| (register, 1))) {
                held[home] = graph.values.len();
                graph.values.push(Value { producer: Some(index), ..graph.values[home].clone() });
                results.push(held[home]);
                writes.push(write);
            }
            let texts = [word.product_text(names), word.early_text(names, self.squarings)];
            graph.operations.push(Operation {
                id: id.clone(),
                kind: if tag.valid {
                    Kind::Multiply
                } else {
                    Kind::Square(Shift::Fixed(word.taps * self.squarings))
                },
                operands,
                results,
                text: texts.into_iter().flatten().collect::<Vec<_>>().join("; "),
                timing: Some(Timing { busy: 1, reads, writes }),
            });
        }
        graph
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
                let (from, to, distance) = (slots[edge.from], slots[edge.to] % COUNT, edge.to / COUNT);
                let known = |other: &Edge| {
                    (other.from, other.to, other.distance, other.kind) == (from, to, distance, edge.kind)
                        && (other.result, other.operand) == (edge.result, edge.operand)
                };
                if !graph.constraints().iter().any(known) {
                    let condition = Some("after a change of key bit, when e1 and e2 trade places");
                    graph.shared.push(Edge { from, to, distance, condition, ..edge });
                }
            }
        }
        let Shape { stages, forwarding, .. } = self.shape;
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
