//! The cycle model. Each part has the name of its module in `hdl/custom/`.

mod activity;
mod binary;
mod blinder;
mod converter;
mod delay;
pub(crate) mod fault;
mod key;
pub(crate) mod machine;
mod montgomery;
mod packer;
mod sequencer;
pub(crate) mod signals;
mod units;

pub(crate) use activity::{Holding, Work};
