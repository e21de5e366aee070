//! What the views show: the drawing, and each cycle in words.

pub(crate) mod details;
pub(crate) mod drawing;
pub(crate) mod narrate;
pub(crate) mod program;
pub(crate) mod stalls;
pub(crate) mod timing;

/// The design's name, which also tags the data of its own views.
pub(crate) const NAME: &str = "ecm";
tauscope_kit::declare_views!("ecm", details: EcmDetails);
