//! The routines on a time axis. Operations take as long as their operands make them, so these are typical times; a
//! run has the exact ones.

use tauscope_kit::view::{LaneView, ProgramView, RoutineView};
use tauscope_program::{
    Class, Dependency, Edge, Graph, IssueRule, Opcode, Placed, RegisterFile, Resources, Timing, Unit,
};

use crate::program::architecture::Architecture;
use crate::program::routines::{NAMES, OUTSIDE, graphs};

fn resources(architecture: &Architecture) -> Resources {
    let taking = |cycles| Timing::new(2, cycles, Some(cycles));
    // A sum is given two passes of its one to three, and a division its mean of 1.2 steps a digit.
    let product = architecture.reduction_start() + 2 * architecture.terms.len();
    let division = architecture.width() * 6 / 5;
    let conversion = architecture.width() * 3 / 4 + 2;
    let units = vec![
        Unit::new("adder", Class::Adder, &[Opcode::Add, Opcode::Subtract], &taking(2)),
        Unit::new("multiplier", Class::Multiplier, &[Opcode::Multiply], &taking(product)),
        Unit::new("divider", Class::Divider, &[Opcode::Divide], &taking(division)),
        Unit::new("in and out", Class::Output, &[Opcode::Copy], &taking(1))
            .also(Opcode::Emit, taking(conversion)),
    ];
    Resources {
        units,
        slots: 1,
        issue: IssueRule::Blocking,
        register_file: RegisterFile::Unlimited,
        homes: OUTSIDE,
        registers: OUTSIDE,
    }
}

/// The order is fixed, so only the flow of data is of interest, and each pair of operations once.
fn data_edges(graph: &Graph) -> Vec<Edge> {
    let mut edges = graph.edges();
    edges.retain(|edge| edge.kind == Dependency::Data);
    edges.dedup_by_key(|edge| (edge.from, edge.to, edge.distance));
    edges
}

fn routine_view(
    (id, title): (&'static str, &'static str),
    graph: &Graph,
    resources: &Resources,
) -> RoutineView {
    let mut places = Vec::new();
    let mut length = 0;
    for operation in 0..graph.operations.len() {
        let unit = resources.units_for(graph, operation).next().expect("every operation has a unit");
        places.push(Placed { operation, cycle: length, unit });
        length += resources.timing(graph, operation).busy;
    }
    let formula: String = graph.operations.iter().map(|operation| operation.text.clone() + "\n").collect();
    let mut view = RoutineView::new(id, title, &formula, graph, &places, length, resources).one_at_a_time();
    for (shown, operation) in view.operations.iter_mut().zip(&graph.operations) {
        shown.name.clone_from(&operation.id);
        // Taking in a port is no read of the memory.
        shown.reads = graph.values[operation.operands[0]].home < Some(OUTSIDE);
    }
    RoutineView { edges: data_edges(graph), ..view }
}

pub(crate) fn view(architecture: &Architecture) -> ProgramView {
    let resources = resources(architecture);
    let routines = NAMES.into_iter().zip(graphs(architecture.validate));
    ProgramView {
        lanes: resources.units.iter().map(LaneView::from).collect(),
        routines: routines.map(|(names, graph)| routine_view(names, &graph, &resources)).collect(),
    }
}
