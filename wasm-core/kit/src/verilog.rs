//! A small emitter for constants, ROMs and XOR networks. Everything else is written by hand, in `hdl/`.

use std::fmt::Write;

use tauscope_arith::Bits;

/// The bits needed to hold `value`; at least 1.
pub fn bits_for(value: usize) -> usize {
    value.max(1).ilog2() as usize + 1
}

/// A number of `width` bits, in hex.
pub fn literal(width: usize, value: &Bits) -> String {
    format!("{width}'h{}", value.hex(width))
}

/// A `localparam`, with the comment that explains it.
#[derive(Clone, Debug)]
pub struct Constant {
    declaration: String,
    comment: &'static str,
}

impl Constant {
    /// A constant of type `integer`.
    pub fn integer(name: &str, value: impl std::fmt::Display, comment: &'static str) -> Self {
        Self { declaration: format!("localparam integer {name} = {value};"), comment }
    }

    /// A constant of `width` bits.
    pub fn vector(name: &str, width: usize, value: &Bits, comment: &'static str) -> Self {
        let declaration = format!("localparam [{}:0] {name} = {};", width - 1, literal(width, value));
        Self { declaration, comment }
    }
}

/// The constants as lines of a module's body. A long one has its comment above it.
pub fn declare(constants: &[Constant]) -> String {
    const COLUMN: usize = 42;
    let line = |Constant { declaration, comment }: &Constant| {
        if declaration.len() < COLUMN {
            format!("  {declaration:COLUMN$}// {comment}")
        } else {
            format!("  // {comment}\n  {declaration}")
        }
    };
    constants.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A file that holds one module: `header` becomes its opening comment.
pub fn module(name: &str, header: &str, ports: &[String], body: &str) -> String {
    let comment: String =
        header.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect();
    let ports = ports.join(",\n  ");
    format!(
        "{comment}\n`default_nettype none\n\nmodule {name} (\n  {ports}\n);\n{body}endmodule\n\n`default_nettype wire\n"
    )
}

/// One field of a word: its value and its width.
pub type Field = (usize, usize);

/// The fields as one number, the first at the top.
pub fn pack(fields: &[Field]) -> Bits {
    fields.iter().fold(Bits::ZERO, |word, &(value, width)| word << width | Bits::from(value))
}

/// One word of a ROM.
#[derive(Clone, Debug)]
pub struct Row {
    /// Where it is.
    pub address: usize,
    /// Its fields, the first at the top.
    pub fields: Vec<Field>,
    /// A comment above it, which opens a section.
    pub heading: Option<String>,
    /// A comment beside it.
    pub comment: String,
}

/// A combinational ROM as a `case` statement, with its contents inline. Other addresses give 0.
pub fn rom(
    name: &str,
    header: &str,
    (input, address_bits): (&str, usize),
    output: &str,
    rows: &[Row],
) -> String {
    let width: usize = rows.first().map_or(1, |row| row.fields.iter().map(|(_, width)| width).sum());
    let literal = |&(value, width): &Field| {
        let digits = ((1usize << width) - 1).to_string().len();
        format!("{width}'d{value:0digits$}")
    };
    let mut body = format!("  always @* begin\n    case ({input})\n");
    for row in rows {
        body.extend(row.heading.iter().map(|heading| format!("      // {heading}\n")));
        let fields = row.fields.iter().map(literal).collect::<Vec<_>>().join(", ");
        let address = literal(&(row.address, address_bits));
        let _ = writeln!(body, "      {address}: {output} = {{{fields}}};  // {}", row.comment);
    }
    let _ = write!(body, "      default: {output} = {width}'d0;\n    endcase\n  end\n");
    let ports = [
        format!("input  wire [{}:0] {input}", address_bits - 1),
        format!("output reg  [{}:0] {output}", width - 1),
    ];
    module(name, header, &ports, &body)
}

/// The XOR of the terms, one a line, bracketed into a balanced tree whose nodes each fit a 6-input LUT.
pub fn xor_tree(terms: &[String], indent: usize) -> String {
    const FAN_IN: usize = 6;
    let branch = |group: &[String]| match group {
        [term] => term.clone(),
        _ => format!("({})", xor_tree(group, indent + 1)),
    };
    let branches: Vec<String> = terms.chunks(terms.len().div_ceil(FAN_IN).max(1)).map(branch).collect();
    branches.join(&format!(" ^\n{:indent$}", ""))
}

/// Text as a Verilog comment may hold it: one line of ASCII.
pub fn ascii(text: &str) -> String {
    let mut plain = String::new();
    let mut raised = false;
    for c in text.chars() {
        let exponent = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵈ".chars().zip("0123456789d".chars()).find(|(from, _)| *from == c);
        match (exponent, c) {
            (Some((_, digit)), _) => plain.extend((!raised).then_some('^').into_iter().chain([digit])),
            (None, '·') => plain.push('*'),
            (None, '−' | '–') => plain.push('-'),
            (None, 'β') => plain.push_str("beta"),
            (None, 'τ') => plain.push_str("tau"),
            (None, c) => plain.push(if c.is_ascii_graphic() { c } else { ' ' }),
        }
        raised = exponent.is_some();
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
}
