//! What a course asks of a run: the quantities that lessons state, and the marks of hand-ins.

mod grade;
mod hand_in;
mod quantity;
mod value;

pub use grade::{Grade, Marker};
pub use hand_in::read_hand_in;
pub use quantity::MeasuredRun;
pub use value::Value;
