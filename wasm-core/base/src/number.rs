//! Numbers in decimal, hex, binary and Verilog notation. A mark means the same in every field; the three readers
//! differ only in what they make of digits without one.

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

/// Reads a number whose mark gives its base: `0x`, `0b`, `0o`, or Verilog's apostrophe. `text` is in lower case.
fn read_marked(field: &str, text: &str) -> Option<Result<Number>> {
    let digits = compact(text);
    if digits.starts_with(['-', '−', '–']) {
        return Some(Err(Problem::new(field, "It is negative.", "Give a number of 0 or more.")));
    }
    if let Some(hex) = digits.strip_prefix("0x") {
        return Some(read_digits(field, hex, 16));
    }
    if let Some(octal) = digits.strip_prefix("0o") {
        return Some(read_digits(field, octal, 8));
    }
    // Hex may start with 0b too. It shows by a colon, as OpenSSL prints bytes, or by a digit above 1.
    let has_colons = text.contains(':');
    let is_binary =
        |bits: &&str| !has_colons && !bits.is_empty() && bits.chars().all(|c| c == '0' || c == '1');
    if let Some(bits) = digits.strip_prefix("0b").filter(is_binary) {
        return Some(read_digits(field, bits, 2));
    }
    let (size, rest) = digits.split_once(['\'', '’'])?;
    Some(read_verilog(field, size, rest))
}

/// The digits of a decimal number that is written in threes: `1 000 000`, `1,000,000`, `1'000'000` or `1.000.000`.
fn in_threes(text: &str) -> Option<String> {
    // A single point may as well start a fraction.
    let points_group = text.matches('.').count() > 1;
    let spaced = text.replace(|c| matches!(c, ',' | '\'' | '’') || (c == '.' && points_group), " ");
    let groups: Vec<&str> = spaced.split_whitespace().collect();
    let (first, others) = groups.split_first()?;
    let starts_well = first.len() <= 3 && !first.starts_with('0');
    let goes_on_well = !others.is_empty() && others.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_decimal = digits.bytes().all(|digit| digit.is_ascii_digit());
    (starts_well && goes_on_well && is_decimal).then_some(digits)
}

/// Reads a number that shows its base, by a mark or by its groups of three.
fn read_evident(field: &str, text: &str) -> Option<Result<Number>> {
    match in_threes(text) {
        Some(digits) => Some(read_digits(field, &digits, 10)),
        None => read_marked(field, text),
    }
}

/// In lower case, and without a plus sign.
fn plain(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    text.strip_prefix('+').unwrap_or(text).to_ascii_lowercase()
}

/// Reads a natural number. A mark decides the base, and digits in threes are decimal. Otherwise a letter, a colon or
/// spaced groups mean hex, and plain digits are decimal unless leading zeros make that doubtful.
pub fn read_number(field: &str, text: &str) -> Result<Number> {
    let text = plain(text);
    if let Some(number) = read_evident(field, &text) {
        return number;
    }
    let digits = compact(&text);
    // The standards print hex in spaced groups. A line break alone says nothing, since long decimals wrap too.
    let has_groups = text.lines().any(|line| line.trim().contains(char::is_whitespace));
    let has_letters = digits.contains(|c: char| matches!(c, 'a'..='f'));
    if text.contains(':') || has_groups || has_letters {
        return read_digits(field, &digits, 16);
    }
    let number = read_digits(field, &digits, 10)?;
    // A single digit is the same in both bases.
    if digits.starts_with('0') && digits.trim_start_matches('0').len() > 1 {
        let cause = format!("{} starts with 0, so it could be decimal or hex.", Problem::quote(&digits));
        return Err(Problem::new(field, cause, "Put 0x before it for hex, or drop the zeros for decimal."));
    }
    Ok(number)
}

/// Reads a field element or a coordinate, which is hex unless a mark says otherwise.
pub fn read_hex(field: &str, text: &str) -> Result<Number> {
    let text = plain(text);
    read_marked(field, &text).unwrap_or_else(|| read_digits(field, &compact(&text), 16))
}

/// Reads a count, which is decimal unless a mark says otherwise. So `1e5` is none.
pub fn read_count(text: &str) -> Option<usize> {
    let text = plain(text);
    let number = read_evident("", &text).unwrap_or_else(|| read_digits("", &text.replace('_', ""), 10));
    number.ok()?.value.try_into().ok()
}
