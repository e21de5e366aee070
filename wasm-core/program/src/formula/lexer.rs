//! Formula text to tokens, accepting the symbols that a PDF leaves behind.

use tauscope_arith::{Position, Problem, Result};

use super::names::SUPERSCRIPTS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Name(String),
    Number(usize),
    Symbol(char),
    EndOfLine,
}

pub(super) fn problem(cause: impl Into<String>, mend: impl Into<String>) -> Problem {
    Problem::new("formula", cause, mend)
}

fn number(digits: impl Iterator<Item = char>) -> Result<Token> {
    let digits: String = digits.collect();
    let too_large =
        |_| problem(format!("{} is too large.", Problem::quote(&digits)), "Write a power as x^(2^d).");
    digits.parse::<u32>().map(|value| Token::Number(value as usize)).map_err(too_large)
}

fn lowered(superscript: char) -> Option<char> {
    SUPERSCRIPTS.iter().zip('0'..='9').find(|(raised, _)| **raised == superscript).map(|(_, digit)| digit)
}

/// The tokens that `rest` starts with, and how many characters they take.
fn next(rest: &[char]) -> Result<(Vec<Token>, usize)> {
    let run = |belongs: fn(char) -> bool| rest.iter().take_while(|&&c| belongs(c)).count();
    let symbol = |symbol| Ok((vec![Token::Symbol(symbol)], 1));
    match rest[0] {
        c if c.is_whitespace() || c == '\u{feff}' => Ok((vec![], 1)),
        '#' => Ok((vec![], rest.len())),
        ';' => Ok((vec![Token::EndOfLine], 1)),
        '+' | '-' | '−' | '–' => symbol('+'),
        '*' | '·' | '×' | '⋅' | '∗' => symbol('*'),
        c @ ('/' | '^' | '(' | ')' | '=') => symbol(c),
        '0'..='9' => {
            let length = run(|c| c.is_ascii_digit());
            Ok((vec![number(rest[..length].iter().copied())?], length))
        }
        c if lowered(c).is_some() => {
            let length = run(|c| lowered(c).is_some());
            Ok((vec![Token::Symbol('^'), number(rest.iter().map_while(|&c| lowered(c)))?], length))
        }
        c if c.is_alphabetic() => {
            let length = run(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
            Ok((vec![Token::Name(rest[..length].iter().collect())], length))
        }
        c => {
            let cause = format!("{} has no meaning in a formula.", Problem::quote(&c.to_string()));
            Err(problem(cause, "Use names, integers, parentheses and + - * / ^ =."))
        }
    }
}

/// The tokens with their places. Every line ends in [`Token::EndOfLine`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Position)>> {
    let mut tokens = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let characters: Vec<char> = text.chars().collect();
        let mut at = 0;
        while at < characters.len() {
            let position = Position { line, column: at + 1 };
            let (found, length) = next(&characters[at..]).map_err(|problem| problem.at(position))?;
            tokens.extend(found.into_iter().map(|token| (token, position)));
            at += length;
        }
        tokens.push((Token::EndOfLine, Position { line, column: at + 1 }));
    }
    Ok(tokens)
}
