//! The paper's figures and formulas.

pub(crate) mod accelerator;
pub(crate) mod analysis;
pub(crate) mod charts;
pub(crate) mod paper;
pub(crate) mod results;
pub(crate) mod sheets;
