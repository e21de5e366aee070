//! Curves by name, or as a user defines them.

mod binary;
mod parts;
mod polynomial;
mod prime;
mod textbook;

pub use binary::DEGREES;
use tauscope_base::Result;

use crate::{Curve, find_curve};

/// A named curve, or one that the text defines.
pub fn read_curve(text: &str) -> Result<Curve> {
    let from_equation = textbook::as_parts(text)?;
    let text = from_equation.as_deref().unwrap_or(text);
    if !text.contains('=') {
        return Ok(Curve::new(find_curve(text)?));
    }
    // Beside a polynomial, P is the base point.
    let has = |part| parts::assignments(text).iter().any(|(name, _)| parts::usual_name(name) == part);
    if has("p") && !has("f") { prime::define(text) } else { binary::define(text) }
}
