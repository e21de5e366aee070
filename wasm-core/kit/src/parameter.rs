//! Parameters with their ranges, and the check of what a user gave against them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tauscope_base::Problem;
use tauscope_base::number::read_count;
use tsify::Tsify;

/// A parameter's value. As given by a user it may be any text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(untagged, expecting = "a parameter is not a count, a switch or a word")]
pub enum Setting {
    /// A count.
    Integer(usize),
    /// A switch.
    Flag(bool),
    /// A word.
    Text(String),
}

impl Setting {
    /// A word as the switch or the count that it spells, if it spells one.
    pub(crate) fn typed(word: &str) -> Self {
        let flag = word.parse().map(Self::Flag).ok();
        let count = word.parse().map(Self::Integer).ok();
        flag.or(count).unwrap_or_else(|| word.into())
    }
}

impl From<usize> for Setting {
    fn from(value: usize) -> Self {
        Self::Integer(value)
    }
}

impl From<&str> for Setting {
    fn from(value: &str) -> Self {
        Self::Text(value.to_owned())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => value.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// One of the words that a parameter takes.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Choice {
    /// The word.
    pub value: &'static str,
    /// The word for a reader.
    pub label: &'static str,
    /// Why it cannot be chosen on this curve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
}

impl Choice {
    /// A choice that is always open.
    pub fn new(value: &'static str, label: &'static str) -> Self {
        Self { value, label, refusal: None }
    }

    /// The same choice, but refused for a reason if `applies`. Of several reasons, the first is given.
    #[must_use]
    pub fn refused(self, applies: bool, reason: &str) -> Self {
        let refusal = self.refusal.or_else(|| applies.then(|| reason.to_owned()));
        Self { refusal, ..self }
    }
}

/// The words that can be chosen.
fn open_words(choices: &[Choice]) -> impl Iterator<Item = &'static str> {
    choices.iter().filter(|choice| choice.refusal.is_none()).map(|choice| choice.value)
}

/// The values that a parameter takes.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Domain {
    /// A range of integers.
    Range {
        /// The smallest.
        min: usize,
        /// The largest.
        max: usize,
    },
    /// A list of words.
    Choices {
        /// The words.
        choices: Vec<Choice>,
    },
}

/// A parameter of a design on one curve. Forms, `--set` and the bundle's README are made from it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Parameter {
    /// Its public name.
    pub name: &'static str,
    /// Its name for a reader, with the paper's symbol.
    pub label: &'static str,
    /// What it changes.
    pub help: &'static str,
    /// What it may be.
    pub domain: Domain,
    /// What it is unless given.
    pub default: Setting,
    /// Whether a form may tuck it away.
    pub minor: bool,
    /// Why the range is narrower here than it can be.
    #[serde(skip)]
    limit: Option<String>,
    /// Why it starts where it does.
    #[serde(skip)]
    floor: Option<String>,
}

impl Parameter {
    fn new(name: &'static str, label: &'static str, domain: Domain, default: Setting) -> Self {
        Self { name, label, help: "", domain, default, minor: false, limit: None, floor: None }
    }

    /// A count.
    pub fn count(
        name: &'static str,
        label: &'static str,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Self {
        let domain = Domain::Range { min: *range.start(), max: *range.end() };
        Self::new(name, label, domain, default.into())
    }

    /// A word. The default is the first that can be chosen.
    pub fn choice(name: &'static str, label: &'static str, choices: Vec<Choice>) -> Self {
        let default = open_words(&choices).next().unwrap_or_default();
        Self::new(name, label, Domain::Choices { choices }, default.into())
    }

    /// A switch that is off unless given.
    pub fn switch(name: &'static str, label: &'static str) -> Self {
        Self::choice(name, label, vec![Choice::new("false", "Off"), Choice::new("true", "On")])
    }

    /// The option that every point-multiplying design has.
    pub fn validate(given: &Config) -> Self {
        Self::switch("validate", "Validate P")
            .help("Checks in hardware that the point is on the curve, and raises error_o if not. It costs a few products.")
            .minor(!given.is("validate", "true"))
    }

    /// The same with its help.
    #[must_use]
    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// The same, which a form may tuck away if `minor`.
    #[must_use]
    pub fn minor(self, minor: bool) -> Self {
        Self { minor, ..self }
    }

    /// The same count, but for a reason no more than `max`.
    #[must_use]
    pub fn at_most(self, max: usize, reason: &str) -> Self {
        let min = if let Domain::Range { min, .. } = self.domain { min } else { 1 };
        Self { domain: Domain::Range { min, max }, limit: Some(reason.into()), ..self }
    }

    /// The same count, with the reason why it can be no less.
    #[must_use]
    pub fn floor(self, reason: &str) -> Self {
        Self { floor: Some(reason.into()), ..self }
    }

    /// The same count, but if `applies`, for a reason only 1.
    #[must_use]
    pub fn only_one(self, applies: bool, reason: &str) -> Self {
        if applies { self.at_most(1, reason) } else { self }
    }

    fn read_count(&self, given: &str, min: usize, max: usize) -> Result<Setting, Problem> {
        let cause = match read_count(given) {
            Some(value) if (min..=max).contains(&value) => return Ok(value.into()),
            Some(value) => {
                let reason = if value > max { &self.limit } else { &self.floor };
                match reason {
                    Some(reason) => format!("{value} is out of range. {reason}"),
                    None => format!("{value} is out of range."),
                }
            }
            None => format!("{} is not a count.", Problem::quote(given)),
        };
        let mend = if min == max {
            format!("Leave it at {min}.")
        } else {
            format!("Give a whole number from {min} to {max}.")
        };
        Err(Problem::new(self.name, cause, mend))
    }

    fn read_word(&self, given: &str, choices: &[Choice]) -> Result<Setting, Problem> {
        let word = given.trim().to_ascii_lowercase();
        let cause = match choices.iter().find(|choice| choice.value == word) {
            Some(Choice { refusal: None, .. }) => return Ok(Setting::typed(&word)),
            Some(Choice { refusal: Some(reason), .. }) => reason.clone(),
            None => format!("{} is not one of its values.", Problem::quote(given)),
        };
        let open: Vec<&str> = open_words(choices).collect();
        Err(Problem::new(self.name, cause, format!("Choose {}.", open.join(" or "))))
    }

    /// What a user gave, as one of its values.
    fn read(&self, given: &Setting) -> Result<Setting, Problem> {
        let given = given.to_string();
        match &self.domain {
            Domain::Range { min, max } => self.read_count(&given, *min, *max),
            Domain::Choices { choices } => self.read_word(&given, choices),
        }
    }
}

/// Parameters by name: either those that a user gave, or all of them once resolved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Config(pub BTreeMap<String, Setting>);

impl Config {
    /// The same with one parameter set.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Setting>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// Checks what was given and adds the defaults. A given value is accepted or refused, never changed.
    pub fn resolve(&self, parameters: &[Parameter]) -> Result<Self, Vec<Problem>> {
        let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
        let mut problems = Vec::new();
        for unknown in self.0.keys().filter(|name| !names.contains(&name.as_str())) {
            let cause = format!("This design has no parameter {}.", Problem::quote(unknown));
            problems.push(Problem::new("parameters", cause, format!("It has {}.", names.join(", "))));
        }
        let mut resolved = Self::default();
        for parameter in parameters {
            let given = self.0.get(parameter.name).unwrap_or(&parameter.default);
            match parameter.read(given) {
                Ok(value) => resolved = resolved.with(parameter.name, value),
                Err(problem) => problems.push(problem),
            }
        }
        if problems.is_empty() { Ok(resolved) } else { Err(problems) }
    }

    /// A count of a resolved configuration.
    pub fn integer(&self, name: &str) -> usize {
        match self.0.get(name) {
            Some(Setting::Integer(value)) => *value,
            _ => panic!("a resolved configuration has the count {name}"),
        }
    }

    /// A count as it was given, if it is one.
    pub fn peek(&self, name: &str) -> Option<usize> {
        read_count(&self.0.get(name)?.to_string())
    }

    /// Whether a parameter is this word.
    pub fn is(&self, name: &str, word: &str) -> bool {
        self.0.get(name).is_some_and(|value| value.to_string().trim().eq_ignore_ascii_case(word))
    }
}
