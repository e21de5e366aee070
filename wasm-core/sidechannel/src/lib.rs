//! Side channels of the simulated cores: many traces and the statistics on them, and injected faults.
//!
//! A trace is a model of the power: for each cycle, a count of flip-flops and memory bits, plus Gaussian noise. It has no
//! glitches and no logic. A core that leaks here leaks in silicon too; one that does not may still.
//!
//! A [`Campaign`] says what to measure, and a [`Bench`] measures it in batches. A batch comes to a few sums, whatever its
//! size, and batches do not depend on each other. So any number of threads can share them, and a [`Tally`] adds them up.

mod bench;
mod campaign;
mod comparison;
mod draw;
mod fault;
mod key;
mod meter;
mod moments;
mod npz;
mod offer;
mod spread;
mod suspects;
mod tally;
mod timing;
mod tvla;

pub use bench::{Batch, Bench};
pub use campaign::{Campaign, Model, Test, Vary};
pub use comparison::{Comparison, comparison};
pub use fault::{Effect, Fault};
pub use npz::npz;
pub use offer::{Offer, offer};
pub use spread::{Spread, spread};
pub use suspects::{Suspect, suspects};
pub use tally::{Findings, Tally, measure};
