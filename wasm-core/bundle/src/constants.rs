//! Sets the constants of a hand-written file by name. Nothing else in the file changes.
//!
//! A top is instantiated with no parameters and compiled with no include path, so its configuration has to be the
//! defaults in its own text. A generated wrapper around it would lengthen the name of every signal.

use std::ops::Range;

use tauscope_base::{Problem, Result};
use tauscope_kit::Written;

use crate::tokens::{Token, tokens};

/// `NAME = value`, in a `parameter` or `localparam` statement.
struct Declaration<'a> {
    name: &'a str,
    /// The bytes of its value in the file.
    value: Range<usize>,
}

/// How many of the tokens belong to the expression that they start with.
fn expression_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "," | ";" | ")" if depth == 0 => return index,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

fn declarations(file: &str) -> Vec<Declaration<'_>> {
    let tokens: Vec<Token> = tokens(file).collect();
    let mut found = Vec::new();
    // One statement may declare several constants, with commas between them.
    let mut in_statement = false;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "parameter" | "localparam" => in_statement = true,
            // A module's list of parameters has no semicolon of its own, but no `=` follows it before the module's.
            ";" => in_statement = false,
            "=" if in_statement => {
                let following = &tokens[index + 1..];
                let value = &following[..expression_length(following)];
                if let (Some(first), Some(last)) = (value.first(), value.last()) {
                    found.push(Declaration { name: tokens[index - 1].text, value: first.start..last.end() });
                }
            }
            _ => {}
        }
    }
    found
}

/// Puts `value` in the place of some bytes. A comment beside them keeps its column, if there is room.
fn replace(text: &mut String, bytes: Range<usize>, value: &str) {
    let rest_of_line = text[bytes.end..].lines().next().unwrap_or_default();
    if let Some((before_comment, _)) = rest_of_line.split_once("//") {
        let punctuation = before_comment.trim_end();
        let padding = bytes.end + punctuation.len()..bytes.end + before_comment.len();
        let spaces = (padding.len() + bytes.len()).saturating_sub(value.len()).max(2);
        text.replace_range(padding, &" ".repeat(spaces));
    }
    text.replace_range(bytes, value);
}

/// The text of a file, with the values that `written` gives its constants.
pub(crate) fn set_constants(file: &str, written: &Written) -> Result<String> {
    let refuse = |fault: String| {
        let cause = format!("hdl/{} {fault}.", written.path);
        Err(Problem::new(
            "rtl",
            cause,
            "The Verilog does not fit this core. Build or install Tauscope again.",
        ))
    };
    let declarations = declarations(file);
    for parameter in &written.parameters {
        match declarations.iter().filter(|declared| declared.name == parameter.name).count() {
            0 => return refuse(format!("does not declare {}", parameter.name)),
            1 => {}
            _ => return refuse(format!("declares {} more than once", parameter.name)),
        }
    }

    let mut text = file.to_owned();
    // From the end, so that the offsets of the others stay right.
    for Declaration { name, value: bytes } in declarations.into_iter().rev() {
        let parameter = written.parameters.iter().find(|parameter| parameter.name == name);
        if let Some(constant) = parameter.or_else(|| written.encoding.find(name)) {
            replace(&mut text, bytes, &constant.value);
        } else if written.encoding.claims(name) {
            return refuse(format!("declares {name}, which the microcode's layout lacks"));
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use tauscope_kit::layout::{Codes, Layout};
    use tauscope_kit::verilog::Constant;

    use super::*;

    fn with(names: &[&str]) -> Written {
        Written::new("a.v").with(names.iter().map(|name| Constant::integer(name, 163)))
    }

    #[test]
    fn only_the_values_of_the_named_constants_change() {
        let file = "// parameter M = 1\n\
                    module a #(parameter integer M = 7,     // bits\n\
                    parameter [M-1:0] B = {2{f(1, 2)}}) (input x);\n\
                    localparam MM = M, C = M == 1; wire D = 1; b #(.M(M)) b ();";
        let expected =
            file.replace("7,     //", "163,   //").replace("{2{f(1, 2)}}", "163").replace("M == 1", "163");
        assert_eq!(set_constants(file, &with(&["M", "B", "C"])).unwrap(), expected);
    }

    #[test]
    fn a_name_must_be_declared_exactly_once() {
        let cause = |file| set_constants(file, &with(&["M"])).unwrap_err().cause;
        assert_eq!(cause("// parameter M = 1\nlocalparam N = 1; wire M = 1;"), "hdl/a.v does not declare M.");
        assert_eq!(cause("localparam M = 1; localparam M = 2;"), "hdl/a.v declares M more than once.");
    }

    #[test]
    fn a_file_takes_what_it_needs_of_a_layout_and_no_code_is_left_over() {
        let codes = Codes::new(3, &[("add", 5), ("square", 6)]);
        let layout = Layout::<()>::new("word").coded("issue", &codes, "", |()| 0).gap(2);
        let written = Written::new("a.v").decoding(&layout.encoding());
        let text = set_constants("localparam ISSUE_AT = 0, ISSUE_ADD = 0, OWN = 0;", &written).unwrap();
        assert_eq!(text, "localparam ISSUE_AT = 2, ISSUE_ADD = 3'd5, OWN = 0;");
        for name in ["ISSUE_DIVIDE", "SHIFT_AT"] {
            let problem = set_constants(&format!("localparam {name} = 0;"), &written).unwrap_err();
            assert!(problem.cause.contains(name), "{problem}");
        }
    }
}
