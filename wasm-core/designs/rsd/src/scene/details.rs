//! What the processor's own views need of a whole run, and its cycles beside the paper's.

use serde::Serialize;
use tauscope_kit::Journal;
use tauscope_kit::view::{Fact, Figure, Origin};
use tsify::Tsify;

use crate::program::architecture::Architecture;
use crate::program::assembly::{Instruction, Program};
use crate::program::reduction::Entry;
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
    /// The multiplier's stages, with the accumulator.
    stages: Vec<String>,
    /// The words of x and y in each pair, and the cycle of a product in which it enters the first stage.
    pairs: Vec<(usize, usize, usize)>,
    /// The cycle of a product in which its reduction starts.
    reduction: usize,
    terms: Vec<Routed>,
}

pub(crate) fn details(architecture: &Architecture, program: &Program) -> RsdDetails {
    let listed = |address: usize| Listed {
        word: format!("{:04x}", program.words[address].encoded.bits()),
        text: program.disassemble(address),
        target: if let Instruction::Jump(target) = program.fetch(address) { Some(target) } else { None },
    };
    let word = |entry: &Entry| match *entry {
        Entry::Zero => ("0".into(), None),
        Entry::Word(index) => (format!("A{index}"), Some(index)),
        Entry::Extra(times) => {
            let factor =
                format!("{}{}", if times < 0 { "−" } else { "" }, if times.abs() == 2 { "2" } else { "" });
            (factor + "e", Some(2 * architecture.terms[0].entries.len()))
        }
    };
    let levels = (3..architecture.block.ilog2()).map(|level| format!("Karatsuba {}", 1 << level));
    let stages = ["Middle addition".into(), "Schoolbook 4".into()].into_iter().chain(levels);
    RsdDetails {
        width: architecture.width(),
        listing: (0..program.words.len()).map(listed).collect(),
        stages: stages.chain(["Cascade 1", "Cascade 2", "Accumulation"].map(String::from)).collect(),
        pairs: architecture
            .pairs
            .iter()
            .enumerate()
            .map(|(index, pair)| (pair.i, pair.j, architecture.feed(index)))
            .collect(),
        reduction: architecture.reduction_start(),
        terms: architecture
            .terms
            .iter()
            .map(|term| Routed {
                name: term.name,
                subtracts: term.subtracts(),
                words: term.entries.iter().rev().map(word).collect(),
            })
            .collect(),
    }
}

pub(crate) fn figures(architecture: &Architecture, balanced: bool) -> Vec<Figure> {
    let (cycles, source) = if balanced { (391_834, "Sect. V-C") } else { (361_700, "Table VI") };
    let figure = Figure { label: "Paper", cycles, origin: Origin::Published, source: source.into() };
    Vec::from_iter((architecture.width() == 256 && architecture.block == 32).then_some(figure))
}

pub(crate) fn facts(architecture: &Architecture, journal: &Journal) -> Vec<Fact> {
    let timed = journal.lanes[0]
        .iter()
        .filter_map(|span| Some(architecture.routines[span.routine?].iter().zip(&span.durations)))
        .flatten();
    let fact = |(label, codes): (&'static str, &[Code])| {
        let times: Vec<usize> =
            timed.clone().filter(|(step, _)| codes.contains(&step.code)).map(|(_, time)| *time).collect();
        let (least, most, mean) = (
            times.iter().min()?,
            times.iter().max()?,
            times.iter().sum::<usize>() as f64 / times.len() as f64,
        );
        Some(Fact {
            label,
            text: format!("{least} to {most} cycles, {mean:.1} on average."),
            origin: Origin::Simulated,
        })
    };
    let kinds = [
        ("Addition", &[Code::Add, Code::Subtract][..]),
        ("Product", &[Code::Multiply]),
        ("Division", &[Code::Divide]),
    ];
    kinds.into_iter().filter_map(fact).collect()
}
