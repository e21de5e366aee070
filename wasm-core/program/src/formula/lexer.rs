//! Formula text to tokens, accepting the symbols that a PDF leaves behind.

use tauscope_base::text::lowered;
use tauscope_base::{Position, Problem, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Name(String),
    Number(usize),
    /// One of `+ - * / ^ ( ) =`, however it was typed.
    Symbol(char),
    EndOfLine,
}

/// The tokens that some characters make, and how many characters they are.
struct Lexeme {
    tokens: Vec<Token>,
    length: usize,
}

pub(super) fn problem(cause: impl Into<String>, mend: impl Into<String>) -> Problem {
    Problem::new("formula", cause, mend)
}

/// The refusal of a name that has no meaning, given the `inputs` and a test for the names that have one.
pub(super) fn undefined<'a>(
    name: &str,
    inputs: impl Iterator<Item = &'a str>,
    is_defined: impl Fn(&str) -> bool,
) -> Problem {
    let cause = format!("{} is not defined.", Problem::quote(name));
    // Z12 is what is left of Z1² when it is copied from a page.
    let stem = name.strip_suffix(['2', '3', '4']).filter(|stem| is_defined(stem));
    let mend = match stem {
        Some(stem) => {
            let power = format!("{stem}^{}", &name[stem.len()..]);
            format!(
                "If it was copied from a web page, it has lost a superscript: write {power}. Otherwise assign it on an earlier line."
            )
        }
        None => format!(
            "Assign it on an earlier line, or use an input: {}.",
            inputs.collect::<Vec<_>>().join(", ")
        ),
    };
    problem(cause, mend)
}

fn number(digits: &str) -> Result<Token> {
    // A u32, so that every computer accepts the same numbers.
    match digits.parse::<u32>() {
        Ok(value) => Ok(Token::Number(value as usize)),
        Err(_) => {
            Err(problem(format!("{} is too large.", Problem::quote(digits)), "Write a power as x^(2^d)."))
        }
    }
}

/// Whether a character can follow the first letter of a name.
pub(crate) fn continues_name(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

/// What the rest of a line starts with.
fn next(rest: &[char]) -> Result<Lexeme> {
    let leading = |belongs: fn(char) -> bool| rest.iter().copied().take_while(move |&c| belongs(c));
    let single = |token| Lexeme { tokens: vec![token], length: 1 };
    Ok(match rest[0] {
        c if c.is_whitespace() || c == '\u{feff}' => Lexeme { tokens: Vec::new(), length: 1 },
        '#' => Lexeme { tokens: Vec::new(), length: rest.len() },
        ';' => single(Token::EndOfLine),
        '-' | '−' | '–' => single(Token::Symbol('-')),
        '*' | '·' | '×' | '⋅' | '∗' => single(Token::Symbol('*')),
        c @ ('+' | '/' | '^' | '(' | ')' | '=') => single(Token::Symbol(c)),
        '0'..='9' => {
            let digits: String = leading(|c| c.is_ascii_digit()).collect();
            Lexeme { tokens: vec![number(&digits)?], length: digits.len() }
        }
        c if lowered(c).is_some() => {
            let digits: String = rest.iter().map_while(|&c| lowered(c)).collect();
            Lexeme { tokens: vec![Token::Symbol('^'), number(&digits)?], length: digits.len() }
        }
        c if c.is_alphabetic() => {
            let name: String = leading(continues_name).collect();
            let length = name.chars().count();
            Lexeme { tokens: vec![Token::Name(name)], length }
        }
        c => {
            let cause = format!("{} has no meaning in a formula.", Problem::quote(&c.to_string()));
            return Err(problem(cause, "Use names, integers, parentheses and + - * / ^ =."));
        }
    })
}

/// The tokens with their places. Every line ends in [`Token::EndOfLine`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Position)>> {
    let mut tokens = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let characters: Vec<char> = text.chars().collect();
        let mut at = 0;
        while at < characters.len() {
            let position = Position { line, column: at + 1 };
            let lexeme = next(&characters[at..]).map_err(|problem| problem.at(position))?;
            tokens.extend(lexeme.tokens.into_iter().map(|token| (token, position)));
            at += lexeme.length;
        }
        tokens.push((Token::EndOfLine, Position { line, column: at + 1 }));
    }
    Ok(tokens)
}
