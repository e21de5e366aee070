//! The hash that ties a synthesized figure to the RTL on which it was measured.

use tauscope_base::Result;
use tauscope_kit::Rtl;

use crate::library::Library;
use crate::tokens::tokens;

/// A hash of a core's Verilog as a bundle holds it, but for comments, white space and the prefix on its names.
///
/// The AXI wrapper is left out, since the figures are those of `tauscope_core`. The hash only has to notice an edit,
/// not to withstand a forger, so a CRC serves.
pub fn rtl_hash(rtl: &Rtl, library: &Library) -> Result<String> {
    let mut code = String::new();
    for source in &rtl.sources {
        for token in tokens(&library.module(source)?.text) {
            code += token.text;
            code += " ";
        }
    }
    Ok(format!("{:08x}", crc32fast::hash(code.as_bytes())))
}
