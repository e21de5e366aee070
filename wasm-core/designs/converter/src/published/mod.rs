//! The paper's figures and formulas.

pub(crate) mod paper;
