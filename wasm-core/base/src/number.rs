//! Numbers in decimal, hex, binary and Verilog notation.

use num_bigint::BigUint;

use crate::{Problem, Result};

/// More significant digits than any register holds, even in binary.
const DIGIT_LIMIT: usize = 2048;
const FORMS: &str = "Write it in decimal, or in hex after 0x.";

/// A number and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    /// Its value.
    pub value: BigUint,
    /// 2, 8, 10 or 16.
    pub radix: u32,
}

impl Number {
    /// The name of the base it was read in.
    pub fn base(&self) -> &'static str {
        match self.radix {
            2 => "binary",
            8 => "octal",
            10 => "decimal",
            _ => "hex",
        }
    }
}

/// Drops what only groups digits.
pub fn compact(text: &str) -> String {
    let groups = |c: char| c.is_whitespace() || matches!(c, '_' | ':' | '\u{feff}' | '\u{200b}');
    text.replace(groups, "")
}

/// Reads lower-case digits without separators in a known base.
pub fn read_digits(field: &str, digits: &str, radix: u32) -> Result<Number> {
    let mut number = Number { value: BigUint::ZERO, radix };
    if let Some(stray) = digits.chars().find(|c| !c.is_digit(radix)) {
        let cause = format!("{} is not a {} digit.", Problem::quote(&stray.to_string()), number.base());
        return Err(Problem::new(field, cause, FORMS));
    }
    if digits.is_empty() {
        return Err(Problem::new(field, "It has no digits.", FORMS));
    }
    let significant = digits.trim_start_matches('0');
    if significant.len() > DIGIT_LIMIT {
        let cause = format!("With {} digits it is wider than any field.", significant.len());
        return Err(Problem::new(field, cause, "Check that only one number was pasted."));
    }
    number.value = BigUint::parse_bytes(significant.as_bytes(), radix).unwrap_or_default();
    Ok(number)
}

/// Reads `163'h…` and its kin, given the parts on both sides of the apostrophe.
fn read_verilog(field: &str, size: &str, rest: &str) -> Result<Number> {
    let malformed = || Problem::new(field, "It is not a Verilog number.", "Write it like 163'h1f.");
    let radix = match rest.chars().next() {
        Some('b') => 2,
        Some('o') => 8,
        Some('d') => 10,
        Some('h') => 16,
        _ => return Err(malformed()),
    };
    let number = read_digits(field, &rest[1..], radix)?;
    if size.is_empty() {
        return Ok(number);
    }
    let declared_bits: u64 = size.parse().map_err(|_| malformed())?;
    if number.value.bits() > declared_bits {
        let cause = format!("It has {} bits, but its size says {size}.", number.value.bits());
        return Err(Problem::new(field, cause, "Correct the size before the apostrophe."));
    }
    Ok(number)
}

/// Reads a natural number. A prefix decides the base. Without one, a letter, a colon or spaced groups mean
/// hex, and plain digits are decimal unless leading zeros make that doubtful.
pub fn read_number(field: &str, text: &str) -> Result<Number> {
    let text = text.trim().to_ascii_lowercase();
    let whole = compact(&text);
    let digits = whole.strip_prefix('+').unwrap_or(&whole);
    if digits.starts_with(['-', '−', '–']) {
        return Err(Problem::new(field, "It is negative.", "Give a number of 0 or more."));
    }
    if let Some(hex) = digits.strip_prefix("0x") {
        return read_digits(field, hex, 16);
    }
    // Hex may start with 0b too. It shows by a colon, as OpenSSL prints bytes, or by a digit above 1.
    let has_colons = text.contains(':');
    let is_binary =
        |bits: &&str| !has_colons && !bits.is_empty() && bits.chars().all(|c| c == '0' || c == '1');
    if let Some(bits) = digits.strip_prefix("0b").filter(is_binary) {
        return read_digits(field, bits, 2);
    }
    if let Some((size, rest)) = digits.split_once(['\'', '’']) {
        return read_verilog(field, size, rest);
    }
    // The standards print hex in spaced groups. A line break alone says nothing, since long decimals wrap too.
    let has_groups = text.lines().any(|line| line.trim().contains(char::is_whitespace));
    let has_letters = digits.contains(|c: char| matches!(c, 'a'..='f'));
    if has_colons || has_groups || has_letters {
        return read_digits(field, digits, 16);
    }
    let number = read_digits(field, digits, 10)?;
    // A single digit is the same in both bases.
    if digits.starts_with('0') && digits.trim_start_matches('0').len() > 1 {
        let cause = format!("{} starts with 0, so it could be decimal or hex.", Problem::quote(digits));
        return Err(Problem::new(field, cause, "Put 0x before it for hex, or drop the zeros for decimal."));
    }
    Ok(number)
}
