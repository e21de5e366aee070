//! The assembler and the disassembler.

use tauscope_base::number::read_count;
use tauscope_base::{Position, Problem, Result};
use tauscope_kit::verilog::bits_for;

use crate::program::instruction::{Comparison, Encoded, OPERAND_BITS, Opcode, State};

/// The most words of a program: what a jump can reach.
const WORD_LIMIT: usize = 1 << OPERAND_BITS;
/// The words of the paper's ROM.
const PAPER_WORDS: usize = 16;

/// What a word does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Nothing,
    Initialize,
    Compare { state: State, value: bool },
    Jump(usize),
    Add { balanced: bool, subtracts: bool },
    Double,
    Finish,
    Exchange { conditional: bool },
    FromRight { recoding: bool },
    Sign,
}

impl Instruction {
    /// Whether what it does can depend on the present digit of k. Moving on does, for the carry.
    pub fn looks_at_digit(self) -> bool {
        matches!(
            self,
            Self::Compare { state: State::Key | State::Last, .. }
                | Self::Exchange { conditional: true }
                | Self::Sign
        )
    }

    /// A jump ignores the bits of its target that the program counter lacks.
    fn decode(Encoded { opcode, operand }: Encoded, pc_bits: usize) -> Self {
        match opcode {
            Opcode::Nop => Self::Nothing,
            Opcode::Ini => Self::Initialize,
            Opcode::Cmp => {
                let Comparison { state, value } = Comparison::from_operand(operand);
                Self::Compare { state, value }
            }
            Opcode::Jmp => Self::Jump(operand % (1 << pc_bits)),
            Opcode::Wpa => Self::Add { balanced: false, subtracts: false },
            Opcode::Xpa => Self::Add { balanced: true, subtracts: false },
            Opcode::Wps => Self::Add { balanced: false, subtracts: true },
            Opcode::Xps => Self::Add { balanced: true, subtracts: true },
            Opcode::Wpd | Opcode::Xpd => Self::Double,
            Opcode::Fin => Self::Finish,
            Opcode::Swp => Self::Exchange { conditional: false },
            Opcode::Csw => Self::Exchange { conditional: true },
            Opcode::Lsb => Self::FromRight { recoding: false },
            Opcode::Naf => Self::FromRight { recoding: true },
            Opcode::Sgn => Self::Sign,
        }
    }
}

/// A word of the ROM, and the line that it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub encoded: Encoded,
    instruction: Instruction,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub words: Vec<Word>,
}

/// A word of a line, in lower case, with its place.
struct Token {
    text: String,
    at: Position,
}

fn refuse<T>(at: Position, cause: impl Into<String>, mend: impl Into<String>) -> Result<T> {
    Err(Problem::new("program", cause, mend).at(at))
}

/// A line's words, without its comment. A label keeps its colon, even after a space.
fn tokens(line: usize, text: &str) -> Vec<Token> {
    let before_mark = text.split(['#', ';']).next().unwrap_or_default();
    let code = before_mark.split("//").next().unwrap_or_default();
    let mut found: Vec<Token> = Vec::new();
    let mut in_word = false;
    for (column, character) in (1..).zip(code.to_ascii_lowercase().chars()) {
        // Pasted text may hold a byte-order mark or a space without width.
        if character.is_whitespace() || matches!(character, ',' | '\u{feff}' | '\u{200b}') {
            in_word = false;
        } else if let Some(token) = found.last_mut().filter(|_| in_word || character == ':') {
            token.text.push(character);
            in_word = character != ':';
        } else {
            found.push(Token { text: character.into(), at: Position { line, column } });
            in_word = true;
        }
    }
    found
}

/// A word that is written as its four hex digits, as the paper lists its program.
fn raw_word(text: &str) -> Option<Encoded> {
    let digits = Some(text.strip_prefix("0x").unwrap_or(text)).filter(|digits| digits.len() == 4)?;
    Encoded::from_bits(usize::from_str_radix(digits, 16).ok()?)
}

fn opcode(name: &Token) -> Result<Opcode> {
    let written = name.text.to_uppercase();
    let mnemonics: Vec<String> = Opcode::ALL.iter().map(|opcode| opcode.mnemonic()).collect();
    match mnemonics.iter().position(|mnemonic| mnemonic.eq_ignore_ascii_case(&name.text)) {
        Some(index) => Ok(Opcode::ALL[index]),
        None => {
            let mend = format!("Write one of {}, or its word in four hex digits.", mnemonics.join(", "));
            refuse(name.at, format!("{} is not an instruction.", Problem::quote(&written)), mend)
        }
    }
}

/// The operands of `CMP`. A state is given by its name or by its number.
fn comparison(state: &Token, value: &Token) -> Result<Comparison> {
    let is_meant =
        |known: &&State| known.name() == state.text || read_count(&state.text) == Some(**known as usize);
    let Some(&known) = State::ALL.iter().find(is_meant) else {
        let mend = "Test key (0), last (1), infinity (2) or zero (3).";
        return refuse(state.at, format!("There is no state {}.", Problem::quote(&state.text)), mend);
    };
    let Some(bit @ (0 | 1)) = read_count(&value.text) else {
        let cause = format!("A state cannot be {}.", Problem::quote(&value.text));
        return refuse(value.at, cause, "Compare it with 0 or 1.");
    };
    Ok(Comparison { state: known, value: bit == 1 })
}

/// A program after the first pass, which finds the labels so that a jump can go forward.
#[derive(Default)]
struct Listing {
    /// The tokens of each instruction.
    lines: Vec<Vec<Token>>,
    /// Each label with its address.
    labels: Vec<(String, usize)>,
}

impl Listing {
    fn read(text: &str) -> Result<Self> {
        let mut listing = Self::default();
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let mut tokens = tokens(line, text);
            let labels = tokens.iter().take_while(|token| token.text.ends_with(':')).count();
            for label in tokens.drain(..labels) {
                listing.add_label(&label)?;
            }
            if !tokens.is_empty() {
                listing.lines.push(tokens);
            }
            // A word may have a name and a number, so two labels for each are plenty.
            if listing.lines.len().max(listing.labels.len() / 2) > WORD_LIMIT {
                let cause = format!("The ROM holds {WORD_LIMIT} words.");
                return refuse(Position { line, column: 1 }, cause, "Shorten the program.");
            }
        }
        Ok(listing)
    }

    fn address_of(&self, label: &str) -> Option<usize> {
        self.labels.iter().find(|(known, _)| known == label).map(|(_, address)| *address)
    }

    fn add_label(&mut self, token: &Token) -> Result<()> {
        let label = token.text.trim_end_matches(':');
        let address = self.lines.len();
        if read_count(label).is_some_and(|stated| stated != address) {
            let cause = format!("This line is at address {address}.");
            return refuse(token.at, cause, "Correct the number, or leave it out.");
        }
        if self.address_of(label).is_some() {
            return refuse(
                token.at,
                format!("The label {} is used twice.", Problem::quote(label)),
                "Rename one.",
            );
        }
        self.labels.push((label.into(), address));
        Ok(())
    }

    /// The operand of `JMP`.
    fn target(&self, token: &Token) -> Result<usize> {
        match self.address_of(&token.text).or(read_count(&token.text)) {
            Some(address) if address < self.lines.len() => Ok(address),
            _ => {
                let mend = format!("Jump to a label, or to an address from 0 to {}.", self.lines.len() - 1);
                refuse(token.at, format!("No instruction is at {}.", Problem::quote(&token.text)), mend)
            }
        }
    }

    fn encode(&self, name: &Token, operands: &[Token]) -> Result<Encoded> {
        let without_operands = |word: Encoded| match operands.first() {
            Some(surplus) => {
                let cause = format!("{} takes no operand.", name.text.to_uppercase());
                refuse(surplus.at, cause, "Start a comment with #.")
            }
            None => Ok(word),
        };
        if let Some(word) = raw_word(&name.text) {
            return without_operands(word);
        }
        let opcode = opcode(name)?;
        match (opcode, operands) {
            (Opcode::Cmp, [state, value]) => {
                Ok(Encoded { opcode, operand: comparison(state, value)?.operand() })
            }
            (Opcode::Cmp, _) => {
                refuse(name.at, "CMP takes a state and a value.", "Write it like CMP key, 1.")
            }
            (Opcode::Jmp, [target]) => Ok(Encoded { opcode, operand: self.target(target)? }),
            (Opcode::Jmp, _) => {
                refuse(name.at, "JMP takes one target.", "Write it like JMP 5, or with a label.")
            }
            _ => without_operands(Encoded { opcode, operand: 0 }),
        }
    }
}

/// The width of the program counter, which is at least the paper's.
fn pc_bits(words: usize) -> usize {
    bits_for(words.max(PAPER_WORDS) - 1)
}

impl Program {
    pub fn assemble(text: &str) -> Result<Self> {
        let listing = Listing::read(text)?;
        let mut words = Vec::new();
        for tokens in &listing.lines {
            let encoded = listing.encode(&tokens[0], &tokens[1..])?;
            let instruction = Instruction::decode(encoded, pc_bits(listing.lines.len()));
            words.push(Word { encoded, instruction, line: tokens[0].at.line });
        }
        let program = Self { words };
        if program.fetch(0) != Instruction::Initialize {
            let at = listing.lines.first().map_or(Position { line: 1, column: 1 }, |tokens| tokens[0].at);
            return refuse(at, "The program does not start with INI, which loads P.", "Put INI first.");
        }
        Ok(program)
    }

    /// The bits of an address.
    pub fn pc_bits(&self) -> usize {
        pc_bits(self.words.len())
    }

    /// Whether it has an instruction that the paper lacks. Only then is the hardware for those built.
    pub fn is_extended(&self) -> bool {
        self.words.iter().any(|word| word.encoded.opcode.is_added())
    }

    /// Whether it has an instruction of some kind.
    pub fn has(&self, is_wanted: fn(Instruction) -> bool) -> bool {
        self.words.iter().any(|word| is_wanted(word.instruction))
    }

    /// Beyond the program, the ROM gives 0, which does nothing.
    pub fn fetch(&self, address: usize) -> Instruction {
        self.words.get(address).map_or(Instruction::Nothing, |word| word.instruction)
    }

    /// A word as the assembler reads it.
    pub fn disassemble(&self, address: usize) -> String {
        let Some(word) = self.words.get(address) else { return Opcode::Nop.mnemonic() };
        match word.instruction {
            Instruction::Compare { state, value } => {
                format!("CMP {}, {}", state.name(), u8::from(value))
            }
            Instruction::Jump(target) => format!("JMP {target}"),
            _ => word.encoded.opcode.mnemonic(),
        }
    }
}
