//! The table by which `rsd_terms.v` wires the reduction's terms.

use tauscope_kit::layout::Layout;
use tauscope_kit::verilog::Constant;
use tauscope_kit::{Source, Written, codes};

use crate::program::architecture::Architecture;
use crate::program::reduction::{Term, TermWord};

codes! {
    /// What a word of a term is wired to. A number below these is that word of the product, which has up to 16.
    mod pick in 5 bits {
        ZERO = 16,
        PLUS_E = 17,
        PLUS_TWO_E = 18,
        MINUS_E = 19,
        MINUS_TWO_E = 20,
    }
}

fn pick_of(word: &TermWord) -> usize {
    match *word {
        TermWord::Word(index) => {
            assert!(index < pick::ZERO, "a product has more words than the table can name");
            index
        }
        TermWord::Zero => pick::ZERO,
        TermWord::Extra(1) => pick::PLUS_E,
        TermWord::Extra(2) => pick::PLUS_TWO_E,
        TermWord::Extra(-1) => pick::MINUS_E,
        TermWord::Extra(-2) => pick::MINUS_TWO_E,
        TermWord::Extra(times) => unreachable!("the crossbar has no {times}e"),
    }
}

fn layout(words: usize) -> Layout<Term> {
    let word =
        Layout::<TermWord>::new("entry").coded("pick", &pick::codes(), "a word of the product, or", pick_of);
    Layout::<Term>::new("term").flag("subtract", "the term is subtracted", Term::subtracts).repeat(
        &word,
        words,
        |term, index| &term.words[index],
    )
}

pub(crate) fn crossbar(architecture: &Architecture) -> Source {
    // The first term is the product's low half, which the multiplier takes directly.
    let terms = &architecture.terms[1..];
    let words = terms[0].words.len();
    let layout = layout(words);
    let rows: Vec<_> = terms.iter().map(|term| (layout.literal(term), term.name.to_owned())).collect();
    let parameters = [
        Constant::integer("N", architecture.width()),
        Constant::integer("WORDS", words),
        Constant::integer("TERMS", terms.len()),
        Constant::table("TABLE", &rows),
    ];
    Written::new("rsd/rsd_terms.v").with(parameters).decoding(&layout.encoding()).into()
}
