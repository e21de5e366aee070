//! The paper's figures and formulas.

pub(crate) mod paper;
pub(crate) mod results;
