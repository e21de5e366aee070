//! A design's Verilog, as a list of files for the bundle to assemble.

use tauscope_arith::{Bits, Point};
use tauscope_verilog::{Constant, declare};

use crate::engine::Outcome;
use crate::{Hardware, Job};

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

impl Source {
    /// Gives a template one more blank.
    pub(crate) fn fill(&mut self, name: &'static str, blank: Blank) {
        if let Self::Template { blanks, .. } = self {
            blanks.push((name, blank));
        }
    }
}

/// What a bundle's testbench runs.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// The inputs.
    pub job: Job,
    /// kP by the reference arithmetic.
    pub expected: Point,
    /// What the model made of it.
    pub outcome: &'a Outcome,
}

impl Trial<'_> {
    /// A testbench, with the constants that every one has and then its own.
    pub(crate) fn bench(
        &self,
        module: &'static str,
        path: &'static str,
        width: usize,
        own: &[Constant],
    ) -> Source {
        let common = [
            Constant::integer("W", width, "width of the ports"),
            Constant::integer("CYCLES", self.outcome.cycles, "the cycle in which done_o pulses"),
            Constant::vector("K", width, &self.job.scalar, "the scalar"),
        ];
        Source::Template {
            module,
            path,
            blanks: vec![("BENCH", Blank::Text(declare(&[&common, own].concat())))],
        }
    }

    /// A testbench of a core that multiplies points.
    pub(crate) fn point_bench(
        &self,
        module: &'static str,
        path: &'static str,
        hardware: &dyn Hardware,
    ) -> Source {
        let width = hardware.curve().degree();
        let ports = |point: &Point| point.map(|value| hardware.encode(value)).coordinates();
        let ((x, y), (result_x, result_y)) = (ports(&self.job.point), ports(&self.expected));
        let constants = [
            Constant::vector("X", width, &x, "x of P, in the core's basis"),
            Constant::vector("Y", width, &y, "y of P"),
            Constant::vector(
                "INFINITY",
                1,
                &Bits::from(self.expected == Point::Infinity),
                "whether kP is infinity",
            ),
            Constant::vector("RESULT_X", width, &result_x, "x of kP"),
            Constant::vector("RESULT_Y", width, &result_y, "y of kP"),
        ];
        self.bench(module, path, width, &constants)
    }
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
    /// What a user must know: the basis, what is constant-time, what is not checked. One sentence or two each.
    pub notes: Vec<String>,
}
