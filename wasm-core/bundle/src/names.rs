//! The user's prefix on every module, file and C name, so that two bundles can share a chip and a program.

use tauscope_base::{Problem, Result};

const DEFAULT: &str = "tauscope";
const LONGEST: usize = 32;
/// Verilator takes a comment that starts with one of these for an instruction to itself.
const DIRECTIVES: [&str; 3] = ["verilator", "Verilator", "synopsys"];

/// A prefix that is an identifier in Verilog, C and make alike. It is the only text of a user's that
/// reaches a bundle, so nothing needs escaping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefix(String);

impl Prefix {
    /// Checks a prefix; none gives `tauscope`.
    pub fn new(text: Option<&str>) -> Result<Self> {
        let text = text.unwrap_or(DEFAULT);
        let legal = text.starts_with(|c: char| c.is_ascii_alphabetic())
            && text.chars().all(is_word)
            && text.len() <= LONGEST;
        if !legal {
            let cause =
                format!("{} is not an identifier that Verilog and C both take.", Problem::quote(text));
            let mend = format!(
                "Use up to {LONGEST} ASCII letters, digits and underscores, and start with a letter."
            );
            return Err(Problem::new("prefix", cause, mend));
        }
        Ok(Self(text.to_owned()))
    }

    /// Refuses a prefix from which no sound bundle comes. A project that holds one still opens and runs.
    pub(crate) fn check_for_tools(&self) -> Result<()> {
        if !format!("{}_", self.0).contains("__") {
            return Ok(());
        }
        let cause = format!(
            "It would put two underscores in a row into {}_core. Verilator 5.006 fails on that, and C++ reserves such names.",
            self.0
        );
        let parts: Vec<&str> = self.0.split('_').filter(|part| !part.is_empty()).collect();
        Err(Problem::new("prefix", cause, format!("Use {}.", parts.join("_"))))
    }

    /// The prefix, unless it is the default.
    pub fn custom(&self) -> Option<&str> {
        (self.0 != DEFAULT).then_some(&self.0)
    }

    /// `text` with every word that is one of `modules`, or that starts with `tauscope_`, renamed.
    pub(crate) fn apply(&self, text: &str, modules: &[String]) -> String {
        let prefix = &self.0;
        let stems = [
            ("tauscope_", format!("{prefix}_")),
            ("tb_tauscope_", format!("tb_{prefix}_")),
            ("TAUSCOPE_", format!("{}_", prefix.to_ascii_uppercase())),
        ];
        // Each piece is a word and the one character that ends it.
        let rename = |piece: &str| {
            for (old_stem, new_stem) in &stems {
                if let Some(rest) = piece.strip_prefix(old_stem) {
                    return format!("{new_stem}{rest}");
                }
            }
            let word = piece.trim_end_matches(|c| !is_word(c));
            let is_module = modules.iter().any(|module| module == word);
            if is_module { format!("{prefix}_{piece}") } else { piece.to_owned() }
        };
        let renamed: String = text.split_inclusive(|c| !is_word(c)).map(rename).collect();
        if DIRECTIVES.iter().any(|word| prefix.starts_with(word)) {
            return renamed.replace(&format!("// {prefix}_"), &format!("// Module {prefix}_"));
        }
        renamed
    }
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_are_renamed() {
        let text = "fifo #(1) fifo_a; tb_tauscope_core(TAUSCOPE_OK); rtl/tauscope_core.v; tauscope rtl";
        let expected = "Acme_fifo #(1) fifo_a; tb_Acme_core(ACME_OK); rtl/Acme_core.v; tauscope rtl";
        assert_eq!(Prefix::new(Some("Acme")).unwrap().apply(text, &["fifo".into()]), expected);
    }

    #[test]
    fn text_that_could_break_out_is_refused() {
        for text in ["", "1a", "a b", "a-b", "a$b", "$(shell x)", "a*/", "a\nb", "é", &"a".repeat(33)] {
            assert_eq!(Prefix::new(Some(text)).unwrap_err().field, "prefix", "{text:?}");
        }
    }
}
