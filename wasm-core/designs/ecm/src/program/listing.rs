//! A routine as it is written down: instructions from formulas, in an order in which they could run one after another.

use crate::program::instruction::Word;
use crate::program::selection::select;

/// A word, with what a reader calls it and its results.
#[derive(Clone, Debug)]
pub(crate) struct Instruction {
    pub id: String,
    pub word: Word,
    /// What its product is.
    pub product_name: String,
    /// What it writes in its first stage.
    pub early_name: String,
}

/// The instructions of a routine, numbered after one letter.
pub(super) struct Listing {
    letter: char,
    /// The squarings in one circuit of the powerblock, where the routine uses that.
    pub squarings: usize,
    pub instructions: Vec<Instruction>,
}

impl Listing {
    pub fn new(letter: char) -> Self {
        Self { letter, squarings: 1, instructions: Vec::new() }
    }

    /// Appends the instruction for a formula, with the names of its product and of its first stage's result.
    pub fn push_both(&mut self, formula: &str, product: &str, early: &str) -> &mut Word {
        let word = select(formula, self.squarings).expect("each line of a routine fits one word");
        let index = self.instructions.len();
        let id = format!("{}{}", self.letter, index + 1);
        self.instructions.push(Instruction {
            id,
            word,
            product_name: product.into(),
            early_name: early.into(),
        });
        &mut self.instructions[index].word
    }

    /// The same for a formula that has only a product.
    pub fn push(&mut self, formula: &str, product: &str) -> &mut Word {
        self.push_both(formula, product, "")
    }
}
