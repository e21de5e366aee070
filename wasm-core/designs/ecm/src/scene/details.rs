//! The data of the ECM's own views.

use serde::Serialize;
use tauscope_kit::view::{Fact, LaneView, OperationView, Origin, ProgramView, RoutineView, Tone};
use tauscope_program::{Dependency, critical_path};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::path::{Step, nodes};
use crate::program::pipeline::Routine;
use crate::published::formulas as published;
use crate::scene::stalls::{Bubble, bubbles, forwards, subject};
use crate::scene::timing::{Assumptions, assumptions};

/// What the pipeline diagram adds to a routine's operations.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Stalls {
    bubbles: Vec<Bubble>,
    /// From the instruction in the last stage to the one being issued.
    forwards: Vec<(usize, usize)>,
}

/// A value that one instruction passes to another.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Need {
    from: usize,
    to: usize,
    register: String,
    /// Whether the reader waits for the product. If not, it can be issued right after the writer.
    completed: bool,
    /// Whether the reader is issued as early as this allows.
    tight: bool,
}

/// Two key bits in a row. The second bit's instructions are numbered from 6.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Pair {
    cycles: Vec<usize>,
    needs: Vec<Need>,
}

/// The critical path. All lengths are in LUT delays.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PathView {
    /// The circuits of the uncut path: name, delay and kind.
    circuits: Vec<(&'static str, usize, Tone)>,
    /// Where on it each stage starts, and the stage's own delay. Cutting a circuit can make it slower.
    stages: Vec<(f64, usize)>,
    /// The period that Proposition 3 allows.
    ideal: usize,
    /// The paper's own path, if it gives one for this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    published: Option<usize>,
}

/// A level of the Karatsuba tree, on the way down or up.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tier {
    /// The circuit that gives it.
    name: &'static str,
    nodes: usize,
    /// The coefficients of each.
    bits: usize,
    /// The stage that computes it, from 1.
    stage: usize,
}

/// The data of the views that only the ECM has.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct EcmDetails {
    /// For each routine.
    stalls: Vec<Stalls>,
    /// For each routine that is a step: it, followed by an equal bit and by another one.
    pairs: Vec<Vec<Pair>>,
    path: PathView,
    tiers: Vec<Tier>,
    /// The AND gates of the leaves, and of one schoolbook multiplier of the whole size.
    gates: (usize, usize),
    assumptions: Vec<Assumptions>,
}

fn routine_view(architecture: &Architecture, routine: &Routine) -> RoutineView {
    let (graph, pipeline) = (&routine.graph, &architecture.pipeline);
    let operations = routine.lines.iter().zip(&graph.operations).zip(&routine.cycles).map(
        |((line, operation), &issue)| {
            let powers = !line.word.tag.valid;
            OperationView {
                id: line.id.clone(),
                text: operation.text.clone(),
                name: line.names[usize::from(powers)].clone(),
                tone: if powers { Tone::Squarer } else { Tone::Multiplier },
                lane: powers.into(),
                issue,
                reads: true,
                start: issue,
                busy: pipeline.latency(line),
                write: Some(issue + pipeline.latency(line) - 1),
            }
        },
    );
    let (critical_path, critical_cycles) = critical_path(graph, &pipeline.resources);
    let products = routine.lines.iter().filter(|line| line.word.tag.valid).count();
    RoutineView {
        id: routine.id,
        title: routine.title,
        formula: String::new(),
        cost: format!("{products}M"),
        length: routine.length,
        operations: operations.collect(),
        edges: graph.edges(),
        critical_path,
        // A write here is due in the cycle after the last stage, which the routine need not include.
        critical_cycles: critical_cycles - 1,
    }
}

pub(crate) fn program(architecture: &Architecture) -> ProgramView {
    let lanes = architecture.pipeline.resources.units.iter().map(LaneView::from);
    ProgramView {
        lanes: lanes.collect(),
        routines: architecture.routines.iter().map(|routine| routine_view(architecture, routine)).collect(),
    }
}

fn pair(architecture: &Architecture, first: &Routine, changed: bool) -> Pair {
    let (graph, cycles) =
        architecture.pipeline.pair(first, &architecture.steps()[usize::from(changed)], changed);
    let data = graph.edges().into_iter().filter(|edge| edge.kind == Dependency::Data);
    let needs = data.map(|edge| {
        let reader = first.lines[edge.to % first.lines.len()].word;
        Need {
            from: edge.from,
            to: edge.to,
            register: subject(&graph, &edge).into(),
            completed: edge.result == 0 && edge.operand < reader.reads().len(),
            tight: architecture.pipeline.resources.earliest(&graph, &edge, cycles[edge.from])
                == cycles[edge.to],
        }
    });
    Pair { needs: needs.collect(), cycles }
}

fn path_view(architecture: &Architecture) -> PathView {
    let (path, parameters) = (&architecture.path, architecture.parameters);
    let tone = |name| match name {
        "read" | "select" | "write" => Tone::Memory,
        "quad" | "square" => Tone::Squarer,
        "add" => Tone::Adder,
        _ => Tone::Multiplier,
    };
    // The steps of one circuit share its length evenly.
    let start = |step: usize| {
        let alike = |other: &usize| {
            std::mem::discriminant(&path.steps[*other]) == std::mem::discriminant(&path.steps[step])
        };
        let (first, count) =
            ((0..=step).find(alike).unwrap_or(step), (0..path.steps.len()).filter(alike).count());
        path.delay(0..first) as f64
            + (path.delay(first..first + count) * (step - first)) as f64 / count as f64
    };
    PathView {
        circuits: path
            .circuits(0..path.steps.len())
            .into_iter()
            .map(|(name, delay)| (name, delay, tone(name)))
            .collect(),
        stages: path.stages.iter().map(|steps| (start(steps.start), path.delay(steps.clone()))).collect(),
        ideal: path.total().div_ceil(parameters.stages),
        published: (architecture.curve.degree() == 163).then(|| published::critical_path(parameters.lut)),
    }
}

fn tiers(architecture: &Architecture) -> Vec<Tier> {
    let path = &architecture.path;
    let tier = |stage: usize, step: usize| {
        let (name, level, product) = match path.steps[step] {
            Step::Operands => ("operands", 0, false),
            Step::Split(level) => ("split", level + 1, false),
            Step::Rows(_) => ("schoolbook", path.depth(), true),
            Step::Combine(level) => ("combine", level, true),
            Step::Reduce => ("reduce", 0, false),
            Step::Finish => return None,
        };
        let bits = if product { 2 * path.sizes[level] - 1 } else { path.sizes[level] };
        Some(Tier { name, nodes: nodes(level), bits, stage })
    };
    (1..)
        .zip(&path.stages)
        .flat_map(|(stage, steps)| steps.clone().filter_map(move |step| tier(stage, step)))
        .collect()
}

pub(crate) fn details(architecture: &Architecture) -> EcmDetails {
    let stalls = |routine| Stalls {
        bubbles: bubbles(architecture, routine),
        forwards: forwards(architecture, routine).iter().map(|edge| (edge.from, edge.to)).collect(),
    };
    let pairs = |routine: &Routine| {
        [false, true]
            .into_iter()
            .filter(|_| routine.is_step())
            .map(|changed| pair(architecture, routine, changed))
            .collect()
    };
    let (sizes, depth) = (&architecture.path.sizes, architecture.path.depth());
    EcmDetails {
        stalls: architecture.routines.iter().map(stalls).collect(),
        pairs: architecture.routines.iter().map(pairs).collect(),
        path: path_view(architecture),
        tiers: tiers(architecture),
        gates: (nodes(depth) * sizes[depth].pow(2), sizes[0].pow(2)),
        assumptions: assumptions(architecture),
    }
}

pub(crate) fn facts(architecture: &Architecture) -> Vec<Fact> {
    let (inversion, path) = (&architecture.inversion, &architecture.path);
    let chain: Vec<String> = inversion.chain.iter().map(usize::to_string).collect();
    let stages: Vec<String> = path.stages.iter().map(|steps| path.delay(steps.clone()).to_string()).collect();
    let fact = |label, origin, text| Fact { label, text, origin };
    vec![
        fact("Ladder", Origin::Simulated, format!("{} cycles for each key bit.", architecture.interval())),
        fact(
            "Inversion",
            Origin::Simulated,
            format!(
                "The chain {} in units of {} squarings, on a cascade of {}.",
                chain.join(", "),
                inversion.squarings,
                inversion.cascade
            ),
        ),
        fact(
            "Stages",
            Origin::Estimated,
            format!("{} LUT delays, from a path of {}.", stages.join(" + "), path.total()),
        ),
    ]
}
