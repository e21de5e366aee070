//! The field operations of each point operation (Fig. 11 of the paper), and their dependencies.

use tauscope_program::{Dependency, Edge};

use super::form::Form;
use crate::view::{LaneView, OperationView, ProgramView, RoutineView, Tone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Routine {
    #[default]
    Load,
    Copy,
    Add,
    BalancedAdd,
    Double,
    Equal,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Code {
    Copy,
    Add,
    Subtract,
    Multiply,
    Divide,
    Output,
}

/// A field operation. An address from 8 on is a port on bus a, and a constant of the curve on bus b.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub code: Code,
    pub to: usize,
    pub a: usize,
    pub b: usize,
    /// The name of its result.
    pub name: &'static str,
    pub text: String,
}

/// The words that hold Q and P.
pub(super) const HOMES: [&str; 4] = ["x1", "y1", "x2", "y2"];

/// Each routine's id and title, and its steps: a word of the memory, a colon, and what is written to it.
///
/// The doubling gets 3x² as 3x·x, and later uses 2x and 3x again. The balanced addition is arranged to have the same
/// operations in the same order, for which it needs only one that is idle.
const SOURCES: [(&str, &str, &str); 7] = [
    ("load", "Load", "2: x2 = x; 3: y2 = y"),
    ("copy", "Copy", "0: x1 = x2; 1: y1 = y2"),
    (
        "add",
        "Addition",
        "6: dy = y2 − y1; 7: dx = x2 − x1; 7: λ = dy / dx; 6: S = λ · λ; 4: D = S − x1; 0: x3 = D − x2; 6: T = x2 − x3; \
         6: U = λ · T; 1: y3 = U − y2",
    ),
    (
        "balanced",
        "Balanced addition",
        "4: D = x1 + x2; 5: E = D + x2; 6: dummy = E · x1; 6: dy = y2 − y1; 7: dx = x2 − x1; 7: λ = dy / dx; 6: S = λ · λ; \
         0: x3 = S − D; 6: T = E − S; 6: U = λ · T; 1: y3 = U − y2",
    ),
    (
        "double",
        "Doubling",
        "4: D = x1 + x1; 5: E = D + x1; 6: F = E · x1; 7: dx = y1 + y1; 6: dy = F + a; 7: λ = dy / dx; 6: S = λ · λ; \
         0: x3 = S − D; 6: T = E − S; 6: U = λ · T; 1: y3 = U − y1",
    ),
    ("equal", "Test for equal points", "7: test = dy / dy"),
    ("output", "Output", "0: x ← x1; 0: y ← y1"),
];
const VALIDATION: &str = "4: A = x2 · x2; 4: B = A + a; 4: C = B · x2; 4: D = C + b; 5: E = y2 · y2; 5: F = E − D; 4: test = F / F";

fn parse(source: impl Iterator<Item = &'static str>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for line in source {
        let address = |name: &str| match (steps.iter().rfind(|step| step.name == name), name) {
            (Some(step), _) => step.to,
            (_, "x" | "a") => 8,
            (_, "y" | "b") => 9,
            (_, "dy") => 6,
            _ => HOMES.iter().position(|home| *home == name).expect("a step reads what is there"),
        };
        let words: Vec<&str> = line.split_whitespace().collect();
        let code = match (words[2], words.get(4).copied()) {
            ("←", _) => Code::Output,
            (_, None) => Code::Copy,
            (_, Some("+")) => Code::Add,
            (_, Some("−")) => Code::Subtract,
            (_, Some("·")) => Code::Multiply,
            _ => Code::Divide,
        };
        let (a, b) = (address(words[3]), words.get(5).map_or(0, |name| address(name)));
        let text = format!("{} = {}", words[1], words[3..].concat());
        steps.push(Step { code, to: usize::from(line.as_bytes()[0] - b'0'), a, b, name: words[1], text });
    }
    steps
}

/// The steps of each routine, in the order of [`Routine`].
pub(super) fn routines(validate: bool) -> Vec<Vec<Step>> {
    let check = |id| VALIDATION.split("; ").filter(move |_| validate && id == "load");
    SOURCES.iter().map(|(id, _, source)| parse(source.split("; ").chain(check(*id)))).collect()
}

pub(super) fn title(routine: usize) -> &'static str {
    SOURCES[routine].1
}

impl Step {
    /// The addresses that it reads.
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        [self.a, self.b].into_iter().take(if matches!(self.code, Code::Copy | Code::Output) { 1 } else { 2 })
    }

    /// Its unit's lane and kind, and about how many cycles it takes. A run has the exact ones.
    fn unit(&self, form: &Form) -> (usize, Tone, usize) {
        match self.code {
            Code::Add | Code::Subtract => (0, Tone::Adder, 2),
            Code::Multiply => (1, Tone::Multiplier, form.reduction_start() + 2 * form.terms.len()),
            Code::Divide => (2, Tone::Divider, form.width() * 6 / 5),
            Code::Copy => (3, Tone::Memory, 1),
            Code::Output => (3, Tone::Memory, form.width() * 3 / 4 + 2),
        }
    }
}

fn routine_view(form: &Form, index: usize, steps: &[Step]) -> RoutineView {
    let (mut operations, mut edges, mut length) = (Vec::new(), Vec::new(), 0);
    // The longest chain that ends in each step, with its cycles.
    let mut chains: Vec<(usize, Vec<usize>)> = Vec::new();
    for (to, step) in steps.iter().enumerate() {
        let (lane, tone, busy) = step.unit(form);
        let writer = |steps: &[Step], word| {
            steps.iter().rposition(|other| other.to == word && other.code != Code::Output)
        };
        let mut chain = (0, Vec::new());
        for word in step.reads() {
            let carried =
                writer(steps, word).filter(|_| index == Routine::Double as usize).map(|from| (from, 1));
            let Some((from, distance)) = writer(&steps[..to], word).map(|from| (from, 0)).or(carried) else {
                continue;
            };
            let edge =
                Edge { from, to, kind: Dependency::Data, distance, result: 0, operand: 0, condition: None };
            edges.extend(Some(edge).filter(|edge| !edges.contains(edge)));
            chain = chains
                .get(from)
                .filter(|_| distance == 0)
                .map_or(chain.clone(), |other| chain.max(other.clone()));
        }
        chains.push((chain.0 + busy, [chain.1, vec![to]].concat()));
        operations.push(OperationView {
            id: step.name.into(),
            text: step.text.clone(),
            name: step.name.into(),
            tone,
            lane,
            issue: length,
            reads: step.a < 8,
            start: length,
            busy,
            write: Some(length + busy - 1),
        });
        length += busy;
    }
    let count = |(tone, letter)| {
        Some(operations.iter().filter(|o| o.tone == tone).count())
            .filter(|&n| n > 0)
            .map(|n| format!("{n}{letter}"))
    };
    let cost: Vec<String> = [(Tone::Divider, 'D'), (Tone::Multiplier, 'M'), (Tone::Adder, 'A')]
        .into_iter()
        .filter_map(count)
        .collect();
    let (critical_cycles, critical_path) = chains.into_iter().max().unwrap_or_default();
    RoutineView {
        id: SOURCES[index].0,
        title: title(index),
        formula: steps.iter().map(|step| step.text.clone() + "\n").collect(),
        cost: cost.join(" + "),
        length,
        operations,
        edges,
        critical_path,
        critical_cycles,
    }
}

pub(super) fn view(form: &Form) -> ProgramView {
    let lanes = [
        ("adder", Tone::Adder),
        ("multiplier", Tone::Multiplier),
        ("divider", Tone::Divider),
        ("in and out", Tone::Memory),
    ];
    ProgramView {
        lanes: lanes.map(|(name, tone)| LaneView { name: name.into(), tone }).into(),
        routines: form
            .routines
            .iter()
            .enumerate()
            .map(|(index, steps)| routine_view(form, index, steps))
            .collect(),
    }
}
