//! NIST's CAVP files: `KeyPair.rsp`, `PKV.rsp`, and the cases of the ECC CDH primitive.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use tauscope_arith::find_curve;
use tauscope_base::number::{compact, read_digits};
use tauscope_base::{Position, Problem, Result};

/// A point's x and y.
pub(crate) type Coordinates = [BigUint; 2];

/// What a case claims about its point Q.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// It is this multiple of G.
    Multiple(BigUint),
    /// It is a valid public key, or it is not.
    Valid(bool),
    /// It is dG, and d shares the secret z with the holder of another public key.
    Secret { d: BigUint, peer: Coordinates, z: BigUint },
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub line: usize,
    pub claim: Claim,
    pub q: Coordinates,
}

pub(crate) struct Section {
    pub curve: String,
    pub cases: Vec<Case>,
}

/// The fields of each kind of case, in lower case.
const KEY_PAIR: [&str; 3] = ["d", "qx", "qy"];
const VALIDITY: [&str; 3] = ["result", "qx", "qy"];
const EXCHANGE: [&str; 6] = ["diut", "qiutx", "qiuty", "qcavsx", "qcavsy", "ziut"];

/// The lines of a case read so far.
#[derive(Default)]
struct PartialCase {
    /// Its first line, once it has one.
    line: Option<usize>,
    /// Its fields. A `Result` is 1 if the key passes.
    values: BTreeMap<String, BigUint>,
}

fn problem(line: usize, cause: impl Into<String>) -> Problem {
    let mend = "Give NIST's KeyPair, PKV or ECC CDH file: a [curve] line, and then its cases.";
    Problem::new("file", cause, mend).at(Position { line, column: 1 })
}

/// Whether a heading names a curve, known or not. Others, such as `[B.4.2 Key Pair …]`, only describe.
fn names_a_curve(heading: &str) -> bool {
    find_curve(heading).is_ok() || !heading.replace(" - ", "-").contains(char::is_whitespace)
}

/// Every number of these files is hex, even one that starts with 0b.
fn hex(line: usize, name: &str, value: &str) -> Result<BigUint> {
    let digits = compact(&value.to_ascii_lowercase());
    let number = read_digits("file", digits.strip_prefix("0x").unwrap_or(&digits), 16);
    let unusable = |_| problem(line, format!("{name} is not a hex number of a usable size."));
    Ok(number.map_err(unusable)?.value)
}

/// Whether a `Result` says that the key passes.
fn passes(line: usize, value: &str) -> Result<bool> {
    match value.chars().next() {
        Some('P' | 'p') => Ok(true),
        Some('F' | 'f') => Ok(false),
        _ => Err(problem(line, "A Result must start with P or F.")),
    }
}

impl PartialCase {
    /// Refuses a case that has begun, at a place where none may be open.
    fn close(&self) -> Result<()> {
        match self.line {
            Some(line) => Err(problem(line, "The case that starts here is incomplete.")),
            None => Ok(()),
        }
    }

    /// The values of these fields, if it has just these.
    fn exactly<const N: usize>(&self, names: [&str; N]) -> Option<[BigUint; N]> {
        let is_complete = self.values.len() == N && names.iter().all(|name| self.values.contains_key(*name));
        is_complete.then(|| names.map(|name| self.values[name].clone()))
    }

    /// Its claim and its point, once it is complete.
    fn completed(&self) -> Option<(Claim, Coordinates)> {
        if let Some([d, x, y]) = self.exactly(KEY_PAIR) {
            return Some((Claim::Multiple(d), [x, y]));
        }
        if let Some([passes, x, y]) = self.exactly(VALIDITY) {
            return Some((Claim::Valid(passes != BigUint::ZERO), [x, y]));
        }
        let [d, x, y, peer_x, peer_y, z] = self.exactly(EXCHANGE)?;
        Some((Claim::Secret { d, peer: [peer_x, peer_y], z }, [x, y]))
    }

    /// Takes in one `name = value`, and returns the case if that completes it.
    fn read(&mut self, line: usize, name: &str, value: &str) -> Result<Option<Case>> {
        let field = name.to_ascii_lowercase();
        let number = match field.as_str() {
            // The number of cases to come, and that of the next one.
            "n" | "count" => return Ok(None),
            "result" => passes(line, value)?.into(),
            other if KEY_PAIR.contains(&other) || EXCHANGE.contains(&other) => hex(line, name, value)?,
            _ => {
                return Err(problem(
                    line,
                    format!("{} is not a field of these files.", Problem::quote(name)),
                ));
            }
        };
        // A field that comes again belongs to the next case.
        if self.values.insert(field, number).is_some() {
            self.close()?;
        }
        let line = *self.line.get_or_insert(line);
        let Some((claim, q)) = self.completed() else { return Ok(None) };
        *self = Self::default();
        Ok(Some(Case { line, claim, q }))
    }
}

/// The sections that have cases.
pub(crate) fn parse(text: &str) -> Result<Vec<Section>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut case = PartialCase::default();
    for (line, text) in (1..).zip(text.lines()) {
        let text = text.split('#').next().unwrap_or_default().trim();
        let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(heading) = bracketed.map(str::trim) {
            case.close()?;
            if names_a_curve(heading) {
                sections.push(Section { curve: heading.to_owned(), cases: Vec::new() });
            }
        } else if let Some((name, value)) = text.split_once('=') {
            let section =
                sections.last_mut().ok_or_else(|| problem(line, "No [curve] line comes before this one."))?;
            section.cases.extend(case.read(line, name.trim(), value.trim())?);
        } else if !text.is_empty() {
            return Err(problem(line, format!("{} is neither a heading nor a field.", Problem::quote(text))));
        }
    }
    case.close()?;
    sections.retain(|section| !section.cases.is_empty());
    if sections.is_empty() {
        return Err(Problem { position: None, ..problem(1, "It holds no test case.") });
    }
    Ok(sections)
}
