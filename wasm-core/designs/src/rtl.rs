//! A design's Verilog, as a list of files for the bundle to assemble.

use tauscope_verilog::Constant;

/// One synthesizable file.
#[derive(Clone, Debug)]
pub enum Source {
    /// A hand-written module, by its path below `hdl/`.
    Written(&'static str),
    /// A generated module.
    Generated {
        /// The module's name, which is also the file's.
        module: &'static str,
        /// Its text.
        text: String,
    },
}

/// A design's Verilog for one configuration.
#[derive(Clone, Debug)]
pub struct Rtl {
    /// The modules below the top, each before its users.
    pub sources: Vec<Source>,
    /// The top module's template, by its path below `hdl/`.
    pub top: &'static str,
    /// The constants that configure the top module.
    pub constants: Vec<Constant>,
    /// What a user must know: the basis, what is constant-time, what is not checked. One sentence or two each.
    pub notes: Vec<String>,
}
