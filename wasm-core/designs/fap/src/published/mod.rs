//! The paper's figures and formulas.

pub(crate) mod analysis;
pub(crate) mod figures;
pub(crate) mod paper;
pub(crate) mod results;
