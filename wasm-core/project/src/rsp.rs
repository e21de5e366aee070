//! NIST's CAVP response files: `KeyPair.rsp` and `PKV.rsp`.

use num_bigint::BigUint;
use tauscope_arith::find_curve;
use tauscope_base::{Position, Problem, Result};

/// What a case claims about its point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// It is this multiple of G.
    Multiple(BigUint),
    /// It is a valid public key, or it is not.
    Valid(bool),
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub line: usize,
    pub claim: Claim,
    pub x: BigUint,
    pub y: BigUint,
}

pub(crate) struct Section {
    pub curve: String,
    pub cases: Vec<Case>,
}

/// The lines of a case read so far.
#[derive(Default)]
struct PartialCase {
    /// Its first line, once it has one.
    line: Option<usize>,
    claim: Option<Claim>,
    x: Option<BigUint>,
    y: Option<BigUint>,
}

fn problem(line: usize, cause: impl Into<String>) -> Problem {
    let mend = "Give a KeyPair or PKV response file: a [curve] line, then d, Qx, Qy or Qx, Qy, Result.";
    Problem::new("file", cause, mend).at(Position { line, column: 1 })
}

/// Whether a heading names a curve, known or not. Others, such as `[B.4.2 Key Pair …]`, only describe.
fn names_a_curve(heading: &str) -> bool {
    find_curve(heading).is_ok() || !heading.replace(" - ", "-").contains(char::is_whitespace)
}

/// The most hex digits of a value: far more than any field has.
const DIGIT_LIMIT: usize = 1024;

fn hex(line: usize, name: &str, value: &str) -> Result<BigUint> {
    let compact = value.to_ascii_lowercase().replace(char::is_whitespace, "");
    let digits = compact.strip_prefix("0x").unwrap_or(&compact);
    let number = if digits.len() <= DIGIT_LIMIT { BigUint::parse_bytes(digits.as_bytes(), 16) } else { None };
    number.ok_or_else(|| problem(line, format!("{name} is not a hex number of a usable size.")))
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

    /// Takes in one `name = value`, and returns the case if that completes it.
    fn read(&mut self, line: usize, name: &str, value: &str) -> Result<Option<Case>> {
        let is_repeated = match name.to_ascii_lowercase().as_str() {
            // The number of cases to come.
            "n" => return Ok(None),
            "d" => self.claim.replace(Claim::Multiple(hex(line, name, value)?)).is_some(),
            "qx" => self.x.replace(hex(line, name, value)?).is_some(),
            "qy" => self.y.replace(hex(line, name, value)?).is_some(),
            "result" => self.claim.replace(Claim::Valid(passes(line, value)?)).is_some(),
            _ => {
                return Err(problem(
                    line,
                    format!("{} is not a field of these files.", Problem::quote(name)),
                ));
            }
        };
        // A field that comes again belongs to the next case.
        if is_repeated {
            self.close()?;
        }
        self.line.get_or_insert(line);
        match std::mem::take(self) {
            Self { line: Some(line), claim: Some(claim), x: Some(x), y: Some(y) } => {
                Ok(Some(Case { line, claim, x, y }))
            }
            partial => {
                *self = partial;
                Ok(None)
            }
        }
    }
}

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
    if sections.iter().all(|section| section.cases.is_empty()) {
        return Err(Problem { position: None, ..problem(1, "It holds no test case.") });
    }
    Ok(sections)
}
