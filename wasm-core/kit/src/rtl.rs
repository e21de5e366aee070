//! A design's Verilog, as a list of files for the bundle to assemble.

use tauscope_arith::Point;

use crate::{Job, Outcome};

/// What fills a template's `@NAME@`.
#[derive(Clone, Debug)]
pub enum Blank {
    /// A text.
    Text(String),
    /// A hand-written fragment, by its path below `hdl/`. Later blanks apply to it too.
    Fragment(&'static str),
}

impl From<&str> for Blank {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// One file of Verilog.
#[derive(Clone, Debug)]
pub enum Source {
    /// A hand-written module, by its path below `hdl/`.
    Written(&'static str),
    /// A hand-written module with blanks. `MODULE`, `CURVE`, `WIDTH` and `MSB` are filled for it.
    Template {
        /// The module's name, which is also the file's.
        module: &'static str,
        /// Its path below `hdl/`.
        path: &'static str,
        /// Its other blanks, in the order in which they are filled.
        blanks: Vec<(&'static str, Blank)>,
    },
    /// A generated module.
    Generated {
        /// The module's name, which is also the file's.
        module: &'static str,
        /// Its text.
        text: String,
    },
}

/// A job that a bundle's testbench runs.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What is special about it.
    pub title: &'static str,
    /// The inputs.
    pub job: Job,
    /// kP by the reference arithmetic; none if the core must refuse the point.
    pub expected: Option<Point>,
    /// What the model made of it.
    pub outcome: Outcome,
}

/// A design's Verilog for one configuration.
#[derive(Clone, Debug)]
pub struct Rtl {
    /// The synthesizable modules, each before its users. `tauscope_core` is among them.
    pub sources: Vec<Source>,
    /// A testbench `tb_<top>` for each top module.
    pub benches: Vec<Source>,
    /// The fragments of the README that describe the ports, by their path below `hdl/`.
    pub ports: Vec<&'static str>,
    /// For a core with further ports: the wires, and the fragment of connections, that leave them idle.
    pub tie_off: Option<(&'static str, &'static str)>,
    /// The clocks of a top that has several.
    pub clocks: &'static [&'static str],
    /// What a user must know: the basis, what is constant-time, what is not checked. One sentence or two each.
    pub notes: Vec<String>,
}
