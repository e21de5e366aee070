//! What a course asks of a run: the quantities that lessons state, and the marks of hand-ins.

mod grade;
mod quantity;
mod value;

pub use grade::{Grade, Marker};
pub use quantity::MeasuredRun;
pub use value::Value;
