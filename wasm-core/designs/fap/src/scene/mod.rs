//! What the views show: the drawing, and each cycle in words.

pub(crate) mod activity;
pub(crate) mod drawing;
pub(crate) mod narrate;
pub(crate) mod parallel;
