//! What the views show: the drawing, and each cycle in words.

pub(crate) mod details;
pub(crate) mod drawing;
pub(crate) mod grid;
pub(crate) mod narrate;
pub(crate) mod units;

// The design's name tags the data of its own views.
tauscope_kit::declare_views!("folded", details: FoldedDetails, live: Grid);
