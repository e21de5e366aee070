//! The data of the views that only one design has. The kit passes it on, without knowing its shape.
//!
//! In TypeScript each is a union, tagged by the design's name. A design adds its own member to that union with
//! [`declare_views!`](crate::declare_views), so that there is no list of them.

use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const UNIONS: &str = "
export interface DetailsByDesign {}
export interface LiveByDesign {}
/** What only one design shows of a run. */
export type Details = { [D in keyof DetailsByDesign]: { design: D } & DetailsByDesign[D] }[keyof DetailsByDesign];
/** What only one design shows of a cycle. */
export type Live = { [D in keyof LiveByDesign]: { design: D } & LiveByDesign[D] }[keyof LiveByDesign];
";

/// Tells TypeScript the types of a design's [`Details`] and, if it has one, of its [`Live`].
#[macro_export]
macro_rules! declare_views {
    ($design:literal, details: $details:ident $(, live: $live:ident)?) => {
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const VIEW_TYPES: &str = concat!(
            "export interface DetailsByDesign { ", $design, ": ", stringify!($details), " }",
            $("\nexport interface LiveByDesign { ", $design, ": ", stringify!($live), " }",)?
        );
    };
}

/// What only one design shows of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Details {
    design: &'static str,
    #[serde(flatten)]
    fields: Value,
}

/// What only one design shows of a cycle.
pub type Live = Details;

impl Details {
    /// A design's data, which must be a struct.
    pub fn new(design: &'static str, data: &impl Serialize) -> Self {
        Self { design, fields: serde_json::to_value(data).expect("a view's data is plain") }
    }
}
