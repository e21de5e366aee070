//! Assembles a download from the Verilog sources and a design's generated parts. It has no branch per design.
//!
//! The same request gives the same bytes, wherever it runs.

mod archive;
mod templates;

use serde::Serialize;
use tauscope_arith::Result;
use tauscope_designs::{About, Blank, Config, Hardware, Parameter, Rtl, Source, Trial};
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
    /// What the testbenches run.
    pub trial: Trial<'a>,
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
    /// What a user must know before using it, in Markdown.
    pub notes: Vec<String>,
}

/// A point in polynomial basis.
#[derive(Serialize)]
struct Coordinates {
    x: String,
    y: String,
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
    #[serde(rename = "fixedBase", skip_serializing_if = "Option::is_none")]
    fixed_base: Option<Coordinates>,
}

impl Request<'_> {
    fn makefile(&self, library: &Library, sources: &[&str], benches: &[BundleFile]) -> Result<String> {
        let work = self.trial.outcome.cycles as u64 * (self.hardware.curve().degree() as u64).pow(2);
        // A second top's testbench runs a dozen jobs.
        let quick = work * if benches.len() > 1 { 12 } else { 1 } < ICARUS_WORK;
        let tops = benches.iter().map(|bench| bench.path.trim_start_matches("tb/tb_").trim_end_matches(".v"));
        let values = [
            ("SOURCES", sources.join(" \\\n  ")),
            ("TOPS", tops.collect::<Vec<_>>().join(" ")),
            ("SIMULATORS", if quick { "iverilog verilator" } else { "verilator iverilog" }.into()),
        ];
        library.fill("bundle/Makefile", &values)
    }

    /// A file of Verilog in `folder`.
    fn verilog(&self, library: &Library, folder: &str, source: Source) -> Result<BundleFile> {
        let (curve, file) =
            (self.hardware.curve(), |name: &str, text| BundleFile { path: format!("{folder}/{name}"), text });
        match source {
            Source::Written(path) => {
                Ok(file(path.rsplit('/').next().unwrap_or(path), library.fill(path, &[])?))
            }
            Source::Generated { module, text } => Ok(file(&format!("{module}.v"), text)),
            Source::Template { module, path, blanks } => {
                let resolve = |(name, blank)| match blank {
                    Blank::Text(text) => Ok((name, text)),
                    Blank::Fragment(path) => library.fragment(path).map(|text| (name, text)),
                };
                let mut values = blanks.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
                values.extend([
                    ("MODULE", module.into()),
                    ("CURVE", curve.name.clone()),
                    ("WIDTH", curve.degree().to_string()),
                    ("MSB", (curve.degree() - 1).to_string()),
                ]);
                Ok(file(&format!("{module}.v"), library.fill(path, &values)?))
            }
        }
    }

    /// The command line that makes this bundle.
    fn command(&self) -> String {
        let (curve, (x, y)) = (self.hardware.curve(), self.trial.job.point.coordinates());
        let settings: String =
            self.config.0.iter().map(|(name, value)| format!(" --set {name}={value}")).collect();
        let point = if self.trial.job.point == curve.generator {
            String::new()
        } else {
            format!(" --point {},{}", curve.hex(&x), curve.hex(&y))
        };
        let (design, scalar) = (self.about.name, curve.hex(&self.trial.job.scalar));
        format!("tauscope rtl {design} --curve {}{settings} -k 0x{scalar}{point} --out DIR", curve.name)
    }

    fn readme(&self, library: &Library, rtl: &Rtl) -> Result<String> {
        let curve = self.hardware.curve();
        let row = |Parameter { name, help, .. }: &Parameter| {
            format!("| `{name}` | {} | {help} |", self.config.0[*name])
        };
        let ports = rtl.ports.iter().map(|path| library.fragment(path)).collect::<Result<Vec<_>>>()?;
        let values = [
            ("PORT_ROWS", ports.join("\n")),
            ("TITLE", self.about.title.into()),
            ("PAPER", self.about.paper.into()),
            ("CURVE", curve.name.clone()),
            ("WIDTH", curve.degree().to_string()),
            ("CYCLES", self.trial.outcome.cycles.to_string()),
            ("COMMAND", self.command()),
            ("PARAMETERS", self.parameters.iter().map(row).collect::<Vec<_>>().join("\n")),
            ("NOTES", rtl.notes.iter().map(|note| format!("- {note}")).collect::<Vec<_>>().join("\n")),
        ];
        library.fill("bundle/README.md", &values)
    }

    /// The bundle's files.
    pub fn assemble(&self, library: &Library) -> Result<Bundle> {
        let (curve, rtl) = (self.hardware.curve(), self.hardware.rtl(&self.trial));
        let file = |path: &str, text| BundleFile { path: path.to_owned(), text };
        let readme = self.readme(library, &rtl)?;
        let all = |folder, sources: Vec<Source>| -> Result<Vec<BundleFile>> {
            sources.into_iter().map(|source| self.verilog(library, folder, source)).collect()
        };
        let (modules, benches) = (all("rtl", rtl.sources)?, all("tb", rtl.benches)?);

        let sources: Vec<&str> = modules.iter().map(|module| module.path.as_str()).collect();
        let fixed_base = self.hardware.fixed_base().map(|point| point.coordinates());
        let manifest = Manifest {
            version: VERSION,
            design: self.about.name,
            curve: &curve.name,
            config: self.config,
            top: TOP,
            width: curve.degree(),
            basis: self.hardware.basis(),
            sources: &sources,
            fixed_base: fixed_base.map(|(x, y)| Coordinates { x: curve.hex(&x), y: curve.hex(&y) }),
        };
        let mut files = vec![
            file("README.md", readme),
            file("Makefile", self.makefile(library, &sources, &benches)?),
            file(
                "bundle.json",
                serde_json::to_string_pretty(&manifest).expect("a manifest is plain data") + "\n",
            ),
            file("LICENSE", library.fill("bundle/LICENSE", &[])?),
        ];
        files.extend(modules.into_iter().rev().chain(benches));
        Ok(Bundle {
            name: format!("tauscope-{}-{}", self.about.name, curve.name.to_lowercase()),
            files,
            notes: rtl.notes,
        })
    }
}
