//! The data of the ECM's own views.

use serde::Serialize;
use tauscope_kit::SynthesisTable;
use tauscope_kit::view::{Fact, Origin, Tone};
use tauscope_program::{Dependency, Edge};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::inversion::Inversion;
use crate::program::path::{Circuit, Path, Step, nodes};
use crate::program::pipeline::Routine;
use crate::published::formulas as published;
use crate::scene::stalls::{Bubble, bubbles, is_forwarded, subject};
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

fn stalls(architecture: &Architecture, routine: &Routine) -> Stalls {
    let forwarded =
        routine.graph.edges().into_iter().filter(|edge| is_forwarded(architecture, routine, edge));
    Stalls {
        bubbles: bubbles(architecture, routine),
        forwards: forwarded.map(|edge| (edge.from, edge.to)).collect(),
    }
}

fn pair(architecture: &Architecture, first: &Routine, changed: bool) -> Pair {
    let timed = architecture.pipeline.pair(first, architecture.step(changed), changed);
    let need = |edge: Edge| {
        // An instruction's first result is its product, and its addend comes after what it reads at issue.
        let reader = first.instructions[edge.to % first.instructions.len()].word;
        let is_read_at_issue = edge.operand < reader.reads().len();
        Need {
            from: edge.from,
            to: edge.to,
            register: subject(&timed.graph, &edge).into(),
            completed: edge.result == 0 && is_read_at_issue,
            tight: architecture.pipeline.is_tight(&timed, &edge),
        }
    };
    let needs =
        timed.graph.edges().into_iter().filter(|edge| edge.kind == Dependency::Data).map(need).collect();
    Pair { needs, cycles: timed.cycles }
}

fn pairs(architecture: &Architecture, routine: &Routine) -> Vec<Pair> {
    if !routine.is_step() {
        return Vec::new();
    }
    vec![pair(architecture, routine, false), pair(architecture, routine, true)]
}

/// Where a step starts on the uncut path. The steps of one circuit share its length evenly.
fn start_of(path: &Path, step: usize) -> f64 {
    let is_alike = |other: &Step| other.is_like(&path.steps[step]);
    let first = path.steps.iter().position(is_alike).unwrap_or(step);
    let count = path.steps.iter().filter(|other| is_alike(other)).count();
    let circuit_start = path.delay(0..first);
    let circuit_delay = path.delay(first..first + count);
    circuit_start as f64 + (circuit_delay * (step - first)) as f64 / count as f64
}

fn path_view(architecture: &Architecture) -> PathView {
    let Architecture { path, parameters, curve, .. } = architecture;
    let tone = |name| match name {
        "read" | "select" | "write" => Tone::Memory,
        "quad" | "square" => Tone::Squarer,
        "add" => Tone::Adder,
        _ => Tone::Multiplier,
    };
    let circuits = path.circuits(0..path.steps.len());
    PathView {
        circuits: circuits.iter().map(|&Circuit { name, delay }| (name, delay, tone(name))).collect(),
        stages: path
            .stages
            .iter()
            .map(|steps| (start_of(path, steps.start), path.delay(steps.clone())))
            .collect(),
        ideal: path.total().div_ceil(parameters.stages),
        published: (curve.degree() == 163).then(|| published::critical_path(parameters.lut)),
    }
}

/// The level of the tree that a step gives, if the step is part of the multiplier.
fn tier(path: &Path, step: &Step, stage: usize) -> Option<Tier> {
    let of_operands = |name, level: usize| Tier { name, nodes: nodes(level), bits: path.sizes[level], stage };
    let of_products =
        |name, level: usize| Tier { bits: 2 * path.sizes[level] - 1, ..of_operands(name, level) };
    match *step {
        Step::Operands => Some(of_operands("operands", 0)),
        Step::Split(level) => Some(of_operands("split", level + 1)),
        Step::Rows(_) => Some(of_products("schoolbook", path.depth())),
        Step::Combine(level) => Some(of_products("combine", level)),
        Step::Reduce => Some(of_operands("reduce", 0)),
        Step::Finish => None,
    }
}

fn tiers(path: &Path) -> Vec<Tier> {
    let mut tiers = Vec::new();
    for (stage, steps) in (1..).zip(&path.stages) {
        tiers.extend(path.steps[steps.clone()].iter().filter_map(|step| tier(path, step, stage)));
    }
    tiers
}

pub(crate) fn details(architecture: &Architecture, synthesis: &SynthesisTable) -> EcmDetails {
    let Architecture { path, routines, curve, .. } = architecture;
    EcmDetails {
        stalls: routines.iter().map(|routine| stalls(architecture, routine)).collect(),
        pairs: routines.iter().map(|routine| pairs(architecture, routine)).collect(),
        path: path_view(architecture),
        tiers: tiers(path),
        gates: (path.leaf_gates(), curve.degree().pow(2)),
        assumptions: assumptions(architecture, synthesis),
    }
}

pub(crate) fn facts(architecture: &Architecture) -> Vec<Fact> {
    let ladder = format!("{} cycles for each key bit.", architecture.interval());

    let Inversion { chain, squarings, cascade, .. } = &architecture.inversion;
    let chain: Vec<String> = chain.iter().map(usize::to_string).collect();
    let inversion = format!(
        "The chain {} in units of {squarings} squarings, on a cascade of {cascade}.",
        chain.join(", ")
    );

    let path = &architecture.path;
    let delays: Vec<String> = path.stages.iter().map(|steps| path.delay(steps.clone()).to_string()).collect();
    let stages = format!("{} LUT delays, from a path of {}.", delays.join(" + "), path.total());
    vec![
        Fact { label: "Ladder", text: ladder, origin: Origin::Simulated },
        Fact { label: "Inversion", text: inversion, origin: Origin::Simulated },
        Fact { label: "Stages", text: stages, origin: Origin::Estimated },
    ]
}
