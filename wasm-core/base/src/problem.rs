//! Errors as data, so that the app can put each one at its field.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

/// The result of anything that reads a user's input.
pub type Result<T> = std::result::Result<T, Problem>;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

impl Position {
    /// The first character of a line that is not white space.
    pub fn start_of(line: usize, text: &str) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { line, column: indent + 1 }
    }
}

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Problem {
    /// The input at fault: `scalar`, `point`, `curve`, `link`, a parameter's name …
    pub field: String,
    /// What is wrong with it, as a sentence.
    pub cause: String,
    /// What to do about it, as a sentence.
    pub mend: String,
    /// Where, if the input is a text of several lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

impl Problem {
    /// A problem without a position.
    pub fn new(field: impl Into<String>, cause: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { field: field.into(), cause: cause.into(), mend: mend.into(), position: None }
    }

    /// The same problem at a line and column.
    #[must_use]
    pub fn at(self, position: Position) -> Self {
        Self { position: Some(position), ..self }
    }

    /// A user's text as a message quotes it: on one line, and cut short if it is long.
    pub fn quote(text: &str) -> String {
        const LIMIT: usize = 32;
        let head: String = text.chars().take(LIMIT).map(visible).collect();
        let ellipsis = if text.chars().nth(LIMIT).is_some() { "…" } else { "" };
        format!("\"{head}{ellipsis}\"")
    }
}

/// Whether a character only steers how others are set: a soft hyphen, a joiner, a mark of direction or of byte order.
fn only_formats(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// A character that leaves no mark is given by its code, or the reader could not tell what was refused.
fn visible(c: char) -> String {
    if c.is_whitespace() {
        " ".into()
    } else if c.is_control() || only_formats(c) {
        format!("<U+{:04X}>", u32::from(c))
    } else {
        c.into()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.field)?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ", line {line}, column {column}")?;
        }
        write!(f, ": {} {}", self.cause, self.mend)
    }
}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

impl std::error::Error for Problem {}
