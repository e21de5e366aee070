//! Routines as the graph and schedule views draw them.

use serde::Serialize;
use tauscope_program::{Edge, Graph, IssueRule, Placed, Resources, Unit, critical_path};
use tsify::Tsify;

use super::Tone;

/// A unit, as a lane of the schedule.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct LaneView {
    /// The unit's name.
    pub name: String,
    /// Its kind.
    pub tone: Tone,
}

impl From<&Unit> for LaneView {
    fn from(unit: &Unit) -> Self {
        Self { name: unit.name.clone(), tone: unit.class.into() }
    }
}

/// A scheduled operation. Cycles count from its routine's start.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct OperationView {
    /// Its id within the routine.
    pub id: String,
    /// What it computes: `C = B·Z1`.
    pub text: String,
    /// The name of its result: `C`.
    pub name: String,
    /// Its unit's kind.
    pub tone: Tone,
    /// Its unit's lane.
    pub lane: usize,
    /// The cycle of its issue.
    pub issue: usize,
    /// Whether it reads operands in that cycle.
    pub reads: bool,
    /// The first cycle in which its unit works on it.
    pub start: usize,
    /// The cycles for which it does.
    pub busy: usize,
    /// The cycle in which its result is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub write: Option<usize>,
}

impl OperationView {
    fn new(graph: &Graph, placed: &Placed, resources: &Resources) -> Self {
        let operation = &graph.operations[placed.operation];
        let timing = resources.timing(graph, placed.operation);
        let reads = !operation.operands.is_empty();
        // A unit that computes starts when its operands arrive, a cycle after their read. A port needs no such cycle.
        let computes = reads && !operation.results.is_empty();
        Self {
            id: operation.id.clone(),
            text: operation.text.clone(),
            name: graph.result_name(placed.operation).into(),
            tone: resources.units[placed.unit].class.into(),
            lane: placed.unit,
            issue: placed.cycle,
            reads,
            start: placed.cycle + usize::from(computes),
            busy: timing.busy,
            write: timing.writes.first().map(|write| placed.cycle + write),
        }
    }
}

/// A routine.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoutineView {
    /// Its name in projects.
    pub id: &'static str,
    /// Its name for a reader.
    pub title: &'static str,
    /// The formula that it was compiled from.
    pub formula: String,
    /// Its cost in multiplications, squarings and additions.
    pub cost: String,
    /// Its cycles.
    pub length: usize,
    /// Its operations.
    pub operations: Vec<OperationView>,
    /// Their dependencies.
    pub edges: Vec<Edge>,
    /// The operations of the longest chain of data dependencies.
    pub critical_path: Vec<usize>,
    /// That chain's cycles.
    pub critical_cycles: usize,
}

impl RoutineView {
    /// The view of a graph whose operations have their places.
    pub fn new(
        id: &'static str,
        title: &'static str,
        formula: &str,
        graph: &Graph,
        places: &[Placed],
        length: usize,
        resources: &Resources,
    ) -> Self {
        let operations = places.iter().map(|placed| OperationView::new(graph, placed, resources));
        let (critical_path, critical_cycles) = critical_path(graph, resources);
        let view = Self {
            id,
            title,
            formula: formula.into(),
            cost: resources.cost(graph),
            length,
            operations: operations.collect(),
            edges: graph.edges(),
            critical_path,
            critical_cycles,
        };
        if resources.issue == IssueRule::Serial { view.one_at_a_time() } else { view }
    }

    /// Its operations on one kind of unit.
    pub fn operations_on(&self, tone: Tone) -> impl Iterator<Item = &OperationView> {
        self.operations.iter().filter(move |operation| operation.tone == tone)
    }

    /// The same on a machine that runs one operation at a time. There an operation works from its issue on, and
    /// writes at the end of its last cycle.
    #[must_use]
    pub fn one_at_a_time(mut self) -> Self {
        for operation in &mut self.operations {
            operation.start = operation.issue;
            operation.write = operation.write.map(|readable| readable - 1);
        }
        self.critical_cycles =
            self.critical_path.iter().map(|&operation| self.operations[operation].busy).sum();
        self
    }
}

/// Everything that a machine can run.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct ProgramView {
    /// The units.
    pub lanes: Vec<LaneView>,
    /// The routines.
    pub routines: Vec<RoutineView>,
}
