//! A small emitter for constants, ROMs and XOR networks. Everything else is written by hand, in `hdl/`.

use std::fmt::Display;

use tauscope_arith::Bits;

/// The bits needed to hold `value`; at least 1.
pub fn bits_for(value: usize) -> usize {
    value.max(1).ilog2() as usize + 1
}

/// A number of `width` bits, in hex.
pub fn literal(width: usize, value: &Bits) -> String {
    format!("{width}'h{}", value.hex(width))
}

/// A value for a `parameter` or a `localparam` that a hand-written file declares, and explains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    /// Its name in that file.
    pub name: String,
    /// Its value, as a Verilog expression.
    pub value: String,
}

impl Constant {
    /// A constant of type `integer`.
    pub fn integer(name: &str, value: impl Display) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }

    /// A constant of one bit.
    pub fn flag(name: &str, is_set: bool) -> Self {
        Self { name: name.into(), value: format!("1'b{}", u8::from(is_set)) }
    }

    /// A constant of `width` bits.
    pub fn vector(name: &str, width: usize, value: &Bits) -> Self {
        Self { name: name.into(), value: literal(width, value) }
    }

    /// A table as one vector, with its first row at the lowest bits. Each row is an expression and a comment.
    pub fn table(name: &str, rows: &[(String, String)]) -> Self {
        let mut value = String::from("{\n");
        // A concatenation starts at the top, so the first row is written last.
        for (index, (row, comment)) in rows.iter().enumerate().rev() {
            let separator = if index == 0 { ' ' } else { ',' };
            value += &format!("    {row}{separator}  // {}\n", ascii(comment));
        }
        value += "  }";
        Self { name: name.into(), value }
    }
}

/// The declaration of a port of `width` bits. `kind` is like `input  wire` or `output reg `.
pub fn port(kind: &str, width: usize, name: &str) -> String {
    format!("{kind} [{}:0] {name}", width - 1)
}

/// A file that holds one module: `header` becomes its opening comment.
pub fn module(name: &str, header: &str, ports: &[String], body: &str) -> String {
    let mut text = String::new();
    for line in header.lines() {
        text += format!("// {line}").trim_end();
        text += "\n";
    }
    text += "\n`default_nettype none\n\n";
    text += &format!("module {name} (\n  {}\n);\n", ports.join(",\n  "));
    text += body;
    text += "endmodule\n\n`default_nettype wire\n";
    text
}

/// What Verilog writes as `{a, b, …}`: values and their widths as one number, the first at the top.
///
/// A word of microcode has a [`Layout`](crate::layout::Layout) instead.
pub fn pack(parts: &[(usize, usize)]) -> Bits {
    parts.iter().fold(Bits::ZERO, |word, &(value, width)| word << width | Bits::from(value))
}

/// The XOR of the terms, one a line, bracketed into a balanced tree whose nodes each fit a 6-input LUT.
pub fn xor_tree(terms: &[String], indent: usize) -> String {
    const FAN_IN: usize = 6;
    let branch = |group: &[String]| match group {
        [term] => term.clone(),
        _ => format!("({})", xor_tree(group, indent + 1)),
    };
    let terms_per_branch = terms.len().div_ceil(FAN_IN).max(1);
    let branches: Vec<String> = terms.chunks(terms_per_branch).map(branch).collect();
    branches.join(&format!(" ^\n{:indent$}", ""))
}

/// The character that a superscript raises.
fn lowered(superscript: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵈ".chars().zip("0123456789d".chars());
    pairs.find(|(raised, _)| *raised == superscript).map(|(_, plain)| plain)
}

/// Text as a Verilog comment may hold it: one line of ASCII.
pub fn ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut in_exponent = false;
    for character in text.chars() {
        if let Some(digit) = lowered(character) {
            // One caret serves all the digits of an exponent.
            if !in_exponent {
                plain.push('^');
            }
            plain.push(digit);
            in_exponent = true;
            continue;
        }
        in_exponent = false;
        match character {
            '·' => plain.push('*'),
            '−' | '–' => plain.push('-'),
            '←' => plain.push('='),
            'β' => plain.push_str("beta"),
            'τ' => plain.push_str("tau"),
            _ if character.is_ascii_graphic() => plain.push(character),
            _ => plain.push(' '),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_become_one_line_of_ascii() {
        assert_eq!(ascii("β40^2³¹·Z1²\nx"), "beta40^2^31*Z1^2 x");
    }

    #[test]
    fn a_wide_xor_is_grouped() {
        let terms: Vec<String> = ('a'..='g').map(String::from).collect();
        assert_eq!(xor_tree(&terms, 0).replace(['\n', ' '], ""), "(a^b)^(c^d)^(e^f)^g");
    }

    #[test]
    fn a_table_has_its_first_row_lowest() {
        let rows = [("2'd1".into(), "first".into()), ("2'd2".into(), "second".into())];
        assert_eq!(Constant::table("T", &rows).value, "{\n    2'd2,  // second\n    2'd1   // first\n  }");
    }
}
