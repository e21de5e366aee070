//! The paper's figures and formulas.

pub(crate) mod estimates;
pub(crate) mod paper;
pub(crate) mod results;
