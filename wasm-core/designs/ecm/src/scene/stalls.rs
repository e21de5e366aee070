//! Why a cycle issues nothing, and which operands are forwarded.

use serde::Serialize;
use tauscope_program::{Dependency, Edge, Graph};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::pipeline::{Routine, TimedGraph};

/// A cycle in which nothing is issued.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Bubble {
    /// The cycle within its routine.
    pub cycle: usize,
    /// The hazard behind it, as a clause.
    pub text: String,
    /// The instruction that is waited for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<usize>,
}

/// The register that an edge is about.
pub(crate) fn subject<'a>(graph: &'a Graph, edge: &Edge) -> &'a str {
    let reader = if edge.kind == Dependency::Data { edge.to } else { edge.from };
    let value = graph.operations[reader].operands[edge.operand];
    &graph.values[value].name
}

/// A dependency as a clause. It starts within the routine, and may end in the step after it.
fn hazard(routine: &Routine, graph: &Graph, edge: &Edge) -> String {
    let is_own = edge.to < routine.instructions.len();
    let waiting = if is_own { &graph.operations[edge.to].id } else { "the next key bit" };
    let awaited = &graph.operations[edge.from].id;
    let register = subject(graph, edge);
    match edge.kind {
        Dependency::Data => format!("{waiting} needs {register} from {awaited}"),
        Dependency::Overwrite => format!("{waiting} must not overwrite {register} before {awaited} reads it"),
    }
}

/// Why a cycle is empty that no dependency explains.
fn other_reason(routine: &Routine, cycle: usize) -> &'static str {
    if routine.is_step() {
        "the schedule leaves this cycle empty"
    } else if routine.cycles.iter().all(|&issue| issue > cycle) {
        "the last step's products are not yet written"
    } else {
        "the pipeline drains"
    }
}

/// The bubbles of a routine. Each is blamed on the first of the coming instructions that could not be a cycle
/// sooner, were they all moved up.
pub(crate) fn bubbles(architecture: &Architecture, routine: &Routine) -> Vec<Bubble> {
    // A step's last bubbles are there for the sake of the next step.
    let timed = if routine.is_step() {
        architecture.pipeline.pair(routine, architecture.step(false), false)
    } else {
        TimedGraph { graph: routine.graph.clone(), cycles: routine.cycles.clone() }
    };
    let TimedGraph { graph, cycles } = &timed;
    let mut tight = graph.edges();
    tight.retain(|edge| architecture.pipeline.is_tight(&timed, edge));

    let bubble = |cycle: usize| {
        let spanning = tight.iter().filter(|edge| cycles[edge.from] < cycle && cycle < cycles[edge.to]);
        match spanning.min_by_key(|edge| (cycles[edge.to], edge.kind != Dependency::Data)) {
            Some(edge) => Bubble { cycle, text: hazard(routine, graph, edge), cause: Some(edge.from) },
            None => Bubble { cycle, text: other_reason(routine, cycle).into(), cause: None },
        }
    };
    (0..routine.length).filter(|&cycle| routine.issued(cycle).is_none()).map(bubble).collect()
}

/// Whether a product is forwarded along an edge: its reader is issued while it is in the last stage.
pub(crate) fn is_forwarded(architecture: &Architecture, routine: &Routine, edge: &Edge) -> bool {
    let passes_product = edge.kind == Dependency::Data && edge.distance == 0 && edge.result == 0;
    if !passes_product || !routine.instructions[edge.from].word.tag.is_plain() {
        return false;
    }
    // An addend is read in the last stage, by when the product is in the bank.
    let reader = architecture.pipeline.resources.timing(&routine.graph, edge.to);
    let is_read_at_issue = reader.reads[edge.operand] == 0;
    let last_stage_cycle = routine.cycles[edge.from] + architecture.parameters.stages - 1;
    is_read_at_issue && routine.cycles[edge.to] == last_stage_cycle
}
