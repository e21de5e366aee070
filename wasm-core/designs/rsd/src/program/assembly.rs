//! The instruction set, with its assembler and disassembler.

use tauscope_base::{Position, Problem, Result};
use tauscope_kit::verilog::bits_for;

/// The most words of a program: a jump has eight bits for its target.
const WORD_LIMIT: usize = 256;
/// By their operation codes, which are a word's high byte.
const NAMES: [&str; 9] = ["NOP", "INI", "CMP", "JMP", "WPA", "WPD", "FIN", "XPA", "XPD"];
/// What `CMP` can test, by number.
pub(crate) const STATES: [&str; 4] = ["key", "last", "infinity", "zero"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Nothing,
    Initialize,
    Compare { state: usize, value: bool },
    Jump(usize),
    Add { balanced: bool },
    Double,
    Finish,
}

/// A word of the ROM, and the line that it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub bits: usize,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub words: Vec<Word>,
}

/// A word of a line, with its place.
type Token = (String, Position);

fn refuse<T>(at: Position, cause: impl Into<String>, mend: impl Into<String>) -> Result<T> {
    Err(Problem::new("program", cause, mend).at(at))
}

/// A line's words, without its comment. A label keeps its colon.
fn tokens(line: usize, text: &str) -> Vec<Token> {
    let code = text.split(['#', ';']).next().and_then(|code| code.split("//").next()).unwrap_or_default();
    let (mut found, mut open) = (Vec::<Token>::new(), false);
    for (column, c) in (1..).zip(code.chars()) {
        match found.last_mut().filter(|_| open || c == ':') {
            _ if c.is_whitespace() || matches!(c, ',' | '\u{feff}' | '\u{200b}') => open = false,
            Some((word, _)) => {
                word.push(c.to_ascii_lowercase());
                open = c != ':';
            }
            None => {
                found.push((c.to_ascii_lowercase().into(), Position { line, column }));
                open = true;
            }
        }
    }
    found
}

fn number(text: &str) -> Option<usize> {
    text.strip_prefix("0x").map_or(text.parse().ok(), |hex| usize::from_str_radix(hex, 16).ok())
}

fn encode(
    (name, at): &Token,
    operands: &[Token],
    labels: &[(String, usize)],
    length: usize,
) -> Result<usize> {
    let raw = name.strip_prefix("0x").unwrap_or(name);
    let raw = usize::from_str_radix(raw, 16).ok().filter(|bits| raw.len() == 4 && bits >> 8 < NAMES.len());
    let Some(bits) =
        raw.or(NAMES.iter().position(|other| other.eq_ignore_ascii_case(name)).map(|code| code << 8))
    else {
        let mend = format!("Write one of {}, or its word in four hex digits.", NAMES.join(", "));
        return refuse(*at, format!("{} is not an instruction.", Problem::quote(&name.to_uppercase())), mend);
    };
    match (if raw.is_some() { "" } else { NAMES[bits >> 8] }, operands) {
        ("CMP", [(state, first), (value, second)]) => {
            let Some(state) =
                STATES.iter().position(|name| name == state).or(number(state).filter(|&s| s < STATES.len()))
            else {
                let mend = "Test key (0), last (1), infinity (2) or zero (3).";
                return refuse(*first, format!("There is no state {}.", Problem::quote(state)), mend);
            };
            match number(value) {
                Some(value @ (0 | 1)) => Ok(bits | value << 4 | state),
                _ => refuse(
                    *second,
                    format!("A state cannot be {}.", Problem::quote(value)),
                    "Compare it with 0 or 1.",
                ),
            }
        }
        ("JMP", [(target, place)]) => {
            match labels
                .iter()
                .find(|(label, _)| label == target)
                .map(|(_, address)| *address)
                .or(number(target))
            {
                Some(address) if address < length => Ok(bits | address),
                _ => {
                    let mend = format!("Jump to a label, or to an address from 0 to {}.", length - 1);
                    refuse(*place, format!("No instruction is at {}.", Problem::quote(target)), mend)
                }
            }
        }
        ("CMP", _) => refuse(*at, "CMP takes a state and a value.", "Write it like CMP key, 1."),
        ("JMP", _) => refuse(*at, "JMP takes one target.", "Write it like JMP 5, or with a label."),
        (_, [(_, place), ..]) => {
            refuse(*place, format!("{} takes no operand.", name.to_uppercase()), "Start a comment with #.")
        }
        _ => Ok(bits),
    }
}

impl Program {
    pub fn assemble(text: &str) -> Result<Self> {
        let (mut lines, mut labels) = (Vec::<Vec<Token>>::new(), Vec::<(String, usize)>::new());
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let mut tokens = tokens(line, text);
            let labelled = tokens.iter().take_while(|(word, _)| word.ends_with(':')).count();
            for (word, at) in tokens.drain(..labelled) {
                let label = word.trim_end_matches(':');
                if number(label).is_some_and(|address| address != lines.len()) {
                    return refuse(
                        at,
                        format!("This line is at address {}.", lines.len()),
                        "Correct the number, or leave it out.",
                    );
                } else if labels.iter().any(|(other, _)| other == label) {
                    return refuse(
                        at,
                        format!("The label {} is used twice.", Problem::quote(label)),
                        "Rename one.",
                    );
                }
                labels.push((label.into(), lines.len()));
            }
            lines.extend(Some(tokens).filter(|tokens| !tokens.is_empty()));
            if lines.len().max(labels.len() / 2) > WORD_LIMIT {
                return refuse(
                    Position { line, column: 1 },
                    format!("The ROM holds {WORD_LIMIT} words."),
                    "Shorten the program.",
                );
            }
        }
        let word = |tokens: &Vec<Token>| {
            Ok(Word { bits: encode(&tokens[0], &tokens[1..], &labels, lines.len())?, line: tokens[0].1.line })
        };
        let program = Self { words: lines.iter().map(word).collect::<Result<_>>()? };
        if program.fetch(0) != Instruction::Initialize {
            let at = lines.first().map_or(Position { line: 1, column: 1 }, |tokens| tokens[0].1);
            return refuse(at, "The program does not start with INI, which loads P.", "Put INI first.");
        }
        Ok(program)
    }

    /// The bits of an address. The paper's ROM has 16 words, and its jumps ignore the bits above those.
    pub fn pc_bits(&self) -> usize {
        bits_for(self.words.len().max(16) - 1)
    }

    pub fn fetch(&self, address: usize) -> Instruction {
        let bits = self.words.get(address).map_or(0, |word| word.bits);
        match NAMES[bits >> 8] {
            "INI" => Instruction::Initialize,
            "CMP" => Instruction::Compare { state: bits & 3, value: bits >> 4 & 1 == 1 },
            "JMP" => Instruction::Jump(bits % (1 << self.pc_bits())),
            name @ ("WPA" | "XPA") => Instruction::Add { balanced: name == "XPA" },
            "WPD" | "XPD" => Instruction::Double,
            "FIN" => Instruction::Finish,
            _ => Instruction::Nothing,
        }
    }

    /// A word as the assembler reads it.
    pub fn disassemble(&self, address: usize) -> String {
        match self.fetch(address) {
            Instruction::Compare { state, value } => format!("CMP {}, {}", STATES[state], u8::from(value)),
            Instruction::Jump(target) => format!("JMP {target}"),
            _ => NAMES[self.words[address].bits >> 8].into(),
        }
    }
}
