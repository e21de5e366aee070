//! Assembles a download from the Verilog sources and a design's generated parts. It has no branch per design.
//!
//! The same request gives the same bytes, wherever it runs.

mod archive;
mod templates;

use serde::Serialize;
use tauscope_arith::{Bits, Point, Result};
use tauscope_designs::{About, Config, Hardware, Job, Parameter, Source};
use tauscope_verilog::{Constant, declare};
pub use templates::Library;
use tsify::Tsify;

/// The version of `bundle.json`.
const VERSION: usize = 1;
const TOP: &str = "tauscope_core";
/// Cycles times m² beyond which compiling with Verilator takes less time than simulating with Icarus.
const ICARUS_WORK: u64 = 1_000_000_000;

/// What to bundle.
pub struct Request<'a> {
    /// The design.
    pub about: About,
    /// Its parameters.
    pub parameters: &'a [Parameter],
    /// Their values, all of them.
    pub config: &'a Config,
    /// The hardware.
    pub hardware: &'a dyn Hardware,
    /// The testbench's job.
    pub job: Job,
    /// Its result by the reference arithmetic.
    pub expected: Point,
    /// Its cycles in the model.
    pub cycles: usize,
}

/// A file of a bundle.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct BundleFile {
    /// Its path within the bundle.
    pub path: String,
    /// Its text.
    pub text: String,
}

/// A download.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Bundle {
    /// A name for its zip file or folder.
    pub name: String,
    /// Its files.
    pub files: Vec<BundleFile>,
}

#[derive(Serialize)]
struct Manifest<'a> {
    version: usize,
    design: &'a str,
    curve: &'a str,
    config: &'a Config,
    top: &'a str,
    width: usize,
    basis: &'a str,
    sources: &'a [&'a str],
}

impl Request<'_> {
    fn testbench(&self, library: &Library) -> Result<String> {
        let width = self.hardware.curve().degree();
        let ports = |point: &Point| point.map(|value| self.hardware.encode(value)).coordinates();
        let ((x, y), (result_x, result_y)) = (ports(&self.job.point), ports(&self.expected));
        let constants = [
            Constant::integer("W", width, "width of the ports"),
            Constant::integer("CYCLES", self.cycles, "the cycle in which done_o pulses"),
            Constant::vector("K", width, &self.job.scalar, "the scalar"),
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
        library.fill("bundle/tb_tauscope_core.v", &[("CONSTANTS", &declare(&constants))])
    }

    fn makefile(&self, library: &Library, sources: &[&str]) -> Result<String> {
        let work = self.cycles as u64 * (self.hardware.curve().degree() as u64).pow(2);
        let simulators = if work < ICARUS_WORK { "iverilog verilator" } else { "verilator iverilog" };
        library.fill("bundle/Makefile", &[("SOURCES", &sources.join(" \\\n  ")), ("SIMULATORS", simulators)])
    }

    /// The command line that makes this bundle.
    fn command(&self) -> String {
        let (curve, (x, y)) = (self.hardware.curve(), self.job.point.coordinates());
        let settings: String =
            self.config.0.iter().map(|(name, value)| format!(" --set {name}={value}")).collect();
        let point = if self.job.point == curve.generator {
            String::new()
        } else {
            format!(" --point {},{}", curve.hex(&x), curve.hex(&y))
        };
        let (design, scalar) = (self.about.name, curve.hex(&self.job.scalar));
        format!("tauscope rtl {design} --curve {}{settings} -k 0x{scalar}{point} --out DIR", curve.name)
    }

    fn readme(&self, library: &Library, notes: &[String]) -> Result<String> {
        let curve = self.hardware.curve();
        let row = |Parameter { name, help, .. }: &Parameter| {
            format!("| `{name}` | {} | {help} |", self.config.0[*name])
        };
        let values = [
            ("TITLE", self.about.title),
            ("PAPER", self.about.paper),
            ("CURVE", &curve.name),
            ("WIDTH", &curve.degree().to_string()),
            ("CYCLES", &self.cycles.to_string()),
            ("COMMAND", &self.command()),
            ("PARAMETERS", &self.parameters.iter().map(row).collect::<Vec<_>>().join("\n")),
            ("NOTES", &notes.iter().map(|note| format!("- {note}")).collect::<Vec<_>>().join("\n")),
        ];
        library.fill("bundle/README.md", &values)
    }

    /// The bundle's files.
    pub fn assemble(&self, library: &Library) -> Result<Bundle> {
        let (curve, rtl) = (self.hardware.curve(), self.hardware.rtl());
        let file = |path: &str, text| BundleFile { path: path.to_owned(), text };
        let mut modules = Vec::new();
        for source in rtl.sources {
            modules.push(match source {
                Source::Written(path) => file(
                    &format!("rtl/{}", path.rsplit('/').next().unwrap_or(path)),
                    library.fill(path, &[])?,
                ),
                Source::Generated { module, text } => file(&format!("rtl/{module}.v"), text),
            });
        }
        let top = [
            ("CURVE", curve.name.as_str()),
            ("MSB", &(curve.degree() - 1).to_string()),
            ("CONSTANTS", &declare(&rtl.constants)),
        ];
        modules.push(file(&format!("rtl/{TOP}.v"), library.fill(rtl.top, &top)?));

        let sources: Vec<&str> = modules.iter().map(|module| module.path.as_str()).collect();
        let manifest = Manifest {
            version: VERSION,
            design: self.about.name,
            curve: &curve.name,
            config: self.config,
            top: TOP,
            width: curve.degree(),
            basis: self.hardware.basis(),
            sources: &sources,
        };
        let mut files = vec![
            file("README.md", self.readme(library, &rtl.notes)?),
            file("Makefile", self.makefile(library, &sources)?),
            file(
                "bundle.json",
                serde_json::to_string_pretty(&manifest).expect("a manifest is plain data") + "\n",
            ),
            file("LICENSE", library.fill("bundle/LICENSE", &[])?),
        ];
        files.extend(modules.into_iter().rev());
        files.push(file(&format!("tb/tb_{TOP}.v"), self.testbench(library)?));
        Ok(Bundle { name: format!("tauscope-{}-{}", self.about.name, curve.name.to_lowercase()), files })
    }
}
