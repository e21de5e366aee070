//! The text of a formula set: its declarations, and a section for each routine that depends on the coordinates.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tauscope_base::{Position, Problem, Result};

use super::{Family, Method, Section, SetKind};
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
    /// Lines that go before it, and are not part of the set's text.
    pub before: String,
}

/// A set whose text has been cut into its sections.
#[derive(Clone, Debug)]
pub struct FormulaSet {
    /// What it is for.
    pub family: Family,
    /// The names of a point's coordinates.
    pub coordinates: Vec<String>,
    /// With the τNAF, the three words of the base point. For −P the last two change places.
    pub base: Vec<String>,
    pub(super) sections: BTreeMap<Section, Body>,
    /// The constants that it declares in lines `parameter`.
    pub(super) parameters: Vec<String>,
    /// The equation of each line `assume`, with its place.
    pub(super) assumptions: Vec<(String, Position)>,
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

    /// Moves a problem from its line in a formula to its line in the set's text, given the lines `before` the body.
    pub fn locate(&self, problem: Problem, before: &str) -> Problem {
        let Some(Position { line, column }) = problem.position else {
            // It is about the section as a whole, and so stands at its heading.
            return problem.at(Position { line: self.offset.max(1), column: 1 });
        };
        let line = (line + self.offset).saturating_sub(before.lines().count());
        problem.at(Position { line, column })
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
        let all = self.set.kind().sections();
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
        let kind = self.set.kind();
        let Some(count) = kind.zeros_in(self.current) else {
            let cause = format!("The zeros are not tested in [{}].", self.current.name());
            return Err(problem(cause, format!("Move this line to [{}].", kind.testing_section().name())));
        };
        let example = if count == 1 { "zero Z3" } else { "zero A B" };
        self.set.sections.entry(self.current).or_default().zeros = names(words, count..=count, example)?;
        Ok(())
    }

    /// Takes in a line's declaration, and returns the part of it that is formula. That keeps every column where it
    /// was, so that a problem in it has the right position.
    fn formula_of(&mut self, number: usize, line: &str, words: &[&str]) -> Result<String> {
        let kind = self.set.kind();
        match words {
            // A keyword may be a value's name too.
            [_, next, ..] if next.starts_with('=') => return Ok(line.into()),
            ["coordinates", rest @ ..] if kind == SetKind::Ladder => {
                self.set.coordinates = names(rest, 2..=2, "coordinates X Z")?
            }
            ["coordinates", rest @ ..] => {
                self.set.coordinates = names(rest, 2..=COORDINATE_LIMIT, "coordinates X Y Z")?
            }
            ["base", rest @ ..] if kind.has_base() => self.set.base = names(rest, 3..=3, "base x2 y2 s2")?,
            ["zero", rest @ ..] => self.zeros(rest)?,
            // The keywords of the Explicit-Formulas Database's own files.
            ["parameter", rest @ ..] => self.set.parameters.extend(rest.iter().map(|&name| name.into())),
            ["assume", rest @ ..] => {
                self.set.assumptions.push((rest.join(" "), Position::start_of(number, line)))
            }
            ["source" | "unified" | "appliesto", ..] => {}
            ["compute", _, ..] => return Ok(line.replacen("compute", "       ", 1)),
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
        let formula = self.formula_of(number, line, &words)?;
        let text = &mut self.set.sections.entry(self.current).or_default().text;
        text.push_str(&formula);
        text.push('\n');
        Ok(())
    }
}

impl FormulaSet {
    /// Only what a text itself holds.
    pub(super) fn read(family: Family, text: &str) -> Result<Self> {
        let set = Self {
            family,
            coordinates: Vec::new(),
            base: Vec::new(),
            sections: BTreeMap::new(),
            parameters: Vec::new(),
            assumptions: Vec::new(),
        };
        let mut reader = Reader { set, current: family.kind().sections()[0] };
        for (number, line) in (1..).zip(text.lines()) {
            reader.line(number, line).map_err(|problem| problem.at(Position::start_of(number, line)))?;
        }
        // Comments and declarations before the first heading are no section.
        reader.set.sections.retain(|_, body| body.offset > 0 || body.is_given());
        if reader.set.sections.is_empty() {
            return Err(problem("It holds no formula.", "Type one, or start from a set that ships."));
        }
        Ok(reader.set)
    }

    /// A family's default set.
    pub fn default_of(family: Family) -> Self {
        Self::shipped(family, family.shipped()[0])
    }

    /// One of a family's [sets](Family::shipped).
    pub fn shipped(family: Family, (_, text): (&str, &str)) -> Self {
        Self::read(family, text).expect("the sets that ship are well formed")
    }

    /// A method's default set.
    pub fn standard(method: Method) -> Self {
        Self::default_of(method.family())
    }

    /// A user's set as it is written, completed from the family's default. It is not checked: see [`super::fit`].
    pub fn unchecked(family: Family, text: &str) -> Result<Self> {
        Self::read(family, text)?.completed_from(Self::default_of(family))
    }

    /// Itself, with the sections that it lacks taken from a whole set.
    pub(super) fn completed_from(&self, mut whole: Self) -> Result<Self> {
        let missing = self.kind().sections().iter().find(|section| !self.sections.contains_key(section));
        for (declared, standard) in
            [(&self.coordinates, &mut whole.coordinates), (&self.base, &mut whole.base)]
        {
            if declared.is_empty() || declared == standard {
                continue;
            }
            if let Some(section) = missing {
                let cause = format!("It declares names of its own, but has no section [{}].", section.name());
                return Err(problem(cause, "Add it: the built-in one uses other names."));
            }
            standard.clone_from(declared);
        }
        whole.sections.extend(self.sections.clone());
        // Its own come first, so that they decide a parameter that both declare.
        whole.parameters.splice(0..0, self.parameters.iter().cloned());
        whole.assumptions.splice(0..0, self.assumptions.iter().cloned());
        Ok(whole)
    }

    /// How its sections work together.
    pub fn kind(&self) -> SetKind {
        self.family.kind()
    }

    /// The method of a set for a processor in normal basis.
    pub fn method(&self) -> Method {
        if self.kind() == SetKind::Ladder { Method::Ladder } else { Method::Tnaf }
    }

    /// Whether it names the values that signal the exceptional cases.
    pub fn detects(&self) -> bool {
        !self.sections[&self.kind().testing_section()].zeros.is_empty()
    }

    /// Whether a ladder's step numbers its points as the Explicit-Formulas Database does: from their difference P, so
    /// that there is a point 5.
    pub(super) fn counts_from_difference(&self) -> bool {
        self.sections[&Section::Step].mentions(&self.point(5)[0])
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
