//! The hashes that tie a synthesized or routed figure to the RTL on which it was measured.

use tauscope_base::Result;
use tauscope_kit::{Hardware, Rtl, Source};

use crate::bus::bus_sources;
use crate::library::Library;
use crate::tokens::tokens;

/// A hash of a core's Verilog as a bundle holds it, but for comments, white space and the prefix on its names.
///
/// The AXI wrapper is left out, since the figures are those of `tauscope_core`. The hash only has to notice an edit,
/// not to withstand a forger, so a CRC serves.
pub fn rtl_hash(rtl: &Rtl, library: &Library) -> Result<String> {
    hash(&rtl.sources, library)
}

/// The same for all that `make route` routes: the core, and its AXI wrapper if it `has_bus`.
pub fn routed_hash(hardware: &dyn Hardware, has_bus: bool, library: &Library) -> Result<String> {
    let rtl = hardware.rtl();
    let mut sources = rtl.sources.clone();
    if has_bus {
        sources.extend(bus_sources(hardware, &rtl));
    }
    hash(&sources, library)
}

fn hash(sources: &[Source], library: &Library) -> Result<String> {
    let mut code = String::new();
    for source in sources {
        for token in tokens(&library.module(source)?.text) {
            code += token.text;
            code += " ";
        }
    }
    Ok(format!("{:08x}", crc32fast::hash(code.as_bytes())))
}
