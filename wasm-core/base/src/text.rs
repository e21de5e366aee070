//! From a file's bytes to text, and the few ways of writing that several crates share.

use std::fmt::{self, Write};

use encoding::DecoderTrap;

use crate::{Problem, Result};

/// The largest file that is read, in bytes.
pub const FILE_LIMIT: usize = 8 << 20;

/// The raised digits, from 0 to 9.
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Decodes UTF-8, or UTF-16 after a byte-order mark, and ends every line with `\n`. `field` names the file in a
/// refusal.
pub fn decode_text(field: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > FILE_LIMIT {
        return Err(Problem::new(field, "The file is larger than 8 MB.", "Give a smaller file."));
    }
    let (decoded, _) = encoding::decode(bytes, DecoderTrap::Strict, encoding::all::UTF_8);
    // A zero byte is well-formed UTF-8, but no text has one.
    let Some(text) = decoded.ok().filter(|text| !text.contains('\0')) else {
        return Err(Problem::new(field, "The file is not Unicode text.", "Save it as UTF-8."));
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A number in raised digits.
pub fn superscript(number: usize) -> impl fmt::Display {
    Raised(number)
}

struct Raised(usize);

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(number) = *self;
        if number >= 10 {
            Self(number / 10).fmt(f)?;
        }
        f.write_char(SUPERSCRIPTS[number % 10])
    }
}

/// A number in lowered digits.
pub fn subscript(number: usize) -> String {
    const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
    let digits = number.to_string();
    digits.bytes().map(|digit| SUBSCRIPTS[usize::from(digit - b'0')]).collect()
}

/// The plain digit for a raised one.
pub fn lowered(raised: char) -> Option<char> {
    let mut pairs = SUPERSCRIPTS.into_iter().zip('0'..='9');
    pairs.find(|&(superscript, _)| superscript == raised).map(|(_, digit)| digit)
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
