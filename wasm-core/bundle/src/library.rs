//! The hand-written files of `hdl/`.

use std::collections::BTreeMap;

use serde::Deserialize;
use tauscope_base::{Problem, Result};
use tauscope_kit::{Source, Testbench, Written};
use tsify::Tsify;

use crate::conditions::settle_conditions;
use crate::constants::set_constants;
use crate::files::{BundleFile, file_name};

/// The path and the text of each synthesizable file, as `build.rs` found them.
const MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// The files of `hdl/`, by their path below it. The core does no I/O, so its host hands them over.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Library(pub BTreeMap<String, String>);

/// `text` with each `@NAME@` replaced, in order. Synthesizable Verilog has no such blanks.
fn fill_blanks(text: &str, values: &[(&str, String)]) -> String {
    let mut text = text.to_owned();
    for (name, value) in values {
        text = text.replace(&format!("@{name}@"), value);
    }
    text
}

impl Library {
    /// The synthesizable files as they were when the core was built, less their comments. They are enough for a hash, but not for a bundle.
    pub fn built_in() -> Self {
        Self(MODULES.iter().map(|&(path, text)| (path.into(), text.into())).collect())
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str> {
        let missing = || {
            let cause = format!("The installation lacks hdl/{path}.");
            Problem::new("rtl", cause, "Build or install Tauscope again.")
        };
        self.0.get(path).map(String::as_str).ok_or_else(missing)
    }

    /// A file of prose, C or make, with its blanks filled.
    pub(crate) fn fill(&self, path: &str, values: &[(&str, String)]) -> Result<String> {
        Ok(fill_blanks(self.text(path)?, values))
    }

    fn configured(&self, written: &Written) -> Result<String> {
        set_constants(&settle_conditions(self.text(written.path)?, &written.conditions), written)
    }

    /// A synthesizable module as a bundle holds it, but for the prefix on its names.
    pub fn module(&self, source: &Source) -> Result<BundleFile> {
        Ok(match source {
            Source::Written(written) => {
                let text = self.configured(written)?;
                BundleFile::new(format!("rtl/{}", file_name(written.path)), text)
            }
            Source::Generated { module, text } => BundleFile::new(format!("rtl/{module}.v"), text.clone()),
        })
    }

    /// The same for a testbench.
    pub(crate) fn testbench(&self, Testbench { file, blanks }: &Testbench) -> Result<BundleFile> {
        let text = self.configured(file)?;
        Ok(BundleFile::new(format!("tb/{}", file_name(file.path)), fill_blanks(&text, blanks)))
    }
}
