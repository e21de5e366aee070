//! A curve by its equation, as a textbook writes it: `E: y² ≡ x³ + 2x + 2 (mod 17), G = (5, 1)`.

use tauscope_base::text::lowered;
use tauscope_base::{Problem, Result};

use super::parts::{refuse, separates};

const MEND: &str = "Write it like y^2 = x^3 + 2x + 2 mod 17.";
/// The ways to name the field after the equation, the longer spellings first.
const FIELD_WORDS: [&str; 7] = ["modulo", "mod", "overgf", "overf_", "overf", "overz_", "overz"];

/// The text in lower-case ASCII where it has a spelling there, with `^` before raised digits, and without the marks
/// of LaTeX.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut was_raised = false;
    for c in text.replace("\\pmod", "mod").replace("\\equiv", "=").chars() {
        let digit = lowered(c);
        if digit.is_some() && !was_raised {
            plain.push('^');
        }
        was_raised = digit.is_some();
        match digit.unwrap_or(c) {
            '≡' => plain.push('='),
            '−' | '–' => plain.push('-'),
            '{' | '}' | '$' | '\\' | '*' | '·' | '\u{feff}' => {}
            other => plain.push(other.to_ascii_lowercase()),
        }
    }
    plain
}

/// The a and the b of `x^3+2x+2`, each as its text.
fn coefficients(cubic: &str) -> Result<[String; 2]> {
    let Some(lower_terms) = cubic.strip_prefix("x^3").or_else(|| cubic.strip_prefix("x3")) else {
        return refuse("The right side of its equation does not start with x^3.", MEND);
    };
    let mut found = [None, None];
    for term in lower_terms.replace('-', "+-").split('+').filter(|term| !term.is_empty()) {
        if term.ends_with("x^2") {
            let mend = "Bring it to the form y^2 = x^3 + ax + b, or choose a named Montgomery curve.";
            return refuse("Its equation has a term in x^2.", mend);
        }
        let (index, value) = match term.strip_suffix('x') {
            Some(sign @ ("" | "-")) => (0, format!("{sign}1")),
            Some(factor) => (0, factor.to_owned()),
            None => (1, term.to_owned()),
        };
        if found[index].replace(value).is_some() {
            return refuse(format!("Its equation has a second term like {}.", Problem::quote(term)), MEND);
        }
    }
    Ok(found.map(|value| value.unwrap_or_else(|| "0".into())))
}

/// Cuts a text before its next part, which is a name with `=`: `17, g = (5, 1)` before the `g`.
fn before_parts(text: &str) -> (&str, &str) {
    let Some((head, _)) = text.split_once('=') else { return (text, "") };
    text.split_at(head.trim_end().rfind(separates).unwrap_or(0))
}

/// The parts of y² + xy = x³ + ax² + b, from what follows its equals sign: `x^3 + z^3 x^2 + (z^3 + 1), f = …`.
fn binary_parts(right: &str) -> Result<String> {
    let (equation, rest) = before_parts(right);
    let equation = equation.replace(separates, "");
    // The polynomial f says all about the field.
    let cubic = equation.split("over").next().unwrap_or_default();
    let Some(lower_terms) = cubic.strip_prefix("x^3+") else {
        let mend = "Write it like y^2 + xy = x^3 + x^2 + 1, f = z^5 + z^2 + 1.";
        return refuse("The right side of its equation does not start with x^3 and a further term.", mend);
    };
    Ok(match lower_terms.split_once("x^2+") {
        // The coefficients are among the parts that follow.
        Some(("a", "b")) => format!("f= {rest}"),
        Some(("", b)) => format!("a=1 b={b} f= {rest}"),
        Some((a, b)) => format!("a={a} b={b} f= {rest}"),
        None if lower_terms.contains('x') && !lower_terms.starts_with("0x") => {
            return refuse("Its equation is not of the form y^2 + xy = x^3 + ax^2 + b.", "Check its terms.");
        }
        None => format!("a=0 b={lower_terms} f= {rest}"),
    })
}

/// The same curve as `p=… a=… b=…` or `a=… b=…`, and whatever followed it; or nothing, if the text is no such equation.
pub(super) fn as_parts(text: &str) -> Result<Option<String>> {
    let text = plain(text);
    let Some((left, right)) = text.split_once('=') else { return Ok(None) };
    let left: String = left.rsplit(':').next().unwrap_or(left).split_whitespace().collect();
    if left == "y^2+xy" {
        return binary_parts(right.trim_end().trim_end_matches('.')).map(Some);
    }
    // Text that is copied from a page often loses its superscripts.
    if left != "y^2" && left != "y2" {
        return Ok(None);
    }
    let (equation, rest) = before_parts(right);
    let equation: String = equation.chars().filter(|&c| !separates(c) && !"()".contains(c)).collect();
    let (cubic, p) = FIELD_WORDS.iter().find_map(|word| equation.split_once(word)).unwrap_or((&equation, ""));
    let [a, b] = coefficients(cubic)?;
    // With "mod p", the prime is among the parts that follow.
    let p = if p == "p" { "" } else { p.trim_end_matches('.') };
    Ok(Some(format!("a={a} b={b} p={p} {}", rest.trim_end().trim_end_matches('.'))))
}
