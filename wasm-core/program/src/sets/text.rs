//! The text of a formula set: its declarations, and a section for each routine that depends on the coordinates.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tauscope_base::{Position, Problem, Result};

use super::{Method, Section};
use crate::formula::continues_name;

/// The most coordinates of a point.
const COORDINATE_LIMIT: usize = 8;

/// One section's lines.
#[derive(Clone, Debug, Default)]
pub(super) struct Body {
    /// Its formula, in which a line that was a declaration is empty.
    pub text: String,
    /// The lines of the set before it.
    pub offset: usize,
    /// The two values whose being zero signals the exceptional cases, if it names them.
    pub zeros: Vec<String>,
}

/// A set whose text has been cut into its sections.
#[derive(Clone, Debug)]
pub struct FormulaSet {
    /// The method that it is for.
    pub method: Method,
    /// The names of a point's coordinates.
    pub coordinates: Vec<String>,
    /// With the τNAF, the three words of the base point. For −P the last two change places.
    pub base: Vec<String>,
    pub(super) sections: BTreeMap<Section, Body>,
}

fn problem(cause: impl Into<String>, mend: impl Into<String>) -> Problem {
    Problem::new("formula", cause, mend)
}

/// A line without its comment.
fn code(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The names after a keyword, of which there must be so many.
fn names(words: &[&str], counts: RangeInclusive<usize>, example: &str) -> Result<Vec<String>> {
    let is_name = |word: &&str| word.starts_with(char::is_alphabetic) && word.chars().all(continues_name);
    let are_distinct = words.iter().enumerate().all(|(index, word)| !words[..index].contains(word));
    if are_distinct && words.iter().all(is_name) && counts.contains(&words.len()) {
        return Ok(words.iter().map(|&word| word.into()).collect());
    }
    let (least, most) = counts.into_inner();
    let count = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(problem(format!("This line needs {count} different names."), format!("Write it like: {example}")))
}

impl Body {
    fn code(&self) -> impl Iterator<Item = &str> {
        self.text.lines().map(code)
    }

    /// Whether it has more than comments.
    fn is_given(&self) -> bool {
        let has_code = self.code().any(|code| code.contains(|c: char| !c.is_whitespace() && c != '\u{feff}'));
        has_code || !self.zeros.is_empty()
    }

    /// Whether a name occurs in it.
    pub fn mentions(&self, name: &str) -> bool {
        let mut words =
            self.code().flat_map(|code| code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
        words.any(|word| word == name)
    }
}

/// A set that is being read, a line at a time.
struct Reader {
    set: FormulaSet,
    current: Section,
}

impl Reader {
    /// Starts the section of a heading, which stands on line `number`.
    fn heading(&mut self, heading: &str, number: usize) -> Result<()> {
        let all = self.set.method.sections();
        let name = heading.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim);
        let Some(&section) = all.iter().find(|section| name == Some(section.name())) else {
            let headings: Vec<String> = all.iter().map(|section| format!("[{}]", section.name())).collect();
            let cause = format!("{} is no section of this method.", Problem::quote(heading));
            return Err(problem(cause, format!("Use {}.", headings.join(", "))));
        };
        if self.set.sections.get(&section).is_some_and(Body::is_given) {
            return Err(problem(format!("[{}] is given twice.", section.name()), "Remove one of the two."));
        }
        self.current = section;
        self.set.sections.insert(section, Body { offset: number, ..Body::default() });
        Ok(())
    }

    fn zeros(&mut self, words: &[&str]) -> Result<()> {
        let testing = self.set.method.testing_section();
        if self.current != testing {
            let cause = format!("The zeros are not tested in [{}].", self.current.name());
            return Err(problem(cause, format!("Move this line to [{}].", testing.name())));
        }
        self.set.sections.entry(testing).or_default().zeros = names(words, 2..=2, "zero A B")?;
        Ok(())
    }

    /// Takes in a line's declaration, and returns the part of it that is formula. That keeps every column where it
    /// was, so that a problem in it has the right position.
    fn formula_of(&mut self, line: &str, words: &[&str]) -> Result<String> {
        match (self.set.method, words) {
            // A keyword may be a value's name too.
            (_, [_, next, ..]) if next.starts_with('=') => return Ok(line.into()),
            (Method::Tnaf, ["coordinates", rest @ ..]) => {
                self.set.coordinates = names(rest, 2..=COORDINATE_LIMIT, "coordinates X Y Z")?;
            }
            (Method::Ladder, ["coordinates", rest @ ..]) => {
                self.set.coordinates = names(rest, 2..=2, "coordinates X Z")?
            }
            (Method::Tnaf, ["base", rest @ ..]) => self.set.base = names(rest, 3..=3, "base x2 y2 s2")?,
            (_, ["zero", rest @ ..]) => self.zeros(rest)?,
            // The keywords of the Explicit-Formulas Database's own files.
            (_, ["source" | "assume" | "parameter" | "unified", ..]) => {}
            (_, ["compute", _, ..]) => return Ok(line.replacen("compute", "       ", 1)),
            _ => return Ok(line.into()),
        }
        Ok(String::new())
    }

    fn line(&mut self, number: usize, line: &str) -> Result<()> {
        let code = code(line).trim_start_matches('\u{feff}').trim();
        if code.starts_with('[') {
            return self.heading(code, number);
        }
        let words: Vec<&str> =
            code.split([' ', '\t', '\u{a0}', ',']).filter(|word| !word.is_empty()).collect();
        let formula = self.formula_of(line, &words)?;
        let text = &mut self.set.sections.entry(self.current).or_default().text;
        text.push_str(&formula);
        text.push('\n');
        Ok(())
    }
}

impl FormulaSet {
    /// Only what a text itself holds.
    fn read(method: Method, text: &str) -> Result<Self> {
        let set = Self { method, coordinates: Vec::new(), base: Vec::new(), sections: BTreeMap::new() };
        let mut reader = Reader { set, current: method.sections()[0] };
        for (number, line) in (1..).zip(text.lines()) {
            reader.line(number, line).map_err(|problem| problem.at(Position::start_of(number, line)))?;
        }
        // Comments and declarations before the first heading are no section.
        reader.set.sections.retain(|_, body| body.offset > 0 || body.is_given());
        Ok(reader.set)
    }

    /// A method's default set.
    pub fn standard(method: Method) -> Self {
        let (_, text) = method.shipped()[0];
        Self::read(method, text).expect("the sets that ship are well formed")
    }

    /// A user's set, completed from the method's default; or without a text, that default.
    pub fn new(method: Method, text: Option<&str>) -> Result<Self> {
        let mut set = Self::standard(method);
        let Some(text) = text else { return Ok(set) };
        let own = Self::read(method, text)?;
        if own.sections.is_empty() {
            return Err(problem("It holds no formula.", "Type one, or start from a set that ships."));
        }
        let missing = method.sections().iter().find(|section| !own.sections.contains_key(section));
        for (declared, standard) in [(own.coordinates, &mut set.coordinates), (own.base, &mut set.base)] {
            if declared.is_empty() || declared == *standard {
                continue;
            }
            if let Some(section) = missing {
                let cause = format!("It declares names of its own, but has no section [{}].", section.name());
                return Err(problem(cause, "Add it: the built-in one uses other names."));
            }
            *standard = declared;
        }
        set.sections.extend(own.sections);
        Ok(set)
    }

    /// Whether it names the values that signal the exceptional cases.
    pub fn detects(&self) -> bool {
        self.sections.values().any(|body| !body.zeros.is_empty())
    }

    /// A section's assignments, without comments and empty lines.
    pub fn assignments(&self, section: Section) -> String {
        let lines: Vec<&str> = self.sections[&section].code().filter(|code| !code.is_empty()).collect();
        lines.join("\n")
    }

    /// The names of a numbered point's coordinates: `X1 Y1 Z1`.
    pub(super) fn point(&self, number: usize) -> Vec<String> {
        self.coordinates.iter().map(|name| format!("{name}{number}")).collect()
    }
}
