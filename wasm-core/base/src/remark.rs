//! What is said about input that is accepted.

use serde::Serialize;
use tsify::Tsify;

/// What a user should know about hardware that they have changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Remark {
    /// A sentence or two.
    pub text: String,
    /// Whether the hardware may be wrong for some inputs.
    pub warning: bool,
}

impl Remark {
    /// One that only informs.
    pub fn note(text: impl Into<String>) -> Self {
        Self { text: text.into(), warning: false }
    }

    /// One that says that results may be wrong.
    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), warning: true }
    }
}
