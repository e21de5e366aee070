//! Instructions as dependency graphs, and their schedules.

use tauscope_program::{
    Access, Class, Edge, Graph, IssueRule, Kind, Opcode, Overlap, RegisterFile, Resources, Shift, Task,
    Timing, Transfer, Unit, priority_order, schedule_in_order,
};

use crate::parameters::Parameters;
use crate::program::instruction::{Names, PHYSICAL, R, RELATIVE};
use crate::program::listing::Instruction;
use crate::program::routines;

/// A scheduled routine.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    pub id: &'static str,
    pub title: &'static str,
    pub instructions: Vec<Instruction>,
    pub graph: Graph,
    /// Each instruction's cycle of issue.
    pub cycles: Vec<usize>,
    /// The cycles until the next routine starts.
    pub length: usize,
}

impl Routine {
    /// The instruction that is issued in a cycle.
    pub fn issued(&self, cycle: usize) -> Option<usize> {
        self.cycles.iter().position(|&issue| issue == cycle)
    }

    pub fn is_step(&self) -> bool {
        self.instructions[0].word.step
    }
}

/// Instructions as a graph, with the cycle in which each is issued.
pub(crate) struct TimedGraph {
    pub graph: Graph,
    pub cycles: Vec<usize>,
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

    /// The cycles from an instruction's issue to the end of its last write.
    pub fn latency(&self, instruction: &Instruction) -> usize {
        if instruction.word.tag.valid { self.parameters.stages } else { 1 }
    }

    /// What an instruction reads and writes, and when.
    fn transfer(&self, Instruction { id, word, .. }: &Instruction, names: &Names) -> Transfer {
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

    fn graph(&self, instructions: &[Instruction], names: &Names) -> Graph {
        Graph::of_transfers(names, instructions.iter().map(|instruction| self.transfer(instruction, names)))
    }

    /// The cycles from a routine's start to the end of its last write.
    pub fn drained(&self, instructions: &[Instruction], cycles: &[usize]) -> usize {
        let ends =
            instructions.iter().zip(cycles).map(|(instruction, cycle)| cycle + self.latency(instruction));
        ends.max().unwrap_or(0)
    }

    /// Whether an edge's later instruction is issued as early as the edge allows.
    pub fn is_tight(&self, TimedGraph { graph, cycles }: &TimedGraph, edge: &Edge) -> bool {
        self.resources.earliest(graph, edge, cycles[edge.from]) == cycles[edge.to]
    }

    /// A routine that starts with `wait` bubbles, and ends with an empty pipeline.
    pub fn straight(
        &self,
        id: &'static str,
        title: &'static str,
        instructions: Vec<Instruction>,
        wait: usize,
    ) -> Routine {
        let graph = self.graph(&instructions, &PHYSICAL);
        let schedule = schedule_in_order(&graph, &self.resources, &priority_order(&graph, &self.resources));
        let cycles: Vec<usize> = schedule.slots.iter().map(|slot| slot.cycle + wait).collect();
        Routine { id, title, length: self.drained(&instructions, &cycles), instructions, graph, cycles }
    }

    /// The step after an equal key bit, given its cycles, and the step after another one. In the second, e1 and
    /// e2 have changed places: the points have too, so it is again the later one that needs the e6 before.
    pub fn steps(&self, cycles: &[usize], interval: usize) -> [Routine; 2] {
        let instructions = routines::step();
        let graph = Graph { repeats: true, ..self.graph(&instructions, &RELATIVE) };
        let same = Routine {
            id: "step",
            title: "Step, same bit",
            instructions,
            graph,
            cycles: cycles.into(),
            length: interval,
        };
        let mut changed = Routine { id: "step-changed", title: "Step, other bit", ..same.clone() };
        changed.cycles.swap(0, 1);
        [same, changed]
    }

    /// Two key bits in a row as one graph. Registers have the names that the first gives them.
    pub fn pair(&self, first: &Routine, second: &Routine, changed: bool) -> TimedGraph {
        let mut instructions = first.instructions.clone();
        let mut cycles = first.cycles.clone();
        for (instruction, cycle) in second.instructions.iter().zip(&second.cycles) {
            let id = format!("{}′", instruction.id);
            let word = if changed { instruction.word.swapped() } else { instruction.word };
            instructions.push(Instruction { id, word, ..instruction.clone() });
            cycles.push(first.length + cycle);
        }
        TimedGraph { graph: self.graph(&instructions, &RELATIVE), cycles }
    }

    /// The step as something to schedule. Its slots serve both copies, in any sequence of key bits, so they must
    /// also respect the dependencies of the second copy, and those between two steps.
    ///
    /// The built-in schedule is the paper's order, e2 first, with each instruction as early as it can be.
    pub fn task(&self) -> Task {
        const COUNT: usize = 6;
        let [same, changed] = &self.steps(&[0, 1, 2, 3, 4, 5], COUNT);
        let mut graph = same.graph.clone();
        let standard = schedule_in_order(&graph, &self.resources, &[1, 0]).slots;
        let sequences = [
            self.pair(same, same, false),
            self.pair(same, changed, true),
            self.pair(changed, same, false),
            self.pair(changed, changed, true),
        ];
        // With the cycles above, an instruction's cycle is its slot.
        for TimedGraph { graph: pair, cycles: slots } in sequences {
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
            overlap: Overlap::AfterIssue,
            standard,
        }
    }
}
