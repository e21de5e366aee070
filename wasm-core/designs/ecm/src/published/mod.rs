//! The paper's figures and formulas.

pub(crate) mod formulas;
pub(crate) mod paper;
