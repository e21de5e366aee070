//! A bundle and its files.

use serde::Serialize;
use tsify::Tsify;

/// A file of a bundle.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BundleFile {
    /// Its path within the bundle.
    pub path: String,
    /// Its text.
    pub text: String,
    /// Its name without folder, prefix and extension, by which a datapath's block refers to it.
    pub module: String,
}

impl BundleFile {
    pub(crate) fn new(path: impl Into<String>, text: String) -> Self {
        let path = path.into();
        let name = file_name(&path);
        let module = name.strip_suffix(".v").unwrap_or(name).to_owned();
        Self { path, text, module }
    }
}

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// A download.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Bundle {
    /// A name for its zip file or folder.
    pub name: String,
    /// Its files.
    pub files: Vec<BundleFile>,
    /// What a user must know before using it, in Markdown.
    pub notes: Vec<String>,
}
