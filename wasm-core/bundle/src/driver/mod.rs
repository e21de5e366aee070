//! The C driver. It is one source file, joined from the parts that its curve needs.

mod loading;
mod tables;

use tauscope_arith::Curve;
use tauscope_base::Result;
use tauscope_kit::loading::{Loader, bus_loader};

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
    /// A named curve, or any if it loads others.
    pub curve: &'a Curve,
    /// The bits of the core's ports.
    pub width: usize,
    /// Whether they are in normal basis.
    pub in_normal_basis: bool,
    /// About the most cycles that a run takes.
    pub longest_run: usize,
    /// The bits of `random_i`.
    pub random_width: usize,
    /// The core's, if its wrapper can load curves.
    pub loader: Option<&'a dyn Loader>,
}

/// What differs between a driver for one curve and one that loads curves.
#[derive(Default)]
struct Blanks {
    /// In the source: the lengths of things, and then the curve.
    sizes: String,
    constants: String,
    /// In the header: what it is for, its macros, and its further statuses and calls.
    subject: String,
    definitions: String,
    statuses: String,
    calls: String,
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
        } else if self.loader.is_some() {
            &["modular", "binary", "points", "ecdsa", "loading"]
        } else {
            &["modular", "binary", "points", "ecdsa"]
        }
    }

    fn for_one_curve(&self, library: &Library) -> Result<Blanks> {
        let curve = self.curve;
        let polls = PATIENCE * self.longest_run + SPARE_POLLS;
        let order_bits = format!("#define TAUSCOPE_ORDER_BITS {}", curve.order.bit_length());
        Ok(Blanks {
            sizes: library.text("bundle/driver/one_curve.c")?.into(),
            constants: format!(
                "#define POLLS {polls}u\n\n{}",
                tables::constants(curve, self.in_normal_basis)
            ),
            subject: format!("the curve {}", curve.name),
            definitions: format!("{order_bits}\n#define TAUSCOPE_COFACTOR {}u", curve.cofactor()),
            ..Blanks::default()
        })
    }

    /// The files of `driver/`.
    pub fn files(&self, library: &Library) -> Result<[BundleFile; 3]> {
        let curve = self.curve;
        let part = |name| library.text(&format!("bundle/driver/{name}.c"));
        let parts = self.parts().iter().map(part).collect::<Result<Vec<_>>>()?;
        let blanks = match self.loader {
            Some(loader) => loading::blanks(curve, self.width, loader, library)?,
            None => self.for_one_curve(library)?,
        };
        let source = [
            ("PARTS", parts.join("\n").trim_end().into()),
            ("SIZES", blanks.sizes.trim_end().into()),
            ("CONSTANTS", blanks.constants),
        ];
        let calls = format!("{}{}", library.text(&format!("{}.h", self.calls()))?, blanks.calls);
        let header = [
            ("SUBJECT", blanks.subject),
            ("DEFINITIONS", blanks.definitions),
            ("STATUSES", blanks.statuses),
            ("CALLS", calls.trim_end().into()),
        ];
        let map = RegisterMap::of_ports(curve, self.width, self.in_normal_basis, self.loader.is_some());
        let map = map.with_random(self.random_width);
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
    /// Its driver. That checks the subgroup, whose order is known only on a named curve, or on one that it loads.
    pub(crate) fn driver(&self) -> Option<Driver<'_>> {
        let curve = self.hardware.curve();
        // The first trial is left out, so that the driver holds nothing that depends on the user's scalar.
        let runs = self.trials[1..].iter().map(|trial| trial.outcome.cycles);
        let loader = bus_loader(self.hardware);
        (self.profile.multiplies && (curve.is_named() || loader.is_some())).then(|| Driver {
            loader,
            curve,
            width: self.hardware.width(),
            in_normal_basis: self.hardware.basis() == "normal",
            random_width: self.hardware.random_width(),
            longest_run: runs.max().unwrap_or_default(),
        })
    }
}
