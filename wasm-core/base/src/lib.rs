//! What every other crate needs: errors as data, the reading of text and numbers, and a least-squares fit.

pub mod fit;
pub mod number;
mod order;
mod problem;
mod remark;
pub mod text;

pub use order::Order;
pub use problem::{Position, Problem, Result};
pub use remark::Remark;
