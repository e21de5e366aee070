//! Software pipelining by modulo scheduling: every iteration of a loop runs the same schedule, and the next starts
//! an *interval* later, long before this one has ended.
//!
//! ```text
//! iteration 0   A A B B C C
//! iteration 1       A A B B C C          interval 2, three stages
//! iteration 2           A A B B C C
//!               prologue│ker│epilogue
//! ```
//!
//! Once the loop is under way, all cycles of the schedule that are equal modulo the interval happen at once. That is
//! the kernel, and the [`table`] that keeps it legal gives the method its name.
//!
//! A schedule here is the same data as any other: a cycle and a unit for each operation. Its interval is not chosen
//! but found, as the least at which it does not collide with itself.

mod attempt;
mod bounds;
mod heuristic;
mod improve;
mod overlap;
mod precedence;
mod table;

pub use bounds::{IntervalBounds, Pressure, Recurrence};
pub use improve::Improver;
