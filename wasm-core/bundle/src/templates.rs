//! The hand-written files, and the filling of their `@NAME@` blanks.

use std::collections::BTreeMap;

use serde::Deserialize;
use tauscope_base::{Problem, Result};
use tsify::Tsify;

/// The files of `hdl/`, by their path below it. The core does no I/O, so its host hands them over.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Library(pub BTreeMap<String, String>);

impl Library {
    /// A file without its last line end, to be put into another.
    pub(crate) fn fragment(&self, path: &str) -> Result<String> {
        Ok(self.fill(path, &[])?.trim_end().to_owned())
    }

    /// A file with its blanks filled, in order.
    pub(crate) fn fill(&self, path: &str, values: &[(&str, String)]) -> Result<String> {
        let missing = || {
            Problem::new(
                "rtl",
                format!("The installation lacks hdl/{path}."),
                "Build or install Tauscope again.",
            )
        };
        let template = self.0.get(path).ok_or_else(missing)?;
        Ok(values
            .iter()
            .fold(template.clone(), |text, (name, value)| text.replace(&format!("@{name}@"), value)))
    }
}
