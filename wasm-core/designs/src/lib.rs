//! The cycle models, and the engine that runs and seeks them.
//!
//! A design is a plug-in: it implements [`Design`], [`Model`], [`Hardware`] and [`Machine`], and is listed in
//! [`DESIGNS`]. Everything outside its own module works from those three descriptions.

pub mod converter;
mod design;
pub mod ecm;
mod edits;
pub mod engine;
pub mod fap;
mod fifo;
pub mod folded;
mod parameter;
pub mod rsd;
mod rtl;
mod signal;
pub mod study;
mod synthesis;
pub mod view;

pub use design::{About, Design, Hardware, Job, Machine, Model, Preset};
pub use edits::{Edits, Remark};
pub use parameter::{Choice, Config, Domain, Parameter, Setting};
pub use rtl::{Blank, Rtl, Source, Trial, point_bench};
pub use signal::{Format, Signal, Storage};
pub use synthesis::{Synthesis, synthesis_runs, synthesized};
use tauscope_arith::{Problem, Result};

/// Every design.
pub const DESIGNS: &[&dyn Design] =
    &[&fap::Fap, &converter::Converter, &ecm::Ecm, &folded::Folded, &rsd::Rsd];

/// Finds a design by its name, in any letter case.
pub fn find_design(name: &str) -> Result<&'static dyn Design> {
    DESIGNS.iter().copied().find(|design| design.about().name.eq_ignore_ascii_case(name.trim())).ok_or_else(
        || {
            let names: Vec<&str> = DESIGNS.iter().map(|design| design.about().name).collect();
            let cause = format!("There is no design {}.", Problem::quote(name));
            Problem::new("design", cause, format!("Choose one of: {}.", names.join(", ")))
        },
    )
}
