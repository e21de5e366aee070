//! From a formula set and the description of a machine to microcode.
//!
//! ```text
//! formula set ─ sources → graphs ─ growth → word size ─ timing → schedules ─ methods → microcode
//! ```

pub(crate) mod addresses;
pub(crate) mod architecture;
mod assembler;
mod division;
mod growth;
pub(crate) mod instruction;
mod inversion;
mod methods;
pub(crate) mod sources;
pub(crate) mod timing;
