//! Assembles a download from the Verilog sources and a design's generated parts. It has no branch per design.
//!
//! The same request gives the same bytes, wherever it runs.

mod archive;
mod assemble;
mod board;
mod bus;
mod conditions;
mod constants;
mod constraints;
mod datasheet;
mod driver;
mod files;
mod hash;
mod integration;
mod library;
mod names;
mod registers;
mod request;
mod tokens;

pub use bus::{LoadedTrial, bus_sources, bus_width};
pub use driver::Driver;
pub use files::{Bundle, BundleFile};
pub use hash::{routed_hash, rtl_hash};
pub use library::Library;
pub use names::Prefix;
pub use request::Request;
