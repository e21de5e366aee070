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
struct Record {
    line: usize,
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

impl Record {
    fn close(&self) -> Result<()> {
        if self.line == 0 {
            Ok(())
        } else {
            Err(problem(self.line, "The case that starts here is incomplete."))
        }
    }

    /// Takes in one `name = value`, and returns the case if that completes it.
    fn read(&mut self, line: usize, name: &str, value: &str) -> Result<Option<Case>> {
        let hex = || {
            let digits = value.to_ascii_lowercase().replace(char::is_whitespace, "");
            let digits = digits.strip_prefix("0x").unwrap_or(&digits);
            let number =
                (digits.len() <= 1024).then(|| BigUint::parse_bytes(digits.as_bytes(), 16)).flatten();
            number.ok_or_else(|| problem(line, format!("{name} is not a hex number of a usable size.")))
        };
        let repeated = match name.to_ascii_lowercase().as_str() {
            "n" => return Ok(None),
            "d" => self.claim.replace(Claim::Multiple(hex()?)).is_some(),
            "qx" => self.x.replace(hex()?).is_some(),
            "qy" => self.y.replace(hex()?).is_some(),
            "result" if value.starts_with(['P', 'p', 'F', 'f']) => {
                self.claim.replace(Claim::Valid(value.starts_with(['P', 'p']))).is_some()
            }
            "result" => return Err(problem(line, "A Result must start with P or F.")),
            _ => {
                return Err(problem(
                    line,
                    format!("{} is not a field of these files.", Problem::quote(name)),
                ));
            }
        };
        if repeated {
            self.close()?;
        }
        self.line = if self.line == 0 { line } else { self.line };
        match std::mem::take(self) {
            Self { line, claim: Some(claim), x: Some(x), y: Some(y) } => {
                return Ok(Some(Case { line, claim, x, y }));
            }
            partial => *self = partial,
        }
        Ok(None)
    }
}

pub(crate) fn parse(text: &str) -> Result<Vec<Section>> {
    let (mut sections, mut record) = (Vec::<Section>::new(), Record::default());
    for (line, text) in (1..).zip(text.lines()) {
        let text = text.split('#').next().unwrap_or_default().trim();
        if let Some(heading) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim) {
            record.close()?;
            sections.extend(
                names_a_curve(heading).then(|| Section { curve: heading.to_owned(), cases: Vec::new() }),
            );
        } else if let Some((name, value)) = text.split_once('=') {
            let section =
                sections.last_mut().ok_or_else(|| problem(line, "No [curve] line comes before this one."))?;
            section.cases.extend(record.read(line, name.trim(), value.trim())?);
        } else if !text.is_empty() {
            return Err(problem(line, format!("{} is neither a heading nor a field.", Problem::quote(text))));
        }
    }
    record.close()?;
    if sections.iter().all(|section| section.cases.is_empty()) {
        return Err(Problem { position: None, ..problem(1, "It holds no test case.") });
    }
    Ok(sections)
}
