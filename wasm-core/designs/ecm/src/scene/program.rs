//! The routines as the graph and schedule views draw them.

use tauscope_kit::view::{LaneView, OperationView, ProgramView, RoutineView, Tone};
use tauscope_program::critical_path;

use crate::program::architecture::Architecture;
use crate::program::pipeline::{Pipeline, Routine};

fn operation_view(pipeline: &Pipeline, routine: &Routine, index: usize) -> OperationView {
    let instruction = &routine.instructions[index];
    let issue = routine.cycles[index];
    let latency = pipeline.latency(instruction);
    // Whatever has no product runs on the powerblock, which is the second lane.
    let multiplies = instruction.word.tag.valid;
    let name = if multiplies { &instruction.product_name } else { &instruction.early_name };
    OperationView {
        id: instruction.id.clone(),
        text: routine.graph.operations[index].text.clone(),
        name: name.clone(),
        tone: if multiplies { Tone::Multiplier } else { Tone::Squarer },
        lane: usize::from(!multiplies),
        issue,
        reads: true,
        start: issue,
        busy: latency,
        write: Some(issue + latency - 1),
    }
}

fn routine_view(pipeline: &Pipeline, routine: &Routine) -> RoutineView {
    let operations = (0..routine.instructions.len()).map(|index| operation_view(pipeline, routine, index));
    let (critical_path, critical_cycles) = critical_path(&routine.graph, &pipeline.resources);
    let products = routine.instructions.iter().filter(|instruction| instruction.word.tag.valid).count();
    RoutineView {
        id: routine.id,
        title: routine.title,
        formula: String::new(),
        cost: format!("{products}M"),
        length: routine.length,
        operations: operations.collect(),
        edges: routine.graph.edges(),
        critical_path,
        // A write here is due in the cycle after the last stage, which the routine need not include.
        critical_cycles: critical_cycles - 1,
    }
}

pub(crate) fn view(Architecture { pipeline, routines, .. }: &Architecture) -> ProgramView {
    ProgramView {
        lanes: pipeline.resources.units.iter().map(LaneView::from).collect(),
        routines: routines.iter().map(|routine| routine_view(pipeline, routine)).collect(),
    }
}
