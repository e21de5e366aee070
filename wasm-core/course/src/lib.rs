//! What a course asks of a run: the quantities that lessons state, and the marks of hand-ins.

mod calculator;
mod grade;
mod hand_in;
mod personal;
mod quantity;
mod value;

pub use grade::{Grade, Marker};
pub use hand_in::read_hand_in;
pub use personal::personal_start;
pub use quantity::MeasuredRun;
pub use value::Value;
