//! Verilog as a sequence of tokens, without its comments and white space.

/// The operators of several characters, the longest first. `a && b` is not `a & &b`.
const OPERATORS: [&str; 19] = [
    "<<<", ">>>", "===", "!==", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "**", "~&", "~|", "~^", "^~",
    "+:", "-:",
];

/// A name, a number, a string, an operator or a mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    /// The offset of its first byte in the file.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Whether a character can be part of a name or of a number such as `8'hff`.
fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '$' | '\'' | '`')
}

/// The length of the string literal that `text` starts with.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (offset, character) in text.char_indices().skip(1) {
        if character == '"' && !escaped {
            return offset + 1;
        }
        escaped = character == '\\' && !escaped;
    }
    text.len()
}

/// The length of the token that `text` starts with.
fn token_length(text: &str, first: char) -> usize {
    if is_in_word(first) {
        text.find(|character| !is_in_word(character)).unwrap_or(text.len())
    } else if first == '"' {
        string_length(text)
    } else {
        let operator = OPERATORS.iter().find(|operator| text.starts_with(**operator));
        operator.map_or(first.len_utf8(), |operator| operator.len())
    }
}

/// `text` from its first token on.
fn skip_to_token(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let (comment, end_mark) = match (text.strip_prefix("//"), text.strip_prefix("/*")) {
            (Some(comment), _) => (comment, "\n"),
            (_, Some(comment)) => (comment, "*/"),
            _ => return text,
        };
        text = comment.split_once(end_mark).map_or("", |(_, after)| after);
    }
}

/// The tokens of a file.
pub(crate) fn tokens(file: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = file;
    std::iter::from_fn(move || {
        rest = skip_to_token(rest);
        let first = rest.chars().next()?;
        let start = file.len() - rest.len();
        let (text, after) = rest.split_at(token_length(rest, first));
        rest = after;
        Some(Token { text, start })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(file: &str) -> Vec<&str> {
        tokens(file).map(|token| token.text).collect()
    }

    #[test]
    fn comments_and_white_space_are_no_tokens() {
        assert_eq!(texts("a<=/* b // */8'hf; // τ \"\r\n"), ["a", "<=", "8'hf", ";"]);
        assert_eq!(texts(r#"$f("// \" /*")"#), ["$f", "(", r#""// \" /*""#, ")"]);
    }

    #[test]
    fn white_space_that_changes_the_meaning_changes_the_tokens() {
        assert_ne!(texts("a && b"), texts("a & &b"));
        assert_ne!(texts("wire a"), texts("wirea"));
    }
}
