//! Why a cycle issues nothing, and which operands are forwarded.

use serde::Serialize;
use tauscope_program::{Dependency, Edge, Graph};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::pipeline::Routine;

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
    &graph.values[graph.operations[reader].operands[edge.operand]].name
}

/// The bubbles of a routine. Each is blamed on the first of the coming instructions that could not be a cycle
/// sooner, were they all moved up.
pub(crate) fn bubbles(architecture: &Architecture, routine: &Routine) -> Vec<Bubble> {
    let (resources, own) = (&architecture.pipeline.resources, routine.lines.len());
    let (graph, cycles) = if routine.is_step() {
        architecture.pipeline.pair(routine, &architecture.steps()[0], false)
    } else {
        (routine.graph.clone(), routine.cycles.clone())
    };
    let mut tight = graph.edges();
    tight.retain(|edge| resources.earliest(&graph, edge, cycles[edge.from]) == cycles[edge.to]);
    let bubble = |cycle: usize| {
        let spanning = tight.iter().filter(|edge| cycles[edge.from] < cycle && cycle < cycles[edge.to]);
        let cause = spanning.min_by_key(|edge| (cycles[edge.to], edge.kind != Dependency::Data));
        let text = match cause {
            Some(edge) => {
                let waiting = if edge.to < own { &graph.operations[edge.to].id } else { "the next key bit" };
                let (register, other) = (subject(&graph, edge), &graph.operations[edge.from].id);
                match edge.kind {
                    Dependency::Data => format!("{waiting} needs {register} from {other}"),
                    Dependency::Overwrite => {
                        format!("{waiting} must not overwrite {register} before {other} reads it")
                    }
                }
            }
            None if routine.is_step() => "the schedule leaves this cycle empty".into(),
            None if cycles.iter().all(|&issue| issue > cycle) => {
                "the last step's products are not yet written".into()
            }
            None => "the pipeline drains".into(),
        };
        Bubble { cycle, text, cause: cause.map(|edge| edge.from) }
    };
    (0..routine.length).filter(|&cycle| routine.issued(cycle).is_none()).map(bubble).collect()
}

/// The edges along which a product is forwarded: its reader is issued while it is in the last stage.
pub(crate) fn forwards(architecture: &Architecture, routine: &Routine) -> Vec<Edge> {
    let forwarded = |edge: &Edge| {
        let (writer, reads) = (
            routine.lines[edge.from].word,
            &architecture.pipeline.resources.timing(&routine.graph, edge.to).reads,
        );
        (edge.kind, edge.distance, edge.result, reads[edge.operand.min(reads.len() - 1)])
            == (Dependency::Data, 0, 0, 0)
            && writer.tag.is_plain()
            && routine.cycles[edge.from] + architecture.parameters.stages == routine.cycles[edge.to] + 1
    };
    routine.graph.edges().into_iter().filter(forwarded).collect()
}
