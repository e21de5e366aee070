//! The C driver. It is one source file, joined from the parts that its curve needs.

mod tables;

use tauscope_arith::Curve;
use tauscope_base::Result;

use crate::files::BundleFile;
use crate::library::Library;
use crate::registers::RegisterMap;
use crate::request::Request;

/// The driver gives up after this many times the longest run that the testbench has,
const PATIENCE: usize = 8;
/// and these further polls, which matter only on a toy.
const SPARE_POLLS: usize = 1000;

/// What a driver must know of its core.
pub struct Driver<'a> {
    /// A named curve.
    pub curve: &'a Curve,
    /// The bits of the core's ports.
    pub width: usize,
    /// Whether they are in normal basis.
    pub in_normal_basis: bool,
    /// About the most cycles that a run takes.
    pub longest_run: usize,
}

impl Driver<'_> {
    /// The path, but for its extension, of the part that has its calls. It has a source, a header and a datasheet.
    fn calls(&self) -> &'static str {
        if self.curve.is_x_only() { "bundle/driver/x_only" } else { "bundle/driver/points" }
    }

    /// The path of its section of the README.
    pub(crate) fn datasheet(&self) -> String {
        format!("{}.md", self.calls())
    }

    /// The parts of the source, each after those that it uses.
    fn parts(&self) -> &'static [&'static str] {
        if self.curve.is_x_only() {
            &["x_only"]
        } else if self.curve.is_prime() {
            &["modular", "prime", "points", "ecdsa"]
        } else {
            &["modular", "binary", "points", "ecdsa"]
        }
    }

    /// The files of `driver/`.
    pub fn files(&self, library: &Library) -> Result<[BundleFile; 3]> {
        let curve = self.curve;
        let part = |name| library.text(&format!("bundle/driver/{name}.c"));
        let parts = self.parts().iter().map(part).collect::<Result<Vec<_>>>()?;
        let polls = PATIENCE * self.longest_run + SPARE_POLLS;
        let source = [
            ("PARTS", parts.join("\n").trim_end().into()),
            (
                "CONSTANTS",
                format!("#define POLLS {polls}u\n\n{}", tables::constants(curve, self.in_normal_basis)),
            ),
        ];
        let order_bits = format!("#define TAUSCOPE_ORDER_BITS {}", curve.order.bit_length());
        let header = [
            ("CURVE", curve.name.clone()),
            ("DEFINITIONS", format!("{order_bits}\n#define TAUSCOPE_COFACTOR {}u", curve.cofactor())),
            ("CALLS", library.text(&format!("{}.h", self.calls()))?.trim_end().into()),
        ];
        let map = RegisterMap::of_ports(curve, self.width, self.in_normal_basis);
        Ok([
            BundleFile::new(
                "driver/tauscope_driver.h",
                library.fill("bundle/driver/tauscope_driver.h", &header)?,
            ),
            BundleFile::new(
                "driver/tauscope_driver.c",
                library.fill("bundle/driver/tauscope_driver.c", &source)?,
            ),
            BundleFile::new("driver/tauscope_registers.h", map.header()),
        ])
    }
}

impl Request<'_> {
    /// Its driver. That checks the subgroup, whose order is known only on a named curve.
    pub(crate) fn driver(&self) -> Option<Driver<'_>> {
        let curve = self.hardware.curve();
        // The first trial is left out, so that the driver holds nothing that depends on the user's scalar.
        let runs = self.trials[1..].iter().map(|trial| trial.outcome.cycles);
        (self.profile.multiplies && curve.is_named()).then(|| Driver {
            curve,
            width: self.hardware.width(),
            in_normal_basis: self.hardware.basis() == "normal",
            longest_run: runs.max().unwrap_or_default(),
        })
    }
}
