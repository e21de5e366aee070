//! What the processor's own views need of a whole run, and how long its operations took.

use serde::Serialize;
use tauscope_kit::Journal;
use tauscope_kit::view::{Fact, Origin};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::assembly::{Instruction, Program};
use crate::program::reduction::{Term, TermWord};
use crate::program::routines::Code;

/// A word of the ROM.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Listed {
    /// In hex.
    word: String,
    /// Disassembled.
    text: String,
    /// Where it may jump to.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<usize>,
}

/// A term of the reduction.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Routed {
    name: &'static str,
    subtracts: bool,
    /// Each word's name, and the product's word that it comes from; the highest first. The extra digit is the top word.
    #[tsify(type = "[string, number | null][]")]
    words: Vec<(String, Option<usize>)>,
}

/// The data of the processor's own views.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct RsdDetails {
    /// The digits of a field element.
    width: usize,
    listing: Vec<Listed>,
    /// Whether the program goes through k from the right.
    upward: bool,
    /// The multiplier's stages, with the accumulator.
    stages: Vec<String>,
    /// The words of x and y in each pair, and the cycle of a product in which it enters the first stage.
    pairs: Vec<(usize, usize, usize)>,
    /// The cycle of a product in which its reduction starts.
    reduction: usize,
    terms: Vec<Routed>,
}

fn listed(program: &Program, address: usize) -> Listed {
    Listed {
        word: format!("{:04x}", program.words[address].encoded.bits()),
        text: program.disassemble(address),
        target: if let Instruction::Jump(target) = program.fetch(address) { Some(target) } else { None },
    }
}

fn routed(term: &Term) -> Routed {
    // A product has twice a term's words, and its extra digit above them.
    let extra_word = 2 * term.words.len();
    let word = |wired: &TermWord| match *wired {
        TermWord::Zero => ("0".into(), None),
        TermWord::Word(index) => (format!("A{index}"), Some(index)),
        TermWord::Extra(times) => {
            let sign = if times < 0 { "−" } else { "" };
            let factor = if times.abs() == 2 { "2" } else { "" };
            (format!("{sign}{factor}e"), Some(extra_word))
        }
    };
    Routed {
        name: term.name,
        subtracts: term.subtracts(),
        words: term.words.iter().rev().map(word).collect(),
    }
}

/// The multiplier's stages. Between the schoolbook products and the top level's cascade, each level has one.
fn stage_names(block: usize) -> Vec<String> {
    let mut names = vec!["Middle addition".into(), "Schoolbook 4".into()];
    names.extend((3..block.ilog2()).map(|level| format!("Karatsuba {}", 1 << level)));
    names.extend(["Cascade 1", "Cascade 2", "Accumulation"].map(String::from));
    names
}

pub(crate) fn details(architecture: &Architecture, program: &Program) -> RsdDetails {
    let pairs = architecture.pairs.iter().enumerate();
    RsdDetails {
        width: architecture.width(),
        listing: (0..program.words.len()).map(|address| listed(program, address)).collect(),
        upward: program.has(|instruction| matches!(instruction, Instruction::FromRight { .. })),
        stages: stage_names(architecture.block),
        pairs: pairs.map(|(index, pair)| (pair.i, pair.j, architecture.feed(index))).collect(),
        reduction: architecture.reduction_start(),
        terms: architecture.terms.iter().map(routed).collect(),
    }
}

/// The cycles of each operation of some kinds that a run has had.
fn durations(architecture: &Architecture, journal: &Journal, codes: &[Code]) -> Vec<usize> {
    let mut durations = Vec::new();
    for span in &journal.lanes[0] {
        let Some(routine) = span.routine else { continue };
        let timed = architecture.routines[routine].iter().zip(&span.durations);
        durations.extend(timed.filter(|(step, _)| codes.contains(&step.code)).map(|(_, cycles)| cycles));
    }
    durations
}

pub(crate) fn facts(architecture: &Architecture, journal: &Journal) -> Vec<Fact> {
    let fact = |label, codes: &[Code]| {
        let durations = durations(architecture, journal, codes);
        let least = durations.iter().min()?;
        let most = durations.iter().max()?;
        let mean = durations.iter().sum::<usize>() as f64 / durations.len() as f64;
        let text = format!("{least} to {most} cycles, {mean:.1} on average.");
        Some(Fact { label, text, origin: Origin::Simulated })
    };
    let facts = [
        fact("Addition", &[Code::Add, Code::Subtract]),
        fact("Product", &[Code::Multiply]),
        fact("Division", &[Code::Divide]),
    ];
    facts.into_iter().flatten().collect()
}
