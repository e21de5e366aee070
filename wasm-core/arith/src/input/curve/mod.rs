//! Curves by name, or as a user defines them.

mod binary;
mod parts;
mod prime;
mod textbook;

pub use binary::DEGREES;
use tauscope_base::Result;

use crate::{Curve, find_curve};

/// A named curve, or one that the text defines.
pub fn read_curve(text: &str) -> Result<Curve> {
    if let Some(parts) = textbook::as_parts(text)? {
        return prime::define(&parts);
    }
    if !text.contains('=') {
        return Ok(Curve::new(find_curve(text)?));
    }
    let has_prime = parts::assignments(text).iter().any(|(name, _)| name.eq_ignore_ascii_case("p"));
    if has_prime { prime::define(text) } else { binary::define(text) }
}
