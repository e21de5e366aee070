//! The value of a quantity, as it is shown and as a student may type it.

use std::fmt;

use tauscope_arith::Bits;
use tauscope_base::number::{read_count, read_digits as read_in_base, read_hex};

/// A quantity's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count.
    Count(usize),
    /// A field element, which is written in hex.
    Element(Bits),
    /// Bits or signed digits, least significant first.
    Digits(Vec<i8>),
    /// A word, or a number too large to count with.
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Element(bits) => write!(f, "{bits:?}"),
            Self::Digits(digits) => {
                let from_the_top: Vec<String> = digits.iter().rev().map(i8::to_string).collect();
                f.write_str(&from_the_top.join(" ").replace('-', "−"))
            }
            Self::Word(word) => f.write_str(word),
        }
    }
}

/// A typed answer without what only groups or encloses it, in lower case and with a plain minus.
fn bare(text: &str) -> String {
    let is_decoration = |c: char| c.is_whitespace() || ",_()⟨⟩".contains(c);
    text.replace(is_decoration, "").to_lowercase().replace(['−', '–'], "-")
}

/// A row of signed digits, most significant first. Besides 1, 0 and -1 the papers write P, Z and N, or a barred 1.
fn read_digits(text: &str) -> Option<Vec<i8>> {
    let one_letter_each = text.replace("-1", "n").replace("1\u{304}", "n").replace("+1", "1");
    let digit = |letter| match letter {
        'n' => Some(-1),
        '0' | 'z' => Some(0),
        '1' | 'p' => Some(1),
        _ => None,
    };
    let digits: Vec<i8> = one_letter_each.chars().map(digit).collect::<Option<_>>()?;
    (!digits.is_empty()).then_some(digits)
}

impl Value {
    /// Whether a text is this value as someone may type it. If it is not of the right kind, says what is.
    pub fn is_written(&self, text: &str) -> Result<bool, &'static str> {
        let text = bare(text);
        match self {
            Self::Count(count) => {
                let typed = read_count(&text).ok_or("a whole number")?;
                Ok(typed == *count)
            }
            Self::Element(bits) => {
                let typed = read_hex("answer", &text).map_err(|_| "a number in hex")?;
                // What looks like binary after 0b may be hex as a result is printed, with its leading zero.
                let as_printed = read_in_base("answer", &text, 16).unwrap_or_else(|_| typed.clone());
                Ok([typed.value, as_printed.value].contains(&bits.to_natural()))
            }
            Self::Digits(digits) => {
                let typed = read_digits(&text).ok_or("a row of the digits 1, 0 and -1")?;
                let is_zero = |digit: &&i8| **digit == 0;
                let significant = digits.iter().rev().skip_while(is_zero);
                Ok(typed.iter().skip_while(is_zero).eq(significant))
            }
            Self::Word(word) => Ok(text == *word),
        }
    }
}
