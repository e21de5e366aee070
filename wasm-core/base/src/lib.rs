//! What every other crate needs: errors as data, and the reading of text and numbers.

pub mod number;
mod problem;
mod remark;
pub mod text;

pub use problem::{Position, Problem, Result};
pub use remark::Remark;
