//! What every design is built from. It knows no design, and no one kind of field.
//!
//! A design implements three traits, each for a shorter stretch of time than the one before:
//!
//! - [`Design`] is the paper: its parameters, its presets and its published figures.
//! - [`Hardware`] is one configuration of it: its signals, its drawing and its Verilog.
//! - [`Core`] is the state of that hardware in one cycle.
//!
//! The [`harness`] feeds a core its jobs, and the [`engine`] runs and seeks what comes of that.

mod design;
mod edits;
pub mod engine;
mod fifo;
mod hardware;
pub mod harness;
mod journal;
pub mod layout;
mod machine;
mod measured;
mod notes;
pub mod paper;
mod parameter;
pub mod ports;
pub mod records;
pub mod rom;
mod routing;
mod rtl;
mod signal;
mod synthesis;
pub mod testbench;
pub mod testing;
mod trial;
pub mod verilog;
pub mod view;

pub use design::{Countermeasures, Design, Editable, Preset, Profile};
pub use edits::Edits;
pub use fifo::Fifo;
pub use hardware::{Guess, GuessedDigit, Hardware, KeyReader, loading};
pub use harness::Core;
pub use journal::{Digit, Journal, Outcome, Phase, Span};
pub use machine::{Job, Machine};
pub use measured::{Measured, MeasuredTable, Stored};
pub use notes::point_notes;
pub use parameter::{Choice, Config, Domain, Parameter, Setting};
pub use routing::{Routing, RoutingRun, RoutingTable};
pub use rtl::{Multicycle, Rtl, Source, Testbench, Written};
pub use signal::{Format, Signal, Storage, Table};
pub use synthesis::{SizeTerms, Synthesis, SynthesisRun, SynthesisTable};
pub use trial::Trial;
