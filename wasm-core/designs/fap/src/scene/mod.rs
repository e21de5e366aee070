//! What the views show: the drawing, and each cycle in words.

pub(crate) mod drawing;
pub(crate) mod narrate;
pub(crate) mod parallel;
pub(crate) mod points;
mod ram;
pub(crate) mod running;
pub(crate) mod units;

/// The design's name, which also tags the data of its own views.
pub(crate) const NAME: &str = "fap";
tauscope_kit::declare_views!("fap", details: FapDetails);
