//! What the views show: the drawing, and each cycle in words.

pub(crate) mod details;
pub(crate) mod drawing;
pub(crate) mod insides;
pub(crate) mod narrate;
pub(crate) mod units;

/// The design's name, which also tags the data of its own views.
pub(crate) const NAME: &str = "rsd";
tauscope_kit::declare_views!("rsd", details: RsdDetails, live: Insides);
