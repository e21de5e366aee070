//! The text of a formula set: its declarations, and a section for each routine that depends on the coordinates.

use std::collections::BTreeMap;

use tauscope_arith::{Position, Problem, Result};

use super::routines::Method;

/// The sets that ship, with their titles. A method's first is its default.
pub(super) const SETS: [(Method, &str, &str); 7] = [
    (Method::Tnaf, "López–Dahab", include_str!("sets/lopez-dahab.txt")),
    (Method::Tnaf, "λ-coordinates", include_str!("sets/lambda.txt")),
    (Method::Tnaf, "Jacobian", include_str!("sets/jacobian.txt")),
    (Method::Tnaf, "Affine", include_str!("sets/affine.txt")),
    (Method::Ladder, "López–Dahab, with √b", include_str!("sets/ladder.txt")),
    (Method::Ladder, "With the fourth root of b", include_str!("sets/fourth-root.txt")),
    (Method::Ladder, "With b itself", include_str!("sets/plain-b.txt")),
];

/// The most coordinates of a point.
const COORDINATE_LIMIT: usize = 8;

/// One routine's lines.
#[derive(Clone, Debug, Default)]
pub(super) struct Section {
    /// Its formula, in which a line that was a declaration is empty.
    pub text: String,
    /// The lines of the set before it.
    pub offset: usize,
    /// The two values whose being zero signals the exceptional cases, if it names them.
    pub zero: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Set {
    pub coordinates: Vec<String>,
    /// With the τNAF, the three words of the base point. For −P the last two change places.
    pub base: Vec<String>,
    pub sections: BTreeMap<&'static str, Section>,
}

impl Method {
    /// The sections of its sets. Lines before any heading belong to the first, and the second names the zeros.
    fn sections(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Tnaf => (&["add", "in", "first", "double", "out"], "add"),
            Self::Ladder => (&["step", "in", "out"], "out"),
        }
    }
}

fn names(words: &[&str], counts: std::ops::RangeInclusive<usize>, example: &str) -> Result<Vec<String>> {
    let is_name = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_')
    };
    let distinct = words.iter().enumerate().all(|(index, word)| !words[..index].contains(word));
    if distinct && words.iter().all(is_name) && counts.contains(&words.len()) {
        return Ok(words.iter().map(|&word| word.into()).collect());
    }
    let (least, most) = counts.into_inner();
    let count = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(Problem::new(
        "formula",
        format!("This line needs {count} different names."),
        format!("Write it like: {example}"),
    ))
}

impl Set {
    /// Reads one line into the section `current`, which a heading changes. Returns the part that is formula.
    fn line(
        &mut self,
        method: Method,
        current: &mut &'static str,
        number: usize,
        line: &str,
    ) -> Result<String> {
        let (all, flagged) = method.sections();
        let code = line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}').trim();
        let refuse = |cause: String, mend: String| Err(Problem::new("formula", cause, mend));
        if let Some(heading) = code.strip_prefix('[') {
            let Some(name) = all.iter().find(|name| heading.strip_suffix(']').map(str::trim) == Some(name))
            else {
                return refuse(
                    format!("{} is no section of this method.", Problem::quote(code)),
                    format!("Use [{}].", all.join("], [")),
                );
            };
            if self.sections.get(name).is_some_and(Section::is_given) {
                return refuse(format!("[{name}] is given twice."), "Remove one of the two.".into());
            }
            *current = name;
            self.sections.insert(name, Section { offset: number, ..Section::default() });
            return Ok(String::new());
        }
        let words: Vec<&str> =
            code.split([' ', '\t', '\u{a0}', ',']).filter(|word| !word.is_empty()).collect();
        match (method, &words[..]) {
            (_, [_, next, ..]) if next.starts_with('=') => return Ok(format!("{line}\n")),
            (Method::Tnaf, ["coordinates", rest @ ..]) => {
                self.coordinates = names(rest, 2..=COORDINATE_LIMIT, "coordinates X Y Z")?
            }
            (Method::Ladder, ["coordinates", rest @ ..]) => {
                self.coordinates = names(rest, 2..=2, "coordinates X Z")?
            }
            (Method::Tnaf, ["base", rest @ ..]) => self.base = names(rest, 3..=3, "base x2 y2 s2")?,
            (_, ["zero", rest @ ..]) if *current == flagged => {
                self.sections.entry(flagged).or_default().zero = names(rest, 2..=2, "zero A B")?;
            }
            (_, ["zero", ..]) => {
                return refuse(
                    format!("The zeros are not tested in [{current}]."),
                    format!("Move this line to [{flagged}]."),
                );
            }
            // The keywords of the Explicit-Formulas Database's own files.
            (_, ["source" | "assume" | "parameter" | "unified", ..]) => {}
            (_, ["compute", _, ..]) => return Ok(format!("{}\n", line.replacen("compute", "       ", 1))),
            _ => return Ok(format!("{line}\n")),
        }
        Ok("\n".into())
    }

    fn read(method: Method, text: &str) -> Result<Self> {
        let (mut set, mut current) = (Self::default(), method.sections().0[0]);
        for (line, content) in (1..).zip(text.lines()) {
            let position =
                Position { line, column: 1 + content.chars().take_while(|c| c.is_whitespace()).count() };
            let formula =
                set.line(method, &mut current, line, content).map_err(|problem| problem.at(position))?;
            set.sections.entry(current).or_default().text.push_str(&formula);
        }
        // Comments and declarations before the first heading are no section.
        set.sections.retain(|_, section| section.offset > 0 || section.is_given());
        Ok(set)
    }

    /// A user's set, completed from the method's default; or that default.
    pub fn new(method: Method, text: Option<&str>) -> Result<Self> {
        let built_in = SETS.iter().find(|(other, ..)| *other == method).map_or("", |(.., text)| text);
        let mut set = Self::read(method, built_in)?;
        let Some(own) = text.map(|text| Self::read(method, text)).transpose()? else { return Ok(set) };
        if own.sections.is_empty() {
            return Err(Problem::new(
                "formula",
                "It holds no formula.",
                "Type one, or start from a set that ships.",
            ));
        }
        for (given, standard) in [(own.coordinates, &mut set.coordinates), (own.base, &mut set.base)] {
            if given.is_empty() || given == *standard {
                continue;
            }
            if let Some(name) = method.sections().0.iter().find(|name| !own.sections.contains_key(*name)) {
                let cause = format!("It declares names of its own, but has no section [{name}].");
                return Err(Problem::new("formula", cause, "Add it: the built-in one uses other names."));
            }
            *standard = given;
        }
        set.sections.extend(own.sections);
        Ok(set)
    }

    /// Whether it names the values that signal the exceptional cases.
    pub fn detects(&self) -> bool {
        self.sections.values().any(|section| !section.zero.is_empty())
    }
}

impl Section {
    fn code(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| line.split('#').next())
    }

    fn is_given(&self) -> bool {
        !self.zero.is_empty()
            || self.code().any(|code| code.contains(|c: char| !c.is_whitespace() && c != '\u{feff}'))
    }

    /// Whether a name occurs in it.
    pub fn mentions(&self, name: &str) -> bool {
        self.code()
            .flat_map(|code| code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'))
            .any(|word| word == name)
    }
}

/// A section of the τNAF's built-in set, for other designs that work in López–Dahab coordinates.
pub(crate) fn standard_formula(section: &str) -> String {
    let set = Set::new(Method::Tnaf, None).expect("the built-in set is well formed");
    set.sections[section].code().filter(|code| !code.is_empty()).collect::<Vec<_>>().join("\n")
}
