//! Settles the `ifdef`s of a hand-written file, so that a bundle has only the code of its own configuration and compiles
//! with no defines.

use crate::tokens::tokens;

/// `file` without the branches that do not apply, and without the directives around those that do.
pub(crate) fn settle_conditions(file: &str, conditions: &[(&str, bool)]) -> String {
    let mut text = String::new();
    let mut copied = 0;
    // For each `ifdef` that has not ended, whether its present branch applies. None if its name is not ours.
    let mut open: Vec<Option<bool>> = Vec::new();
    let mut tokens = tokens(file);
    while let Some(token) = tokens.next() {
        let was_shown = !open.contains(&Some(false));
        let mut end = token.end();
        let is_ours = match token.text {
            "`ifdef" | "`ifndef" => {
                let Some(name) = tokens.next() else { break };
                end = name.end();
                let known = conditions.iter().find(|(known, _)| *known == name.text);
                open.push(known.map(|(_, holds)| *holds == (token.text == "`ifdef")));
                known.is_some()
            }
            "`else" => {
                let other = open.pop().flatten().map(|applied| !applied);
                open.push(other);
                other.is_some()
            }
            "`endif" => open.pop().flatten().is_some(),
            _ => false,
        };
        if is_ours {
            if was_shown {
                text += &file[copied..token.start];
            }
            // A directive has its line to itself.
            let rest = &file[end..];
            copied =
                file.len() - rest.strip_prefix('\r').unwrap_or(rest).strip_prefix('\n').unwrap_or(rest).len();
        }
    }
    text + &file[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_branches_that_apply_stay() {
        let file =
            "a\n`ifdef A\nb\n`ifndef B\nc\n`else\nd\n`endif\n`else\ne\n`endif\n`ifdef WAVES\nf\n`endif\n";
        let settled = |a, b| settle_conditions(file, &[("A", a), ("B", b)]);
        assert_eq!(settled(true, false), "a\nb\nc\n`ifdef WAVES\nf\n`endif\n");
        assert_eq!(settled(true, true), "a\nb\nd\n`ifdef WAVES\nf\n`endif\n");
        assert_eq!(settled(false, false), "a\ne\n`ifdef WAVES\nf\n`endif\n");
        assert_eq!(settle_conditions(file, &[]), file);
    }
}
