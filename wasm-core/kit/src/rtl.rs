//! A design's Verilog, as a list of files for the bundle to assemble.

use crate::layout::Encoding;
use crate::verilog::Constant;

/// A whole, legal module in `hdl/`, and the values that its constants get in a bundle.
///
/// In `hdl/` those constants have the values of a toy configuration, so the file lints where it lies.
#[derive(Clone, Debug)]
pub struct Written {
    /// Its path below `hdl/`. The file is named after the module.
    pub path: &'static str,
    /// Values for its parameters and localparams. It must declare every one.
    pub parameters: Vec<Constant>,
    /// The microcode's constants. It declares those that it needs.
    pub encoding: Encoding,
    /// The names that its `ifdef`s ask for, each with whether it holds. A bundle gets only the lines that apply.
    pub conditions: Vec<(&'static str, bool)>,
}

impl Written {
    /// A file that is used as it is.
    pub fn new(path: &'static str) -> Self {
        Self { path, parameters: Vec::new(), encoding: Encoding::default(), conditions: Vec::new() }
    }

    /// The same with values for these constants too.
    #[must_use]
    pub fn with(mut self, parameters: impl IntoIterator<Item = Constant>) -> Self {
        self.parameters.extend(parameters);
        self
    }

    /// The same with these `ifdef`s settled.
    #[must_use]
    pub fn given(self, conditions: &[(&'static str, bool)]) -> Self {
        Self { conditions: conditions.into(), ..self }
    }

    /// The same with the microcode's constants.
    #[must_use]
    pub fn decoding(self, encoding: &Encoding) -> Self {
        Self { encoding: encoding.clone(), ..self }
    }
}

/// One file of synthesizable Verilog.
#[derive(Clone, Debug)]
pub enum Source {
    /// A hand-written module.
    Written(Written),
    /// A ROM or an XOR network.
    Generated {
        /// The module's name, which is also the file's.
        module: &'static str,
        /// Its text.
        text: String,
    },
}

impl From<Written> for Source {
    fn from(written: Written) -> Self {
        Self::Written(written)
    }
}

impl Source {
    /// Hand-written modules below a top, which hands them their parameters. Each gets the microcode's constants.
    pub fn modules(paths: &[&'static str], encoding: &Encoding) -> Vec<Self> {
        paths.iter().map(|path| Written::new(path).decoding(encoding).into()).collect()
    }
}

/// Paths that have several cycles, since their ends take a value only that often.
#[derive(Clone, Debug)]
pub struct Multicycle {
    /// Why, for whoever reads the constraint.
    pub reason: &'static str,
    /// The cycles that they have.
    pub cycles: usize,
    /// The name of the instances that hold them.
    pub instance: &'static str,
    /// The registers at which they start.
    pub from: &'static [&'static str],
    /// Wires of which they pass one. If there are none, any way counts.
    pub through: &'static [&'static str],
    /// The registers at which they end.
    pub to: &'static [&'static str],
}

/// A design's Verilog for one configuration. It depends on no scalar.
#[derive(Clone, Debug)]
pub struct Rtl {
    /// The synthesizable modules, each before its users. `tauscope_core` is among them.
    pub sources: Vec<Source>,
    /// The path below `hdl/` of the `tauscope_socket` through which the AXI wrapper holds the core. A core with further
    /// ports has a socket of its own, which connects those.
    pub socket: &'static str,
    /// The parts of the README that describe the ports, by their path below `hdl/`.
    pub ports: Vec<&'static str>,
    /// The clocks of a top that has several.
    pub clocks: &'static [&'static str],
    /// The paths that have more than one cycle.
    pub multicycles: Vec<Multicycle>,
    /// What a user must know: the basis, what is constant-time, what is not checked. One sentence or two each.
    pub notes: Vec<String>,
}

impl Rtl {
    /// That of a core with one clock, and with the ports that all cores share which multiply points.
    pub fn new(sources: Vec<Source>, notes: Vec<String>) -> Self {
        let socket = "common/tauscope_socket.v";
        Self {
            sources,
            socket,
            ports: vec!["common/point_ports.md"],
            clocks: &[],
            multicycles: Vec::new(),
            notes,
        }
    }
}

/// A self-checking testbench, `tb_<top>.v`.
#[derive(Clone, Debug)]
pub struct Testbench {
    /// Its file, and the values of its constants.
    pub file: Written,
    /// What fills its blanks: `JOBS` for `@JOBS@`.
    pub blanks: Vec<(&'static str, String)>,
}
