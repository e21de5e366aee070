//! What the views show: the drawing, and each cycle in words.

pub(crate) mod details;
pub(crate) mod drawing;
pub(crate) mod narrate;

/// The design's name, which also tags the data of its own views.
pub(crate) const NAME: &str = "custom";
tauscope_kit::declare_views!("custom", details: CustomDetails, live: CustomLive);
